"""The flat page's weight, responsiveness, smoothness and leaks, with Chromium's CPU slowed four times."""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from harness.browsers import (
    SCREENS,
    UNLOCKED,
    at_rest,
    launch,
    open_record,
    play_to_the_end,
    set_family,
    start_game,
    tap_on,
)
from harness.servers import Server

# A capture at the top of the longest slope sweeps the six other marbles: all that one move can carry.
LARGEST_CASCADE = f"""Players: red blue green yellow
Board: {"..o." * 6}....../..../..../....
Start: red 3 28, blue 7 30, green 11 15, yellow 19 23
red 2"""

# From the finger's event until the frame after the one that shows it: the press, the release, the die's
# first motion, and the marble's, which lifts off its space. Timers would not do: a touch holds them back.
WATCH_TAPS = """() => {
  window.delays = { press: [], release: [], die: [], marble: [] };
  const painted = (list, since) =>
    requestAnimationFrame(() => requestAnimationFrame(() => list.push(performance.now() - since)));
  let lifted = 0;
  addEventListener("pointerdown", (down) => painted(delays.press, down.timeStamp));
  addEventListener("pointerup", (up) => painted(delays.release, (lifted = up.timeStamp)), { capture: true });
  new MutationObserver(() => {
    if (!lifted || !document.querySelector(".rolling, .marble.moving")) return;
    painted(document.querySelector(".rolling") ? delays.die : delays.marble, lifted);
    lifted = 0;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}"""
WATCH_FRAMES = """() => {
  window.stamps = [];
  const note = (stamp) => {
    if (document.querySelector(".marble.moving")) stamps.push(stamp);
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""


def slow_page(
    browser: Browser, url: str, view: str = "flat", moving: bool = True, slowness: int = 4
) -> tuple[Page, CDPSession]:
    page = browser.new_page(
        base_url=url,
        viewport=SCREENS["tablet-wide"],
        has_touch=True,
        reduced_motion="no-preference" if moving else "reduce",
    )
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowness})
    page.goto(f"/?view={view}", wait_until="networkidle")
    return page, session


def weight(page: Page, session: CDPSession) -> None:
    sizes: list[float] = []
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    session.send("Network.enable")
    session.send("Network.clearBrowserCache")
    page.goto("/", wait_until="networkidle")
    print(f"first screen: {sum(sizes) / 1000:.0f} KB in {len(sizes)} requests")
    start_game(page)
    at_rest(page)
    page.wait_for_timeout(500)
    print(f"with the first game: {sum(sizes) / 1000:.0f} KB")


def taps(page: Page, session: CDPSession) -> None:
    page.goto("/")
    set_family(page, "person", "person")
    start_game(page)
    at_rest(page)
    page.evaluate(WATCH_TAPS)
    for _ in range(30):
        at_rest(page)
        box = page.locator("[data-testid=roll]:enabled, [data-testid=move]").last.bounding_box()
        assert box
        for kind, points in (("touchStart", [{"x": box["x"] + 40, "y": box["y"] + 40}]), ("touchEnd", [])):
            time.sleep(0.15)
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # Playwright's own looking would run on the slowed CPU too.
        time.sleep(0.5)
    for name, delays in page.evaluate("delays").items():
        print(
            f"tap to {name}: median {median(delays):.0f} ms, slowest {max(delays):.0f} ms, of {len(delays)}"
        )


def frames(page: Page) -> None:
    gaps = []
    for _ in range(3):
        open_record(page, LARGEST_CASCADE)
        page.evaluate(WATCH_FRAMES)
        tap_on(page)
        page.wait_for_timeout(9000)
        stamps = page.evaluate("stamps")
        gaps += [stamps[index] - stamps[index - 1] for index in range(1, len(stamps))]
    within = sum(gap <= 17 for gap in gaps) / len(gaps)
    p95 = quantiles(gaps, n=20)[-1]
    print(f"largest cascade: {within:.1%} of {len(gaps)} frames within 17 ms; p95 {p95:.1f} ms")


def editor(page: Page) -> None:
    page.evaluate(UNLOCKED)
    page.goto("/editor?board=standard")
    delays = []
    for _ in range(5):
        page.locator(".verdict.fine, .verdict.warning").wait_for()
        began = time.perf_counter()
        page.get_by_role("button", name="One space more on slope 2").tap()
        page.locator(".outdated").wait_for(state="attached")
        page.wait_for_function("() => !document.querySelector('.outdated')")
        delays.append(time.perf_counter() - began)
    print(f"editor: slowest check after an edit {max(delays):.2f} s")


def leaks(page: Page, session: CDPSession) -> None:
    seats = [{"colour": "red"}, {"colour": "blue", "computer": "greedy"}]
    page.goto("/")
    page.goto(
        "/game/" + page.request.post("/api/games", data={"seats": seats, "board": "short"}).json()["id"]
    )
    for game in range(1, 12):
        play_to_the_end(page)
        page.get_by_role("button", name="Play again").tap()
        page.get_by_test_id("winner").wait_for(state="detached")
        page.locator("[data-testid=roll]:enabled").wait_for()
        if game in (1, 6, 11):
            page.wait_for_timeout(500)
            for _ in range(3):
                session.send("HeapProfiler.collectGarbage")
            counts = session.send("Memory.getDOMCounters")
            webgl = page.evaluate("window.gl ? `, ${gl.Buffer} buffers, ${gl.Texture} textures` : ''")
            print(
                f"after game {game}: {counts['nodes']} nodes, {counts['jsEventListeners']} listeners{webgl}"
            )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), "--seed", "1") as server,
        sync_playwright() as driver,
    ):
        browser = launch(driver)
        page, session = slow_page(browser, server.url)
        weight(page, session)
        taps(page, session)
        frames(page)
        editor(page)
        page.close()
        leaks(*slow_page(browser, server.url, moving=False))


if __name__ == "__main__":
    main()
