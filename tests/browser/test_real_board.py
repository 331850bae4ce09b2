"""Beside the wooden box: the referee, the spaces' numbers, and entering one's own board."""

import pytest
from playwright.sync_api import expect

from harness.browsers import at_rest, open_record, open_settings
from monte_rolla.languages import words_of
from tests.browser.looking import LINES, button, middle

WORDS = words_of("en")


def tap_middle(page, selector):
    page.locator(".frame").scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def marble(colour, space):
    return f'[data-testid=marble][data-colour={colour}][data-space="{space}"]'


def lay(page, colour, origin, space):
    tap_middle(page, marble(colour, origin))
    expect(page.locator(".status")).to_contain_text("now tap the space")
    tap_middle(page, f'.landscape [data-space="{space}"]')


def expect_marbles(page, *marbles):
    expect(page.get_by_test_id("marble")).to_have_count(len(marbles))
    for each in marbles:
        expect(page.locator(marble(*each))).to_have_count(marbles.count(each))


@pytest.mark.parametrize(("screen", "moving"), [("tablet-wide", True), ("phone-tall", False)])
def test_an_owner_settles_what_happens_now_and_plays_on(new_page, screen, moving):
    page = new_page(screen, moving)
    page.goto("/referee")
    lay(page, "blue", 0, 5)
    expect(page.locator(".status")).to_contain_text("No marble rests on wave 5")
    tap_middle(page, '.landscape [data-space="14"]')
    page.locator(marble("blue", 14)).wait_for()
    lay(page, "blue", 0, 17)
    page.get_by_label("The space of marble 1 of Red").select_option("20")
    page.get_by_label("It is the turn of Blue").tap()
    button(page, "The die shows 3").tap()
    page.locator(".allowed").wait_for()
    page.reload()

    allowed, forbidden = page.locator(".allowed"), page.locator(".forbidden")
    for text in ("Blue throws Red’s marble into the river", WORDS["rule.stone"], WORDS["source.stone"]):
        expect(allowed).to_contain_text(text)
    expect(forbidden).to_contain_text("Blue cannot move from stone 14 to space 17")
    before = ("red", 0), ("red", 20), ("blue", 14), ("blue", 17)
    after = ("red", 0), ("red", 0), ("blue", 0), ("blue", 20)
    button(page, "Act it out").tap()
    expect_marbles(page, *after)
    expect(page.locator(".frame")).to_be_in_viewport()
    expect_marbles(page, *before)

    expect(button(page, "Act it out")).to_be_in_viewport()

    def double_tap(name):
        button(page, name).tap(trial=True)
        x, y = middle(button(page, name))
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(100)
        page.touchscreen.tap(x, y)

    button(page, "Make this move").tap()
    expect(page.locator(".answer h2")).to_have_text("What did Red roll?")
    button(page, "Undo").tap()
    expect_marbles(page, *before)
    double_tap("Make this move")
    expect(page.locator(".answer h2")).to_have_text("What did Red roll?")
    double_tap("The die shows 6")
    expect(page.locator(".answer")).to_contain_text("may move 6, or roll again")
    assert page.url.endswith("rules=none&players=red-0-0.blue-0-20&turn=red&dice=6")
    button(page, "The die shows 2").tap()
    expect(allowed).to_contain_text("from the lily pond to space 8")
    button(page, "Play on from here").tap()
    page.get_by_test_id("move").tap()
    expect_marbles(page, ("red", 0), ("red", 8), ("blue", 0), ("blue", 20))
    expect(page.locator(".face:enabled")).to_have_count(6)


def test_the_referee_follows_players_rules_and_mountain_and_survives_a_bad_address(page):
    page.goto("/referee?players=red-5-5.blue-0-0")
    expect(page.locator(".status")).to_contain_text("wave 5")
    expect(page.get_by_label("Blue plays", exact=True)).to_be_disabled()
    page.get_by_label("Yellow plays", exact=True).tap()
    page.get_by_label("Marbles may rest on calm waves").tap()
    page.get_by_label("The space of marble 2 of Yellow").select_option("66")
    page.locator(marble("yellow", 66)).wait_for()
    page.get_by_label("Marbles may rest on calm waves").tap()
    expect(page.locator(".status")).to_contain_text("wave 66")
    expect(page.get_by_label("Marbles may rest on calm waves")).to_be_checked()
    page.get_by_label("Mountain", exact=True).select_option("short")
    expect(page.locator(".numbers text")).to_have_count(35)
    expect_marbles(page, *[(colour, 0) for colour in ("red", "blue", "yellow")] * 2)


