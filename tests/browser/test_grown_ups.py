"""The review and the editor."""

import re

from playwright.sync_api import expect

from harness.browsers import at_rest, be_grown_up, open_record
from monte_rolla import Position
from tests.browser.looking import button, tap_space, view_of
from tests.games import random_game


def test_the_review_charts_the_game_shows_better_moves_and_marks_estimates(page):
    for players, heading in (
        ("red blue", "Turning points"),
        ("red blue green", "Turning points (estimated)"),
    ):
        record = random_game(Position.start(players, "short"), 4, 500)
        open_record(page, str(record))
        page.get_by_role("link", name="Review").tap()
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        expect(page.locator(".chart polyline")).to_have_count(len(record.start.players))
        page.locator(".point").first.tap()
        expect(page.locator(".mark.option").first).to_be_attached()
        button(page, "To the end").tap()
        expect(page.locator(".legend")).to_contain_text(re.compile(f"{record.position.winner}100%", re.I))


def open_editor(page, line):
    page.goto(f"/editor?board={line}")
    page.locator(".landscape svg").wait_for()
    return page.get_by_label("The board as a line")


def test_editing_by_touch_and_keyboard_with_undo(page):
    line = open_editor(page, "..../..../..../....")
    tap_space(page, 2)
    expect(page.locator(".landscape [data-space='2']")).to_have_attribute("data-kind", "wave")
    page.get_by_role("radio", name="Stone").tap()
    button(page, "10: Meadow").focus()
    for key in ("ArrowRight", "Enter", "ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    button(page, "One space more on slope 4").tap()
    expect(line).to_have_value(".~../..../.o../.....")
    for _ in range(2):
        button(page, "Undo").tap()
    page.reload()
    expect(line).to_have_value(".~../..../.oo./....")


def test_the_editor_cannot_make_an_invalid_board(page):
    start = f"..../{'.' * 30}/~~~~~~./...."
    line = open_editor(page, start)
    for name, message in (
        ("One space fewer on slope 1", "at least 4 spaces"),
        ("One space more on slope 2", "at most 30 spaces"),
        ("42: Meadow", "at most 6 waves"),
    ):
        button(page, name).tap()
        expect(page.locator(".status")).to_contain_text(message)
    line.fill("./.")
    line.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("That is not a board")
    button(page, "Play on it").tap()
    at_rest(page)
    assert view_of(page)["board"] == start


def test_a_surprise_is_checked_saved_shared_printed_and_deleted(page, new_page):
    line = open_editor(page, "2222/~~~~/2222/~~~~")
    expect(page.locator(".verdict")).to_contain_text("unfair")
    button(page, "Short").tap()
    expect(page.locator(".verdict")).to_contain_text("plays well")
    page.get_by_label("The mountain’s name").fill("<i>Léa</i> & co")
    button(page, "Save").tap()
    expect(page.locator(".status")).to_have_text("Saved.")

    button(page, "Share").tap()
    friend = new_page()
    friend.goto(page.get_by_label("Link to this mountain").input_value())
    expect(friend.get_by_label("The board as a line")).to_have_value(line.first.input_value())
    expect(friend.get_by_label("The mountain’s name")).to_have_value("<i>Léa</i> & co")

    page.goto("/")
    expect(page.get_by_label("<i>Léa</i> & co")).to_be_attached()
    page.get_by_role("link", name="Build and print").click()
    button(page, "Print").first.tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="Get the PDF").tap()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    button(page, "Close").tap()
    button(page, "Delete").tap()
    be_grown_up(page)
    expect(page.locator(".entry")).to_have_count(2)
