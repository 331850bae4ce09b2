import hashlib
import io
import json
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
from monte_rolla.app.stored_types import StoredGame
from monte_rolla.storage.backup import write_backup
from monte_rolla.storage.database import Database
from monte_rolla.storage.games import SqlGames
from tests.games import FIXTURES

FORMAT_1 = (FIXTURES / "backup-format-1.jsonl").read_bytes()
FORMAT_2 = (FIXTURES / "backup-format-2.jsonl").read_bytes()


def sealed(backup):
    """With a checksum that fits."""
    content = backup[: backup.rindex(b'{"sha256"')]
    return content + b'{"sha256": "%s"}\n' % hashlib.sha256(content).hexdigest().encode()


BACKUP = sealed(FORMAT_1.replace(b":1}", b":2}", 1))
"""The same work, as it is written today."""


def backup_of(database):
    write_backup(database, file := io.BytesIO())
    return file.getvalue()


def copies(count):
    opening, game, _, seal = BACKUP.splitlines(keepends=True)
    name = game.split(b'"')[5]
    games = (game.replace(b'"%s"' % name, b'"game%d"' % number, 1) for number in range(count))
    return sealed(b"".join([opening, *games, seal]))


@pytest.fixture
def restore(cli, tmp_path):
    def run(backup, url, **options):
        (tmp_path / "all.jsonl").write_bytes(backup)
        return cli("restore", "all.jsonl", "--database", url, **options)

    return run


@pytest.mark.parametrize(
    "resaved", [FORMAT_1, b"\xef\xbb\xbf" + FORMAT_1.replace(b"\n", b"\r\n")], ids=["", "BOM"]
)
def test_format_1_restores_whole_into_either_database(database_url, restore, resaved):
    assert (
        "Games restored: 1, and already there: 0. Boards restored: 1."
        in restore(resaved, database_url).stdout
    )
    assert (
        "Games restored: 0, and already there: 1. Boards restored: 0."
        in restore(resaved, database_url).stdout
    )
    with closing(Database(database_url)) as database:
        assert backup_of(database) == BACKUP


@pytest.mark.parametrize(
    ("spoiled", "cause"),
    [
        (BACKUP[:-80], "damaged"),
        (BACKUP.rsplit(b"\n", 2)[0], "damaged"),
        (BACKUP.replace(b"hill", b"hell"), "damaged"),
        (BACKUP.replace(b":2}", b":3}", 1), "newer"),
        (b"Players: red blue", "not a backup"),
        (BACKUP + BACKUP, "damaged"),
        (sealed(BACKUP.replace(b'"saved"', b'"kept"')), "damaged"),
    ],
    ids=["cut", "no checksum", "changed", "newer", "other", "twice", "sealed nonsense"],
)
def test_a_bad_backup_restores_nothing(home, restore, spoiled, cause):
    url = f"sqlite:///{home}/games.sqlite"
    assert cause in restore(spoiled, url, status=1).stderr
    with closing(Database(url)) as database:
        assert SqlGames(database).count() == 0


def test_a_restore_adds_later_actions_keeps_both_ways_of_a_fork_and_overwrites_none(database_url, restore):
    setup = json.dumps({"headers": "Players: red blue", "computers": {}})
    three, four, move = '{"kind":"roll","face":3}', '{"kind":"roll","face":4}', '{"kind":"move","origin":0}'
    theirs = {"behind": [three], "ahead": [three, move, four], "apart": [four]}
    with closing(Database()) as source, closing(Database(database_url)) as target:
        for name, actions in theirs.items():
            SqlGames(source).create(StoredGame(name, setup, "d", [three, move]))
            SqlGames(target).create(StoredGame(name, setup, "d", actions))
        SqlGames(source).create(StoredGame("broken", setup, "d", [move]))
        said = restore(backup_of(source), database_url)
        assert "Games restored: 2, and already there: 1." in said.stdout
        assert "do not open: 1 ('broken')" in said.stderr
        held = {
            name: SqlGames(target).load(name).actions for name, _ in SqlGames(target).listed("d", False, 0, 9)
        }
    assert [held.pop(name) for name in theirs] == [[three, move], [three, move, four], [four]]
    assert list(held.values()) == [[three, move]]


def test_format_2_restores_whole_with_its_children(database_url, restore):
    for count in (1, 0):
        assert f"Children restored: {count}." in restore(FORMAT_2, database_url).stdout
    with closing(Database(database_url)) as database:
        assert backup_of(database) == FORMAT_2


def test_a_restore_takes_the_family_of_a_page_of_release_1_1_0(database_url, restore):
    backup = (FIXTURES / "release-1.1.0" / "page-backup.jsonl").read_bytes()
    for count in (2, 0):
        assert f"Children restored: {count}." in restore(backup, database_url).stdout


@pytest.mark.skipif(os.name == "nt", reason="it limits the size of files")
def test_a_restore_that_runs_out_of_room_says_what_it_left_and_can_be_finished(home, restore):
    url = f"sqlite:///{home}/games.sqlite"
    cramped = (sys.executable, "-c", WITH_NO_ROOM.replace("(0, 0)", "(400_000, 400_000)"))
    said = restore(copies(2000), url, status=1, command=cramped)
    with closing(Database(url)) as database:
        count = SqlGames(database).count()
    assert 0 < count < 2000
    assert (f"restored: {count:,}," in said.stdout, f"Games left: {2000 - count:,}." in said.stderr) == (
        True,
        True,
    )
    assert f"Games restored: {2000 - count:,}," in restore(copies(2000), url).stdout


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
def test_a_backup_needs_no_room_and_no_right_to_write_at_home(home, tmp_path, cli, restore, trouble):
    with closing(Database(url := f"sqlite:///{tmp_path}/live/games.sqlite")):
        restore(BACKUP, url)
        if "log" in trouble:
            shutil.copytree(tmp_path / "live", home, ignore=shutil.ignore_patterns("*-shm"))
    if not home.exists():
        shutil.copytree(tmp_path / "live", home)
    for path in (*home.iterdir(), home) if trouble != "full" else ():
        path.chmod(0o500)
    script = WITH_NO_ROOM if trouble == "full" else WITHOUT_ROOTS_RIGHTS
    assert cli("backup", "-", command=(sys.executable, "-c", script)).stdout == BACKUP.decode()


def test_games_go_on_during_a_large_restore(home, tmp_path):
    (tmp_path / "many.jsonl").write_bytes(copies(2000))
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
