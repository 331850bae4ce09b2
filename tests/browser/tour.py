"""A walk through every screen."""

from playwright.sync_api import expect

from harness.browsers import (
    answer,
    at_rest,
    be_grown_up,
    open_builder,
    open_record,
    play_to_the_end,
    set_family,
    solve,
    start_game,
    tap_on,
)
from monte_rolla.bots import LEVELS
from monte_rolla.languages import words_of
from tests.browser.looking import CASCADE, FOUR_MOVES, PHOTO_FINISH, button

BEDTIME = """() => {
  localStorage["monte-rolla"] = JSON.stringify({ ...JSON.parse(localStorage["monte-rolla"]), sitting: 60 });
  localStorage["monte-rolla-sitting"] = JSON.stringify({ played: 4e6, last: Date.now(), asked: [] });
}"""


def tour(page, language="en"):
    """Visits each screen, and says whether it may scroll."""
    words = words_of(language)
    yield "first screen", False
    for opener in (".mountain", ".member"):
        page.locator(opener).first.tap()
        page.locator("dialog:not(.ignoring-taps)").wait_for()
        yield opener, True
        page.keyboard.press("Escape")
    page.locator(".member").first.tap()
    answer(page, words["animal.red"])
    yield "faces", True
    open_record(page, CASCADE)
    button(page, words["leave"]).tap()
    page.locator("dialog:not(.ignoring-taps)").wait_for()
    yield "leaving", True
    page.keyboard.press("Escape")
    button(page, words["hint"]).tap()
    page.locator(".advice").wait_for()
    yield "choosing", False
    button(page, words["rules"]).tap()
    yield "rules", True
    page.keyboard.press("Escape")
    button(page, words["settings"]).tap()
    yield "confirmation", True
    be_grown_up(page, language)
    button(page, words["devices"]).wait_for()
    yield "settings", True
    button(page, words["devices"]).tap()
    button(page, words["devices.offer"]).last.tap()
    page.locator(".address").wait_for()
    yield "devices", True
    link = page.locator(".address input").input_value()
    page.goto("/")
    page.context.clear_cookies()
    page.goto(link)
    page.locator(".invitation .go").wait_for()
    yield "invitation", False
    open_record(page, FOUR_MOVES)
    yield "four moves", False
    members = [{"who": "person", "name": "Maximiliane", "shells": 128, "medals": list(LEVELS)}] * 4
    open_record(page, CASCADE)
    page.goto("/")
    set_family(page, members=members, isNew=False)
    page.get_by_role("link", name=words["go-on"]).wait_for()
    yield "a full first screen", False
    page.locator(".won").first.tap()
    page.locator("dialog:not(.ignoring-taps)").wait_for()
    yield "her collection", True
    page.keyboard.press("Escape")
    open_builder(page)
    yield "her own mountain", False
    page.goto("/")
    page.evaluate(BEDTIME)
    page.reload()
    page.locator(".night").wait_for()
    yield "night", False
    page.evaluate("localStorage.removeItem('monte-rolla-sitting')")
    game = open_record(page, PHOTO_FINISH.replace("red blue", "red blue green yellow") + " 55")
    yield "finish", False
    for path, ready in [
        (f"/game/{game}/review", ".chart"),
        ("/grown-ups", ".child"),
        ("/games", ".entry"),
        ("/boards", ".entry"),
        ("/walk?walked=..~.o2/~.", ".strip"),
        ("/referee?players=red-8-11.blue-11-20.green-0-69&dice=3", ".forbidden"),
        ("/class", ".address"),
        ("/editor", "table"),
    ]:
        page.goto(path)
        page.locator(ready).first.wait_for()
        yield path, True
    button(page, words["print"]).tap()
    yield "printing", True
    page.goto("/game/none")
    button(page, words["try-again"]).wait_for()
    yield "trouble", True
    page.goto("/puzzles")
    answer(page, "Maximiliane")
    page.locator(".island").first.wait_for()
    yield "the trail", True
    page.goto("/puzzle/spare-9")
    page.get_by_test_id("die").first.tap()
    expect(page.get_by_test_id("move")).to_have_count(2)
    yield "a puzzle", False
    page.goto("/puzzle/which-1")
    solve(page, "which-1")
    yield "a solved puzzle", False
    page.goto("/lesson")
    tap_on(page)
    at_rest(page)
    yield "lesson", False
    page.goto("/")
    set_family(page, "person", "person", helps=["counting"], realDie=True)
    start_game(page)
    for face in (1, 2):
        button(page, words["face"].format(face=face)).tap()
        page.get_by_test_id("move").tap()
        if face == 2:
            page.locator(".tray:not(.ignoring-taps)").wait_for()
            yield "counting", False
        for _ in range(face):
            page.locator(".next-space").tap()
    button(page, words["face"].format(face=6)).tap()
    expect(page.get_by_test_id("move")).to_have_count(2)
    yield "real die", False
    page.goto(f"/?class=..../..../..../....&red=child&blue=best&green=best&yellow=best&language={language}")
    button(page, words["classroom.next"]).wait_for()
    yield "a class's tablet", False
    start_game(page)
    play_to_the_end(page)
    button(page, words["classroom.next"]).wait_for()
    yield "a class's finish", False
