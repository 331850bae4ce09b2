"""Slow jobs end when nobody wants them."""

import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.devices import Device
from harness.servers import Server, wait_until

# A server on which a PDF and a board's check never end, and say when they have begun.
ENDLESS = """
import os, pathlib, time
def endless(*_):
    pathlib.Path(f"begun-{os.getpid()}").touch()
    time.sleep(600)
if __name__ == "__main__":
    os.setsid()
    from monte_rolla.cli import main
    from monte_rolla.app.ports import Printer
    from monte_rolla.app.requests import boards
    from monte_rolla.server import world
    world.PRINTER, boards.check_of = Printer(endless, endless, endless), endless
    main()
"""

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it uses a POSIX process group")


@pytest.fixture
def slow(home, tmp_path):
    (tmp_path / "endless.py").write_text(ENDLESS)
    with Server(home, command=[sys.executable, str(tmp_path / "endless.py")]) as server:
        yield server


def working(server):
    return [
        p for p in server.family() if (server.home / f"begun-{p.pid}").exists() and p.status() != "zombie"
    ]


def test_a_review_passes_a_pdf_and_a_pdf_that_nobody_wants_is_given_up(slow):
    lines = [socket.create_connection(("127.0.0.1", slow.port)) for _ in range(3)]
    for line in lines:
        line.sendall(b"GET /api/boards/print?board=short HTTP/1.1\r\nHost: localhost\r\n\r\n")
    wait_until(lambda: working(slow), "the PDF to begin")
    with Device(slow.url) as device:
        assert device.call("GET", f"/games/{device.start()['id']}/review")["exact"]
    for line in reversed(lines):
        line.close()
    wait_until(lambda: not working(slow), "the PDF to be given up")
    assert "Traceback" not in slow.log.read_text()


def test_ctrl_c_in_a_check_stops_the_server_quietly(slow):
    with Device(slow.url) as device, ThreadPoolExecutor(1) as pool:
        reply = pool.submit(device.get, "/api/boards/check?board=short")
        wait_until(lambda: working(slow), "the check to begin")
        (worker,) = working(slow)
        os.killpg(slow.process.pid, signal.SIGINT)
        assert reply.result().json()["code"] == "stopped"
    assert (slow.process.wait(30), worker.is_running()) == (0, False)
    assert "Traceback" not in slow.log.read_text()
