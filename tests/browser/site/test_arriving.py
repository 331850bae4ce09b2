"""A first visit, and later versions."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from harness.browsers import answer, at_rest, set_family, tap_on
from monte_rolla.browser import site
from tests.browser.site.steps import go_to, open_record, press, shown_seq


def test_the_first_screen_needs_no_python_and_a_cut_download_goes_on(visitor, host):
    held, cut = threading.Event(), {"pyodide.asm.wasm"}
    host.is_cut = lambda path: (".wasm" in path and not held.wait(60)) or path.rpartition("/")[2] in cut
    page = visitor(locale="en-GB")
    page.goto(f"{host.url}index.html?view=flat")
    set_family(page, members=[{"name": "Léa", "shells": 3}])
    page.get_by_role("button", name="Turtle").tap()
    answer(page, "Léa")
    expect(page.get_by_test_id("member").nth(2)).to_have_attribute("data-shells", "3")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.get_by_test_id("start").tap()
    expect(page.get_by_role("progressbar")).to_be_visible()

    held.set()
    expect(page.get_by_role("alert")).to_contain_text("not on this device yet")
    expect(page.get_by_text("Not packed yet")).to_be_visible()
    expect(page.get_by_test_id("offline")).to_have_count(0)
    cut = {"python_stdlib.zip"}
    press(page, "Try again")
    expect(page.get_by_role("alert")).to_contain_text("not on this device yet")

    cut = {"standard.table"}
    press(page, "Try again")
    for _ in range(4):
        tap_on(page)
    cut = set()
    go_to(page, "")
    page.get_by_test_id("offline").wait_for()
    expect(page.get_by_test_id("member").nth(2)).to_have_attribute("data-shells", "3")
    assert sum(path.endswith("/frog.svg") for path in host.asked) <= 2


def test_an_update_is_whole_or_nothing_and_waits_for_the_game_to_be_left(
    tablet, opened_once, tmp_path, monkeypatch
):
    _, host = opened_once
    shutil.copytree(site._WEB, web := tmp_path / "web")
    for name in ("main.js", "lesson/lesson-screen.js"):
        (web / name).write_text(f"{(web / name).read_text()}\nwindow.news = '{name}';")
    monkeypatch.setattr(site, "_WEB", web)
    site.write_site(host.folder)
    is_waiting = "navigator.serviceWorker.getRegistration().then(({ waiting }) => Boolean(waiting))"

    def update():
        return page.evaluate(
            """async () => {
              const registration = await navigator.serviceWorker.getRegistration();
              const { installing, waiting } = await registration.update();
              if (!installing) return waiting.state;
              return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
            }"""
        )

    page = tablet()
    open_record(page, "Players: red blue\nred 3 0")
    game = page.url
    with host:
        host.is_cut = lambda path: path.endswith("lesson-screen.js")
        assert update() == "redundant"
        page.reload()
        tap_on(page)
        assert not page.evaluate("window.news")

        host.is_cut = lambda path: False
        host.asked.clear()
        assert update() == "installed"
    # The page asks for its own address when it likes, so that the browser learns the host's redirect.
    files = {path.rpartition("/")[2] for path in host.asked if "." in path.partition("?")[0]}
    assert (
        {"lesson-screen.js"} <= files <= {"service-worker.js", "lesson-screen.js", "main.js", "manifest.json"}
    )

    page.reload()
    tap_on(page)
    other = page.context.new_page()
    other.goto(f"{host.url}?screen=grown-ups")
    press(other, "Start it now")
    expect(other.get_by_text("Close the game’s other tabs first")).to_be_visible()
    other.close()
    at_rest(page)
    assert (page.evaluate("window.news"), page.evaluate(is_waiting)) == (None, True)

    page.goto(host.url)
    page.get_by_test_id("offline").wait_for()
    assert page.evaluate("window.news") == "main.js"
    page.goto(game)
    assert shown_seq(page) == 4
    go_to(page, "screen=lesson")
    at_rest(page)
    assert page.evaluate("window.news") == "lesson/lesson-screen.js"


def test_a_first_visit_that_cannot_fetch_a_module_says_so(visitor, host):
    host.is_cut = lambda path: path.endswith("taps.js")
    page = visitor(service_workers="block")
    page.goto(host.url)
    expect(page.get_by_text("The first time, it needs a network")).to_be_visible()
    host.is_cut = lambda path: path.endswith("app-worker.js")
    page.get_by_role("button", name="Try again").tap()
    expect(page.get_by_test_id("start")).to_be_visible()


def test_a_first_visit_with_doubled_slashes_moves_to_the_plain_address(visitor, host):
    host.is_cut = lambda path: path.endswith("app-worker.js")
    page = visitor(service_workers="block")
    for doubled in (f"{host.url}/", host.url.replace("/games/", "//games//")):
        page.goto(f"{doubled}?view=flat", wait_until="commit")
        expect(page).to_have_url(f"{host.url}?view=flat")
        expect(page.get_by_test_id("start")).to_be_visible()


def test_emptied_files_are_explained_and_a_newer_version_takes_their_place(
    tablet, opened_once, tmp_path, monkeypatch
):
    _, host = opened_once
    page = tablet()
    open_record(page, "Players: red blue\nred 3 0")
    game = page.url
    page.evaluate("caches.keys().then((all) => caches.delete(all.find((name) => name.includes('files'))))")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_text("The browser has cleared the game’s files")).to_be_visible()

    shutil.copytree(site._WEB, web := tmp_path / "web")
    (web / "main.js").write_text(f"{(web / 'main.js').read_text()}\nwindow.news = 'after emptying';")
    monkeypatch.setattr(site, "_WEB", web)
    site.write_site(host.folder)
    with host:
        page.get_by_role("link", name="Try again").tap()
        tap_on(page)
        page.evaluate("history.pushState(null, '', './'); dispatchEvent(new PopStateEvent('popstate'))")
        page.get_by_test_id("offline").wait_for()
    page.goto(game)
    assert (shown_seq(page), page.evaluate("window.news")) == (3, "after emptying")


@pytest.mark.parametrize("ageing", ["delete String.prototype.isWellFormed", "delete window.WebAssembly"])
def test_a_browser_too_old_for_the_site_is_told_so_in_its_language_and_can_use_a_server(
    visitor, host, server, ageing
):
    page = visitor(locale="fr-BE")
    page.add_init_script(ageing)
    page.goto(host.url)
    notice = page.locator("#old-browser").inner_text()
    assert [word in notice for word in ("trop ancien", "iOS 16.4", "--lan", "too old")] == [
        True,
        True,
        True,
        False,
    ]
    page.goto(server.url)
    expect(page.get_by_test_id("start")).to_be_visible()


def test_it_can_be_installed(tablet):
    page = tablet()
    page.get_by_test_id("offline").wait_for()
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == page.url
