"""The first screen, help for each child, the ending, and what the device remembers."""

import random

import pytest
from playwright.sync_api import expect

from harness.browsers import (
    answer,
    at_rest,
    be_grown_up,
    open_record,
    open_settings,
    play_to_the_end,
    set_family,
    tap_on,
)
from monte_rolla.languages import words_of
from tests.browser.looking import (
    CASCADE,
    LINES,
    assert_in_step,
    button,
    let_time_pass,
    marbles_of,
    middle,
    spoken,
    view_of,
)

WORDS = words_of("en")
LAST_MOVE = "Players: red blue\nX-Blue computer: greedy\nStart: red 68 69, blue 3 40\nred 1"


def pick(page, opener, offer):
    page.get_by_role("button", name=opener).tap()
    answer(page, offer)


def test_a_family_is_chosen_by_picture_remembered_and_forgotten(page):
    expect(page.locator(".hand")).to_have_count(1)
    expect(page.get_by_role("link", name="Learn").locator(".hand")).to_be_visible()
    pick(page, "Chick: Nobody", "Champion robot")
    pick(page, "Turtle: Nobody", "A new child")
    answer(page, "Face 9")
    pick(page, "Choose a mountain", "Glacier 10 minutes")
    open_settings(page)
    page.get_by_label("Name for Turtle").fill("<b>Léa</b>")
    button(page, "Play").tap()
    answer(page, "Léa")
    assert LINES["pick.swimmer"] in spoken(page)
    at_rest(page)
    seats = [(seat["colour"], seat["computer"], seat["name"]) for seat in view_of(page)["seats"]]
    assert seats == [
        ("green", None, "<b>Léa</b>"),
        ("yellow", "best", ""),
        ("red", None, ""),
        ("blue", "friendly", ""),
    ]

    page.goto("/")
    expect(button(page, "<b>Léa</b>: A child")).to_be_visible()
    expect(page.get_by_role("link", name="Go on")).to_be_visible()
    expect(page.get_by_test_id("start").locator(".hand")).to_be_visible()
    assert page.locator("main :is(button, a, input):visible").count() == 13
    assert not page.evaluate("performance.getEntriesByType('resource').some((r) => r.name.includes('three'))")
    open_settings(page)
    button(page, "Forget all of it").tap()
    be_grown_up(page)
    expect(page.get_by_label("Name for Turtle")).to_have_count(0)
    assert "Léa" not in page.evaluate("JSON.stringify(localStorage)")
    assert len(page.request.get("/api/backup").text().splitlines()) == 2


def test_what_the_release_or_a_damaged_store_holds_still_opens(page):
    page.evaluate("""() => {
      localStorage["monte-rolla"] = '{"muted": true, "counting": true}';
      localStorage["monte-rolla-family"] = '{"members": [7, {"level": "gone"}], "board": 3, "rules": "x"}';
    }""")
    page.goto("/grown-ups")
    expect(page.get_by_label("Count the spaces")).to_be_checked()
    button(page, "Play").tap()
    at_rest(page)
    assert [seat["computer"] for seat in view_of(page)["seats"]] == [None, "friendly"]


def test_help_is_for_one_child_and_an_undo_is_not_played_again(page):
    page.clock.install()
    open_record(page, "Players: red blue\nred 6")
    open_settings(page)
    for words in ("Roll on after a 6", "Play an only move"):
        page.get_by_role("group", name="Help for Ladybird").get_by_label(words).tap()
    page.keyboard.press("Escape")
    expect(page.locator(".tray")).to_have_attribute("data-colour", "blue")
    assert LINES["prompt.rolling-on"] in spoken(page)
    button(page, "Take the move back").tap()
    expect(page.get_by_test_id("move")).to_have_count(1)
    let_time_pass(page, 1500)
    assert view_of(page)["turns"] == 0
    tap_on(page)
    tap_on(page)
    let_time_pass(page, 1500)
    assert view_of(page)["turns"] == 1


def test_a_head_start_is_offered_recorded_and_kept_for_a_rematch_that_the_loser_begins(page):
    set_family(page, "person", "greedy", "person", board="waterfall")
    page.goto("/grown-ups")
    child = page.get_by_role("group", name="Ladybird")
    child.get_by_label("Just starting").tap()
    expect(child.get_by_label("Head start")).to_be_checked()
    for words in ("Roll on after a 6", "Play an only move"):
        child.get_by_label(words).uncheck()
    expect(page.get_by_role("main")).to_contain_text("Ladybird starts")
    button(page, "Play").tap()
    answer(page, "Ladybird")
    at_rest(page)
    assert [seat["computer"] for seat in view_of(page)["seats"]] == [None, "friendly", None]
    assert "The swan gives the red marble a ride!" in spoken(page)
    expect(page.locator(".ferry .swan").first).to_be_attached()
    game, start = view_of(page)["id"], marbles_of(page)["red"]
    assert f"Start: red {start[0]} {start[1]}" in page.request.get(f"/api/games/{game}/record").text()
    play_to_the_end(page)
    winner = view_of(page)["winner"]
    button(page, "Play again").tap()
    expect(page.get_by_test_id("winner")).to_have_count(0)
    assert view_of(page)["seats"][0]["colour"] != winner
    assert (
        page.request.get(f"/api/games/{view_of(page)['id']}/turns").json()["start"]["red"] == start != [0, 0]
    )


def test_a_finished_game_gives_one_shell_and_one_medal_and_leads_to_no_review(page):
    open_record(page, LAST_MOVE)
    tap_on(page)
    expect(page.locator(".prizes img")).to_have_count(3)
    button(page, "Take the move back").tap()
    page.get_by_test_id("move").tap()
    button(page, "Play again").wait_for()
    expect(page.locator("a[href*=review]")).to_have_count(0)
    page.reload()
    page.get_by_role("link", name="First screen").tap()
    expect(button(page, "Ladybird: A child. Shells: 1. Medals: 1.")).to_be_visible()


