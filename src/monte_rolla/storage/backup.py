"""Every game and board as one file of JSON lines, which either database can take in.

The first line names the format, and the last holds the SHA-256 of all before it.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, BinaryIO

from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import Connection, null, select

from monte_rolla.rules import MonteRollaError
from monte_rolla.storage.database import Database
from monte_rolla.storage.schema import actions, boards, games, guests

FORMAT = 1
_NAME = "monte-rolla-backup"
OPENING = f'{{"{_NAME}":'.encode()
_LONGEST_LINE = 64 * 1024**2

_Id = Annotated[str, Field(max_length=32)]
_Device = Annotated[str, Field(max_length=64)]


class _Game(BaseModel):
    id: _Id
    setup: str
    created: int
    starter: _Device | None


class _Board(BaseModel):
    id: _Id
    device: _Device
    name: str
    line: str
    saved: int


class GameLine(BaseModel):
    game: _Game
    actions: list[tuple[str, int]]
    guests: list[_Device]


class BoardLine(BaseModel):
    board: _Board


_LINE: TypeAdapter[GameLine | BoardLine] = TypeAdapter(GameLine | BoardLine)


def write_backup(database: Database, file: BinaryIO) -> Counter[str]:
    """A snapshot of one moment, however many games are being played meanwhile."""
    digest, counts = hashlib.sha256(), Counter[str]()
    with database.reading(snapshot=True) as connection:
        for item in _items(connection, has_devices=database.version != "0001"):
            line = json.dumps(item, separators=(",", ":")).encode() + b"\n"
            digest.update(line)
            file.write(line)
            counts[next(iter(item))] += 1
    file.write(json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n")
    return counts


def _items(connection: Connection, has_devices: bool) -> Iterator[dict[str, Any]]:
    """The database may not be migrated: it may lack devices, and a log may have a gap."""
    yield {_NAME: FORMAT}
    starter = games.c.starter if has_devices else null().label("starter")
    every_game = select(games.c.id, games.c.setup, games.c.created, starter).order_by(games.c.id)
    for game in connection.execute(every_game).mappings():
        own = select(actions.c.seq, actions.c.body, actions.c.at).order_by(actions.c.seq)
        log = connection.execute(own.where(actions.c.game == game["id"], actions.c.seq > 0))
        devices = select(guests.c.device).where(guests.c.game == game["id"]).order_by(guests.c.device)
        yield {
            "game": dict(game),
            "actions": [[body, at] for place, (seq, body, at) in enumerate(log, 1) if seq == place],
            "guests": list(connection.scalars(devices)) if has_devices else [],
        }
    if has_devices:
        for board in connection.execute(select(boards).order_by(boards.c.id)).mappings():
            yield {"board": dict(board)}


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
                yield _LINE.validate_json(line)
            digest.update(line + b"\n")
    except (ValueError, KeyError, TypeError):
        raise _damaged() from None
    if not is_sealed:
        raise _damaged()


def lines_of(file: BinaryIO) -> Iterator[bytes]:
    """Another kind of file is refused from its first bytes."""
    line = file.readline(100)
    if not line.startswith(OPENING):
        advice = "; unpack it first, with gunzip" if line.startswith(b"\x1f\x8b") else ""
        raise MonteRollaError("not-a-backup", f"this file was not written by `monte-rolla backup`{advice}")
    while line:
        yield line
        line = file.readline(_LONGEST_LINE)


def _damaged() -> MonteRollaError:
    return MonteRollaError("backup-damaged", "the backup is damaged or cut short; nothing was restored")
