"""`monte-rolla serve` as a process of its own."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx
import psutil

COMMAND = (sys.executable, "-m", "monte_rolla")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(holds: Callable[[], object], what: str, seconds: float = 40) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.03)


class Server:
    def __init__(self, home: Path, *flags: str, command: Sequence[str] = COMMAND) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self.home, self.port = home, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", home / f"server-{self.port}.log"
        self._command = [*command, "serve", "--no-browser", "--port", str(self.port), *flags]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        environment = {name: value for name, value in os.environ.items() if name != "MONTE_ROLLA_DATABASE"}
        environment["MONTE_ROLLA_HOME"] = str(self.home)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=environment, cwd=self.home
            )
        wait_until(self._is_ready, "the server")

    def family(self) -> list[psutil.Process]:
        """The server and its workers."""
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def kill(self) -> None:
        if self.process.poll() is None:
            for process in self.family():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def _is_ready(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the server stopped: {self.log.read_text()}")
        try:
            with socket.create_connection(("127.0.0.1", self.port)):
                return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False, timeout=30).is_success
        except (OSError, httpx.TransportError):
            return False
