"""The game knows each child on any animal and any tablet, and never loses what she has won."""

import json

from playwright.sync_api import expect

from harness.browsers import (
    answer,
    at_rest,
    be_grown_up,
    open_record,
    play_to_the_end,
    press,
    start_game,
    tap_on,
)
from tests.browser.looking import button, view_of
from tests.browser.site.steps import download, upload
from tests.games import FIXTURES

RED_WINS = "Players: red blue green\nX-Blue computer: greedy\nStart: red 68 69\nred 1"
GREEN_WINS = "Players: green red blue\nX-Blue computer: best\nStart: green 68 69\ngreen 1"


def member(page, colour):
    return page.locator(f"[data-testid=member][data-colour={colour}]")


def assert_prizes(page, **by_colour):
    page.goto("/")
    for colour, (name, shells, medals) in by_colour.items():
        expect(member(page, colour)).to_contain_text(name)
        expect(member(page, colour)).to_have_attribute("data-shells", str(shells))
        expect(member(page, colour)).to_have_attribute("data-medals", str(medals))


def be_two_sisters(page):
    page.goto("/grown-ups")
    page.get_by_label("Name for Ladybird").fill("Léa")
    press(page, "Add a child")
    answer(page, "Face 9")
    page.get_by_label("Name for Turtle").fill("Noor")
    press(page, "First screen")


def finish(page, record):
    open_record(page, record)
    play_to_the_end(page)


def carry(source, target):
    for page in (source, target):
        page.goto("/grown-ups")
    upload(target, download(source, "Save everything"))
    target.get_by_text("Games added").wait_for()


def test_two_children_swap_animals_play_on_two_tablets_and_exchange_files_twice(page, new_page):
    other = new_page()
    be_two_sisters(page)
    finish(page, RED_WINS)
    carry(page, other)
    page.goto("/")
    member(page, "green").tap()
    answer(page, "Léa")
    assert_prizes(page, green=("Léa", 1, 1), red=("Noor", 1, 0))
    finish(page, GREEN_WINS)
    finish(other, GREEN_WINS)
    other.goto("/")
    member(other, "red").tap()
    answer(other, "A guest")
    finish(other, RED_WINS)
    for source, target in [(page, other), (other, page)] * 2:
        carry(source, target)
    assert_prizes(page, green=("Léa", 3, 2), red=("Noor", 4, 1))
    other.goto("/")
    member(other, "yellow").tap()
    answer(other, "Léa")
    assert_prizes(other, yellow=("Léa", 3, 2), green=("Noor", 4, 1))


def test_with_no_set_up_a_shell_is_kept_through_a_reload_in_the_winning_move_and_follows_an_undo(new_page):
    page = new_page(moving=True)
    game = open_record(page, RED_WINS)
    with page.expect_response("**/actions"):
        page.get_by_test_id("move").tap()
    assert_prizes(page, red=("Ladybird", 1, 1))
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"/game/{game}")
    button(page, "Take the move back").tap()
    at_rest(page)
    expect(page.get_by_test_id("move")).to_have_count(1)
    assert_prizes(page, red=("Ladybird", 0, 0))


def test_a_guests_tablet_keeps_its_own_childs_shell_on_whichever_animal_she_is_given(page, new_page):
    guest, game = new_page(), open_record(page, RED_WINS)
    be_two_sisters(guest)
    guest.goto(page.request.post(f"/api/games/{game}/seats/red/offer").json()["url"])
    button(guest, "Play as Ladybird").tap()
    answer(guest, "Noor")
    tap_on(guest)
    page.get_by_test_id("winner").wait_for()
    assert_prizes(guest, red=("Léa", 0, 0), green=("Noor", 1, 1))


def test_no_game_is_played_while_its_children_are_unknown_and_a_lost_cookie_loses_no_name(page):
    be_two_sisters(page)
    page.route("**/games/*/children", lambda route: route.abort(), times=1)
    page.goto(f"/game/{page.request.post('/api/games/import', data=RED_WINS).json()['id']}")
    press(page, "Try again")
    play_to_the_end(page)
    assert_prizes(page, red=("Léa", 1, 1))
    page.goto("/grown-ups")
    backup = download(page, "Save everything")
    page.context.clear_cookies()
    assert_prizes(page, red=("Léa", 0, 0), green=("Noor", 0, 0))
    page.goto("/grown-ups")
    upload(page, backup)
    page.get_by_text("Games added").wait_for()
    assert_prizes(page, red=("Léa", 1, 1), green=("Noor", 1, 0))


def test_a_grown_up_joins_two_that_are_one_and_deletes_a_child(page):
    be_two_sisters(page)
    finish(page, RED_WINS)
    finish(page, GREEN_WINS)
    page.goto("/grown-ups")
    page.get_by_role("group", name="Ladybird").get_by_role("button", name="Here twice?").tap()
    answer(page, "Noor")
    be_grown_up(page)
    expect(page.locator(".child")).to_have_count(1)
    assert_prizes(page, red=("Léa", 2, 2))
    page.goto("/grown-ups")
    press(page, "Delete this child")
    be_grown_up(page)
    expect(page.get_by_role("button", name="Delete this child")).to_have_count(0)
    assert "Léa" not in page.evaluate("JSON.stringify(localStorage)")
    assert page.request.get("/api/children").json()["children"] == []


def test_a_file_hides_no_child_and_switches_nothing_off(page):
    page.goto("/grown-ups")
    page.get_by_label("Name for Ladybird").fill("Tom")
    for box in ("Count the spaces yourself", "Marbles may rest on calm waves"):
        page.get_by_label(box).tap()
    old = (FIXTURES / "release-1.1.0" / "page-backup.jsonl").read_bytes()
    upload(page, old.rstrip()[:-1] + b',"settings":{"hints":false}}')
    page.get_by_text("Children added: 2.").wait_for()
    expect(page.get_by_role("group", name="Ladybird").get_by_label("Count the spaces")).to_be_checked()
    expect(page.get_by_label("Marbles may rest on calm waves")).to_be_checked()
    expect(page.get_by_label("Hints")).to_be_checked()
    assert_prizes(page, red=("Tom", 0, 0), green=("Léa", 3, 1), yellow=("Noor", 3, 0))


def test_a_child_of_release_1_1_0_whose_animal_a_robot_had_taken_comes_through(page):
    members = [{"name": "Léa", "shells": 2}, {"who": "computer", "name": "Noor", "shells": 5}]
    page.evaluate("(old) => (localStorage['monte-rolla-family'] = old)", json.dumps({"members": members}))
    page.reload()
    member(page, "yellow").tap()
    answer(page, "Noor")
    assert_prizes(page, red=("Léa", 2, 0), yellow=("Noor", 5, 0))
    expect(member(page, "blue")).to_have_attribute("data-who", "computer")


def test_who_swam_last_is_asked_once_a_sitting_and_again_for_a_newcomer(page):
    def first_to_move(swimmer):
        page.get_by_test_id("start").tap()
        if swimmer:
            answer(page, swimmer)
        at_rest(page)
        colour = view_of(page)["to_move"]
        page.goto("/")
        page.get_by_role("link", name="Go on").wait_for()
        return colour

    page.clock.install()
    start_game(page)
    page.goto("/")
    member(page, "green").tap()
    answer(page, "A new child")
    answer(page, "Face 9")
    assert [first_to_move("Turtle"), first_to_move(None)] == ["green", "green"]
    member(page, "yellow").tap()
    answer(page, "A guest")
    assert first_to_move("Chick") == "yellow"
    page.clock.fast_forward("02:00:00")
    assert first_to_move("Ladybird") == "red"
