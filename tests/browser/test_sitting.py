"""A sitting of a set length: the sun sinks, the last game is played out, and the animals sleep."""

from playwright.sync_api import expect

from harness.browsers import answer, at_rest, open_record, open_settings, play_to_the_end, press
from tests.browser.looking import button

NEARLY_WON = "Players: red blue\nStart: red 68 69\nred 1"
DUSK = "Number(getComputedStyle(document.documentElement).getPropertyValue('--dusk'))"


def ten_minutes_on(new_page):
    page = new_page(locked=True)
    page.clock.install()
    open_settings(page)
    expect(page.get_by_label("No limit")).to_be_checked()
    page.get_by_label("10 min").tap()
    press(page, "First screen")
    return page


def test_the_game_in_play_is_the_last_and_the_padlock_wakes_the_animals(new_page):
    page = ten_minutes_on(new_page)
    earlier = open_record(page, "Players: red blue")
    open_record(page, NEARLY_WON)
    page.clock.fast_forward("05:10")
    assert page.evaluate(DUSK) == 0.5
    page.reload()
    at_rest(page)
    page.clock.fast_forward("05:00")
    assert page.evaluate(DUSK) == 1
    button(page, "Leave the game").tap()
    answer(page, "Go home")
    expect(page.get_by_test_id("start")).to_have_count(0)
    press(page, "Go on")
    play_to_the_end(page)
    button(page, "Good night").tap()
    for address in ("/", "/lesson", f"/game/{earlier}"):
        page.goto(address)
        expect(page.locator(".night .member [data-mood=sleep]")).to_have_count(4)
        expect(page.get_by_role("link")).to_have_count(0)
    open_settings(page)
    press(page, "Wake them")
    expect(page.get_by_test_id("start")).to_be_visible()
    assert page.evaluate(DUSK) == 0


def test_time_away_from_a_game_does_not_count_and_the_night_ends_by_itself(new_page):
    page = ten_minutes_on(new_page)
    game = open_record(page, NEARLY_WON)
    page.goto("/")
    page.get_by_test_id("start").wait_for()
    page.clock.fast_forward("30:00")
    page.goto(f"/game/{game}")
    at_rest(page)
    assert page.evaluate(DUSK) == 0
    page.clock.fast_forward("11:00")
    play_to_the_end(page)
    button(page, "Good night").tap()
    page.locator(".night").wait_for()
    page.clock.fast_forward("02:50:00")
    expect(page.locator(".night")).to_be_visible()
    page.clock.fast_forward("20:00")
    expect(page.get_by_test_id("start")).to_be_visible()
