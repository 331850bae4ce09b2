import io
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.browsers import TEST_NAME, at_rest, be_grown_up
from monte_rolla.languages import words_of
from tests.browser.looking import button, middle, tap_space, view_of

PASTED = "....~.../.o.~./2222/o~o~"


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
    button(page, "Close").tap()
    button(page, "Undo").tap()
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
    page.wait_for_load_state("networkidle")
    page.locator(".mountain").tap()
    expect(button(page, "<i>Léa</i> & co")).to_be_visible()
    page.goto("/grown-ups")
    page.get_by_role("link", name="Build and print").click()
    button(page, "Print").first.tap()
    with page.expect_download(timeout=60_000) as download:
        button(page, "Get the PDF").tap()
    assert download.value.suggested_filename == "monte-rolla-i-lea-i-co.pdf"
    assert (
        "<i>Léa</i> & co" in PdfReader(io.BytesIO(download.value.path().read_bytes())).pages[0].extract_text()
    )
    button(page, "Close").tap()
    button(page, "Delete").tap()
    be_grown_up(page)
    expect(page.locator(".entry")).to_have_count(4)
    # A surprise may have room for large counters. The big mountain has not.
    button(page, "Print").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("too small for small hands")


def saved_boards(page):
    return sorted(
        (board["name"], board["line"]) for board in page.request.get("/api/boards").json()["boards"]
    )


def save(page, name=None):
    if name:
        page.get_by_label("The mountain’s name").fill(name)
    button(page, "Save").tap()
    expect(page.locator(".status")).to_contain_text("Saved.")


def board_in(url):
    return parse_qs(urlsplit(url).query)["board"][0]


@pytest.mark.parametrize("action", ["Save", "Play on it", "Share", "Print"])
def test_a_tap_acts_on_the_line_that_has_just_been_pasted_or_not_at_all(page, action):
    line = open_editor(page, "short")
    line.fill("....~.../.00~./2222/o~o~")
    button(page, action).tap()
    expect(page.get_by_role("alert")).to_contain_text("Slope 2 has “0”")
    expect(line).to_have_value("....~.../.00~./2222/o~o~")
    expect(page.locator(".status")).not_to_contain_text("Saved")
    assert (saved_boards(page), page.get_by_role("dialog").count(), "/editor" in page.url) == ([], 0, True)

    line.fill(PASTED)
    button(page, action).tap()
    if action == "Save":
        expect(page.locator(".status")).to_have_text("Saved.")
        assert saved_boards(page) == [("My mountain", PASTED)]
    elif action == "Play on it":
        at_rest(page)
        assert view_of(page)["board"] == PASTED
    elif action == "Share":
        assert board_in(page.get_by_label("Link to this mountain").input_value()) == PASTED
    else:
        with page.expect_request("**/api/boards/print?*") as request:
            button(page, "Get the PDF").tap()
        assert board_in(request.value.url) == PASTED


def test_saving_never_costs_another_mountain_and_says_saved_only_while_it_is(page):
    line = open_editor(page, PASTED)
    save(page, "First")
    page.get_by_label("The mountain’s name").fill("One")
    expect(page.locator(".status")).not_to_contain_text("Saved")
    save(page)
    assert saved_boards(page) == [("One", PASTED)]

    button(page, "Short").tap()
    expect(line).not_to_have_value(PASTED, timeout=60_000)
    surprise = line.input_value()
    save(page)
    button(page, "Undo").tap()
    expect(page.get_by_label("The mountain’s name")).to_have_value("One")
    button(page, "One space more on slope 4").tap()
    save(page, "Two")
    expect(page.locator(".status")).to_have_text("Saved. “One” is kept too.")
    expected = [("My mountain", surprise), ("One", PASTED), ("Two", f"{PASTED}.")]
    assert saved_boards(page) == expected

    page.request.delete(f"/api/boards/{parse_qs(urlsplit(page.url).query)['id'][0]}")
    button(page, "One space more on slope 4").tap()
    save(page)
    assert saved_boards(page) == [*expected[:2], ("Two", f"{PASTED}..")]


