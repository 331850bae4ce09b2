"""The review, saved games, and browsers that cannot play."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.browsers import be_grown_up, open_record, open_settings
from monte_rolla import Position
from tests.browser.looking import animal, button, middle
from tests.games import ROOT, random_game


def test_the_review_charts_the_game_shows_better_moves_and_marks_estimates(page):
    for players, heading in (
        ("red blue", "Turning points"),
        ("red blue green", "Turning points (estimated)"),
    ):
        record = random_game(Position.start(players, "short"), 4, 500)
        open_record(page, str(record))
        open_settings(page)
        page.get_by_role("link", name="Review").tap()
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        expect(page.locator(".chart polyline")).to_have_count(len(record.start.players))
        page.locator(".point").first.tap()
        expect(page.locator(".mark.preview").first).to_be_attached()
        button(page, "To the end").tap()
        expect(page.locator(".legend")).to_contain_text(
            re.compile(f"{animal(record.position.winner)}100%", re.I)
        )


def open_review(page):
    record = random_game(Position.start("red blue"), 4, 500)
    page.goto(f"/game/{page.request.post('/api/games/import', data=str(record)).json()['id']}/review")
    page.locator(".point").first.wait_for()
    return record


def test_on_a_phone_each_turning_point_opens_its_own_turn_wherever_it_is_tapped(new_page):
    page = new_page(viewport={"width": 390, "height": 844})
    record = open_review(page)
    expect(page.locator(".result")).to_have_text(
        f"{animal(record.position.winner)} won, on turn {len(record.turns)}."
    )
    expect(page.get_by_role("main")).to_contain_text("A point is 1% of the chance of winning")
    point = page.locator(".point").last
    turn = re.match(r"Turn \d+", point.inner_text())[0]
    point.tap()
    # The same tap again, at the very height to which the slider then jumps.
    x, y = middle(page.get_by_role("slider"))
    point.evaluate("(point, y) => scrollBy(0, point.getBoundingClientRect().top + 20 - y)", y)
    page.touchscreen.tap(x, y)
    expect(page.locator(".stage")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".story b")).to_have_text(f"{turn} of {len(record.turns)}")
    assert min(label.bounding_box()["height"] for label in page.locator(".chart span").all()) >= 14


@pytest.mark.parametrize("size", [(844, 390), (640, 360)])
def test_on_a_phones_side_the_whole_board_stays_in_view(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    open_review(page)
    for _ in range(2):
        expect(page.locator(".stage")).to_be_in_viewport(ratio=0.99)
        assert page.locator(".stage").bounding_box()["height"] > 0.6 * size[1]
        page.locator(".point").last.tap()


def test_deleting_on_page_two_keeps_the_place_and_skips_no_game(page):
    for _ in range(26):
        page.request.post("/api/games/import", data="Players: red blue")
    page.goto("/games")
    button(page, "More").tap()
    button(page, "Delete").nth(20).tap()
    be_grown_up(page)
    expect(page.locator(".entry")).to_have_count(23)
    expect(page.locator(".entry").nth(20)).to_be_in_viewport()
    button(page, "More").tap()
    expect(page.locator(".entry")).to_have_count(25)


def test_a_suggestion_ends_with_one_mark(page):
    page.goto("/games")
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"Players: red bleue"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_have_text("Line 1: 'bleue' is not a colour; did you mean 'blue'?")


def test_with_cookies_blocked_play_says_why_and_a_lost_cookie_is_replaced(page):
    page.context.clear_cookies()
    page.get_by_test_id("start").tap()
    expect(page.get_by_test_id("roll")).to_be_enabled()

    page.goto("/")
    page.route(
        "**/api/games", lambda route: route.fulfill(response=route.fetch(headers=without_cookie(route)))
    )
    page.get_by_test_id("start").tap()
    expect(page.get_by_role("alert")).to_contain_text("This browser blocks cookies")


def without_cookie(route):
    return {**route.request.headers, "cookie": "none="}


@pytest.mark.parametrize(
    "ageing", ["CSS.supports = () => false", "delete window.HTMLDialogElement", "delete Array.prototype.at"]
)
def test_an_old_browser_is_told_so_and_a_new_one_is_not(page, ageing):
    expect(page.get_by_text("This browser is too old")).to_be_hidden()
    page.add_init_script(ageing)
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    assert (
        page.evaluate("performance.getEntriesByType('resource').filter((r) => r.name.includes('/api/'))")
        == []
    )
    oldest = json.loads((ROOT / "package.json").read_text("utf-8"))["browserslist"]
    expect(page.locator("#old-browser b")).to_have_text(
        ", ".join(f"{each.replace(' >=', '')}+" for each in oldest)
    )
