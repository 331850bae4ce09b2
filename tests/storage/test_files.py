"""What can go wrong with SQLite's file."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from harness.devices import Device
from harness.servers import Server
from monte_rolla.app.stored_types import Entry, StoredGame, checksum_of
from monte_rolla.storage.database import Database
from monte_rolla.storage.errors import StorageError
from monte_rolla.storage.games import SqlGames
from tests.games import FIXTURES


@pytest.fixture
def path(home):
    with closing(Database()) as database:
        SqlGames(database).create(StoredGame("g", "Philippine", "d", ["a" * 100] * 500))
    return home / "games.sqlite"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:-9000],
        lambda data: data[:8192] + bytes(30_000),
    ],
)
def test_a_damaged_file_is_named_and_left_as_it_was(path, spoil, cli):
    path.write_bytes(damaged := spoil(path.read_bytes()))
    message = cli("serve", "--no-browser", "--port", 0, status=1).stderr
    assert f"{path}: it is damaged" in message
    assert path.read_bytes() == damaged


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = (tmp_path / "other.db").read_bytes()
    with pytest.raises(StorageError, match="another program"):
        Database(f"sqlite:///{tmp_path}/other.db")
    assert (tmp_path / "other.db").read_bytes() == before


def test_a_folder_that_cannot_be_made_is_named(home, cli):
    home.write_text("a file in the way")
    assert "cannot be written" in cli("serve", "--no-browser", "--port", 0, status=1).stderr


@pytest.mark.parametrize(
    ("pragma", "code"), [("max_page_count=1", "disk-full"), ("query_only=ON", "database-unwritable")]
)
def test_a_failed_write_says_why_and_changes_nothing(path, pragma, code):
    with closing(Database()) as database:
        database.engine.dispose()
        event.listen(database.engine, "connect", lambda connection, _: connection.execute(f"PRAGMA {pragma}"))
        with pytest.raises(StorageError) as error:
            SqlGames(database).append([Entry("g", 501, "b" * 50_000, checksum_of(["a" * 100] * 500))])
        assert error.value.code == code
        assert len(SqlGames(database).load("g").actions) == 500


def test_commits_wait_for_the_disk(path):
    with closing(Database()) as database, database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_deleted_name_leaves_the_disk(path):
    with closing(Database()) as database:
        SqlGames(database).create(StoredGame("h", "Philippine", "d"))
        for game in "gh":
            SqlGames(database).delete(game)
        assert not any(b"Philippine" in file.read_bytes() for file in path.parent.iterdir())


def test_a_second_server_is_sent_to_the_first_until_that_has_gone(home, cli):
    with Server(home) as first:
        assert f"at {first.url}; open that" in cli("serve", "--no-browser", "--port", 0, status=1).stderr
    with Server(home) as second, Device(second.url) as device:
        assert device.start()["seq"] == 0


def old_database(home, version, cli, through_backup):
    home.mkdir()
    path = home / ("old.sqlite" if through_backup else "games.sqlite")
    with closing(sqlite3.connect(path)) as old:
        old.executescript((FIXTURES / f"database-{version}.sql").read_text("utf-8"))
    if through_backup:
        before = path.read_bytes()
        cli("backup", "all.jsonl", "--database", f"sqlite:///{path}")
        assert path.read_bytes() == before
        cli("restore", "all.jsonl")


@pytest.mark.parametrize("through_backup", [False, True])
def test_a_game_that_the_release_broke_is_offered_up_to_its_gap(home, cli, through_backup):
    old_database(home, "0002-with-gap", cli, through_backup)
    with Server(home) as server, Device(server.url, "h" * 43) as device:
        broken, whole = sorted(
            (g["view"] for g in device.call("GET", "/games")["games"]), key=lambda v: v["seq"]
        )
        assert (broken["seq"], whole["seq"]) == (4, 7)
        assert [seat["marbles"] for seat in broken["seats"]] == [[0, 1], [0, 6]]
        assert device.finish(broken)["winner"]


@pytest.mark.parametrize("through_backup", [False, True])
@pytest.mark.parametrize("version", ["0001", "0002", "0003", "0004"])
def test_a_database_of_each_version_opens_whole_and_plays_on(home, version, cli, through_backup):
    old_database(home, version, cli, through_backup)
    with Server(home) as server, Device(server.url, "s" * 43) as device:
        (saved,) = device.call("GET", "/games")["games"]
        assert saved["view"]["seats"][0]["name"] == "Léa"
        assert device.get(f"/api/games/{saved['id']}/record").text.endswith(
            "red 3 0-3\nblue 6+1 0-7\nred 2\n"
        )
        assert device.finish(saved["view"])["winner"]
        boards = [board["name"] for board in device.call("GET", "/boards")["boards"]]
        assert boards == ([] if version == "0001" else ["Léa's hill"])
        children = device.call("GET", "/children")["children"]
        prizes = [(each["shells"], each["puzzles"], each["helps"]) for each in children]
        assert prizes == [(4, ["ride-2"], ["counting"])] * (version == "0004")