@pytest.mark.parametrize(
    ("tool", "changed"), [("Wave", ".~.~.~../..../..../.~.."), ("Remove it", "..o../..../..../....")]
)
def test_quick_taps_each_change_the_space_that_was_under_the_finger(page, tool, changed):
    line = open_editor(page, "......../..../..../...." if tool == "Wave" else ".2.2o2../..../..../.2...")
    page.get_by_role("radio", name=tool).tap()
    places = [middle(page.locator(f".landscape [data-space='{space}']")) for space in (2, 4, 6, 19)]
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    for place in places:
        with page.expect_response("**/api/picture?*"):
            page.touchscreen.tap(*place)
        page.clock.run_for(500)
    expect(line).to_have_value(changed)
    expect(page.locator(".change")).to_have_count(4)
    page.clock.resume()
    expect(page.locator(".change")).to_have_count(0)


@pytest.mark.parametrize("screen", ["phone-tall", "phone-wide"])
def test_on_a_phone_the_tools_and_messages_stay_in_view_of_the_rows(new_page, screen):
    page = new_page(screen)
    open_editor(page, "..../..../..../....")
    button(page, "One space fewer on slope 4").tap()
    expect(page.locator(".status")).to_contain_text("at least 4 spaces")
    for part in (".palette", ".status", ".verdict-sign:not(:empty)"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_link_has_a_qr_code_only_if_another_device_can_open_it_and_no_last_dot(page, new_page, server):
    for each, is_shared in ((page, False), (new_page(url=f"http://{TEST_NAME}:{server.port}"), True)):
        open_editor(each, "..../..../..../.....")
        button(each, "Share").tap()
        assert all(
            re.search(r"\w$", url) for url in (each.url, each.get_by_label("Link to this").input_value())
        )
        assert each.get_by_alt_text("QR code").count() == is_shared
        assert ("--lan" in each.get_by_role("dialog").inner_text()) != is_shared


def own_boards(page):
    return sorted((each["name"], each["line"]) for each in page.request.get("/api/boards").json()["boards"])


def test_play_on_it_keeps_a_named_or_changed_mountain_once(page):
    for line, name in (("short", ""), (PASTED, "Léa’s"), (PASTED, ""), ("2222/..../..../....", "")):
        open_editor(page, line)
        page.get_by_label("The mountain’s name").fill(name)
        button(page, "Play on it").tap()
        at_rest(page)
    assert own_boards(page) == [("Léa’s", PASTED), ("My mountain", "2222/..../..../....")]


def test_try_again_saves_a_pasted_line_and_a_lost_reply_saves_it_once(page):
    line = open_editor(page, "short")
    page.context.set_offline(True)
    line.fill(PASTED)
    button(page, "Save").tap()
    expect(page.get_by_role("alert")).to_contain_text("Try again")
    page.context.set_offline(False)

    lost = []

    def lose_reply(route):
        if route.request.method != "POST" or lost:
            return route.continue_()
        lost.append(route.fetch())
        return route.abort()

    page.route("**/api/boards", lose_reply)
    with page.expect_event("requestfailed", lambda request: request.method == "POST"):
        button(page, "Try again").tap()
    button(page, "Try again").tap()
    expect(page.locator(".status")).to_have_text("Saved.")
    assert own_boards(page) == [("My mountain", PASTED)]


def test_an_editor_left_open_does_not_save_over_another_tabs_work(page):
    open_editor(page, PASTED)
    button(page, "Save").tap()
    expect(page.locator(".status")).to_have_text("Saved.")
    other = page.context.new_page()
    other.goto(page.url)
    other.locator(".landscape svg").wait_for()
    for tab, slope, line in ((other, 4, f"{PASTED}."), (page, 3, PASTED.replace("2/", "2./"))):
        button(tab, f"One space more on slope {slope}").tap()
        expect(tab.get_by_label("The board as a line")).to_have_value(line)
        button(tab, "Save").tap()
        expect(tab.locator(".status")).to_contain_text("Saved.")
    assert own_boards(page) == [("My mountain", f"{PASTED}."), ("My mountain 2", line)]


def test_a_walk_is_kept_by_play_on_it_and_a_second_walk_saves_it_once(page):
    for line in (PASTED, PASTED, f"{PASTED}."):
        page.goto(f"/walk?walked={line}")
        button(page, words_of("en")["walk.sea"]).tap()
        button(page, "Play on it").tap()
        at_rest(page)
    assert own_boards(page) == [("Our box", PASTED), ("Our box 2", f"{PASTED}.")]
