"""A tablet in a class or a toy library."""

import io
from urllib.parse import parse_qsl

import pytest
import segno
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.browsers import (
    TEST_NAME,
    answer,
    at_rest,
    be_grown_up,
    open_record,
    open_settings,
    play_to_the_end,
    set_family,
    tap_on,
)
from monte_rolla.rules import NAMED_BOARDS
from tests.browser.looking import button

LINK = "/?class=..../..../..../....&red=child&blue=greedy&language=en"


def games(page):
    return [game["view"] for game in page.request.get("/api/games").json()["games"]]


def test_a_grown_up_makes_a_link_and_another_tablet_plays_just_that(new_page, server):
    desk, tablet = new_page(url=f"http://{TEST_NAME}:{server.port}"), new_page(locale="de")
    set_family(desk, board="waterfall", members=[{"name": "Léa"}])
    desk.goto("/class")
    expect(desk.locator(".minutes")).to_contain_text("about 5 minutes")
    desk.get_by_label("Who plays Fish?").select_option("nobody")
    expect(desk.locator(".printed")).to_contain_text("two players or more")
    desk.get_by_label("Who plays Fish?").select_option("careful")
    desk.get_by_label("Who plays Chick?").select_option("person")
    desk.get_by_role("group", name="Chick").get_by_label("Count the spaces yourself").tap()
    for choice in ("Small", "Marbles may rest on calm waves", "15 min", "Français"):
        desk.get_by_label(choice).tap()
    desk.get_by_role("radio", name="Slow").tap()
    expect(desk.locator(".summary")).to_contain_text("Français")
    desk.reload()
    trials = tablet.request.get("/api/boards/check?board=short&rules=calm-waves").json()["trials"]
    # Twelve seconds a turn, and eight more for the one of three who counts aloud.
    minutes = round(trials[1]["usual_turns"] * (12 + 8 / 3) / 60)
    assert minutes > trials[1]["usual_minutes"] != 9, "the plain rules' minutes"
    expect(desk.locator(".minutes")).to_contain_text(f"about {minutes} minutes")
    link = desk.locator(".address input").input_value()
    assert desk.locator(".address img").get_attribute("src") == segno.make_qr(link).svg_data_uri(
        scale=6, light="#fff"
    )
    assert "L%C3%A9a" not in link
    (card,) = PdfReader(io.BytesIO(desk.pdf())).pages
    assert link in "".join(card.extract_text().split())

    tablet.goto("/?" + link.partition("?")[2])
    expect(tablet.get_by_test_id("start")).to_have_text("Jouer")
    tablet.get_by_test_id("start").tap()
    answer(tablet, "")
    at_rest(tablet)
    (game,) = games(tablet)
    assert (game["board"], game["rules"]) == (NAMED_BOARDS["short"], ["calm-waves"])
    assert [(seat["colour"], seat["computer"]) for seat in game["seats"]] == [
        ("red", None),
        ("blue", "careful"),
        ("yellow", None),
    ]
    helps = tablet.evaluate(
        "JSON.parse(localStorage['monte-rolla-station']).family.members.map((m) => m.helps)"
    )
    assert helps == [[], [], [], ["counting"]]
    settings = tablet.evaluate("JSON.parse(localStorage['monte-rolla'])")
    assert (settings["sitting"], settings["speed"]) == (15, "slow")


def test_a_station_stays_put_forgets_each_child_and_is_freed_by_the_padlock(page):
    set_family(page, board="short", members=[{"name": "Léa", "shells": 3}], isNew=False)
    own = open_record(page, "Players: red blue\nRed name: Léa")
    page.goto(LINK)
    button(page, "Next group").wait_for()
    expect(page.locator(".home button:enabled:visible, .home a")).to_have_count(5)
    for address in ("/grown-ups", "/games", "/editor", "/class", f"/game/{own}", f"/game/{own}/review"):
        page.goto(address)
        button(page, "Next group").wait_for()
    expect(page.locator("body")).not_to_contain_text("Léa")

    page.get_by_test_id("start").tap()
    play_to_the_end(page)
    button(page, "Play again").tap()
    page.get_by_test_id("winner").wait_for(state="detached")
    play_to_the_end(page)
    assert len(games(page)) == 3
    page.goto("/")
    expect(page.get_by_test_id("member").first).to_have_attribute("data-shells", "2")
    button(page, "Next group").tap()
    answer(page, "1")
    button(page, "Ladybird: A child").wait_for()
    assert [game["id"] for game in games(page)] == [own]
    page.get_by_test_id("start").tap()

    while not games(page)[0]["turns"]:
        tap_on(page)
    page.goto("/")
    page.get_by_test_id("start").tap()
    at_rest(page)
    button(page, "Sound off").tap()
    page.goto("/")
    button(page, "Next group").tap()
    page.locator(".keypad").wait_for()
    page.keyboard.press("Escape")
    assert len(games(page)) == 2
    page.locator(".keypad").wait_for(state="detached")
    button(page, "Next group").tap()
    be_grown_up(page)
    answer(page, "1")
    expect(button(page, "Sound off")).to_have_attribute("aria-pressed", "false")
    page.get_by_test_id("start").tap()
    at_rest(page)

    open_settings(page)
    button(page, "Free this tablet").tap()
    button(page, "Léa: A child. Shells: 3. Medals: 0.").wait_for()
    assert [game["id"] for game in games(page)] == [own]
    assert page.evaluate("localStorage['monte-rolla-station']") == "{}"
    assert len(page.request.get("/api/children").json()["children"]) == 1


