"""A plain file server, such as any host of static files is."""

import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from harness.servers import free_port

SUB_PATH = "games/monte rolla"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: "FileHost", *arguments: Any) -> None:
        self._host = host
        super().__init__(*arguments, directory=str(host.root))

    def do_GET(self) -> None:
        self._host.asked.append(self.path)
        if not self._host.is_cut(self.path):
            super().do_GET()

    def guess_type(self, path: Any) -> str:
        """As an old server would."""
        return "application/octet-stream" if path.endswith((".wasm", ".mjs")) else super().guess_type(path)

    def log_message(self, *_: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_: Any) -> None:
        """A browser hangs up when it likes."""


class FileHost:
    """Serves `root`, whose `SUB_PATH` is to hold a site. It can be stopped and started on the same port."""

    def __init__(self, root: Path) -> None:
        self.root, self.folder, self.port = root, root / SUB_PATH, free_port()
        self.url = f"http://127.0.0.1:{self.port}/{SUB_PATH.replace(' ', '%20')}/"
        self.asked: list[str] = []
        self.is_cut: Callable[[str], object] = lambda path: False
        """Called before each reply. If it is true, the connection ends without one."""

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
