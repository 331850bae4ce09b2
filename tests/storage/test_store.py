"""Each test runs on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, text
from sqlalchemy.exc import IntegrityError

from monte_rolla.app.stored_types import Changes, Entry, StoredGame, checksum_of
from monte_rolla.storage.database import Database, migrate
from monte_rolla.storage.errors import StorageError
from monte_rolla.storage.games import SqlGames
from monte_rolla.storage.schema import metadata


@pytest.fixture
def store(database_url):
    with closing(Database(database_url)) as database:
        yield SqlGames(database)


def test_migrations_build_the_schema(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def first_schema(database_url, *numbers):
    """With one game, whose actions have these numbers."""
    engine = create_engine(database_url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        migrate(connection, "0001")
        connection.execute(text("INSERT INTO games VALUES ('g', 'setup', 1)"))
        for seq in numbers:
            connection.execute(text(f"INSERT INTO actions VALUES ('g', {seq}, '{'abcde'[seq - 1]}', 2)"))
    engine.dispose()


@pytest.mark.parametrize(("numbers", "kept"), [((1, 2, 4, 5), "ab"), ((1, 3, 5), "a"), ((2, 3), "")])
def test_a_game_with_a_gap_goes_on_from_the_gap_and_no_row_is_dropped(database_url, numbers, kept):
    first_schema(database_url, *numbers)
    with closing(Database(database_url)) as database:
        store = SqlGames(database)
        assert store.append([Entry("g", len(kept) + 1, "x", checksum_of(kept))]) == [True]
        assert store.load("g").actions == [*kept, "x"]
        with database.reading() as connection:
            assert connection.scalar(text("SELECT count(*) FROM actions")) == len(numbers) + 1


def test_the_database_itself_refuses_a_gap_and_another_history(store):
    store.create(StoredGame("g", "setup", "d", ["a", "b"]))
    for seq in (4, 0):
        with pytest.raises(IntegrityError), store.database.writing() as connection:
            connection.execute(text(f"INSERT INTO actions (game, seq, body, at) VALUES ('g', {seq}, 'x', 1)"))
    entries = [Entry("g", seq, "c", checksum_of(seen)) for seq, seen in ((4, "ab"), (3, "xb"), (3, "ab"))]
    assert store.append(entries) == [False, False, True]


@pytest.mark.parametrize(
    ("seen", "new"), [("", ["a", "b"]), ("a", ["b"]), ("ab", []), ("abc", None), ("x", None), ("xb", None)]
)
def test_a_reader_learns_what_is_new_or_that_its_log_is_gone(store, seen, new):
    store.create(StoredGame("g", "setup", "d", ["a", "b"]))
    assert store.changes("g", len(seen), checksum_of(seen)) == Changes("d", new)


def test_games_from_the_first_schema_come_through(database_url):
    first_schema(database_url, 1)
    with closing(Database(database_url)) as database:
        assert SqlGames(database).load("g") == StoredGame("g", "setup", None, ["a"])
        assert SqlGames(database).listed("anyone", True, 0, 9) == [("g", 2)]
        assert SqlGames(database).listed("anyone", False, 0, 9) == []


def test_a_newer_database_is_refused(store, database_url):
    with store.database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StorageError, match="newer Monte Rolla"):
        Database(database_url)


def test_text_stays_text(store):
    store.create(StoredGame("g", "Léa'); DROP TABLE games; --", "d", ["%s :a"]))
    assert store.load("g") == StoredGame("g", "Léa'); DROP TABLE games; --", "d", ["%s :a"])


def test_one_of_many_racing_actions_is_stored(store):
    store.create(StoredGame("g", "setup", "d"))
    with ThreadPoolExecutor(8) as pool:
        stored = list(pool.map(lambda n: store.append([Entry("g", 1, str(n))])[0], range(8)))
    assert store.load("g").actions == [str(stored.index(True))]
    assert sum(stored) == 1


def test_a_deleted_game_does_not_spoil_its_batch(store):
    store.create(StoredGame("g", "setup", "d"))
    assert store.append([Entry("gone", 1, "a"), Entry("g", 1, "b"), Entry("g", 1, "c")]) == [
        False,
        True,
        False,
    ]
    assert store.load("g").actions == ["b"]
