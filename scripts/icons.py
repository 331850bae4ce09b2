"""Draw the static site's home-screen icons from `icon.svg`: `python -m scripts.icons`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from harness.browsers import launch

FILES = Path(__file__).parent.parent / "src" / "monte_rolla" / "browser" / "files"


def main() -> None:
    with sync_playwright() as driver:
        page = launch(driver).new_page()
        page.goto((FILES / "icon.svg").as_uri())
        for size in (180, 192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=FILES / "icons" / f"{size}.png")


if __name__ == "__main__":
    main()
