"""The voice: clips in real Web Audio, the device's voice, what waits for it, and what is said once."""

import re

import pytest
from playwright.sync_api import expect

from harness.browsers import (
    answer,
    at_rest,
    be_grown_up,
    open_record,
    open_settings,
    press,
    set_family,
    start_game,
    tap_on,
)
from harness.voices import FOLLOW_LINES, NO_DEVICE_VOICE, device_voice
from monte_rolla.languages import words_of
from monte_rolla.languages.script import script_of
from tests.browser.conftest import VOICES
from tests.browser.looking import CASCADE, LINES, button, spoken, view_of

THROW = "Players: red blue\nStart: red 0 69, blue 3 20\nRed name: Léa\nred 3"
# Every other sound is given a time to start at.
HEAR_CLIPS = """window.clips = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  if (when === undefined) clips.push(Math.round(1000 * this.buffer.duration));
  start.call(this, when);
};"""


def wait_for_line(page, key, fate="heard"):
    """Gives when it met that fate."""
    find = "([key, fate]) => lines.find((line) => line.key === key && line.fate === fate)?.at"
    return page.wait_for_function(find, arg=[key, fate]).json_value()


def against_a_robot(page, record):
    game = open_record(page, record)
    assert page.request.put(f"/api/games/{game}/seats/blue", data={"computer": "greedy"}).ok
    page.locator(".seat[data-colour=blue] img.robot").wait_for()


def test_the_first_tap_is_greeted_by_a_clip_and_a_game_calls_her_by_her_animal(new_page):
    page, french = new_page(locale="fr", script=NO_DEVICE_VOICE + FOLLOW_LINES + HEAR_CLIPS), script_of("fr")
    page.get_by_role("heading").tap()
    wait_for_line(page, "home.new", "begun")
    expect(page.get_by_test_id("caption")).to_have_text(french.lines["home.new"])
    assert page.evaluate("clips") == [pytest.approx(french.clips["home.new"], abs=80)]
    open_record(page, "Players: red blue\nStart: red 0 69, blue 3 20\nBlue name: Léa\nred 1")
    with page.expect_request("**/clips/fr/refuse.not-yours-blue.mp3"):
        page.locator("[data-testid=marble][data-space='20']").tap()
    expect(page.get_by_test_id("caption")).to_have_text("Cette bille est à Léa.")


def test_a_clip_that_cannot_be_fetched_is_said_by_the_device(new_page):
    page = new_page(script=device_voice(None))
    page.route("**/clips/**", lambda route: route.abort())
    page.get_by_role("heading").tap()
    page.wait_for_function("() => spoken.length")
    assert spoken(page) == [LINES["home.new"]]


def test_a_devices_voice_gets_a_name_only_when_a_grown_up_allows_it(new_page):
    page = new_page(script=device_voice(None))
    open_record(page, "Players: red blue\nRed name: Léa")
    open_settings(page)
    expect(page.get_by_role("dialog")).to_contain_text("This voice is synthetic")
    assert page.get_by_label("Voice", exact=True).locator("option").count() == 2
    page.get_by_label("Voice", exact=True).select_option("en-GBtrue")
    assert spoken(page) == [LINES["sample"]]
    page.reload()
    expect(page.get_by_test_id("caption")).to_have_text("Léa, tap the dice!")
    assert (spoken(page)[-1], "Léa" in str(spoken(page))) == ("Ladybird, tap the dice!", False)
    open_settings(page)
    page.get_by_label("Say the children’s names").tap()
    page.reload()
    at_rest(page)
    assert spoken(page)[-1] == "Léa, tap the dice!"


def test_a_robot_waits_for_the_news_and_a_child_does_not(new_page):
    page = new_page(script=f"{device_voice(30)} delete window.AudioContext; {FOLLOW_LINES}")
    against_a_robot(page, THROW)
    tap_on(page)
    assert wait_for_line(page, "rule.capture") < wait_for_line(page, "roll", "begun")
    assert page.evaluate("lines.filter(({ fate, kind }) => fate === 'cut' && kind !== 'prompt')") == []

    # This voice takes a minute over a line.
    page = new_page(script=f"{device_voice(1)} delete window.AudioContext; {FOLLOW_LINES}")
    open_record(page, THROW)
    for _ in range(3):
        tap_on(page)
    at_rest(page)
    assert view_of(page)["turns"] >= 2


@pytest.mark.parametrize(
    "voice",
    [
        NO_DEVICE_VOICE,
        f"{device_voice(1)} speechSynthesis.speak = () => {{}};",
        f"{device_voice(1)} speechSynthesis.speak = (words) => setTimeout(() => words.onerror?.());",
        device_voice(1),
    ],
    ids=["missing", "stuck", "failing", "muted"],
)
def test_nothing_waits_on_a_voice_that_cannot_be_heard_and_the_caption_tells_it(new_page, voice):
    page = new_page("phone-tall", locale="nl", script=voice + FOLLOW_LINES)
    if voice == device_voice(1):
        press(page, "Geluid uit")
    against_a_robot(page, THROW)
    tap_on(page)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    prompt = script_of("nl").lines["prompt.roll"].format(name="Léa")
    expect(page.get_by_test_id("caption")).to_contain_text(prompt)
    assert page.evaluate("lines.filter(({ fate }) => fate === 'begun')") == []