def test_another_link_takes_a_grown_up_and_other_tabs_follow(page):
    other = page.context.new_page()
    other.goto("/grown-ups")
    page.goto(LINK)
    button(other, "Next group").wait_for()
    page.goto(LINK.replace("=en", "=nl"))
    page.locator(".keypad").wait_for()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("start")).to_have_text("Play")
    page.goto(LINK.replace("=en", "=nl"))
    be_grown_up(page)
    expect(other.get_by_test_id("start")).to_have_text("Spelen")


@pytest.mark.parametrize("damage", [("greedy", "greed"), ("..../", "./")])
def test_a_damaged_link_says_so_and_holds_nothing(page, damage):
    page.goto(LINK.replace(*damage))
    page.get_by_text("link is damaged").wait_for()
    page.goto("/grown-ups")
    page.locator(".child").wait_for()


def test_the_lessons_end_goes_on_with_the_childs_game_and_next_group_asks_first(page):
    page.goto(LINK)
    page.get_by_test_id("start").tap()
    tap_on(page)
    at_rest(page)
    game = page.url
    page.goto(f"/lesson?step={len(page.request.get('/api/lesson').json())}")
    while not page.locator(".finish").count():
        page.locator("[data-testid=roll]:enabled, [data-testid=move], .finish").first.wait_for()
        for control in page.locator("[data-testid=roll]:enabled, [data-testid=move]").all()[-1:]:
            control.tap()
    page.locator(".finish .go:enabled").tap()
    expect(page).to_have_url(game)
    assert len(games(page)) == 1

    # As release 1.1.0 could leave it: a later game, with nothing done in it.
    seats = [{"colour": "red"}, {"colour": "blue"}]
    later = page.request.post("/api/games", data={"seats": seats}).json()["id"]
    page.evaluate(
        """(id) => { const kept = JSON.parse(localStorage["monte-rolla-station"]);
        localStorage["monte-rolla-station"] = JSON.stringify({ ...kept, games: [...kept.games, id] }) }""",
        later,
    )
    page.goto("/")
    button(page, "Next group").tap()
    expect(page.locator(".keypad")).to_be_visible()
    assert len(games(page)) == 2


def test_a_link_with_a_mistyped_or_doubled_key_is_refused(page):
    for link in (
        f"{LINK}&rule=always-reroll",
        f"{LINK}&gren=child",
        f"{LINK}&red=greedy&red=child",
        LINK.replace("class", "clas"),
    ):
        page.goto(link)
        expect(page.get_by_role("main")).to_contain_text("link is damaged")
    page.goto(f"{LINK}&utm_source=school&fbclid=1&view=flat")
    expect(button(page, "Next group")).to_be_visible()


def test_the_next_group_says_how_many_play_and_the_teacher_reaches_the_referee(new_page):
    page = new_page(locked=True)
    page.goto(LINK.replace("red=child", "red=child.counting&speed=fast"))
    button(page, "Next group").tap()
    answer(page, "3")
    expect(page.locator(".member[data-who=person]")).to_have_count(3)
    open_settings(page)
    page.get_by_role("link", name="Referee").tap()
    button(page, "Play on from here").tap()
    at_rest(page)
    assert page.request.get("/api/children").json()["children"] == []
    open_settings(page)
    button(page, "Free this tablet").tap()
    expect(page.locator(".member[data-who=person]")).to_have_count(1)
    assert (games(page), page.evaluate("JSON.parse(localStorage['monte-rolla']).speed")) == ([], "normal")


def test_a_class_tablet_of_release_1_1_0_shows_its_prizes_until_the_next_group(page):
    member = {"who": "person", "helps": ["counting"], "shells": 2, "medals": ["greedy"]}
    old = {
        "setUp": dict(parse_qsl(LINK[2:])),
        "games": [],
        "family": {"members": [member], "rewarded": ["a"]},
    }
    page.evaluate("(old) => (localStorage['monte-rolla-station'] = JSON.stringify(old))", old)
    for _ in range(2):
        page.reload()
        button(page, "Ladybird: A child. Shells: 2. Medals: 1.").wait_for()
    button(page, "Next group").tap()
    answer(page, "1")
    expect(page.get_by_test_id("member").first).to_have_attribute("data-shells", "0")