WATCH_THE_RIDE = """() => {
  window.prizesDuringRide = new Set();
  setInterval(() => {
    if (document.querySelector(".swimming")?.getAnimations().length)
      prizesDuringRide.add(document.querySelector(".triumph").checkVisibility());
  }, 20);
  window.namedPrizes = [];
  addEventListener("line", ({ detail: { fate, lines } }) => {
    if (fate === "begun" && lines[0].key === "finish.shell")
      namedPrizes.push(document.querySelector(".prizes").checkVisibility());
  });
}"""


def test_the_ending_is_for_everyone_replays_the_best_splash_and_cannot_be_hurried(new_page):
    page = new_page(moving=True)
    page.evaluate("localStorage['monte-rolla'] = JSON.stringify({ speed: 'fast', view: 'flat' })")
    headers = "Players: red blue\nBoard: .o../..../..../....\nStart: red 1 18, blue 2 4"
    game = open_record(page, f"{headers}\nred 3 1\nblue 1 0\nred 6+6+2")
    page.evaluate(WATCH_THE_RIDE)
    page.keyboard.press("Enter")
    page.get_by_test_id("winner").wait_for()
    for _ in range(3):
        page.keyboard.press("Enter")
        page.touchscreen.tap(*middle(page.locator(".finish .go")))
    expect(page.locator(".swimming")).to_have_count(2)
    expect(page.locator(".replaying [data-testid=marble][data-colour=blue][data-space='2']")).to_have_count(1)
    expect(button(page, "Play again")).to_be_focused()
    expect(page.locator(".triumph")).to_be_visible()
    assert page.evaluate("[[...prizesDuringRide], namedPrizes]") == [[False], [True]]
    assert page.url.endswith(game)
    assert_in_step(page)


def test_every_refusal_has_a_spoken_reason_and_the_log_has_the_full_account(page):
    def tap(colour, space):
        page.locator(f"[data-testid=marble][data-colour={colour}][data-space='{space}']").tap()
        return spoken(page)[-1]

    open_record(page, "Players: red blue\nStart: red 1 69, blue 0 20")
    assert [tap("red", 1), tap("red", 69)] == [LINES["refuse.roll-first"], LINES["refuse.home"]]
    open_record(page, "Players: red blue\nStart: red 28 30, blue 0 32\nred 2")
    assert [tap("red", 28), tap("blue", 0)] == [LINES["refuse.twin"], "That marble belongs to Fish."]
    tap("red", 30)
    expect(page.get_by_role("log")).to_contain_text("Fish’s marble rolls to the lake.")
    set_family(page, helps=["counting"])
    open_record(page, "Players: red blue\nStart: red 67 69\nred 5")
    assert tap("red", 67) == LINES["prompt.count-to-sea"]


def test_random_presses_close_and_pause_the_padlock_and_typed_digits_open_it(page):
    page.clock.install()
    chance = random.Random(1)
    button(page, "For grown-ups").tap()
    while page.get_by_role("dialog").count():
        page.keyboard.press(chance.choice("123456789"))
        page.wait_for_timeout(50)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 0.3"))
    button(page, "For grown-ups").tap()
    expect(page.locator(".keypad button:enabled")).to_have_count(0)
    page.clock.run_for(3000)
    numbers = {WORDS[f"number.{digit}"]: digit for digit in "123456789"}
    for word in page.inner_text(".task").replace(",", "").rstrip(".").split()[1::2]:
        page.keyboard.press(numbers[word])
    expect(page).to_have_url("/grown-ups")


@pytest.mark.parametrize("by_link", [False, True])
def test_a_child_leaves_by_one_question_and_back_asks_the_same(page, by_link):
    if by_link:
        open_record(page, CASCADE)
    else:
        page.get_by_test_id("start").tap()
        at_rest(page)
    game = page.url
    for _ in range(2):
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
        page.evaluate("history.back()")
        expect(page.get_by_role("dialog")).to_contain_text(LINES["pick.leave"])
        assert page.url == game
    answer(page, "Play on")
    button(page, "Leave the game").tap()
    answer(page, "Go home")
    page.get_by_role("link", name="Go on").tap()
    expect(page).to_have_url(game)


def test_the_screen_is_kept_awake_again_and_each_tap_tries_to_wake_the_voice(page):
    page.add_init_script("window.locks = 0; navigator.wakeLock.request = async () => void locks++")
    page.add_init_script("speechSynthesis.speak = ({ text }) => spoken.push({ text })")
    open_record(page, "Players: red blue")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == 2
    for _ in range(2):
        page.touchscreen.tap(5, 5)
    # These voices never start, so every tap tries again.
    assert [line["text"] for line in page.evaluate("spoken")].count(" ") == 2


def test_the_settings_say_how_to_add_a_missing_voice(new_page):
    page = new_page(script="", locale="de")
    page.goto("/grown-ups")
    expect(page.get_by_role("main")).to_contain_text(words_of("de")["sound.no-voice"])


def test_display_settings_leave_yellow_yellow_and_a_choice_seen(new_page):
    page = new_page(color_scheme="dark")
    open_record(page, "Players: yellow blue")
    page.wait_for_timeout(800)
    before = page.locator(".stage").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator(".stage").screenshot() == before
    page.emulate_media(forced_colors="active")
    page.goto("/grown-ups")
    expect(page.locator(".choice:has(:checked)").first).to_have_css("outline-width", "4px")
