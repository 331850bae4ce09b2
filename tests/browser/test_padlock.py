"""The grown-ups' screens ask their question however they are reached."""

import pytest
from playwright.sync_api import expect

from harness.browsers import at_rest, be_grown_up, open_record, open_settings, press
from monte_rolla.app.screens import PATHS
from tests.browser.looking import button


@pytest.fixture
def page(new_page):
    return new_page(locked=True)


def heading(page):
    return page.locator(".page h1")


def assert_asks(page):
    expect(page.locator(".keypad")).to_have_count(1)
    expect(heading(page)).to_have_count(0)


def test_back_and_forward_ask_again_once_a_child_has_had_the_tablet(page):
    open_settings(page)
    press(page, "Saved games")
    page.reload()
    expect(heading(page)).to_have_text("Saved games")
    press(page, "First screen")
    page.get_by_test_id("start").wait_for()
    page.go_back()
    assert_asks(page)
    page.go_back()
    assert_asks(page)
    page.go_back()
    expect(page.locator(".keypad")).to_have_count(0)
    page.go_forward()
    assert_asks(page)
    button(page, "Close").tap()
    page.get_by_test_id("start").tap()
    at_rest(page)


def test_every_address_but_a_childs_asks_and_then_leads_where_it_did(page):
    game = open_record(page, "Players: red blue\nred 3 0")
    for screen, path in PATHS.items():
        page.goto("/")
        page.get_by_test_id("start").wait_for()
        page.goto(f"/{path.format(id='which-1' if screen == 'puzzle' else game)}")
        if screen in ("home", "game", "lesson", "puzzles", "puzzle", "build"):
            page.locator(".home:not([inert]), .play[data-seq], .island, .builder").first.wait_for()
            expect(page.locator(".keypad")).to_have_count(0)
        else:
            assert_asks(page)
            be_grown_up(page)
            expect(heading(page)).to_be_visible()


def test_a_shared_link_outlasts_a_slip(page):
    page.goto("/editor?board=2222/..../..../....&name=Noor")
    button(page, "Close").tap()
    page.get_by_test_id("start").wait_for()
    page.go_back()
    be_grown_up(page)
    expect(page.get_by_label("The mountain’s name")).to_have_value("Noor")
    expect(page.get_by_label("The board as a line")).to_have_value("2222/..../..../....")


def test_the_padlock_in_a_game_asks_once_and_leaves_nothing_open(page):
    game = open_record(page, "Players: red blue\nred 3 0")
    open_settings(page)
    press(page, "Turn by turn")
    expect(heading(page)).to_be_visible()
    press(page, "To the game")
    at_rest(page)
    open_settings(page)
    button(page, "Close").tap()
    page.goto(f"/game/{game}/review")
    assert_asks(page)
