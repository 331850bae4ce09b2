"""What the mountain costs, in Chromium with no GPU at 1024 by 768."""

import json
import tempfile
import time
from bisect import bisect_right
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.page import LARGEST_CASCADE, leaks, slow_page, taps
from harness.browsers import SCREENS, at_rest, launch, open_record, tap_on
from harness.servers import Server
from harness.webgl import CLAIMING_A_GPU, COUNTING

LARGEST_BOARDS = ["/".join([slope] * 4) for slope in ("2" * 30, "o" * 30, "..o.~.2..oo.~..2....~.o.....~.")]
_SCRIPTS = ("FireAnimationFrame", "TimerFire", "RunMicrotasks")


def download(browser: Browser, url: str) -> None:
    totals = {}
    for view in ("flat", "3d"):
        page, session = slow_page(browser, url, view, slowness=1)
        sizes: list[float] = []
        session.on(
            "Network.loadingFinished", lambda event, sizes=sizes: sizes.append(event["encodedDataLength"])
        )
        session.send("Network.enable")
        # The first screen fetches a part of it ahead.
        session.send("Network.clearBrowserCache")
        page.goto("/", wait_until="networkidle")
        page.get_by_test_id("start").tap()
        at_rest(page)
        # The voice's clips follow, in both views.
        page.wait_for_timeout(3000)
        totals[view] = sum(sizes)
        page.close()
    print(f"the mountain's extra download: {(totals['3d'] - totals['flat']) / 1000:.0f} KB")


def draw_calls(page: Page) -> None:
    page.add_init_script(COUNTING + CLAIMING_A_GPU)
    counts = []
    for board in LARGEST_BOARDS:
        open_record(page, f"Players: red blue green yellow\nBoard: {board}\nred 6+6+5")
        page.wait_for_function("() => gl.frames > 3")
        counts.append(page.evaluate("[gl.mostCalls, gl.mostTriangles]"))
    calls, triangles = map(max, zip(*counts, strict=True))
    print(f"the largest boards, at the highest step: {calls} draw calls, {triangles:,.0f} triangles")


def script_times(browser: Browser, page: Page) -> tuple[list[float], float]:
    """From a trace of the largest cascade: each frame's milliseconds of script, and the seconds in all.

    Script is timed on its thread's clock. The wall clock would add the waits for a core that is drawing.
    """
    open_record(page, LARGEST_CASCADE)
    time.sleep(1)
    browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute", "blink.user_timing"])
    page.evaluate("""() => new MutationObserver((_, observer) => {
      if (document.querySelector("[data-testid=roll]:disabled")) return;
      performance.mark("over");
      observer.disconnect();
    }).observe(document.querySelector("[data-testid=roll]"), { attributeFilter: ["disabled"] })
      ?? addEventListener("pointerup", () => performance.mark("tapped"), { capture: true })""")
    tap_on(page)
    # Playwright's own looking would count as script.
    time.sleep(12)
    events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
    start, end = (
        next(event["ts"] for event in events if event["name"] == mark) for mark in ("tapped", "over")
    )
    scripts = [event for event in events if event["name"] in _SCRIPTS and start < event["ts"] < end]
    frames = [event["ts"] for event in scripts if event["name"] == "FireAnimationFrame"]
    times, busy_until = [0.0] * (len(frames) + 1), 0
    for event in scripts:
        if event["ts"] >= busy_until:
            times[bisect_right(frames, event["ts"])] += event.get("tdur", 0) / 1000
            busy_until = event["ts"] + event.get("dur", 0)
    return times[1:], (end - start) / 1e6


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), "--seed", "1") as server,
        sync_playwright() as driver,
    ):
        browser = launch(driver)
        download(browser, server.url)
        page, _ = slow_page(browser, server.url, "3d", slowness=1)
        times, seconds = script_times(browser, page)
        print(f"the largest cascade: {len(times) / seconds:.0f} frames a second, over {seconds:.1f} s")
        draw_calls(page)
        page.close()
        page, session = slow_page(browser, server.url, "3d")
        taps(page, session)
        # With few pixels to draw, the cores are as free for script as they are beside a GPU.
        for name, ratio in (("all its pixels", 1), ("a 25th of its pixels", 0.2)):
            metrics = {**SCREENS["tablet-wide"], "deviceScaleFactor": ratio, "mobile": False}
            session.send("Emulation.setDeviceMetricsOverride", metrics)
            times, _ = script_times(browser, page)
            p95 = quantiles(times, n=20)[-1]
            print(f"slowed four times, {name}: script a frame {median(times):.1f} ms, p95 {p95:.1f} ms")
        page.close()
        page, session = slow_page(browser, server.url, "3d", moving=False, slowness=1)
        page.add_init_script(COUNTING)
        leaks(page, session)


if __name__ == "__main__":
    main()
