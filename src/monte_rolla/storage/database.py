"""Opening a database safely, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from monte_rolla.extras import missing_extra
from monte_rolla.folders import data_folder
from monte_rolla.storage.errors import StorageError, explained, storage_error

_MIGRATIONS = Path(__file__).parent / "migrations"
_BUSY_SECONDS = 10
_MIGRATION_LOCK = 0x4D6F6E7465


class Database:
    """A checked and migrated database. With no URL, it is the SQLite file in the data folder."""

    def __init__(self, url: str | None = None, must_exist: bool = False) -> None:
        self.url = _parse_url(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.where = self.url.set(query={}).render_as_string() if self.is_postgres else str(self.url.database)
        if must_exist and not self.is_postgres and not Path(self.where).is_file():
            raise StorageError("no-database", f"there is no database at {self.where}")
        self._one_writer: AbstractContextManager[Any] = (
            nullcontext() if self.is_postgres else threading.Lock()
        )
        self.engine = _postgres_engine(self.url) if self.is_postgres else _sqlite_engine(self.url)
        try:
            self._migrate()
        except SQLAlchemyError as error:
            self.close()
            raise explained(error, self.where, with_detail=True) from None

    def close(self) -> None:
        self.engine.dispose()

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
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}").all()

    def insert_new(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that passes over rows whose key is taken."""
        insert = postgresql.insert(table) if self.is_postgres else sqlite.insert(table)
        return insert.on_conflict_do_nothing()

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
            tables = inspect(connection).get_table_names()
            if "alembic_version" in tables:
                _check_version(connection.scalar(text("SELECT version_num FROM alembic_version")), self.where)
            elif tables and not self.is_postgres:
                raise StorageError("foreign-database", f"{self.where} belongs to another program")
            migrate(connection)
        if not self.is_postgres:
            # Only now is the file known to be ours to change.
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")


def migrate(connection: Connection, revision: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _check_version(version: str | None, where: str) -> None:
    if version not in {script.revision for script in ScriptDirectory(str(_MIGRATIONS)).walk_revisions()}:
        raise StorageError("newer-database", f"{where} was written by a newer Monte Rolla; upgrade this one")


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


def _sqlite_engine(url: URL) -> Engine:
    _check_file(Path(str(url.database)))
    engine = create_engine(
        url, hide_parameters=True, connect_args={"isolation_level": None, "timeout": _BUSY_SECONDS}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # FULL keeps an acknowledged commit through a power cut; secure_delete wipes a deleted game's names.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _check_file(path: Path) -> None:
    """Look for damage through a connection that cannot write."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        with closing(
            sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=_BUSY_SECONDS)
        ) as reader:
            (verdict,) = reader.execute("PRAGMA quick_check(1)").fetchone()
    except OSError as error:
        raise storage_error("database-unwritable", str(path), error.strerror or "") from None
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_READONLY_ROLLBACK":
            return  # A crash left a journal, which the first writer rolls back.
        raise explained(error, str(path), with_detail=True) from None
    if verdict != "ok":
        raise storage_error("database-damaged", str(path))
