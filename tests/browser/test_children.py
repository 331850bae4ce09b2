"""Playing without reading: the voice, the lesson, counting, a real die, hints and confirmations."""

import re

import pytest
from playwright.sync_api import expect

from harness.browsers import (
    at_rest,
    open_record,
    open_settings,
    play_to_the_end,
    set_family,
    start_game,
    tap_on,
)
from monte_rolla.languages import all_words
from monte_rolla.languages.script import script_of
from tests.browser.looking import CASCADE, assert_in_step, button, marbles_of, spoken, tap_space, view_of


@pytest.mark.parametrize("language", all_words())
def test_the_browsers_language_is_shown_and_spoken_by_a_local_voice(new_page, language):
    page, words = new_page(locale=f"{language}-BE"), all_words()[language]
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.get_by_test_id("start")).to_have_text(words["start"])
    game = open_record(
        page, "Players: red blue\nBoard: ..~./.o../..../.~o.\nStart: red 11 18, blue 13 16\nRed name: Léa"
    )
    play_to_the_end(page)
    assert script_of(language).lines["prompt.roll"].format(name=words["animal.red"]) in spoken(page)
    assert {(line["lang"][:2], line["localService"]) for line in page.evaluate("spoken")} == {
        (language, True)
    }
    assert not re.search("undefined|[{}]", " ".join(spoken(page)))
    for path, ready in ((f"/game/{game}/review", ".chart"), ("/editor", "table"), ("/game/none", ".card")):
        page.goto(path)
        page.locator(ready).wait_for()
        assert not re.search("undefined|NaN|[{}]", page.inner_text("main"))
    expect(page.get_by_role("main")).to_contain_text(words["error.no-such-game"])


def test_language_mute_and_speed_are_remembered(new_page):
    page = new_page(locale="ja")
    open_settings(page)
    page.get_by_label("Fast").tap()
    button(page, "Nederlands").tap()
    page.get_by_role("link", name="Beginscherm").tap()
    button(page, "Geluid uit").tap()
    open_record(page, "Players: red blue")
    expect(button(page, "Geluid uit")).to_have_attribute("aria-pressed", "true")
    assert spoken(page) == []
    assert page.evaluate("import('/static/device/preferences.js').then((m) => m.preferences.speed)") == "fast"


def test_the_game_needs_no_voice_sound_or_storage(new_page):
    bare = """delete window.speechSynthesis; delete window.AudioContext;
      Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });"""
    page = new_page(script=bare)
    button(page, "Sound off").tap()
    open_record(page, "Players: red blue\nBoard: ..../..../..../....\nStart: red 9 18, blue 9 18")
    play_to_the_end(page)
    assert_in_step(page)


def test_sound_starts_with_the_first_tap_and_obeys_mute(new_page):
    count = """window.notes = 0; const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when) { notes++; start.call(this, when); };"""
    page = new_page(script=count)
    open_record(page, "Players: red blue\nBoard: ............/..../..../....")
    for _ in range(4):
        tap_on(page)
    page.wait_for_function("() => notes > 0")
    button(page, "Sound off").tap()
    before = page.evaluate("notes")
    for _ in range(4):
        tap_on(page)
    assert page.evaluate("notes") == before


def test_an_idle_child_is_nudged(page):
    page.clock.install()
    open_record(page, "Players: red blue")
    page.clock.fast_forward(7500)
    expect(page.locator(".nudging .die .hand")).to_be_visible()
    assert spoken(page)[1:] == ["Ladybird, tap the dice!"] * 2


