import json
import socket

import psutil
import pytest

from harness.devices import Device
from harness.servers import Server
from monte_rolla.app.backup_file import BackupWriter, GameLine, GameRow
from monte_rolla.app.limits import MAX_BACKUP

SETUP = json.dumps({"headers": "Players: red blue", "computers": {}})
LINES = {"Accept": "application/x-ndjson"}


def pieces(count, setup=SETUP):
    writer = BackupWriter()
    yield writer.opening
    for number in range(count):
        yield writer.line(GameLine(GameRow(f"game{number}", setup, number, None), [], []))
    yield writer.seal()


def test_a_device_fills_to_its_limit_with_progress_and_saves_every_game(home):
    with Server(home) as server, Device(server.url) as device:
        reply = device.post("/api/backup", content=pieces(10_003), headers=LINES, timeout=200)
        first, *between, last = map(json.loads, reply.text.splitlines())
        assert (first["games_left"], len(between) > 100) == (10_003, True)
        assert (last["games"], last["games_left"], list(last["causes"])) == (10_000, 3, ["too-many-games"])
        assert device.get("/api/backup", timeout=200).content.count(b"\n") == 10_002


@pytest.mark.skipif(not psutil.LINUX, reason="it reads Linux's record of a process's most memory")
def test_a_servers_memory_does_not_grow_with_the_file(home):
    def most_memory():
        with open(f"/proc/{server.process.pid}/status") as status:  # noqa: PTH123
            return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))

    long_setup = SETUP + " " * 100_000
    with Server(home) as server, Device(server.url) as device:
        device.post("/api/backup", content=pieces(20, long_setup), timeout=200)
        before = most_memory()
        assert device.post("/api/backup", content=pieces(500, long_setup), timeout=200).json()["games"] == 480
        assert len(device.get("/api/backup", timeout=200).content) > 50e6
        assert most_memory() - before < 15e6


def test_a_bad_upload_is_refused_with_its_own_status(server, device):
    for headers in ({}, LINES):
        reply = device.post("/api/backup", content=b"".join(pieces(3))[:-9], headers=headers)
        assert (reply.status_code, reply.json()["code"]) == (422, "backup-damaged")
    head = "POST /api/backup HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=15) as line:
        line.sendall(head.format(MAX_BACKUP + 1).encode())
        assert line.recv(99).startswith(b"HTTP/1.1 413")
    # Each of these hangs up halfway, and must give its place back.
    for _ in range(6):
        with socket.create_connection(("127.0.0.1", server.port), timeout=15) as line:
            line.sendall(head.format(99).encode() + b"{")
        device.get("/healthz")
    assert device.post("/api/backup", content=pieces(0)).json()["games"] == 0
