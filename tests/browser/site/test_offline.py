"""The site was opened once. Then its host was stopped, and the browser closed."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.browsers import answer, at_rest, be_grown_up, open_settings, play_to_the_end, set_family, tap_on
from harness.servers import wait_until
from monte_rolla import Record
from tests.browser.looking import marbles_of, tap_space
from tests.browser.site.steps import download, entries_of, go_to, open_record, press, stored_actions, upload

WATCH_PERSIST = "navigator.storage.persist = async () => (window.isAskedToPersist = true)"


def test_a_game_against_the_champion_is_played_to_a_winner_exported_and_reviewed(tablet):
    page = tablet()
    set_family(page, "person", "best", board="waterfall")
    expect(page.get_by_test_id("offline")).to_have_text("Ready for the trip")
    page.evaluate(f"() => {{ {WATCH_PERSIST} }}")
    page.get_by_test_id("start").tap()
    play_to_the_end(page)
    winner = page.get_by_test_id("winner").get_attribute("data-colour")
    assert page.evaluate("isAskedToPersist")

    open_settings(page)
    assert Record.parse(download(page, "Export")).position.winner == winner
    press(page, "Review")
    expect(page.get_by_text("Exact for perfect play")).to_be_visible()
    go_to(page, "screen=games")
    press(page, "Delete")
    be_grown_up(page)
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_import_hint_undo_players_rules_and_the_lesson_on_the_mountain(tablet):
    page = tablet()
    go_to(page, "screen=games")
    upload(page, b"Players: red blue\nred 3 7")
    expect(page.get_by_role("alert")).to_contain_text("Line 2: red has no marble on 7")
    open_record(page, "Players: red blue\nStart: red 1 20\nRules: own-capture\nred 2")
    press(page, "Hint")
    expect(page.get_by_text("This one stays out of the river").first).to_be_attached()
    tap_on(page)
    expect(page.get_by_test_id("roll")).to_be_enabled()
    press(page, "Take the move back")
    expect(page.get_by_test_id("move")).to_have_count(2)
    assert marbles_of(page)["red"] == [1, 20]

    press(page, "Rules")
    page.locator(".rule img").evaluate_all("(all) => Promise.all(all.map((each) => each.decode()))")
    press(page, "Close")
    open_settings(page)
    press(page, "Players")
    expect(page.get_by_text("Playing on several devices needs a computer")).to_be_visible()
    expect(page.get_by_role("button", name="Offer this seat")).to_have_count(0)
    page.locator("[data-seat=blue]").get_by_role("button", name="Hasty robot").tap()
    expect(page.locator("[data-seat=blue]")).to_contain_text("Computer: Hasty robot")

    go_to(page, "screen=build")
    page.locator(".builder[data-line]:not(.ignoring-taps)").wait_for()
    tap_space(page, 1)
    expect(page.locator(".builder")).to_have_attribute("data-line", "oo.o~./.~o.o./..2.o./.~.oo.")
    press(page, "Play on it")
    page.get_by_test_id("roll").wait_for()

    go_to(page, "screen=lesson&view=3d")
    at_rest(page)
    expect(page.get_by_test_id("board")).to_have_attribute("data-view", "3d")


def test_a_mountain_is_built_checked_shared_printed_and_played_while_slow_jobs_run_aside(tablet):
    page = tablet()
    go_to(page, "screen=editor&board=..o~./..../.2../....")
    expect(page.get_by_text("Working it out").first).to_be_visible()
    page.get_by_label("The mountain’s name").fill("Léa <b>")
    press(page, "Save")
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    expect(page.get_by_role("table")).to_contain_text("A usual game", timeout=60_000)

    press(page, "Share")
    link = page.get_by_label("Link to this mountain").input_value()
    press(page, "Close")
    press(page, "Print")
    pdf = PdfReader(io.BytesIO(download(page, "Get the PDF")))
    assert (len(pdf.pages), "Léa <b>" in pdf.pages[0].extract_text()) == (5, True)
    assert len(page.workers) > 2
    # The one for layouts stays longer.
    wait_until(lambda: page.wait_for_timeout(200) or len(page.workers) <= 2, "the queues' workers to end")

    page.goto(link)
    expect(page.get_by_label("The board as a line")).to_have_value("..o~./..../.2../....")
    expect(page.get_by_label("The mountain’s name")).to_have_value("Léa <b>")
    press(page, "Play on it")
    at_rest(page)
    go_to(page, "screen=boards")
    wait_until(
        lambda: page.locator(".thumbnail").first.evaluate("(each) => each.naturalWidth"), "its picture"
    )


@pytest.mark.parametrize("is_spoiled", [False, True])
def test_a_later_launch_starts_from_the_snapshot_or_else_makes_a_new_one(tablet, is_spoiled):
    snapshot = """async (spoil) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.includes("python")));
      const [key] = await cache.keys();
      if (!key) return 0;
      const bytes = await (await cache.match(key)).arrayBuffer();
      if (spoil !== null)
        await cache.put(key, new Response(spoil ? "nonsense" : bytes, { statusText: "old" }));
      return (await cache.match(key)).statusText === "old" ? "old" : bytes.byteLength;
    }"""
    page = tablet()
    page.evaluate(snapshot, is_spoiled)
    page.reload()
    page.get_by_test_id("start").tap()
    tap_on(page)
    if is_spoiled:
        wait_until(lambda: page.evaluate(snapshot, None) not in (0, "old"), "a new snapshot")
    else:
        assert page.evaluate(snapshot, None) == "old"


def test_a_class_and_the_referee_need_no_network(tablet):
    page = tablet()
    go_to(page, "screen=ruling&players=red-0-3.blue-0-6&dice=3")
    expect(page.locator(".allowed")).to_contain_text("Red throws Blue")
    go_to(page, "screen=station&class=..../..../..../....&red=child&blue=best&language=en")
    expect(page.locator(".minutes")).to_contain_text("A game takes about", timeout=60_000)
    link = page.locator(".address input").input_value()
    page.context.close()

    page = tablet(link)
    page.get_by_test_id("start").tap()
    play_to_the_end(page)
    assert stored_actions(page)
    press(page, "Next group")
    answer(page, "1")
    page.get_by_test_id("start").wait_for()
    assert entries_of(page) == {}
    go_to(page, "screen=games")
    page.get_by_role("button", name="Next group").wait_for()


def test_it_opens_with_a_slash_too_few_or_too_many_and_with_one_file_lost(tablet, opened_once):
    _, host = opened_once
    page = tablet(host.url.removesuffix("/"))
    expect(page.get_by_test_id("start")).to_be_visible()
    page.evaluate(
        """async () => {
          const cache = await caches.open((await caches.keys()).find((name) => name.includes("files")));
          for (const key of await cache.keys())
            if ((await cache.match(key)).headers.get("Content-Type") === "image/png") await cache.delete(key);
        }"""
    )
    page.goto(f"{host.url}/?screen=lesson")
    at_rest(page)
    assert page.url == f"{host.url}?screen=lesson"
