"""Finding a game's solved table: the user's own first, then those in this folder."""

import hashlib
import logging
from functools import lru_cache
from pathlib import Path

from monte_rolla.bots.table import Table, TableError
from monte_rolla.folders import data_folder
from monte_rolla.rules import Board, Rules

_SHIPPED = Path(__file__).parent
_MAX_BYTES = 256 * 1024**2

log = logging.getLogger("monte_rolla")


def table_path(board: Board, rules: Rules) -> Path:
    """Where `solve` stores this game's table."""
    name = board.name or hashlib.sha256(board.line.encode()).hexdigest()[:16]
    return data_folder() / "tables" / f"{'-'.join([name, *rules.words])}.table"


def find_table(board: Board, rules: Rules) -> Table | None:
    return next((found for found in _candidates(board, rules) if isinstance(found, Table)), None)


def has_faulty_table(board: Board, rules: Rules) -> bool:
    return any(found is None for found in _candidates(board, rules))


def _candidates(board: Board, rules: Rules) -> list[Table | None]:
    own = table_path(board, rules)
    found = []
    for path in (own, _SHIPPED / own.name):
        try:
            stat = path.stat()
        except OSError:
            continue
        found.append(_read(path, (stat.st_mtime_ns, stat.st_size), board, rules))
        if found[-1]:
            break
    return found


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
