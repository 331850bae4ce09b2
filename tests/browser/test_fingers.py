import random

import pytest
from playwright.sync_api import expect

from harness.browsers import at_rest, open_record, set_family
from tests.browser.looking import assert_in_step, middle, view_of


class Fingers:
    """Real touches, through Chromium's own input."""

    def __init__(self, page):
        self.session, self.down = page.context.new_cdp_session(page), {}

    def press(self, finger, x, y):
        self.down[finger] = {"id": finger, "x": x, "y": y}
        self.session.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": list(self.down.values())}
        )

    def lift(self, finger):
        self.session.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [self.down.pop(finger)]}
        )


def test_a_press_shows_at_once_and_acts_on_release_despite_a_resting_palm(page):
    open_record(page, "Players: red blue")
    fingers, die = Fingers(page), page.get_by_test_id("roll")
    fingers.press(0, 500, 740)
    fingers.press(1, *middle(die))
    expect(die).to_contain_class("pressed")
    assert view_of(page)["dice"] == []
    fingers.lift(1)
    expect(page.get_by_test_id("move")).to_have_count(1)


@pytest.mark.parametrize(
    ("seed", "screen", "moving"),
    [(2, "phone-tall", False), (3, "tablet-tall", True)],
)
def test_random_fast_taps_with_two_fingers_never_stick_or_stray_from_the_server(
    new_page, seed, screen, moving
):
    page, chance = new_page(screen, moving), random.Random(seed)
    page.evaluate(
        "(chosen) => localStorage['monte-rolla'] = JSON.stringify(chosen)",
        {"speed": "fast", "view": "flat"},
    )
    set_family(page, helps=["counting"] * (seed == 2))
    seats = [{"colour": "red"}, {"colour": "blue", "computer": "greedy"}, {"colour": "green"}][: 3 - moving]
    board = "o~2./~.../.o~./~..."
    game = page.request.post("/api/games", data={"seats": seats, "board": board}).json()["id"]
    page.goto(f"/game/{game}")
    at_rest(page)
    fingers, size = Fingers(page), page.viewport_size
    controls = """() => [...document.querySelectorAll(".tray button:enabled:not(.round), .next-space")]
      .map((b) => b.getBoundingClientRect()).map((r) => [r.x + r.width / 2, r.y + r.height / 2])"""

    def anywhere():
        return chance.uniform(0, size["width"]), chance.uniform(0, size["height"])

    for burst in range(4000):
        if page.get_by_test_id("winner").count():
            assert_calm(page, game)
        if page.get_by_test_id("winner").count() or not page.url.endswith(game):
            break
        places = [chance.choice([anywhere(), *page.evaluate(controls) * 2]), anywhere()]
        for finger, place in enumerate(places):
            fingers.press(finger, *place)
        for finger in chance.sample([0, 1], 2):
            fingers.lift(finger)
        page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")
        if burst % 25 == 24:
            assert_calm(page, game)
    # A stray finger may have left the winner's card.
    assert page.request.get(f"/api/games/{game}").json()["winner"]
    assert_calm(page, game)


def assert_calm(page, game):
    """Left alone, the page comes to offer something, and shows what the server has."""
    page.wait_for_selector(".tray button:enabled, [data-testid=winner], [data-testid=start], .page")
    if page.url.endswith(game) and not page.locator(".next-space").count():
        assert_in_step(page)
