"""Play a whole game on the static site in Firefox, with its host stopped: `python -m scripts.firefox_game`.

Debian has no driver for Firefox, and Playwright needs its own build, so this speaks WebDriver BiDi.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from selenium.webdriver.common.utils import is_connectable
from websockets.sync.client import ClientConnection, connect

from harness.hosts import FileHost
from harness.servers import free_port, wait_until
from harness.site_game import play_offline
from monte_rolla.browser.site import write_site


def play(socket: ClientConnection, host: FileHost) -> None:
    def call(method: str, **params: object) -> Any:
        socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(socket.recv())["result"]

    version = call("session.new", capabilities={})["capabilities"]["browserVersion"]
    tab = call("browsingContext.getTree")["contexts"][0]["context"]

    def run(body: str) -> Any:
        script = {"expression": f"(() => {{ {body} }})()", "target": {"context": tab}, "awaitPromise": False}
        return call("script.evaluate", **script)["result"].get("value")

    winner = play_offline(
        host, lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"), run
    )
    print(f"In Firefox {version}, {winner} won.")


def main() -> None:
    program = shutil.which("firefox-esr") or shutil.which("firefox") or sys.exit("Firefox is not installed.")
    with tempfile.TemporaryDirectory() as root, tempfile.TemporaryDirectory() as profile:
        write_site((host := FileHost(Path(root))).folder)
        port = free_port()
        flags = ["--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"]
        with subprocess.Popen([program, *flags], stderr=subprocess.DEVNULL) as firefox:
            try:
                wait_until(lambda: is_connectable(port, "127.0.0.1"), "Firefox")
                with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket:
                    play(socket, host)
            finally:
                firefox.terminate()


if __name__ == "__main__":
    main()