def test_counting_goes_space_by_space_and_a_wrong_tap_costs_nothing(page):
    set_family(page, helps=["counting"])
    open_record(page, CASCADE)
    page.get_by_test_id("move").first.tap()
    tap_space(page, 1)
    button(page, "Choose again").tap()
    assert marbles_of(page)["red"] == [0, 17]
    tap_space(page, 18)
    tap_space(page, 21)
    expect(page.locator(".next-space.shown")).to_be_visible()
    assert (marbles_of(page)["red"], view_of(page)["turns"]) == ([0, 18], 0)
    tap_space(page, 19)
    page.locator(".next-space").press("Enter")
    expect(page.get_by_test_id("roll")).to_be_enabled()
    assert "1 | Nearly! This one is next. | 2 | 3" in " | ".join(spoken(page))
    assert marbles_of(page)["red"] == [0, 20]
    assert_in_step(page)


def test_a_real_die_is_entered_by_its_face(page):
    page.goto("/grown-ups")
    page.get_by_label("Use a real die").tap()
    page.get_by_role("link", name="First screen").tap()
    start_game(page)
    for face in (6, 2):
        button(page, f"The die shows {face}").tap()
    expect(page.get_by_test_id("move")).to_have_accessible_name(re.compile("to space 8"))
    tap_on(page)
    expect(button(page, "The die shows 1")).to_be_enabled()
    assert view_of(page)["turns"] == 2


def test_a_mistapped_face_is_put_right_after_its_move(page):
    page.clock.install()
    set_family(page, "person", "person", realDie=True)
    start_game(page)
    button(page, "The die shows 2").tap()
    tap_on(page)
    for seq in (2, 3):
        expect(page.locator(".play")).to_have_attribute("data-seq", str(seq))
        page.clock.run_for(450)  # Sooner would be a double tap.
        button(page, "Take the move back").tap()
    button(page, "The die shows 5").tap()
    expect(page.get_by_test_id("move")).to_have_accessible_name(re.compile("to wave 5"))


def test_the_grown_ups_rules_follow_their_options(page):
    page.goto("/grown-ups")
    page.get_by_label("Always roll again").tap()
    button(page, "Rules").tap()
    expect(page.locator(".rules .rule").nth(1)).to_contain_text("you must roll again")


def test_calm_waves_are_chosen_explained_and_stood_on(page):
    set_family(page, "person", "person", realDie=True, rules=["calm-waves"])
    start_game(page)
    button(page, "Rules").tap()
    expect(page.locator(".rules .rule").nth(3)).to_contain_text("the waves are calm")
    calm = page.request.get(page.locator(".rules img").nth(3).get_attribute("src")).text()
    assert calm != page.request.get("/api/rule-pictures/wave").text()
    button(page, "Close").tap()
    button(page, "The die shows 5").tap()
    tap_on(page)
    at_rest(page)
    assert (view_of(page)["rules"], marbles_of(page)["red"]) == (["calm-waves"], [0, 5])


def test_a_hint_shows_says_and_warns_until_a_grown_up_turns_hints_off(page):
    open_record(page, "Players: red blue\nStart: red 38 55, blue 57 69\nred 2")
    button(page, "Hint").tap()
    expect(page.get_by_test_id("move").first.locator(".advice.best")).to_be_visible()
    expect(page.get_by_test_id("move").last.locator(".advice.warning")).to_be_visible()
    assert "That helps the blue marble" in spoken(page)[-1]
    open_settings(page)
    page.get_by_label("Hints").tap()
    page.keyboard.press("Escape")
    expect(button(page, "Hint")).to_be_hidden()


def test_full_screen_and_the_rules_during_play(page):
    open_record(page, "Players: red blue\nRules: own-capture")
    open_settings(page)
    button(page, "Full screen").click()
    page.wait_for_function("() => document.fullscreenElement")
    button(page, "Rules").tap()
    expect(page.get_by_role("dialog")).to_contain_text("In this game: You may throw your own marble")
    expect(page.locator(".rules .rule").nth(2)).to_contain_text("even your own")
    expect(page.get_by_role("dialog")).not_to_contain_text("may not throw your own")
    page.locator(".rules .rule").nth(3).tap()
    assert spoken(page)[-1].startswith("A marble that lands on a wave")
    button(page, "Close").tap()
    at_rest(page)
