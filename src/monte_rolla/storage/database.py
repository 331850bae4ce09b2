"""Opening a database safely, and its transactions."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, inspect, make_url, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from monte_rolla.extras import missing_extra
from monte_rolla.folders import data_folder
from monte_rolla.storage import sqlite_file
from monte_rolla.storage.errors import StorageError, explained
from monte_rolla.storage.schema import actions

_MIGRATIONS = Path(__file__).parent / "migrations"
_MIGRATION_LOCK = 0x4D6F6E7465


class Database:
    """A checked and migrated database. With no URL, it is the SQLite file in the data folder.

    With `read_only` nothing is written, so it stays at its `version`, which may be an older one.
    """

    def __init__(self, url: str | None = None, must_exist: bool = False, read_only: bool = False) -> None:
        self.url = _parse_url(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.where = self.url.set(query={}).render_as_string() if self.is_postgres else str(self.url.database)
        if (must_exist or read_only) and not self.is_postgres and not os.path.isfile(self.where):  # noqa: PTH113
            raise self._missing()
        self._one_writer: AbstractContextManager[Any] = (
            nullcontext() if self.is_postgres else threading.Lock()
        )
        with ExitStack() as held:
            if self.is_postgres:
                self.engine = _postgres_engine(self.url)
            elif read_only:
                self.engine = held.enter_context(sqlite_file.reading_engine(Path(self.where)))
            else:
                self.engine = sqlite_file.writing_engine(Path(self.where))
            held.callback(self.engine.dispose)
            try:
                if not read_only:
                    self._migrate()
                with self.engine.connect() as connection:
                    self.version = self._checked_version(connection)
            except SQLAlchemyError as error:
                raise explained(error, self.where, with_detail=True) from None
            if self.version is None:
                raise self._missing()
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def keep_to_one_server(self, port: int) -> None:
        """Until it is closed. PostgreSQL takes any number."""
        if not self.is_postgres:
            self._held.enter_context(sqlite_file.one_server(Path(self.where), port))

    def check_alive(self) -> None:
        with self.reading() as connection:
            connection.execute(select(actions).limit(1)).all()

    def give_way(self) -> None:
        """Long work calls this between short transactions: SQLite's waiting writers look every 25 ms."""
        if not self.is_postgres:
            time.sleep(0.03)

    @contextmanager
    def reading(self, snapshot: bool = False) -> Iterator[Connection]:
        """With `snapshot`, every query sees the database as the first one did."""
        with _explaining(), self.engine.connect() as connection:
            if snapshot and self.is_postgres:
                connection.execution_options(isolation_level="REPEATABLE READ")
            elif snapshot:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with _explaining(), self._transaction() as connection:
            yield connection

    def wipe_deleted(self) -> None:
        """SQLite's log keeps old pages, and the names in them, until it is emptied."""
        if not self.is_postgres:
            with _explaining(), self._one_writer, self.engine.connect() as connection:
                # A backup may be reading. Games must not wait for it, and the log is reused soon enough.
                connection.exec_driver_sql("PRAGMA busy_timeout=50")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                connection.exec_driver_sql(f"PRAGMA busy_timeout={sqlite_file.BUSY_SECONDS * 1000}").all()

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    def insert_new(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that passes over rows whose key is taken."""
        return self.insert(table).on_conflict_do_nothing()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._one_writer, self.engine.begin() as connection:
            if not self.is_postgres:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def _migrate(self) -> None:
        with self._transaction() as connection:
            if self.is_postgres:
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            self._checked_version(connection)
            migrate(connection)
        if not self.is_postgres:
            # Only now is the file known to be ours to change.
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def _checked_version(self, connection: Connection) -> str | None:
        """None for a database that is still empty."""
        tables = inspect(connection).get_table_names()
        if "alembic_version" not in tables:
            if tables and not self.is_postgres:
                raise StorageError("foreign-database", f"{self.where} belongs to another program")
            return None
        version = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
        if version not in {script.revision for script in ScriptDirectory(str(_MIGRATIONS)).walk_revisions()}:
            message = f"{self.where} was written by a newer Monte Rolla; upgrade this one"
            raise StorageError("newer-database", message)
        return version

    def _missing(self) -> StorageError:
        return StorageError("no-database", f"there is no database at {self.where}")


def migrate(connection: Connection, revision: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise
    except SQLAlchemyError as error:
        raise explained(error, "the database") from None


def _parse_url(address: str | None) -> URL:
    if not address:
        return URL.create("sqlite", database=str(data_folder() / "games.sqlite"))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=url.database)
    raise StorageError("bad-database", "give the database as sqlite:///FILE or postgresql://USER@HOST/NAME")


def _postgres_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url, pool_pre_ping=True, hide_parameters=True, connect_args={"connect_timeout": 5}
        )
    except ImportError:
        raise missing_extra("PostgreSQL", "postgres") from None
