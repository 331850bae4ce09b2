"""The trail, and playing a puzzle."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.browsers import answer, press, set_family, solve, spend
from monte_rolla.puzzles.chapters import shipped
from tests.browser.looking import LINES, button, marbles_of, middle, pixel_of, spoken, tap_space

PUZZLE_LINES = {line for key, line in LINES.items() if key.startswith(("puzzle.", "prompt."))}


def states(page):
    page.locator(".island").first.wait_for()
    return page.locator(".stone").evaluate_all("all => all.map((each) => each.dataset.state[0]).join('')")


def resting(page, dice):
    expect(page.locator(".play[data-seq] [data-testid=die]:enabled")).to_have_count(dice)
    return marbles_of(page)["red"]


def tap(page, name):
    """Once the last tap can no longer be the first of a double one."""
    expect(page.locator(".ignoring-taps")).to_have_count(0)
    button(page, name).tap()


def test_a_solved_puzzle_is_a_pearl_at_once_and_opens_the_next_two(page):
    page.get_by_test_id("puzzles").tap()
    assert states(page).startswith("ooc") and page.url.endswith("/puzzles")
    press(page, "Puzzle 1.2")
    solve(page, "which-2")
    assert {LINES["puzzle.which"], LINES["puzzle.pearl"]} <= set(spoken(page))
    page.locator(".finish .go").dblclick()
    expect(page).to_have_url(re.compile("/puzzle/which-3$"))
    page.go_back()
    assert states(page).startswith("odooc")
    page.goto("/puzzle/which-2")
    solve(page, "which-2")
    assert LINES["puzzle.pearl"] not in spoken(page)
    page.goto("/")
    expect(page.locator(".member").first).to_have_accessible_name(re.compile("[Pp]earls?: 1"))


def test_a_reload_in_the_last_move_keeps_the_pearl(new_page):
    page = new_page(moving=True)
    page.goto("/puzzle/sweep-1")
    with page.expect_response(lambda reply: '"origin":14' in (reply.request.post_data or "")):
        spend(page, 1, 14)
    page.goto("/puzzles")
    expect(page.locator(".pearls")).to_have_text("1")


def test_each_child_has_her_own_trail_and_a_guest_keeps_nothing(page):
    set_family(page, members=[{"who": "person", "name": "Léa"}, {"who": "person", "name": "Noor"}])
    page.get_by_test_id("puzzles").tap()
    answer(page, "Noor")
    press(page, "Puzzle 1.1")
    solve(page, "which-1")
    page.goto("/puzzles")
    assert states(page).startswith("dooc")
    for who, opening in (("Léa", "ooc"), ("Guest", "o" * 61)):
        page.locator(".trail:not(.ignoring-taps) .solver").tap()
        answer(page, who)
        expect(page.locator(".stone[data-state=open]")).to_have_count(opening.count("o"))
    press(page, "Puzzle 1.2")
    solve(page, "which-2")
    assert [child["pearls"] for child in page.request.get("/api/children").json()["children"]] == [0, 1]


@pytest.mark.parametrize("view", ["flat", "mountain"])
def test_undo_start_again_and_running_out_all_roll_the_marbles_back(new_page, view):
    page = new_page("phone-tall", moving=True, view=view)
    page.goto("/puzzle/which-3")
    spend(page, 4, 18)
    spend(page, 2, 13)
    assert resting(page, 1) == [15, 20]
    button(page, "Take the move back").dblclick()
    assert resting(page, 2) == [13, 20]
    tap(page, "Start again")
    assert resting(page, 3) == [13, 18]
    for face, origin in ((4, 18), (2, 13), (3, 15)):
        spend(page, face, origin)
    assert resting(page, 3) == [13, 18] and LINES["puzzle.out-of-dice"] in spoken(page)
    solve(page, "which-3")


def test_sending_the_rival_home_first_is_a_shrug_too(page):
    page.goto("/puzzle/spare-1")
    spend(page, 6, 14)
    expect(page.locator(".caption")).to_contain_text(LINES["puzzle.rival-home"])
    assert (resting(page, 3), marbles_of(page)["blue"]) == ([14, 23], [20, 24])
    assert set(spoken(page)) <= PUZZLE_LINES


def test_the_lake_is_explained_twice_and_only_where_it_must_be_crossed(page):
    heard = []
    for name in ("which-2", "ride-9", "ride-9", "ride-9"):
        page.goto(f"/puzzle/{name}")
        page.wait_for_function("(line) => spoken.some(({ text }) => text === line)", arg=LINES["puzzle.die"])
        heard.append(LINES["puzzle.lake"] in spoken(page))
    assert heard == [False, True, True, False]


def test_after_the_first_chapter_no_landing_is_given_away(page):
    page.goto("/puzzle/which-2")
    page.get_by_test_id("die").first.tap()
    expect(page.get_by_test_id("move").first).to_have_accessible_name(re.compile("21"))
    page.goto("/puzzle/ride-1")
    page.locator(".play[data-seq] button[data-face='4']").tap()
    expect(page.get_by_test_id("move").first).to_have_accessible_name(re.compile(r"^\D*14$"))
    tap_space(page, 18)
    assert resting(page, 2) == [14, 22]
    tap_space(page, 14)
    assert resting(page, 1) == [22, 23]


def test_the_owl_helps_by_degrees_from_where_the_child_is(page):
    page.goto("/puzzle/throw-3")
    spend(page, 1, 18)
    spend(page, 6, 19)
    resting(page, 1)
    tap(page, "Owl, help me")
    assert resting(page, 2) == [13, 19]
    tap(page, "Owl, help me")
    expect(page.locator(".puzzle-die:has(.advice)")).to_have_attribute("data-face", "4")
    expect(page.get_by_test_id("move")).to_have_count(0)
    tap(page, "Owl, help me")
    page.locator(".move[data-origin='13']:has(.advice)").tap()
    assert resting(page, 1) == [17, 23]
    expect(page.locator(".advice")).to_have_count(0)


@pytest.mark.parametrize("screen", ["phone-tall", "phone-wide"])
def test_all_that_matters_is_in_view_on_a_phone(new_page, screen):
    page = new_page(screen, view="mountain")
    for name in ("which-2", "ride-9", "throw-4"):
        page.goto(f"/puzzle/{name}")
        position = shipped()[name].puzzle.position
        page.get_by_test_id("die").first.tap()
        page.get_by_test_id("move").first.wait_for()
        box = page.get_by_test_id("board").bounding_box()
        for space in range(position.pairs[0][0], position.board.sea + 1):
            x, y = pixel_of(page, space)
            assert 8 < x - box["x"] < box["width"] - 8 and 8 < y - box["y"] < box["height"] - 8, (name, space)
        if name == "which-2":
            assert page.get_by_test_id("marble").first.bounding_box()["width"] > 30


def test_a_puzzle_by_keyboard_with_the_course_in_words(page):
    page.goto("/puzzle/ride-1")
    expect(page.locator("main")).to_contain_text("Waves: 6, 18.")
    for keys in ("Enter", "Tab Enter", "Enter", "Enter"):
        page.locator(".play[data-seq] .tray :focus").wait_for()
        for key in keys.split():
            page.keyboard.press(key)
    expect(page.locator(".finish .go")).to_be_focused()


def test_a_die_tapped_twice_and_a_marble_tapped_twice_make_one_move(page):
    page.goto("/puzzle/blocked-1")
    page.locator(".play[data-seq] [data-testid=die]").first.dblclick()
    page.mouse.dblclick(*middle(page.locator(".move[data-origin='17']")))
    assert resting(page, 2) == [11, 20]


def test_a_step_that_does_not_arrive_can_be_tapped_again(page):
    page.goto("/puzzle/which-1")
    resting(page, 1)
    page.route("**/api/puzzles/*", lambda route: route.abort(), times=1)
    spend(page, 3, 17)
    page.get_by_role("alert").wait_for()
    page.get_by_test_id("move").tap()
    page.get_by_test_id("solved").wait_for()


def test_after_the_last_chapter_another_one_is_made_and_the_next_is_harder(page):
    page.goto("/puzzle/spare-9")
    solve(page, "spare-9")
    page.goto("/puzzles")
    page.locator(".trail:not(.ignoring-taps) .stone").last.tap()
    page.wait_for_url("**/made-*")
    resting(page, 6)
    page.goto("/puzzle/made-h-ej0h-36")
    solve(page, "made-h-ej0h-36")
    page.locator(".finish .go").tap()
    resting(page, 3)


def test_a_class_link_opens_on_a_chapter_and_the_next_group_starts_afresh(page):
    page.goto("/class")
    page.get_by_role("combobox", name="What the link opens").select_option("3")
    expect(page.locator(".summary")).to_contain_text("Mind the wave")
    page.goto("/?" + page.locator(".address input").input_value().partition("?")[2])
    page.locator(".trail:not(.ignoring-taps) .stone[aria-current]").tap()
    solve(page, "climb-1")
    page.goto("/")
    page.locator(".next-group").tap()
    answer(page, "2")
    assert states(page)[14:18] == "oocc"


def test_a_grown_up_prints_a_chapter(page):
    page.goto("/grown-ups")
    press(page, "Puzzle cards")
    page.get_by_label("Chapter 2").tap()
    with page.expect_download() as saving:
        page.locator("dialog .primary").tap()
    assert "Ride the wave" in PdfReader(io.BytesIO(saving.value.path().read_bytes())).pages[0].extract_text()
