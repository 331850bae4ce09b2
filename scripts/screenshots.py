"""Take the manual's pictures, and the README's animation.

python -m scripts.screenshots
"""

import io
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, ViewportSize, sync_playwright

from harness.browsers import launch, open_builder, open_record, set_family
from harness.servers import Server
from harness.webgl import CLAIMING_A_GPU

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
TABLET: ViewportSize = {"width": 1180, "height": 820}
PHONE: ViewportSize = {"width": 390, "height": 820}
CASCADE = "Players: red blue green yellow\nStart: red 17 37, blue 20 44, green 15 26, yellow 14 60\nred 3"
SHOTS = {
    "tablet": (TABLET, CASCADE),
    "phone": (PHONE, "Players: green yellow\nStart: green 0 7, yellow 9 29\ngreen 2"),
    "first-screen": (TABLET, ""),
}
FRAME_MS, FRAMES, WIDTH = 40, 160, 600
# Playwright's clock does not reach CSS animations.
_STEP_CSS = """(ms) => document.getAnimations().forEach((animation) => {
  animation.currentTime = animation.playState === "paused" ? animation.currentTime + ms : 0;
  animation.pause();
})"""


def film(browser: Browser, url: str) -> None:
    """On a clock that waits for each frame, so that software draws it as a graphics card would."""
    page = browser.new_page(base_url=url, viewport=TABLET)
    page.add_init_script(CLAIMING_A_GPU)
    page.clock.install()
    page.clock.pause_at(time.time() + 1)
    page.goto("/game/" + page.request.post("/api/games/import", data=CASCADE).json()["id"])
    while not page.get_by_test_id("move").count():
        time.sleep(0.2)
        page.clock.fast_forward(FRAME_MS)
    frames = []
    for number in range(FRAMES):
        if number == 20:
            with page.expect_response("**/actions"):
                page.get_by_test_id("move").first.dispatch_event("click")
        page.clock.fast_forward(FRAME_MS)
        page.evaluate(_STEP_CSS, FRAME_MS)
        frame = Image.open(io.BytesIO(page.screenshot(timeout=0))).convert("RGB")
        frames.append(frame.resize((WIDTH, WIDTH * frame.height // frame.width), Image.Resampling.LANCZOS))
    frames[0].save(
        PICTURES / "cascade.webp", append_images=frames[1:], duration=FRAME_MS, quality=30, method=6
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, sync_playwright() as driver:
        browser = launch(driver)
        for name, (size, record) in SHOTS.items():
            page = browser.new_page(base_url=server.url, viewport=size)
            page.goto("/", wait_until="networkidle")
            if record:
                open_record(page, record)
            page.wait_for_timeout(1000)
            Image.open(io.BytesIO(page.screenshot())).save(PICTURES / f"{name}.webp", quality=88)
            page.close()
        page = browser.new_page(base_url=server.url, viewport=PHONE)
        page.goto("/puzzle/throw-4")
        page.locator(".play[data-seq]").wait_for()
        page.wait_for_timeout(1000)
        Image.open(io.BytesIO(page.screenshot())).save(PICTURES / "puzzle.webp", quality=88)
        page.close()
        page = browser.new_page(base_url=server.url, viewport=TABLET, has_touch=True)
        page.goto("/")
        set_family(page, members=[{"who": "person", "shells": 60}])
        open_builder(page)
        page.wait_for_timeout(1000)
        Image.open(io.BytesIO(page.screenshot())).save(PICTURES / "own-mountain.webp", quality=88)
        page.close()
        film(browser, server.url)


if __name__ == "__main__":
    main()
