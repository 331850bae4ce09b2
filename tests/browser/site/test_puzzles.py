from playwright.sync_api import expect
from pypdf import PdfReader

from harness.browsers import press, solve
from tests.browser.site.steps import go_to


def test_with_no_network_a_puzzle_is_solved_and_kept_and_another_is_made(tablet):
    page = tablet()
    page.get_by_test_id("puzzles").tap()
    press(page, "Puzzle 1.2")
    solve(page, "which-2")
    go_to(page, "screen=puzzle&puzzle=made-h-ej0h-36")
    solve(page, "made-h-ej0h-36")
    page.locator(".finish .go").tap()
    expect(page.get_by_test_id("die")).to_have_count(3)
    # Only Python's store knows her now.
    page.evaluate("localStorage.clear()")
    go_to(page, "screen=puzzles")
    expect(page.locator(".pearls")).to_have_text("2")


def test_with_no_network_a_chapter_prints(tablet):
    page = tablet()
    go_to(page, "screen=grown-ups")
    press(page, "Puzzle cards")
    with page.expect_download() as saving:
        page.locator("dialog .primary").tap()
    assert len(PdfReader(saving.value.path()).pages) == 4
