"""What a browser keeps: in two tabs, when it is damaged, in a file, and when there is too much of it."""

import json

import pytest
from playwright.sync_api import expect

from harness.browsers import (
    at_rest,
    be_grown_up,
    open_record,
    play_to_the_end,
    press,
    set_family,
    start_game,
    tap_on,
)
from harness.servers import Server, wait_until
from monte_rolla.languages import words_of
from tests.browser.looking import button
from tests.browser.site.steps import download, upload
from tests.games import FIXTURES

NEARLY_WON = "Players: red blue\nBoard: short\nStart: red 33 34\nred 1"
FROZEN = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def stored(page, key="monte-rolla"):
    return page.evaluate("(key) => JSON.parse(localStorage[key])", key)


def games(page):
    return page.request.get("/api/games").json()["games"]


@pytest.mark.parametrize("script", ["", FROZEN], ids=["listening", "frozen"])
def test_one_tab_undoes_nothing_that_another_has_stored(page, script):
    other = page.context.new_page()
    other.add_init_script(script)
    for tab in (page, other):
        tab.goto("/grown-ups")
    other.get_by_label("Name for Ladybird").wait_for()
    page.get_by_label("Fast").tap()
    page.get_by_label("Name for Ladybird").fill("Léa")
    page.get_by_label("Marbles may rest on calm waves").tap()
    open_record(page, NEARLY_WON)
    play_to_the_end(page)

    other.get_by_label("Count the spaces yourself").tap()
    other.get_by_label(words_of("en")["hints"]).tap()
    if not script:
        other.locator("label:has(img[src*=own-capture])").tap()
    wait_until(lambda: not stored(other, "monte-rolla-children")["unsent"], "the change to be sent")
    (child,) = page.request.get("/api/children").json()["children"]
    assert [child[part] for part in ("name", "helps", "shells")] == ["Léa", ["counting"], 1]
    assert stored(page, "monte-rolla-line-up")["rules"] == ["own-capture", "calm-waves"][bool(script) :]
    assert (stored(page)["speed"], stored(page)["hints"]) == ("fast", False)


@pytest.mark.parametrize(
    "kept",
    [
        {
            "monte-rolla": {
                "speed": "warp",
                "view": 7,
                "hints": "no",
                "muted": "no",
                "language": "constructor",
            }
        },
        {
            "monte-rolla": {"speed": "constructor", "camera": None, "language": 3},
            "monte-rolla-family": "text",
        },
        {"monte-rolla-family": {"members": [{"who": "nobody", "name": "n" * 500, "shells": -1}] * 4}},
        {
            "monte-rolla-children": {
                "known": [7, {"id": "a", "face": 99}],
                "unsent": {"a/b": {"added": 7}, "c": 1},
            },
            "monte-rolla-line-up": {"members": [{"child": "gone", "face": -1}]},
            "monte-rolla-sitting": {"played": "long", "asked": 3},
        },
        {"monte-rolla-station": {"setUp": 7, "games": [7]}},
    ],
)
def test_stored_settings_that_do_not_fit_give_way_to_the_usual_ones(page, kept):
    page.evaluate("(all) => Object.entries(all).map(([k, v]) => (localStorage[k] = JSON.stringify(v)))", kept)
    page.goto("/grown-ups?view=flat")
    expect(page.get_by_label("Normal")).to_be_checked()
    press(page, "Play")
    tap_on(page)
    expect(button(page, words_of("en")["mute"])).to_have_attribute("aria-pressed", "false")


def test_the_settings_travel_in_the_file_and_overrule_no_choice(page, new_page):
    page.goto("/grown-ups")
    page.get_by_label("Fast").tap()
    press(page, "Français")
    backup = download(page, "Tout enregistrer")
    fresh, used = new_page(), new_page()
    for device in (fresh, used):
        device.goto("/grown-ups")
    used.get_by_role("radio", name="Slow").tap()
    for device, speed in ((fresh, "fast"), (used, "slow")):
        upload(device, backup)
        expect(device.get_by_text("Parties ajoutées")).to_be_in_viewport()
        assert stored(device)["speed"] == speed


def test_a_file_of_release_1_1_0_loads_once_with_its_family(page):
    page.goto("/grown-ups")
    for said in (
        "Games added: 4. Mountains added: 1.",
        "Games added: 0. Mountains added: 0. Already here: 5.",
    ):
        upload(page, (FIXTURES / "release-1.1.0" / "page-backup.jsonl").read_bytes())
        expect(page.get_by_text(said)).to_be_visible()
    press(page, "First screen")
    expect(page.get_by_role("button", name="Léa: A child. Shells: 3")).to_be_visible()
    expect(page.get_by_role("button", name="Noor: A child. Shells: 3")).to_be_visible()


def test_a_full_device_says_what_it_left_and_a_grown_up_makes_room(new_page, home):
    with Server(home, "--max-games", "3") as small:
        page, backup = (
            new_page(url=small.url),
            (FIXTURES / "release-1.1.0" / "page-backup.jsonl").read_bytes(),
        )
        page.goto("/grown-ups")
        upload(page, backup)
        expect(page.get_by_text("Mountains added: 1.")).to_contain_text("Not loaded: games 1, mountains 0.")
        page.goto("/")
        expect(button(page, "For grown-ups")).to_have_attribute("title", words_of("en")["tidy.soon"])
        page.goto("/grown-ups")
        expect(page.get_by_text("Room left: 0.")).to_be_visible()
        press(page, "Saved games")
        expect(page.get_by_text("Room left: 0.")).to_be_visible()
        for age, deleted in (("Older than a year", 0), ("All finished games", 2)):
            page.get_by_label("Which finished games").select_option(label=age)
            press(page, "Delete finished games")
            be_grown_up(page)
            expect(page.get_by_text(f"Games deleted: {deleted}.")).to_be_in_viewport()
        expect(page.locator(".entry")).to_have_count(1)
        expect(page.get_by_text("Room left")).to_have_count(0)


def test_play_leaves_no_row_of_games_that_never_began(page):
    for members in (("person", "person"), ("person", "person"), ("person", "greedy")):
        page.goto("/")
        set_family(page, *members)
        start_game(page)
        at_rest(page)
    (game,) = games(page)
    assert json.dumps(game["view"]["seats"]).count("greedy") == 1
