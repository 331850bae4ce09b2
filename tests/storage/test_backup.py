import hashlib
import io
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from harness.devices import Device
from harness.servers import COMMAND, Server
from monte_rolla import MonteRollaError
from monte_rolla.app.stored import Entry, StoredGame, checksum_of
from monte_rolla.storage.backup import write_backup
from monte_rolla.storage.database import Database
from monte_rolla.storage.games import SqlGames
from monte_rolla.storage.restore import restore_backup
from tests.games import FIXTURES

BACKUP = (FIXTURES / "backup-format-1.jsonl").read_bytes()


def sealed(backup):
    """With a checksum that fits."""
    content = backup[: backup.rindex(b'{"sha256"')]
    return content + b'{"sha256": "%s"}\n' % hashlib.sha256(content).hexdigest().encode()


def backup_of(database):
    write_backup(database, file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_format_1_restores_whole_into_either_database(database_url, line_end):
    with closing(Database(database_url)) as database:
        assert restore_backup(database, io.BytesIO(BACKUP.replace(b"\n", line_end))) == {
            "game": 1,
            "board": 1,
        }
        assert backup_of(database) == BACKUP


@pytest.mark.parametrize(
    ("spoiled", "code"),
    [
        (BACKUP[:-80], "backup-damaged"),
        (BACKUP.rsplit(b"\n", 2)[0], "backup-damaged"),
        (BACKUP.replace(b"hill", b"hell"), "backup-damaged"),
        (BACKUP.replace(b":1}", b":2}", 1), "newer-backup"),
        (b"Players: red blue", "not-a-backup"),
        (BACKUP + BACKUP, "backup-damaged"),
        (sealed(BACKUP.replace(b'"saved"', b'"kept"')), "backup-damaged"),
    ],
    ids=["cut", "no checksum", "changed", "newer", "other", "twice", "sealed nonsense"],
)
def test_a_bad_backup_restores_nothing(database_url, spoiled, code):
    with closing(Database(database_url)) as database:
        with pytest.raises(MonteRollaError) as error:
            restore_backup(database, io.BytesIO(spoiled))
        assert (error.value.code, SqlGames(database).count()) == (code, 0)


def test_a_restore_adds_later_actions_and_overwrites_none(database_url):
    with closing(Database()) as source, closing(Database(database_url)) as target:
        for name, theirs in {"behind": ["a"], "ahead": ["a", "b", "c"], "apart": ["x"]}.items():
            SqlGames(source).create(StoredGame(name, "setup", "d", ["a"]))
            SqlGames(source).append([Entry(name, 2, "b", checksum_of("a"))])
            SqlGames(target).create(StoredGame(name, "setup", "d", theirs))
        assert restore_backup(target, io.BytesIO(backup_of(source))) == {"game": 1, "kept": 2}
        held = [SqlGames(target).load(name).actions for name in ("behind", "ahead", "apart")]
        assert held == [["a", "b"], ["a", "b", "c"], ["x"]]


def test_a_backup_taken_during_play_goes_on_elsewhere_with_its_seats(database_url, tmp_path, home, cli):
    with (
        Server(tmp_path / "old", "--database", database_url) as old,
        Device(old.url) as host,
        Device(old.url) as guest,
    ):
        shared = host.start()
        host.give_seat(shared, "blue", guest)
        with ThreadPoolExecutor(1) as pool:
            taking = pool.submit(cli, "backup", "all.jsonl", "--database", database_url)
            while not taking.done():
                host.finish(host.start("greedy", "random", board="short"))
        assert "Wrote all.jsonl" in taking.result().stdout
    cli("restore", "all.jsonl")
    with Server(home) as new, Device(new.url, guest.secret) as guest:
        assert [seat["mine"] for seat in guest.view(shared)["seats"]] == [False, True]
        cli("forget", f"{new.url}/game/{shared['id']}")
        assert guest.get(f"/api/games/{shared['id']}").status_code == 404


def test_a_backup_never_replaces_another_kind_of_file(home, cli):
    assert "no database" in cli("backup", "all.jsonl", status=1).stderr
    Database().close()
    assert "not a backup" in cli("backup", home / "games.sqlite", status=1).stderr
    cli("backup", "all.jsonl")
    cli("backup", "all.jsonl")


@pytest.mark.skipif(os.name == "nt", reason="it names POSIX devices")
@pytest.mark.parametrize(("out", "source"), [("/dev/stdout", "/dev/stdin"), ("-", "-")])
def test_a_backup_goes_through_pipes(cli, out, source):
    assert "Games restored: 1" in cli("restore", source, typed=BACKUP.decode()).stdout
    written = cli("backup", out)
    assert (written.stdout, "Games: 1" in written.stderr) == (BACKUP.decode(), True)


# Root may write anywhere, until it has dropped its capabilities.
WITHOUT_ROOTS_RIGHTS = """import ctypes
assert ctypes.CDLL(None).capset((ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()) == 0
from monte_rolla.cli import main
main()"""
WITH_NO_ROOM = """import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
from monte_rolla.cli import main
main()"""


@pytest.mark.skipif(sys.platform != "linux", reason="it drops Linux's capabilities")
@pytest.mark.parametrize("trouble", ["read-only", "read-only, with a log", "full"])
def test_a_backup_needs_no_room_and_no_right_to_write_at_home(home, tmp_path, cli, trouble):
    with closing(Database(f"sqlite:///{tmp_path}/live/games.sqlite")) as live:
        restore_backup(live, io.BytesIO(BACKUP))
        if "log" in trouble:
            shutil.copytree(tmp_path / "live", home, ignore=shutil.ignore_patterns("*-shm"))
    if not home.exists():
        shutil.copytree(tmp_path / "live", home)
    for path in (*home.iterdir(), home) if trouble != "full" else ():
        path.chmod(0o500)
    script = WITH_NO_ROOM if trouble == "full" else WITHOUT_ROOTS_RIGHTS
    assert cli("backup", "-", command=(sys.executable, "-c", script)).stdout == BACKUP.decode()


def test_games_go_on_during_a_large_restore(home, tmp_path):
    opening, game, _, seal = BACKUP.splitlines(keepends=True)
    name = game.split(b'"')[5]
    copies = (game.replace(b'"%s"' % name, b'"copy%d"' % number, 1) for number in range(2000))
    (tmp_path / "many.jsonl").write_bytes(sealed(b"".join([opening, *copies, seal])))
    counts = set()
    with Server(home, "--max-rate", "100000") as server, Device(server.url) as device:
        view = device.start(board=f"{'~' * 6}/..../..../....", real_die=True)
        with (
            subprocess.Popen([*COMMAND, "restore", tmp_path / "many.jsonl"]) as restoring,
            closing(sqlite3.connect(home / "games.sqlite")) as database,
        ):
            while restoring.poll() is None:
                view = device.ask(view, "roll", face=1).raise_for_status().json()
                view = device.step(view)
                counts |= set(database.execute("SELECT count(*) - 1 FROM games").fetchone())
    assert restoring.returncode == 0
    assert len(counts - {0, 2000}) > 10
