"""Take the README's screenshots.

python -m scripts.screenshots
"""

import tempfile
from pathlib import Path

from playwright.sync_api import ViewportSize, sync_playwright

from harness.browsers import launch, open_record
from harness.servers import Server

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
TABLET: ViewportSize = {"width": 1180, "height": 820}
PHONE: ViewportSize = {"width": 390, "height": 820}
SHOTS = {
    "tablet": (
        TABLET,
        "Players: red blue green yellow\nStart: red 17 37, blue 20 44, green 14 26, yellow 0 60\nred 3",
    ),
    "phone": (PHONE, "Players: green yellow\nStart: green 9 42, yellow 29 0"),
    "first-screen": (TABLET, ""),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server, sync_playwright() as driver:
        browser = launch(driver)
        for name, (size, record) in SHOTS.items():
            page = browser.new_page(base_url=server.url, viewport=size, reduced_motion="reduce")
            page.goto("/", wait_until="networkidle")
            if record:
                open_record(page, record)
            page.wait_for_timeout(800)
            page.screenshot(path=PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()
