"""Solved tables as files: the user's own first, then those in this folder."""

import hashlib
import logging
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from monte_rolla.bots.table import Table, TableError
from monte_rolla.folders import data_folder
from monte_rolla.rules import Board, Position, Rules

SHIPPED = Path(__file__).parent
_MAX_BYTES = 256 * 1024**2

log = logging.getLogger("monte_rolla")


@dataclass(frozen=True)
class TableFolders:
    """A `TableSource` that looks in each folder in turn."""

    folders: tuple[Path, ...] = (SHIPPED,)

    async def for_game(self, position: Position) -> "TableFolders":
        return self

    def find(self, board: Board, rules: Rules) -> Table | None:
        return next(filter(None, self._candidates(board, rules)), None)

    def has_faulty(self, board: Board, rules: Rules) -> bool:
        return None in self._candidates(board, rules)

    def _candidates(self, board: Board, rules: Rules) -> list[Table | None]:
        found = []
        for path in (folder / name for folder in self.folders for name in _file_names(board, rules)):
            try:
                stat = path.stat()
            except OSError:
                continue
            found.append(_read(path, (stat.st_mtime_ns, stat.st_size), board, rules))
            if found[-1]:
                break
        return found


def installed_tables() -> TableFolders:
    try:
        return TableFolders((_own_folder(), SHIPPED))
    except ImportError:
        # With the standard library alone, the user's data folder is not known.
        return TableFolders()


def table_path(board: Board, rules: Rules) -> Path:
    """Where `solve` stores this game's table."""
    return _own_folder() / _file_names(board, rules)[0]


def _own_folder() -> Path:
    return data_folder() / "tables"


def _file_names(board: Board, rules: Rules) -> list[str]:
    """A table that was solved before its board had a name is still under the line's digest."""
    names = filter(None, (board.name, hashlib.sha256(board.line.encode()).hexdigest()[:16]))
    return [f"{'-'.join([name, *rules.words])}.table" for name in names]


@lru_cache(maxsize=4)
def _read(path: Path, version: tuple[int, int], board: Board, rules: Rules) -> Table | None:
    """`version` makes a table that has been solved again be read again."""
    try:
        with path.open("rb") as file:
            return Table(file.read(min(version[1], _MAX_BYTES)), board, rules)
    except (TableError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        log.warning("The table %s is not used: %s. `monte-rolla solve` writes it anew.", path, cause)
        return None
