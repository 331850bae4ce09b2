"""Record a first launch, the lesson and a game, on the site with no network and no device voice.

The player only follows the pointing hand, 2 s after the voice has finished. `transcribe` hears the file back.
"""

import argparse
import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from harness.browsers import SCREENS, launch
from harness.hosts import FileHost
from harness.voices import NO_DEVICE_VOICE
from monte_rolla.browser.site import write_site

_TAP_THE_SPEAKERS = """const { connect } = AudioNode.prototype;
let tape;
AudioNode.prototype.connect = function (to, ...rest) {
  if (to instanceof AudioDestinationNode) {
    if (!tape) {
      tape = this.context.createMediaStreamDestination();
      // With nothing sounding, the recorder would leave the time out.
      const hum = new ConstantSourceNode(this.context, { offset: 1e-6 });
      connect.call(hum, tape);
      hum.start(0);
      (window.recorder = new MediaRecorder(tape.stream)).start();
    }
    connect.call(this, tape);
  }
  return connect.call(this, to, ...rest);
};"""
_STOP = """() => new Promise((resolve) => {
  recorder.ondataavailable = ({ data }) =>
    Object.assign(new FileReader(), { onload() { resolve(this.result); } }).readAsDataURL(data);
  recorder.stop();
})"""


def listen(page: Page) -> None:
    page.wait_for_timeout(700)
    page.locator(".caption.speaking").wait_for(state="detached")
    page.wait_for_timeout(2000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("file", type=Path, help="to write, in WebM")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as root, sync_playwright() as driver:
        browser = launch(driver, may_be_bare=True)
        page = browser.new_page(locale=given.language, viewport=SCREENS["phone-tall"], has_touch=True)
        page.set_default_timeout(180_000)
        page.add_init_script(NO_DEVICE_VOICE + _TAP_THE_SPEAKERS)
        with FileHost(Path(root)) as host:
            write_site(host.folder)
            page.goto(f"{host.url}?view=flat")
            page.get_by_test_id("offline").wait_for()
        page.context.set_offline(True)
        page.reload()
        page.get_by_role("heading").tap()
        pointed = page.locator(":is(a, button:enabled):has(> .hand:visible)")
        while True:
            pointed.first.wait_for()
            listen(page)
            if page.get_by_test_id("winner").count():
                break
            pointed.last.tap(force=True)
            page.wait_for_timeout(300)
        given.file.write_bytes(base64.b64decode(page.evaluate(_STOP).split("base64,")[1]))


if __name__ == "__main__":
    main()
