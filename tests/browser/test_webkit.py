"""The mountain and the static site, in the iPad's engine."""

import io
import os
import shutil

import numpy as np
import pytest
from PIL import Image

from harness import webkit
from harness.hosts import FileHost
from harness.servers import wait_until
from harness.site_game import play_offline
from tests.browser.looking import colour_seen

RECORD = "Players: red blue\nBoard: ..../..../..../.o..\nStart: red 12 18, blue 16 15\nred 4"
OPEN = """const [record, done] = arguments;
localStorage["monte-rolla"] = JSON.stringify({ speed: "fast" });
fetch("/api/games/import", { method: "POST", body: record })
  .then((reply) => reply.json())
  .then(({ id }) => done(id));"""
MARBLES = """return [...document.querySelectorAll("[data-testid=marble]")].map((marble) => {
  const { x, y, width } = marble.getBoundingClientRect();
  return [marble.dataset.colour, x + width / 2, y + width / 2, width];
});"""


pytestmark = [
    pytest.mark.skipif(
        not (webkit.is_installed() or os.environ.get("CI")), reason="sudo apt install webkit2gtk-driver xvfb"
    ),
    # Mesa's software driver crashes under WebKit now and then. No other failure gets a second try.
    pytest.mark.flaky(reruns=1, only_rerun=[webkit.BrowserDiedError.__name__]),
]


def test_an_error_is_heard_even_while_a_page_loads(tmp_path):
    with FileHost(tmp_path / "www") as host, webkit.webkit() as browser:
        host.folder.mkdir(parents=True)
        for name in ("index.html", "service-worker.js", "other.html"):
            (host.folder / name).write_text(f"<head></head><script>throw new Error('{name}')</script>")
        webkit.listen_on_site(host.folder)
        browser.get(host.url)
        assert "index.html" in webkit.errors_heard(browser)
        webkit.open_listening(browser, f"{host.url}other.html")
        wait_until(lambda: "other.html" in webkit.errors_heard(browser), "the second error")


def test_a_whole_game_on_the_static_site_with_its_host_stopped(written_site, tmp_path):
    shutil.copytree(written_site, (host := FileHost(tmp_path / "www")).folder)
    webkit.listen_on_site(host.folder)
    with webkit.webkit() as browser:
        assert play_offline(host, browser.get, browser.execute_script) in ("red", "blue")
        assert webkit.errors_heard(browser) == ""


def test_a_short_game_on_the_mountain(server):
    with webkit.webkit() as browser:

        def found(selector):
            return browser.find_elements("css selector", selector)

        browser.get(f"{server.url}/healthz")
        webkit.open_listening(browser, f"/game/{browser.execute_async_script(OPEN, RECORD)}")
        offers = "[data-testid=move], [data-testid=roll]:enabled, [data-testid=winner]"
        wait_until(lambda: found(offers), "the first choice")

        def every_marble_is_drawn():
            picture = np.asarray(Image.open(io.BytesIO(browser.get_screenshot_as_png())).convert("RGB"))
            marbles = browser.execute_script(MARBLES)
            return all(colour_seen(picture, x, y, size / 3) == [colour] for colour, x, y, size in marbles)

        wait_until(every_marble_is_drawn, "the marbles to be drawn")
        while not found("[data-testid=winner]"):
            (found("[data-testid=move]") or found(offers))[0].click()
            wait_until(lambda: found(offers), "the next choice")
        assert found("[data-testid=board]")[0].get_attribute("data-view") == "3d"
        assert len(found("[data-testid=marble][data-space='18']")) >= 2
        assert webkit.errors_heard(browser) == ""