def test_a_rule_is_explained_once_to_each_child_and_then_a_cascade_is_one_line(page):
    def hear_cascade():
        open_record(page, CASCADE)
        before = len(spoken(page))
        page.locator("[data-testid=marble][data-space='17']").tap()
        expect(page.get_by_test_id("roll")).to_be_enabled()
        return spoken(page)[before]

    set_family(page, *["person"] * 4)
    told = [hear_cascade() for _ in range(3)]
    assert told == [LINES[key] for key in ("rule.capture", "rule.stone", "news.cascade")]
    expect(page.get_by_role("log")).to_contain_text("Turtle’s marble is swept along.")

    page.goto("/grown-ups")
    press(page, "Forget all of it")
    be_grown_up(page)
    page.wait_for_function("() => localStorage['monte-rolla-heard'] === '{}'")
    assert hear_cascade() == LINES["rule.capture"]
    page.goto("/grown-ups")
    page.get_by_label("The owl explains new rules").tap()
    assert hear_cascade() == LINES["news.cascade"]


def test_a_grown_up_at_the_table_does_not_bring_the_rules_back(page):
    page.locator(".member[data-colour=blue]").tap()
    answer(page, words_of("en")["seat.grown-up"])
    for is_explained in (True, False):
        open_record(page, THROW)
        expect(page.get_by_test_id("move")).to_have_attribute("data-origin", "0")
        expect(page.get_by_test_id("move")).to_have_attribute("data-victim", "blue")
        tap_on(page)
        expect(page.get_by_test_id("roll")).to_be_enabled()
        assert (LINES["rule.capture"] in spoken(page)) == is_explained


def test_a_learnt_prompt_waits_for_the_nudge(page):
    page.clock.install()
    open_record(page, f"Players: red blue\nBoard: {'/'.join(['.' * 30] * 4)}")
    while view_of(page)["turns"] < 10:
        tap_on(page)
        at_rest(page)
    assert spoken(page).count("Ladybird, tap the dice!") <= 3
    assert "tap the dice" not in spoken(page)[-1]
    page.clock.fast_forward(7500)
    assert spoken(page)[-1] == "Ladybird, tap the dice!"


def test_hops_are_counted_aloud_for_a_child_with_that_help(new_page):
    page = new_page(moving=True)
    set_family(page, helps=["count-aloud"])
    open_record(page, "Players: red blue\nred 3")
    tap_on(page)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert [text for text in spoken(page) if text.isdigit()] == ["1", "2", "3"]


def test_a_robot_says_hello_in_its_own_manner_and_takes_the_tray(new_page):
    page = new_page(moving=True)
    start_game(page)
    while not view_of(page)["turns"]:
        tap_on(page)
        page.wait_for_timeout(100)
    expect(page.locator(".who[data-robot=friendly] .robot")).to_be_visible()
    hello = "(text) => spoken.find((line) => line.text === text)?.pitch"
    assert page.wait_for_function(hello, arg=LINES["robot.friendly.hello"]).json_value() > 1


def test_a_grown_up_is_told_once_that_there_is_no_voice(new_page):
    def visit(page):
        page.clock.install()
        page.reload()
        page.get_by_test_id("start").wait_for()
        page.clock.run_for(2000)
        return page.locator(".no-voice").count()

    page = new_page(locale="de", script=NO_DEVICE_VOICE)
    expect(page.locator(".no-voice")).to_contain_text("keine deutsche Stimme")
    button(page, "Schließen").tap()
    others = [new_page(locale="fr", script=NO_DEVICE_VOICE), new_page(locale="de", script=VOICES)]
    assert [visit(each) for each in (page, *others)] == [0, 0, 0]


def test_a_lone_child_gets_her_shell_and_the_robot_its_word(page):
    against_a_robot(page, "Players: red blue\nStart: red 68 69\nred 3")
    tap_on(page)
    page.get_by_test_id("winner").wait_for()
    keys = ("robot.greedy.loses", "finish.shell")
    assert re.search(
        " ".join(["Ladybird wins!", *(re.escape(LINES[key]) for key in keys)]), " ".join(spoken(page))
    )


def test_an_answered_prompt_leaves_the_caption(page):
    open_record(page, "Players: red blue\nStart: red 1 69\nred 2")
    expect(page.get_by_test_id("caption")).to_have_text(LINES["prompt.move"])
    page.route("**/actions", lambda route: None)
    page.get_by_test_id("move").tap()
    expect(page.get_by_test_id("caption")).to_be_empty(timeout=5000)
