"""Every game and board as one file of JSON lines, which either database can take in.

The first line names the format, and the last holds the SHA-256 of all before it.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from monte_rolla.rules import MonteRollaError
from monte_rolla.storage.database import Database
from monte_rolla.storage.news import News
from monte_rolla.storage.schema import actions, boards, games, guests

FORMAT = 1
_NAME = "monte-rolla-backup"
_OPENING = f'{{"{_NAME}":'.encode()
_LONGEST_LINE = 64 * 1024**2

Item = dict[str, Any]


def may_replace(path: Path) -> bool:
    """Only an earlier backup is written over: a slip must not cost the database itself."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_OPENING)) in (_OPENING, b"")
    return True


def write_backup(database: Database, file: BinaryIO) -> Counter[str]:
    """A snapshot of one moment, however many games are being played meanwhile."""
    digest, counts = hashlib.sha256(), Counter[str]()
    with database.reading(snapshot=True) as connection:
        for item in _items(connection):
            line = json.dumps(item, separators=(",", ":")).encode() + b"\n"
            digest.update(line)
            file.write(line)
            counts[next(iter(item))] += 1
    file.write(json.dumps({"sha256": digest.hexdigest()}).encode() + b"\n")
    return counts


def _items(connection: Connection) -> Iterator[Item]:
    yield {_NAME: FORMAT}
    for game in connection.execute(select(games).order_by(games.c.id)).mappings():
        own = select(actions.c.body, actions.c.at).where(actions.c.game == game["id"]).order_by(actions.c.seq)
        devices = select(guests.c.device).where(guests.c.game == game["id"]).order_by(guests.c.device)
        yield {
            "game": dict(game),
            "actions": [list(row) for row in connection.execute(own)],
            "guests": list(connection.scalars(devices)),
        }
    for board in connection.execute(select(boards).order_by(boards.c.id)).mappings():
        yield {"board": dict(board)}


def restore_backup(database: Database, file: BinaryIO) -> Counter[str]:
    """Add what the database lacks, all or nothing. Nothing that it already holds is changed."""
    counts = Counter[str]()
    try:
        # Read it through first, so that no damaged line ever reaches the database.
        for _ in _read(file):
            pass
        file.seek(0)
        with database.writing() as connection:
            for item in _read(file):
                if "board" in item:
                    added = connection.execute(
                        database.insert_new(boards).returning(boards.c.id), item["board"]
                    )
                    counts["board"] += len(added.all())
                elif _restore_game(database, connection, item):
                    counts["game"] += 1
                else:
                    counts["kept"] += 1
    except (ValueError, KeyError, TypeError, IntegrityError):
        raise _damaged() from None
    return counts


def _restore_game(database: Database, connection: Connection, item: Item) -> bool:
    game_id = item["game"]["id"]
    is_new = connection.execute(database.insert_new(games).returning(games.c.id), item["game"]).first()
    held = list(
        connection.scalars(select(actions.c.body).where(actions.c.game == game_id).order_by(actions.c.seq))
    )
    rows = [
        {"game": game_id, "seq": seq, "body": body, "at": at}
        for seq, (body, at) in enumerate(item["actions"], 1)
    ]
    goes_further = len(rows) > len(held) and held == [row["body"] for row in rows[: len(held)]]
    if goes_further:
        connection.execute(actions.insert(), rows[len(held) :])
        News(database).announce(connection, [game_id])
    if is_new or goes_further:
        for device in item["guests"]:
            connection.execute(database.insert_new(guests), {"game": game_id, "device": device})
    return bool(is_new or goes_further)


def _read(file: BinaryIO) -> Iterator[Item]:
    first = file.readline(100)
    if not first.startswith(_OPENING):
        raise MonteRollaError("not-a-backup", "this file was not written by `monte-rolla backup`")
    if json.loads(first)[_NAME] > FORMAT:
        raise MonteRollaError("newer-backup", "this backup is from a newer Monte Rolla; upgrade this one")
    # A copy through Windows or a mail program may have changed the line ends.
    digest = hashlib.sha256(first.rstrip() + b"\n")
    while line := file.readline(_LONGEST_LINE).rstrip():
        item = json.loads(line)
        if item == {"sha256": digest.hexdigest()} and not file.read(100).strip():
            return
        digest.update(line + b"\n")
        yield item
    raise _damaged()


def _damaged() -> MonteRollaError:
    return MonteRollaError("backup-damaged", "the backup is damaged or cut short; nothing was restored")
