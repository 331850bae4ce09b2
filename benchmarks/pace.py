"""How much of what the game says is heard, and how long a game takes, with a tap 2 s after each prompt.

The children are new, so the owl explains every rule. All play the same game at once, in real time.
Give the `monte-rolla` command of another release to compare with it.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from harness.browsers import SCREENS, launch, set_family, start_game
from harness.servers import COMMAND, Server
from harness.voices import FOLLOW_LINES, NO_DEVICE_VOICE, device_voice

DEVICE = device_voice(15)
VOICES = {
    "clips, English": ("en", NO_DEVICE_VOICE),
    "clips, French": ("fr", NO_DEVICE_VOICE),
    "device, German": ("de", DEVICE),
}
LINE_UPS = (("person", "friendly"), ("person", "person"))
_PLAY = """async () => {
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const find = (name) => [...document.querySelectorAll(`[data-testid=${name}]:not(:disabled)`)].at(-1);
  const began = performance.now();
  while (!find("winner")) {
    if (find("move") ?? find("roll")) await sleep(2000), (find("move") ?? find("roll"))?.click();
    await sleep(25);
  }
  const seconds = (performance.now() - began) / 1000;
  await sleep(8000);
  window.seconds = seconds;
}"""


def open_game(browser: Browser, url: str, language: str, voice: str, line_up: Sequence[str]) -> Page:
    page = browser.new_page(base_url=url, locale=language, viewport=SCREENS["phone-tall"], has_touch=True)
    page.add_init_script(voice + FOLLOW_LINES)
    page.goto("/?view=flat")
    set_family(page, *line_up)
    start_game(page)
    page.evaluate(f"() => void ({_PLAY})()")
    return page


def measure(browser: Browser, line_up: Sequence[str], others: Sequence[str]) -> None:
    runs = [(other, [other], "en", DEVICE) for other in others]
    runs += [(name, list(COMMAND), *voice) for name, voice in VOICES.items()]
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = [
            stack.enter_context(Server(root / str(number), "--seed", "3", command=command))
            for number, (_, command, *_) in enumerate(runs)
        ]
        pages = [
            open_game(browser, each.url, *run[2:], line_up) for each, run in zip(servers, runs, strict=True)
        ]
        times = [
            page.wait_for_function("() => window.seconds", polling=1000, timeout=0).json_value()
            for page in pages
        ]
        print(" and ".join(line_up))
        for (name, *_), page, seconds in zip(runs, pages, times, strict=True):
            fates = Counter(line["fate"] for line in page.evaluate("lines"))
            said = fates["heard"] + fates["cut"] + fates["dropped"]
            heard = f"; of {said} lines, {fates['cut']} cut and {fates['dropped']} dropped" if said else ""
            print(f"  {name}: {seconds:.0f} s, {seconds / times[0]:.2f} of the first{heard}", flush=True)
            page.close()


def main() -> None:
    with sync_playwright() as driver:
        browser = launch(driver, may_be_bare=True)
        for line_up in LINE_UPS:
            measure(browser, line_up, sys.argv[1:])


if __name__ == "__main__":
    main()
