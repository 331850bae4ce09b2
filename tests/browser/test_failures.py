"""Every failure is shown and can be retried, and a game goes on without its socket."""

import pytest
from playwright.sync_api import expect

from harness.browsers import at_rest, open_record, tap_on
from tests.browser.looking import assert_in_step, button, marbles_of

WON = "Players: red blue\nStart: red 68 69\nred 1 68"


def fail_once(page, path, status=500):
    page.route(path, lambda route: route.fulfill(status=status, body="Internal Server Error"), times=1)


@pytest.mark.parametrize("path", ["languages", "languages/en", "catalogue"])
def test_a_start_that_fails_says_so(page, path):
    fail_once(page, f"**/api/{path}")
    page.reload()
    expect(page.get_by_text("Is its server still running?")).to_be_visible()
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_test_id("start")).to_be_visible()
    expect(page.get_by_text("Is its server still running?")).to_be_hidden()


@pytest.mark.parametrize(
    ("path", "address", "press", "result"),
    [
        ("games/*/review", "/game/{id}/review", None, ".chart"),
        ("games/*/turns", "/game/{id}/review", None, ".chart"),
        ("boards/check?*", "/editor", None, ".verdict.fine"),
        ("boards/surprise?*", "/editor", "Short", "[aria-label=Undo]:enabled"),
        ("games", "/boards", "Play on it", ".die:enabled"),
    ],
)
def test_a_failed_request_is_named_and_tried_again(page, path, address, press, result):
    game = page.request.post("/api/games/import", data=WON).json()["id"]
    fail_once(page, f"**/api/{path}")
    page.goto(address.format(id=game))
    if press:
        button(page, press).first.tap()
    expect(page.get_by_text("ran into a fault of its own")).to_be_visible()
    button(page, "Try again").tap()
    expect(page.locator(result)).to_be_visible(timeout=60_000)
    expect(page.get_by_text("ran into a fault of its own")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "address", "presses", "opening"),
    [
        ("games/*/record", "/games", ["Export"], b"Format"),
        ("boards/print?*", "/boards", ["Print", "Get the PDF"], b"%PDF"),
    ],
)
def test_a_failed_download_is_tried_again(page, path, address, presses, opening):
    page.request.post("/api/games/import", data=WON)
    fail_once(page, f"**/api/{path}", 502)
    page.goto(address)
    for press in presses:
        button(page, press).last.tap()
    expect(page.get_by_text("does not answer")).to_be_visible()
    with page.expect_download(timeout=60_000) as download:
        button(page, "Try again").tap()
    assert download.value.path().read_bytes().startswith(opening)


@pytest.mark.parametrize(
    "socket",
    ["class { constructor() { throw new Error('blocked'); } }", "class { readyState = 0; close() {} }"],
    ids=["refused", "silent"],
)
def test_without_sockets_a_game_is_played_and_followed_by_polling(page, socket):
    page.context.add_init_script(f"window.WebSocket = {socket}")
    open_record(page, "Players: red blue\nred 3")
    other = page.context.new_page()
    other.goto(page.url)
    at_rest(other)
    tap_on(page)
    expect(other.get_by_test_id("roll")).to_be_enabled()
    assert marbles_of(other)["red"] == [0, 3]
    tap_on(other)
    assert_in_step(page)
    expect(page.get_by_text("No connection")).to_have_count(0)
