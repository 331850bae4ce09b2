"""Chromium, and the taps that play a game in it."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, ViewportSize

from monte_rolla.languages import words_of
from monte_rolla.puzzles.chapters import shipped
from monte_rolla.puzzles.made import spelt_puzzle
from monte_rolla.puzzles.solver import solutions_of

SCREENS: dict[str, ViewportSize] = {
    "tablet-wide": {"width": 1024, "height": 768},
    "tablet-tall": {"width": 768, "height": 1024},
    "phone-tall": {"width": 360, "height": 640},
    "phone-wide": {"width": 667, "height": 360},
    "laptop": {"width": 1366, "height": 680},
}
TEST_NAME = "tablet.test"
"""A name that Chromium maps to loopback. Unlike `localhost`, it is no secure origin."""

UNLOCKED = "try { sessionStorage.setItem('monte-rolla-unlocked', 'true') } catch {}"
"""A script for each page that loads, so that an address leads to a grown-ups' screen without the question."""

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
_READ_INDEXED_DB = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("monte-rolla"));
  const store = database.transaction("shelf").objectStore("shelf");
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  const entries = Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  return { version: database.version, store: "shelf", entries };
}"""


def launch(playwright: Playwright, may_be_bare: bool = False) -> Browser:
    """A bare Chromium builds no window around each page, which saves the tests a quarter of their time."""
    return playwright.chromium.launch(**_chromium(playwright, ["chromium-headless-shell"] * may_be_bare))


def launch_with_profile(playwright: Playwright, profile: Path, **options: Any) -> BrowserContext:
    """A browser that keeps what it stores from one launch to the next."""
    return playwright.chromium.launch_persistent_context(profile, **_chromium(playwright), **options)


def _chromium(playwright: Playwright, first: Sequence[str] = ()) -> dict[str, Any]:
    chosen = os.environ.get("MONTE_ROLLA_CHROMIUM")
    for path in (
        chosen,
        *map(shutil.which, [*first, *_NAMES]),
        *_PLACES,
        playwright.chromium.executable_path,
    ):
        if path and Path(path).is_file():
            names = f"--host-resolver-rules=MAP {TEST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
            return {"executable_path": path, "args": [names, "--no-proxy-server"]}
    raise RuntimeError(
        "The browser tests need Chromium. Install it (sudo apt install chromium, or "
        ".venv/bin/playwright install chromium), or set MONTE_ROLLA_CHROMIUM to its path."
    )


def press(page: Page, name: str) -> None:
    """Tap the button or link of this name."""
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).first.tap()


def indexed_db_of(page: Page) -> dict[str, Any]:
    return dict(page.evaluate(_READ_INDEXED_DB))


def at_rest(page: Page) -> None:
    """Wait until this device is to act, or the game is over."""
    offers = "[data-testid=move], [data-testid=roll]:enabled, .face:enabled, [data-testid=winner]"
    page.locator(offers).first.wait_for()


def open_record(page: Page, record: str) -> str:
    """Import a record, open its game, and give the game's id."""
    game = str(page.request.post("/api/games/import", data=record).json()["id"])
    page.goto(f"/game/{game}")
    at_rest(page)
    return game


def tap_on(page: Page) -> bool:
    """Tap a move, or else the die. False once the game is over."""
    at_rest(page)
    if page.get_by_test_id("winner").count():
        return False
    moves = page.get_by_test_id("move")
    (moves.last if moves.count() else page.get_by_test_id("roll")).tap()
    return True


def play_to_the_end(page: Page) -> None:
    for _ in range(2000):
        if not tap_on(page):
            return
    raise TimeoutError("the game does not end")


def spend(page: Page, face: int, origin: int) -> None:
    """Tap one of a puzzle's dice, and then a marble's button."""
    page.locator(f".play[data-seq] [data-testid=die][data-face='{face}']").first.tap()
    page.locator(f"[data-testid=move][data-origin='{origin}']").tap()


def solve(page: Page, puzzle_id: str) -> None:
    """It must be open, and at its start. Afterwards its button to go on can be tapped."""
    for branch in solutions_of(spelt_puzzle(puzzle_id) or shipped()[puzzle_id].puzzle)[0]:
        spend(page, branch.face, branch.move[0])
    page.locator("[data-testid=solved]:not(.waiting)").wait_for()


def be_grown_up(page: Page, language: str = "en") -> None:
    """Answer the grown-ups' question, which must be open. `open_settings` taps the padlock first."""
    page.locator(".keypad button:enabled").first.wait_for()
    numbers = [words_of(language)[f"number.{digit}"] for digit in range(1, 10)]
    for word in re.findall(r"\w+", page.inner_text("dialog .task")):
        if word in numbers:
            page.locator(".keypad button").nth(numbers.index(word)).click()


def answer(page: Page, name: str) -> None:
    """Tap a picture in the question that is open, or about to open, and wait for it to close."""
    offers = page.locator(".picker:not(.ignoring-taps, .answered) .offers")
    offers.get_by_role("button", name=name).first.tap()
    page.locator(".picker.answered").wait_for(state="detached")


def start_game(page: Page) -> None:
    """Tap Play. If the game asks who swam last, it is the first child."""
    page.get_by_test_id("start").tap()
    page.locator(".play, .swimmers").first.wait_for()
    if page.locator(".swimmers").count():
        answer(page, "")
    at_rest(page)


def open_builder(page: Page, child: int = 0) -> None:
    """From the first screen, the own mountain of one of the children on its animals."""
    page.get_by_test_id("mountains").tap()
    page.locator(".picker:not(.ignoring-taps)").get_by_test_id("build").nth(child).tap()
    page.locator(".builder[data-line]:not(.ignoring-taps)").wait_for()


def set_family(page: Page, *members: str, helps: Sequence[str] = (), **choices: object) -> None:
    """As release 1.1.0 would have stored it. A member is `person`, `nobody` or a level."""
    seats = [*(members or ("person", "friendly")), "nobody", "nobody"][:4]
    stored = [
        {"who": s if s in ("person", "nobody") else "computer", "level": s, "helps": helps} for s in seats
    ]
    page.evaluate(
        "(family) => localStorage.setItem('monte-rolla-family', JSON.stringify(family))",
        {"members": stored, **choices},
    )
    page.reload()
    page.locator("main > *").wait_for()


def open_settings(page: Page) -> None:
    page.get_by_role("button", name="For grown-ups").click()
    be_grown_up(page)
