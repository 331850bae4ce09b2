"""What a family leaves in a browser, made by tapping through the static site. `keep_release` stores it."""

import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from harness.browsers import (
    SCREENS,
    answer,
    at_rest,
    indexed_db_of,
    launch,
    open_settings,
    play_to_the_end,
    press,
    start_game,
    tap_on,
)
from harness.hosts import FileHost
from monte_rolla.browser.site import write_site

_CLASS = "?class=short&rules=always-reroll&red=child.counting&blue=friendly&green=child&language=fr"
_MOST_GAMES = 30


def browser_fixtures() -> dict[str, object]:
    """Each file's content, by its name."""
    with tempfile.TemporaryDirectory() as root, FileHost(Path(root)) as host, sync_playwright() as playwright:
        write_site(host.folder)
        page = launch(playwright).new_page(
            viewport=SCREENS["tablet-wide"], locale="en-GB", has_touch=True, reduced_motion="reduce"
        )
        page.set_default_timeout(90_000)
        page.goto(f"{host.url}?view=flat")
        _be_a_family(page)
        open_settings(page)
        with page.expect_download() as saving:
            press(page, "Save everything")
        kept = {"page-backup.jsonl": saving.value.path().read_text("utf-8"), "family.json": _stored(page)}
        page.goto(host.url + _CLASS)
        start_game(page)
        tap_on(page)
        at_rest(page)
        return kept | {"class.json": _stored(page)}


def _be_a_family(page: Page) -> None:
    """Two named children with shells and a medal, settings, a mountain, and a game to go on with."""
    page.get_by_role("button", name="Turtle").tap()
    for offer in ("A new child", "Face 9"):
        answer(page, offer)
    page.get_by_role("button", name="Choose a mountain").tap()
    answer(page, "Waterfall")
    open_settings(page)
    page.get_by_label("Name for Ladybird").fill("Léa")
    page.get_by_label("Name for Turtle").fill("Noor")
    for setting in ("Fast", "Hints", "Still camera", "You may throw your own marble"):
        page.get_by_label(setting, exact=True).tap()
    press(page, "Build and print")
    press(page, "Build a mountain")
    page.get_by_label("The mountain’s name").fill("Léa’s peak")
    press(page, "Save")
    page.get_by_text("Saved.", exact=True).wait_for()
    press(page, "First screen")
    start_game(page)
    for _ in range(_MOST_GAMES):
        play_to_the_end(page)
        is_robots = page.get_by_test_id("winner").get_attribute("data-colour") == "blue"
        press(page, "Play again")
        page.get_by_test_id("winner").wait_for(state="detached")
        if not is_robots:
            break
    for _ in range(5):
        tap_on(page)
    at_rest(page)
    open_settings(page)
    page.get_by_role("group", name="Help for Noor").get_by_label("Count the spaces yourself").tap()
    press(page, "Close")
    press(page, "Leave the game")
    answer(page, "Go home")
    page.get_by_test_id("start").wait_for()


def _stored(page: Page) -> dict[str, Any]:
    return {"localStorage": page.evaluate("({ ...localStorage })"), "indexedDB": indexed_db_of(page)}
