"""Children, games and boards as one file of JSON lines, which every kind of store can take in.

The first line names the format, and the last holds the SHA-256 of all before it.
"""

import hashlib
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from monte_rolla.app.family_rows import KINDS
from monte_rolla.app.stored_types import RowKind
from monte_rolla.rules import MonteRollaError

T = TypeVar("T")

FORMAT = 2
_NAME = "monte-rolla-backup"
OPENING = f'{{"{_NAME}":'.encode()
OPENING_SIZE = 100
"""This much of a file shows whether it is a backup."""
_ENCODING = "utf-8-sig"
_LONGEST_LINE = 16 * 1024**2
# A batch is stored in one commit, for which a live move may have to wait.
_BATCH_SIZE, _BATCH_LINES = 128 * 1024, 50
_LONGEST_ID, _LONGEST_DEVICE = 32, 64


@dataclass(frozen=True)
class GameRow:
    id: str
    setup: str
    created: int
    starter: str | None


@dataclass(frozen=True)
class BoardRow:
    id: str
    device: str
    name: str
    line: str
    saved: int


@dataclass(frozen=True)
class GameLine:
    game: GameRow
    actions: list[tuple[str, int]]
    """Each with its time."""
    guests: list[str]


@dataclass(frozen=True)
class BoardLine:
    board: BoardRow


@dataclass(frozen=True)
class FamilyLine:
    kind: RowKind
    device: str
    fields: dict[str, Any]


Line = GameLine | BoardLine | FamilyLine


class BackupWriter:
    """Gives a backup piece by piece: the opening, the lines, and the seal."""

    def __init__(self) -> None:
        self.opening = _json({_NAME: FORMAT})
        self._digest = hashlib.sha256(self.opening)

    def line(self, line: Line) -> bytes:
        self._digest.update(text := _json(vars(line)))
        return text

    def seal(self) -> bytes:
        return json.dumps({"sha256": self._digest.hexdigest()}).encode() + b"\n"


class BackupReader:
    """Reads a file from its start, as often as it is asked to, and holds one batch at a time."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        check_opening(file.read(OPENING_SIZE))
        # An editor or a mail program may have added a byte order mark, or changed the line ends.
        self._text = io.TextIOWrapper(file, _ENCODING, errors="replace")
        self.old_family: object = None
        """What release 1.1.0 put beside the checksum. Known after one reading."""

    def batches(self) -> Iterator[list[Line]]:
        """Only a reading that reaches the end has shown the file to be sound."""
        batch: list[Line] = []
        size = 0
        try:
            for line, length in self._lines():
                batch.append(line)
                if (size := size + length) >= _BATCH_SIZE or len(batch) == _BATCH_LINES:
                    yield batch
                    batch, size = [], 0
        except (ValueError, KeyError, TypeError, RecursionError):
            raise _damaged() from None
        if batch:
            yield batch

    def _lines(self) -> Iterator[tuple[Line, int]]:
        self._text.seek(0)
        lines = filter(None, map(str.rstrip, iter(lambda: self._text.readline(_LONGEST_LINE), "")))
        if json.loads(opening := next(lines))[_NAME] > FORMAT:
            raise MonteRollaError("newer-backup", "this backup is from a newer Monte Rolla; upgrade this one")
        digest = hashlib.sha256(f"{opening}\n".encode())
        for line in lines:
            item = _of(dict, json.loads(line))
            if item.get("sha256") == digest.hexdigest() and not any(lines):
                self.old_family = item.get("family")
                return
            yield _parsed(item), len(line)
            digest.update(f"{line}\n".encode())
        raise _damaged()


def check_opening(start: bytes) -> None:
    """Another kind of file is refused from its first bytes."""
    if not start.decode(_ENCODING, errors="replace").startswith(OPENING.decode()):
        message = "this file is not a backup of Monte Rolla; if it is a packed one, unpack it first"
        raise MonteRollaError("not-a-backup", message)


def _json(item: object) -> bytes:
    return json.dumps(item, separators=(",", ":"), default=vars).encode() + b"\n"


def _parsed(item: dict[str, Any]) -> Line:
    if "kind" in item:
        if item["kind"] not in KINDS:
            raise ValueError(item["kind"])
        return FamilyLine(item["kind"], _text(item["device"], _LONGEST_DEVICE), _of(dict, item["fields"]))
    if "board" in item:
        board = item["board"]
        owned = _text(board["id"], _LONGEST_ID), _text(board["device"], _LONGEST_DEVICE)
        return BoardLine(BoardRow(*owned, _text(board["name"]), _text(board["line"]), _time(board["saved"])))
    game = item["game"]
    starter = None if game["starter"] is None else _text(game["starter"], _LONGEST_DEVICE)
    return GameLine(
        GameRow(_text(game["id"], _LONGEST_ID), _text(game["setup"]), _time(game["created"]), starter),
        [(_text(body), _time(at)) for body, at in _of(list, item["actions"])],
        [_text(device, _LONGEST_DEVICE) for device in _of(list, item["guests"])],
    )


def _of(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def _text(value: object, longest: int = _LONGEST_LINE) -> str:
    text = _of(str, value)
    # No database takes half a surrogate pair, which `encode` refuses, and PostgreSQL takes no zero.
    if len(text) > longest or b"\0" in text.encode():
        raise ValueError(text)
    return text


def _time(value: object) -> int:
    if not 0 <= (seconds := _of(int, value)) < 2**37:
        raise ValueError(seconds)
    return seconds


def _damaged() -> MonteRollaError:
    return MonteRollaError("backup-damaged", "the backup is damaged or cut short; nothing was restored")
