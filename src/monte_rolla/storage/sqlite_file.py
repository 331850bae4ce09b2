"""SQLite's file: checking it, opening it to write or only to read, and keeping it to one server."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Engine, NullPool, create_engine, event

from monte_rolla.storage.errors import StorageError, explained, storage_error

BUSY_SECONDS = 10


def writing_engine(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        _check(path, "mode=ro")
    except OSError as error:
        raise storage_error("database-unwritable", str(path), error.strerror or "") from None
    except sqlite3.Error as error:
        # A crash may leave a journal, which the first writer rolls back.
        if error.sqlite_errorname != "SQLITE_READONLY_ROLLBACK":
            raise explained(error, str(path), with_detail=True) from None
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,
        connect_args={"isolation_level": None, "timeout": BUSY_SECONDS},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # FULL keeps an acknowledged commit through a power cut; secure_delete wipes a deleted game's names.
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


@contextmanager
def reading_engine(path: Path) -> Iterator[Engine]:
    """It needs neither room nor the right to write in the file's folder."""
    with ExitStack() as stack:
        source, mode = path, "mode=ro"
        try:
            try:
                _check(source, mode)
            except sqlite3.OperationalError:
                # Even a reader makes an index file beside the log. So no server has the file open.
                source, mode = stack.enter_context(_without_index(path))
                _check(source, mode)
        except sqlite3.Error as error:
            raise explained(error, str(path), with_detail=True) from None
        except OSError as error:
            raise StorageError("unreadable", f"cannot read {path}: {error.strerror}") from None
        yield create_engine("sqlite://", creator=lambda: _connect(source, mode), poolclass=NullPool)


@contextmanager
def _without_index(path: Path) -> Iterator[tuple[Path, str]]:
    """The file and mode to open. Neither takes a lock, so the file must stay as it is meanwhile."""
    path, before = path.resolve(), path.stat().st_mtime_ns
    logs = [
        log for end in ("-wal", "-journal") if (log := Path(f"{path}{end}")).exists() and log.stat().st_size
    ]
    if logs:
        # The latest actions may be in the log alone, and only a copy can take them in.
        with tempfile.TemporaryDirectory() as folder:
            for file in (path, *logs):
                shutil.copyfile(file, Path(folder) / file.name)
            yield Path(folder) / path.name, "mode=rw"
    else:
        yield path, "immutable=1"
    if path.stat().st_mtime_ns != before:
        raise StorageError("database-unavailable", f"{path} changed while it was read; try again")


@contextmanager
def one_server(path: Path, port: int) -> Iterator[None]:
    """Hold a lock that ends with the process. Servers on one file would hear nothing of each other."""
    try:
        # A tiny database is a lock that works on every system, and can name its holder's port.
        lock = sqlite3.connect(f"{path.resolve()}-server", isolation_level=None, timeout=0.2)
    except sqlite3.Error as error:
        raise explained(error, str(path), with_detail=True) from None
    with closing(lock):
        try:
            # On a full disk the lock still holds, without the port.
            with suppress(sqlite3.Error):
                lock.execute(f"PRAGMA user_version={port}")
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise explained(error, str(path), with_detail=True) from None
            (other,) = lock.execute("PRAGMA user_version").fetchone()
            message = f"Monte Rolla is already running on {path}, at http://127.0.0.1:{other}"
            raise StorageError("already-running", f"{message}; open that, or stop it first") from None
        yield


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?{mode}"
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=BUSY_SECONDS)


def _check(path: Path, mode: str) -> None:
    with closing(_connect(path, mode)) as reader:
        if reader.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise storage_error("database-damaged", str(path))
