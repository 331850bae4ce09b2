"""What a hint says is what it shows, and what points at a thing can be tapped for it."""

import pytest
from playwright.sync_api import expect

from harness.browsers import open_record, set_family
from tests.browser.conftest import VOICES
from tests.browser.looking import button, marbles_of, middle, pixel_of, spoken, tap_space, view_of

FROZEN = "performance.now = () => 1000;"
"""Every second tap is then a quick one, however slow the machine."""


def test_a_hint_says_who_else_gets_home(page):
    open_record(page, "Players: red blue\nBoard: waterfall\nStart: red 26 31, blue 20 30\nred 4")
    button(page, "Hint").tap()
    page.locator(".hint").wait_for()
    assert (
        " ".join(spoken(page)[-2:])
        == "This one brings a marble to the sea. A blue marble gets to the sea too."
    )


@pytest.mark.parametrize("view", ["flat", "3d"])
def test_a_warning_shows_the_move_that_it_is_about(new_page, view):
    page = new_page("phone-tall", view=view)
    open_record(page, "Players: red blue\nStart: red 38 55, blue 57 69\nred 2")
    button(page, "Hint").tap()
    expect(page.locator(".hint .warned .move-picture")).to_be_visible()
    expect(page.locator(".mark.dimmed")).to_have_count(0)
    for sign, space in ((".warning", 57), (".best", 38)):
        assert middle(page.locator(f".pin:has({sign})")) == pytest.approx(pixel_of(page, space), abs=6)
    page.get_by_test_id("move").first.tap()
    expect(page.locator(".pin")).to_have_count(0)


def test_the_bulb_rests_during_a_count_and_works_after_choosing_again(page):
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue\nStart: red 1 20\nred 2")
    page.get_by_test_id("move").last.tap()
    tap_space(page, 21)
    expect(button(page, "Hint")).to_be_disabled()
    button(page, "Choose again").tap()
    expect(button(page, "Hint")).to_be_enabled()
    button(page, "Hint").tap()
    expect(page.locator(".hint")).to_contain_text("stays out of the river")


@pytest.mark.parametrize(
    ("view", "screen"), [("flat", "tablet-wide"), ("flat", "phone-tall"), ("3d", "phone-tall")]
)
def test_a_tap_on_the_counting_hand_counts_and_the_hand_covers_no_neighbour(new_page, view, screen):
    page = new_page(screen, view=view)
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue\nStart: red 20 69\nred 6+2")
    page.get_by_test_id("move").tap()
    for count, space in enumerate(range(21, 29)):
        expect(page.locator(".tally .counted")).to_have_count(count)
        for beside in (space - 1, space + 1):
            under = page.evaluate(
                "([x, y]) => document.elementFromPoint(x, y)?.className", pixel_of(page, beside)
            )
            assert under != "hand", (space, beside)
        # A wrong tap elsewhere makes the next no second half, wherever the camera has put the hand.
        tap_space(page, space - 1)
        page.touchscreen.tap(*middle(page.locator(".next-space .hand")))
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(page)["red"] == [28, 69]


def test_a_double_tap_on_the_counting_hand_is_one_step(new_page):
    page = new_page(script=VOICES + FROZEN)
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue\nStart: red 6 69\nred 4")
    page.get_by_test_id("move").tap()
    for at in [middle(page.locator(".next-space .hand"))] * 2:
        page.touchscreen.tap(*at)
    assert (page.locator(".tally .counted").count(), spoken(page)[-1]) == (1, "1")


def test_a_tap_on_the_trays_hand_presses_its_button(page):
    open_record(page, "Players: red blue\nred 2")
    box = page.locator(".move .hand").bounding_box()
    page.touchscreen.tap(box["x"] + 0.75 * box["width"], box["y"] + 0.75 * box["height"])
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert view_of(page)["turns"] == 1
