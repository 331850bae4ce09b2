import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from harness.devices import Device
from harness.servers import Server
from monte_rolla import MonteRollaError
from monte_rolla.storage.backup import restore_backup, write_backup
from monte_rolla.storage.database import Database
from monte_rolla.storage.games import Entry, GameStore, StoredGame
from tests.games import FIXTURES

BACKUP = (FIXTURES / "backup-format-1.jsonl").read_bytes()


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
    ],
    ids=["cut", "no checksum", "changed", "newer", "other"],
)
def test_a_bad_backup_restores_nothing(database_url, spoiled, code):
    with closing(Database(database_url)) as database:
        with pytest.raises(MonteRollaError) as error:
            restore_backup(database, io.BytesIO(spoiled))
        assert (error.value.code, GameStore(database).count()) == (code, 0)


def test_a_restore_adds_later_actions_and_overwrites_none(database_url):
    with closing(Database()) as source, closing(Database(database_url)) as target:
        for name, theirs in {"behind": ["a"], "ahead": ["a", "b", "c"], "apart": ["x"]}.items():
            GameStore(source).create(StoredGame(name, "setup", "d", ["a"]))
            GameStore(source).append([Entry(name, 2, "b")])
            GameStore(target).create(StoredGame(name, "setup", "d", theirs))
        assert restore_backup(target, io.BytesIO(backup_of(source))) == {"game": 1, "kept": 2}
        held = [GameStore(target).load(name).actions for name in ("behind", "ahead", "apart")]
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
