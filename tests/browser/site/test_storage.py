import json
from contextlib import suppress

import psutil
from playwright.sync_api import expect

from harness.browsers import at_rest, be_grown_up, set_family, tap_on
from monte_rolla import Record
from tests.browser.looking import marbles_of
from tests.browser.site.steps import (
    download,
    entries_of,
    go_to,
    open_record,
    press,
    shown_seq,
    stored_actions,
    upload,
)
from tests.games import FIXTURES

FILL_INDEXED_DB = """async ({ version, store, entries }) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  await done(indexedDB.deleteDatabase("monte-rolla"));
  const opening = indexedDB.open("monte-rolla", version);
  opening.onupgradeneeded = () => {
    const kept = opening.result.createObjectStore(store);
    for (const [key, text] of Object.entries(entries)) kept.put(text, key);
  };
  (await done(opening)).close();
}"""
VERSION_1 = FIXTURES / "indexed-db-1.json"


def test_what_was_shown_is_there_after_the_browser_is_killed(tablet, tmp_path):
    page = tablet()
    open_record(page, "Players: red blue")
    for taps in (3, 4):
        for _ in range(taps):
            tap_on(page)
        at_rest(page)
        url, shown = page.url, (shown_seq(page), marbles_of(page))
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if str(tmp_path / "profile") in " ".join(process.cmdline()):
                    process.kill()
        page = tablet(url)
        at_rest(page)
        assert (shown_seq(page), marbles_of(page)) == shown
    assert shown[0] == 7


def test_two_tabs_show_one_game_and_cannot_fork_it(tablet):
    first = tablet()
    open_record(first, "Players: red blue")
    second = first.context.new_page()
    second.goto(first.url)
    for seq in range(1, 5):
        for page in (first, second):
            at_rest(page)
        # Both press at the same moment, which is too soon for either to hear of the other.
        moment = first.evaluate("Date.now() + 500")
        for page in (first, second):
            page.evaluate(
                """(moment) => {
                  const button = document.querySelector("[data-testid=move], [data-testid=roll]:enabled");
                  setTimeout(() => button.click(), moment - Date.now());
                }""",
                moment,
            )
        for page in (first, second):
            expect(page.locator(".play")).to_have_attribute("data-seq", str(seq))
    tap_on(first)
    seq = shown_seq(first)
    expect(second.locator(".play")).to_have_attribute("data-seq", str(seq))
    assert (marbles_of(first), len(stored_actions(first))) == (marbles_of(second), seq)


def test_a_full_device_is_explained_and_the_game_goes_on_unsaved(tablet):
    page = tablet()
    open_record(page, "Players: red blue\nred 3 0")
    url, quota = page.url, {"origin": page.evaluate("location.origin"), "quotaSize": 1}
    # Chromium remembers how much room there was.
    page.context.close()
    page = tablet("about:blank")
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(url)
    tap_on(page)
    expect(page.get_by_role("alert")).to_contain_text("This device is full")
    assert shown_seq(page) == 2
    press(page, "Play on without saving")
    for _ in range(3):
        tap_on(page)
    expect(page.locator(".play")).to_have_attribute("data-seq", "5")
    assert len(stored_actions(page)) == 2


def test_blocked_storage_is_explained_and_a_game_can_be_played_and_saved_to_a_file(visitor, host):
    (script,) = host.folder.glob("*/static/backend/worker/indexed-db.js")
    # As a browser that blocks site data does. Playwright can put nothing into a worker before it runs.
    script.write_text(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };" + script.read_text()
    )
    page = visitor(service_workers="block")
    page.goto(f"{host.url}?view=flat")
    expect(page.get_by_role("alert")).to_contain_text("does not let the game save", timeout=60_000)
    page.get_by_test_id("start").tap()
    press(page, "Play on without saving")
    tap_on(page)
    page.evaluate(
        "history.pushState(null, '', '?screen=grown-ups'); dispatchEvent(new PopStateEvent('popstate'))"
    )
    be_grown_up(page)
    expect(page.get_by_text("Games are not being saved")).to_be_visible()
    assert b'kind\\":\\"roll' in download(page, "Save everything")


def test_indexed_db_1_opens_whole_and_a_newer_one_is_left_alone(tablet):
    page, kept = tablet(), json.loads(VERSION_1.read_bytes())
    page.evaluate(FILL_INDEXED_DB, kept)
    go_to(page, "screen=boards")
    expect(page.locator(".entry").first).to_contain_text("Léa’s hill")
    go_to(page, "screen=games")
    record = Record.parse(download(page, "Export"))
    assert (record.names, record.position.marbles) == ({"red": "Léa"}, {"red": (0, 10), "blue": (0, 4)})
    press(page, "Go on")
    tap_on(page)
    expect(page.locator(".play")).to_have_attribute("data-seq", "6")

    go_to(page, "screen=lesson")
    page.evaluate(FILL_INDEXED_DB, {**kept, "version": 3})
    go_to(page, "screen=games")
    expect(page.get_by_text("The saved games are from a newer version")).to_be_visible()
    assert len(stored_actions(page)) == 5


