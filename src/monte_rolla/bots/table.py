"""A solved table: the mover's chance in every two-player position, and the file that holds it.

docs/solver.md describes the format. Rows are packed one by one, so a decision unpacks only the few it needs.
"""

import hashlib
import json
import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import add
from typing import Protocol

from monte_rolla.rules import Board, MonteRollaError, Rules
from monte_rolla.rules.marbles import Marbles

FORMAT = 1
SCALE = 65_535
BIAS = 128
"""Added to each difference, so that small ones of either sign leave the high byte at zero."""

MAGIC = b"Monte Rolla table\n"
_DIGEST_BYTES = 32


class TableError(MonteRollaError):
    """A table that must not be used."""


def standing_spaces(board: Board) -> list[int]:
    return [space for space, capacity in enumerate(board.capacity) if capacity]


def pairs_of(board: Board) -> list[tuple[int, int]]:
    """Every pair of spaces, in the order of a table's rows and columns."""
    spaces = standing_spaces(board)
    return [(rear, front) for index, front in enumerate(spaces) for rear in spaces[: index + 1]]


def table_bytes(board: Board, rules: Rules, residual: float, packed_rows: Iterable[bytes]) -> bytes:
    rows = list(packed_rows)
    stamp = {"format": FORMAT, "board": board.line, "rules": str(rules), "residual": residual}
    content = MAGIC + json.dumps({**stamp, "rows": list(map(len, rows))}).encode() + b"\n" + b"".join(rows)
    return content + hashlib.sha256(content).digest()


class Table:
    sixes = 99

    def __init__(self, data: bytes, board: Board, rules: Rules) -> None:
        """Check a table's file against the board and rules that it is wanted for."""
        content, digest = data[:-_DIGEST_BYTES], data[-_DIGEST_BYTES:]
        if not data.startswith(MAGIC) or hashlib.sha256(content).digest() != digest:
            raise TableError("table-damaged", "it is damaged")
        line, _, self._packed = content[len(MAGIC) :].partition(b"\n")
        header = json.loads(line)
        if header["format"] != FORMAT:
            raise TableError("table-newer", "it was written by a newer Monte Rolla")
        if (header["board"], header["rules"]) != (board.line, str(rules)):
            raise TableError("table-mismatched", "it is for another board or other rules")
        self._starts = list(accumulate(header["rows"], initial=0))
        self._index = {pair: index for index, pair in enumerate(pairs_of(rules.applied_to(board)))}
        self._rows: dict[int, array[int]] = {}

    def chances(self, marbles: Marbles, seat: int) -> tuple[float, float]:
        mover = self.row(self._index[marbles[seat]])[self._index[marbles[1 - seat]]] / SCALE
        return (1 - mover, mover) if seat else (mover, 1 - mover)

    def row(self, index: int) -> Sequence[int]:
        if index not in self._rows:
            self._rows[index] = _unpacked(self._packed[self._starts[index] : self._starts[index + 1]])
        return self._rows[index]


class TableSource(Protocol):
    """Where solved tables come from. Slow jobs take it along, so it must be picklable."""

    def find(self, board: Board, rules: Rules) -> Table | None: ...

    def has_faulty(self, board: Board, rules: Rules) -> bool:
        """Whether a table for this game was found that cannot be used."""


@dataclass(frozen=True)
class OneTable:
    """A `TableSource` for one game, whose table has been looked for already."""

    table: Table | None = None

    def find(self, board: Board, rules: Rules) -> Table | None:
        return self.table

    def has_faulty(self, board: Board, rules: Rules) -> bool:
        return False


def _unpacked(packed: bytes) -> "array[int]":
    planes = zlib.decompress(packed)
    joined = bytearray(len(planes))
    joined[0::2], joined[1::2] = planes[: len(planes) // 2], planes[len(planes) // 2 :]
    differences = array("H", joined)
    if sys.byteorder == "big":
        differences.byteswap()
    values = array("H")
    previous = [0]
    while len(values) < len(differences):
        run = differences[len(values) : len(values) + len(previous)]
        previous = [value & SCALE for value in map(add, previous, accumulate(d - BIAS for d in run))]
        values.extend(previous)
        previous.append(previous[-1])
    return values
