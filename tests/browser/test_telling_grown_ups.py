"""What a grown-up must know is in view, in time, and written as it is where they live."""

import pytest
from playwright.sync_api import expect

from harness.browsers import at_rest, open_record
from monte_rolla import Position
from tests.browser.looking import button, view_of
from tests.games import random_game

small_and_large = pytest.mark.parametrize("screen", ["tablet-wide", "phone-tall", "phone-wide"])
FAMILY = """localStorage.setItem("monte-rolla-family", JSON.stringify({ members: [
  { who: "person", name: "Léa" }, { who: "computer", name: "Tom" }, { who: "person", name: "Noor" },
] }))"""
WRITTEN = """async () => {
  const { dateAndTime, decimal } = await import("/static/ui/words.js");
  return [dateAndTime(Date.UTC(2024, 0, 5, 15, 30) / 1000), decimal(1.54)].map((s) => s.replace(/\\s/g, " "));
}"""


@small_and_large
def test_the_referees_first_view_says_that_its_board_is_a_reconstruction(new_page, screen):
    page = new_page(screen)
    page.goto("/referee")
    expect(page.get_by_text("This board is our reconstruction")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Enter your own board").first).to_be_in_viewport()


def test_the_referee_says_whose_each_board_is(page):
    note, game = page.locator(".provenance"), open_record(page, "Players: red blue")
    page.goto(f"/referee?from={game}")
    expect(note).to_contain_text("our reconstruction")
    expect(page.get_by_label("Mountain", exact=True)).to_have_value("standard")
    page.get_by_label("Mountain", exact=True).select_option("short")
    expect(note).to_contain_text("our own invention")
    page.goto("/referee?board=..o~/..../..../....")
    page.get_by_test_id("marble").first.wait_for()
    expect(note).to_be_hidden()


def test_playing_on_keeps_the_names_and_a_reload_keeps_the_die(page):
    def play_on():
        button(page, "Play on from here").tap()
        at_rest(page)
        view = view_of(page)
        return [seat["name"] for seat in view["seats"]], view["real_die"]

    page.evaluate(FAMILY)
    page.goto("/referee?players=red-0-1.blue-0-2.green-0-3")
    page.get_by_label("Use a real die").tap()
    page.reload()
    expect(page.get_by_label("Use a real die")).not_to_be_checked()
    assert play_on() == (["Léa", "", "Noor"], False)

    game = open_record(page, "Players: red blue\nRed name: Ada")
    page.goto(f"/referee?from={game}")
    page.get_by_label("Noor plays", exact=True).tap()
    expect(page.get_by_test_id("marble")).to_have_count(6)
    page.get_by_label("Use a real die").tap()
    page.reload()
    assert play_on() == (["Ada", "", "Noor"], True)


@small_and_large
def test_the_pdf_waits_for_its_warnings_which_are_in_view_above_it(new_page, screen):
    page, held = new_page(screen), []
    page.route("**/api/boards/print/notes?*", lambda route: held.append(route), times=1)
    page.goto("/boards")
    with page.expect_request("**/api/boards/print/notes?*"):
        button(page, "Print").first.tap()
    download, warning = button(page, "Get the PDF"), page.get_by_text("too small for small hands")
    expect(download).to_be_disabled()
    held[0].continue_()
    expect(download).to_be_enabled()
    for each in (warning, download):
        expect(each).to_be_in_viewport(ratio=1)
    assert warning.bounding_box()["y"] < download.bounding_box()["y"]


@small_and_large
def test_a_turning_points_paths_have_a_key_beside_them(new_page, screen):
    page = new_page(screen)
    game = open_record(page, str(random_game(Position.start("red blue", "short"), 1)))
    page.goto(f"/game/{game}/review")
    key = page.locator(".path-key li")
    page.locator(".point", has_text="Roll again").first.tap()
    expect(key.filter(has_text="Roll again")).to_have_count(1)
    page.locator(".point", has_not_text="Roll again").first.tap()
    expect(key).to_have_text(["Played", "Better"])
    for entry, path in zip(key.all(), page.locator(".mark").all(), strict=True):
        expect(entry).to_be_in_viewport(ratio=1)
        assert entry.locator("svg").get_attribute("fill") in path.get_attribute("style")
    button(page, "One turn on").tap()
    expect(key).to_have_count(0)


@pytest.mark.parametrize(
    ("tags", "date", "number"),
    [
        (["en-GB"], "5 Jan 2024, 15:30", "1.5"),
        (["en-US"], "Jan 5, 2024, 3:30 PM", "1.5"),
        (["de-CH"], "05.01.2024, 15:30", "1.5"),
        (["de", "fr-CH", "de-DE"], "05.01.2024, 15:30", "1,5"),
        (["sv-SE"], "5 Jan 2024, 15:30", "1,5"),
    ],
)
def test_dates_and_numbers_follow_the_browsers_region(new_page, tags, date, number):
    page = new_page(
        script=f"Object.defineProperty(navigator, 'languages', {{ value: {tags} }})", timezone_id="UTC"
    )
    assert page.evaluate(WRITTEN) == [date, number]