def test_a_real_die_game_that_has_drifted_is_put_right_as_a_new_game(page):
    headers = "Players: green red\nBoard: short\nRed name: Léa\nX-Green computer: best\nX-Real die: yes"
    old = open_record(page, f"{headers}\ngreen 2 0")
    open_settings(page)
    page.get_by_role("link", name="Put the marbles right").tap()
    lay(page, "green", 2, 4)
    page.locator(marble("green", 4)).wait_for()
    assert "L%C3%A9a" not in page.url
    button(page, "Play on from here").tap()
    page.locator(".face:enabled").first.wait_for()
    new, kept = (page.request.get(f"/api/games/{game}").json() for game in (page.url.rpartition("/")[2], old))
    seats = [(seat["name"], seat["computer"], seat["marbles"]) for seat in new["seats"]]
    assert seats == [("Léa", None, [0, 0]), ("", "best", [0, 4])]
    assert kept["seats"][0]["marbles"] == [0, 2]


def test_an_owner_walks_her_board_and_makes_it_the_devices_own(page):
    line, names = ".2~o/..~.../oo..2/~...", {".": "Meadow", "2": "Double space", "o": "Stone", "~": "Wave"}
    page.goto("/boards")
    page.get_by_role("link", name="Enter your own board").tap()
    button(page, WORDS["walk.summit"]).tap()
    expect(page.locator(".question")).to_have_text("A slope needs at least 4 spaces.")
    button(page, "Wave").tap()
    button(page, "Undo").tap()
    for slope, end in zip(line.split("/"), ("summit", "lake", "summit", "sea"), strict=True):
        for symbol in slope:
            button(page, names[symbol]).tap()
        if slope == "oo..2":
            page.reload()
            expect(page.locator(".question")).to_have_text("What is space 17?")
        button(page, WORDS[f"walk.{end}"]).tap()
    expect(page.get_by_label("The board as a line")).to_have_value(line)
    button(page, "Use on this device").tap()
    expect(page.locator(".status")).to_contain_text("now start on this mountain")

    # A correction must not send the device back to the built-in mountain.
    button(page, "One space more on slope 4").tap()
    expect(page.get_by_label("The board as a line")).to_have_value(f"{line}.")
    button(page, "Save").tap()
    expect(page.locator(".status")).to_have_text("Saved.")
    page.goto("/")
    button(page, "Choose a mountain. Now: Our box").wait_for()
    page.get_by_test_id("start").tap()
    at_rest(page)
    assert page.request.get(page.url.replace("/game/", "/api/games/")).json()["board"] == f"{line}."


def test_numbers_can_be_shown_in_the_editor_and_the_review_and_never_in_play(page):
    numbers = page.locator(".numbers text")
    page.goto("/editor")
    expect(numbers).to_have_count(35)
    button(page, "One space more on slope 1").tap()
    expect(numbers).to_have_text(list(map(str, range(36))))
    game = open_record(page, "Players: red blue")
    expect(numbers).to_have_count(0)
    page.goto(f"/game/{game}/review")
    expect(numbers).to_have_count(70)
    page.get_by_label("Number the spaces").tap()
    expect(numbers).to_have_count(0)
    page.goto("/editor")
    page.locator(".landscape svg").wait_for()
    expect(numbers).to_have_count(0)


def test_rules_begin_with_the_goal_and_only_grown_ups_see_their_grounds(page):
    open_record(page, "Players: red blue")
    in_full = WORDS["rule.goal"] + WORDS["rule.facts"]
    for address, goal, sources in ((page.url, LINES["rule.goal"], 0), ("/grown-ups", in_full, 8)):
        page.goto(address)
        button(page, "Rules").tap()
        expect(page.locator(".rule").first).to_contain_text(goal)
        expect(page.get_by_text("Source:")).to_have_count(sources)
