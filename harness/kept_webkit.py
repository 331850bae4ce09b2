"""WebKitGTK with its storage on disk. Its driver allows only storage in memory, so the page itself fetches
each script from the site's host, and sends back the answer.
"""

import json
import os
import signal
import subprocess
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote

import psutil

from harness.hosts import FileHost
from harness.servers import wait_until
from harness.webkit import SCREEN

_REMOTE = """(async () => {
  for (let last; ; await new Promise((resolve) => setTimeout(resolve, 100)))
    try {
      const name = await (await fetch("/remote/next", { cache: "no-store" })).text();
      if (!/^\\d+$/.test(name) || name === last) continue;
      const { run } = await import(`/remote/${name}.js?${Math.random()}`);
      last = name;
      const answer = await run().then((result) => ({ result }), (error) => ({ error: String(error) }));
      await fetch(`/answer/${name}/${encodeURIComponent(JSON.stringify(answer))}`);
    } catch {}
})();"""


def _browser_program() -> Path:
    return next(
        path for folder in ("lib/*", "lib*") for path in Path("/usr").glob(f"{folder}/webkit*/MiniBrowser")
    )


class KeptWebKit:
    """Opens the host's site. Addresses outside the site's folder must stay reachable."""

    def __init__(self, host: FileHost, profile: Path) -> None:
        self._host, self._profile, self._folder, self._count = host, profile, host.root / "remote", 0

    def __enter__(self) -> Self:
        self._folder.mkdir()
        (self._folder / "remote.js").write_text(_REMOTE)
        for name in ("index.html", "service-worker.js"):
            file = self._host.folder / name
            tag = "<script type=module src=/remote/remote.js></script>"
            file.write_text(file.read_text("utf-8").replace("</head>", f"{tag}</head>"), "utf-8")
        homes = {f"XDG_{kind}_HOME": str(self._profile / kind) for kind in ("DATA", "CACHE", "CONFIG")}
        # The page takes this for reduced motion, which spares a machine with no graphics card.
        (settings := self._profile / "CONFIG" / "gtk-3.0").mkdir(parents=True)
        (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
        self._browser = subprocess.Popen(
            [*SCREEN, _browser_program(), f"{self._host.url}?view=flat"],
            env=os.environ | homes,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        return self

    def __exit__(self, *_: object) -> None:
        os.killpg(self._browser.pid, signal.SIGTERM)
        self._browser.wait()

    def run(self, body: str) -> Any:
        """`body` is an async function's. A page that loads before it is answered runs it again."""
        self._count += 1
        (self._folder / f"{self._count}.js").write_text(f"export async function run() {{ {body} }}")
        (self._folder / "next").write_text(str(self._count))
        start = f"/answer/{self._count}/"

        def answers() -> list[str]:
            return [path.removeprefix(start) for path in self._host.asked if path.startswith(start)]

        wait_until(answers, "the page's answer", 60)
        (self._folder / "next").write_text("")
        answer = json.loads(unquote(answers()[0]))
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer.get("result")

    def kill_network_process(self) -> None:
        children = psutil.Process(self._browser.pid).children(recursive=True)
        (network,) = (each for each in children if each.name() == "WebKitNetworkProcess")
        network.kill()
        network.wait(30)
