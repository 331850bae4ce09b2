"""Games and boards as one file of JSON lines, which every kind of store can take in.

The first line names the format, and the last holds the SHA-256 of all before it.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any, BinaryIO, TypeVar

from monte_rolla.rules import MonteRollaError

T = TypeVar("T")

FORMAT = 1
_NAME = "monte-rolla-backup"
OPENING = f'{{"{_NAME}":'.encode()
_LONGEST_LINE = 64 * 1024**2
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


def format_backup(lines: Iterable[GameLine | BoardLine]) -> Iterator[bytes]:
    digest = hashlib.sha256(opening := _json({_NAME: FORMAT}))
    yield opening
    for line in lines:
        digest.update(text := _json(vars(line)))
        yield text
    yield json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n"


def read_backup(lines: Iterable[bytes]) -> Iterator[GameLine | BoardLine]:
    """Only a reading that reaches the end has shown the file to be sound."""
    digest, is_sealed = hashlib.sha256(), False
    try:
        # A copy through Windows or a mail program may have changed the line ends.
        for number, line in enumerate(filter(None, map(bytes.rstrip, lines))):
            if is_sealed:
                raise _damaged()
            if number == 0:
                if json.loads(line)[_NAME] > FORMAT:
                    message = "this backup is from a newer Monte Rolla; upgrade this one"
                    raise MonteRollaError("newer-backup", message)
            elif line.startswith(b'{"sha256"') and json.loads(line)["sha256"] == digest.hexdigest():
                is_sealed = True
            else:
                yield _parsed(json.loads(line))
            digest.update(line + b"\n")
    except (ValueError, KeyError, TypeError, RecursionError):
        raise _damaged() from None
    if not is_sealed:
        raise _damaged()


def lines_of(file: BinaryIO) -> Iterator[bytes]:
    """Another kind of file is refused from its first bytes."""
    line = file.readline(100).removeprefix(b"\xef\xbb\xbf")
    if not line.startswith(OPENING):
        advice = "; unpack it first, with gunzip" if line.startswith(b"\x1f\x8b") else ""
        raise MonteRollaError("not-a-backup", f"this file is not a backup of Monte Rolla{advice}")
    while line:
        yield line
        line = file.readline(_LONGEST_LINE)


def _json(item: object) -> bytes:
    return json.dumps(item, separators=(",", ":"), default=asdict).encode() + b"\n"


def _parsed(item: dict[str, Any]) -> GameLine | BoardLine:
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
