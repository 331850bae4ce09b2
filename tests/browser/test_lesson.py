"""The owl's lesson."""

from playwright.sync_api import expect

from harness.browsers import at_rest, press, set_family, tap_on
from harness.voices import FOLLOW_LINES, device_voice
from tests.browser.looking import LINES, button, marbles_of, middle, spoken, view_of


def follow_the_hand(page):
    """Until a game is offered."""
    while True:
        pointed = page.locator(".lesson button:enabled:has(> .hand:visible)")
        pointed.wait_for()
        if page.locator(".finish").count():
            return
        pointed.tap()


def rules_heard(page):
    return [key for text in spoken(page) for key in LINES if LINES[key] == text and key.startswith("rule.")]


def test_four_steps_lead_to_a_game_with_a_child_in_it_where_they_are_not_explained_again(page):
    set_family(page, "best", "random")
    press(page, "Learn")
    follow_the_hand(page)
    assert rules_heard(page) == ["rule.move", "rule.wave", "rule.capture", "rule.goal"]
    assert spoken(page)[-2:] == [LINES["lesson.won"], LINES["lesson.ready"]]
    press(page, "Play a game")
    page.wait_for_url("**/game/*")
    while view_of(page)["turns"] < 4:
        tap_on(page)
        at_rest(page)
    view = view_of(page)
    assert (view["board"][:9], [seat["computer"] for seat in view["seats"]]) == (
        ".ooo.o~./",
        [None, "random"],
    )
    assert rules_heard(page).count("rule.goal") == 1


def test_the_owl_teaches_the_rest_to_whoever_asks(page):
    page.goto("/lesson?step=4")
    follow_the_hand(page)
    press(page, "Owl, teach me more")
    expect(page.locator(".finish")).to_have_count(0)
    follow_the_hand(page)
    rest = ("goal", "six", "stop", "stone", "downhill", "spare", "double", "lake")
    assert rules_heard(page) == [f"rule.{rule}" for rule in rest]
    assert spoken(page)[-1] == LINES["lesson.done"]


def test_she_shows_a_rule_to_its_end_before_the_die_wakes_and_a_tap_on_her_repeats_it(new_page):
    page = new_page(script=f"{device_voice(30)} delete window.AudioContext; {FOLLOW_LINES}")
    page.goto("/lesson?step=2")
    for times in (1, 2):
        # The danger is acted out: the wave has taken a marble back to the pond.
        page.locator(".showing [data-testid=marble][data-colour=red][data-space='0']").wait_for()
        expect(page.get_by_test_id("roll")).to_be_enabled()
        heard = page.evaluate("lines.filter(({ key, fate }) => key === 'rule.wave' && fate === 'heard')")
        assert (len(heard), marbles_of(page)["red"]) == (times, [1, 2])
        press(page, "Owl, show me again")


def test_a_double_tap_skips_no_result_and_the_other_way_is_tried_again(page):
    page.goto("/lesson?step=2")
    tap_on(page)
    page.locator(".advice").wait_for()
    page.get_by_test_id("move").last.tap()
    press(page, "Try again")
    assert LINES["lesson.other-way"] in spoken(page)
    tap_on(page)
    spot = middle(page.locator(".move:has(.advice)"))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    for _ in range(2):
        page.touchscreen.tap(*spot)
        page.clock.run_for(150)
    page.clock.resume()
    expect(button(page, "Next")).to_be_visible()
    assert (page.url[-6:], marbles_of(page)["red"]) == ("step=2", [2, 3])
    press(page, "Skip this step")
    page.wait_for_url("**step=3")
    page.reload()
    at_rest(page)
    assert rules_heard(page) == ["rule.capture"]