def test_everything_goes_in_one_file_to_a_server_and_comes_back_further(tablet, new_page, cli, tmp_path):
    site = tablet()
    set_family(site, members=[{}, {"who": "person", "name": "Noor", "shells": 7}], isNew=False)
    open_record(site, "Players: red blue\nred 3 0")
    game = site.url
    go_to(site, "screen=grown-ups")
    backup = download(site, "Save everything")
    (tmp_path / "all.jsonl").write_bytes(backup)
    assert "Games restored: 1" in cli("restore", "all.jsonl").stdout

    served = new_page()
    served.goto("/grown-ups")
    upload(served, backup[:-400])
    expect(served.get_by_role("alert")).to_contain_text("damaged or cut short")
    upload(served, backup)
    expect(served.get_by_text("Games added: 1.")).to_be_visible()
    expect(served.get_by_label("Name for Fish")).to_have_value("Noor")
    press(served, "First screen")
    expect(served.get_by_role("button", name="Noor: A child. Shells: 7")).to_be_visible()
    press(served, "Go on")
    tap_on(served)
    expect(served.locator(".play")).to_have_attribute("data-seq", "3")
    served.goto("/grown-ups")

    upload(site, download(served, "Save everything"))
    expect(site.get_by_text("Games added: 1.")).to_be_visible()
    site.goto(game)
    assert (shown_seq(site), len(stored_actions(site))) == (3, 3)


def as_it_was_left(page, name):
    kept = json.loads((FIXTURES / name).read_bytes())
    go_to(page, "screen=lesson")
    page.evaluate(FILL_INDEXED_DB, kept["indexedDB"])
    page.evaluate("(all) => Object.assign(localStorage, all) && 0", kept["localStorage"])
    go_to(page, "")


def test_a_family_and_a_class_set_up_of_release_1_1_0_open_whole(tablet):
    page = tablet()
    as_it_was_left(page, "release-1.1.0/class.json")
    expect(page.get_by_test_id("start")).to_have_text("Jouer")
    page.get_by_test_id("start").tap()
    at_rest(page)
    assert page.url.endswith("de237f546aef7b0d42c483380ca0ca21")

    page.evaluate("localStorage.clear()")
    as_it_was_left(page, "release-1.1.0/family.json")
    expect(page.get_by_role("button", name="Léa: A child. Shells: 3. Medals: 1")).to_be_visible()
    press(page, "Go on")
    tap_on(page)
    go_to(page, "screen=grown-ups")
    expect(page.get_by_role("group", name="Turtle").get_by_label("Count the spaces yourself")).to_be_checked()
    expect(page.get_by_label("Fast")).to_be_checked()
    upload(page, (FIXTURES / "release-1.1.0" / "page-backup.jsonl").read_bytes())
    expect(page.get_by_text("Games added: 0. Mountains added: 0. Already here: 5.")).to_be_visible()
    press(page, "First screen")
    expect(page.get_by_role("button", name="Noor: A child. Shells: 3. Medals: 0")).to_be_visible()
    assert len([key for key in entries_of(page) if key.startswith("families/child/")]) == 2


def test_indexed_db_2_opens_whole_and_finished_games_are_deleted_from_it(tablet):
    page = tablet()
    page.evaluate(FILL_INDEXED_DB, json.loads((FIXTURES / "indexed-db-2.json").read_bytes()))
    go_to(page, "screen=games")
    expect(page.locator(".entry")).to_have_count(4)
    page.get_by_label("Which finished games").select_option(label="All finished games")
    press(page, "Delete finished games")
    be_grown_up(page)
    expect(page.get_by_text("Games deleted: 3.")).to_be_visible()
    press(page, "Go on")
    assert shown_seq(page) == len(stored_actions(page)) > 2


def test_children_with_ids_open_whole_even_without_the_pages_copy_of_them(tablet):
    page = tablet()
    as_it_was_left(page, "browser-2.json")
    for _ in range(2):
        page.get_by_role("link", name="Go on").wait_for()
        expect(page.get_by_role("button", name="Noor: A child. Shells: 2. Medals: 1")).to_be_visible()
        page.evaluate("localStorage.clear()")
        page.reload()
