"""Writing a whole database as a backup."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO

from sqlalchemy import Connection, case, null, select

from monte_rolla.app.backup_file import BackupWriter, BoardLine, BoardRow, FamilyLine, GameLine, GameRow, Line
from monte_rolla.app.family_rows import KINDS
from monte_rolla.storage.database import Database
from monte_rolla.storage.schema import actions, boards, families, games, guests


def write_backup(database: Database, file: BinaryIO) -> Counter[str]:
    """A snapshot of one moment, however many games are being played meanwhile."""
    counts, writer = Counter[str](), BackupWriter()
    with database.reading(snapshot=True) as connection:
        file.write(writer.opening)
        for line in _lines(connection, str(database.version)):
            counts[
                line.kind
                if isinstance(line, FamilyLine)
                else "game"
                if isinstance(line, GameLine)
                else "board"
            ] += 1
            file.write(writer.line(line))
        file.write(writer.seal())
    return counts


def _lines(connection: Connection, version: str) -> Iterator[Line]:
    """The database may not be migrated: it may lack devices or families, and a log may have a gap."""
    yield from _games_and_boards(connection, has_devices=version >= "0002")
    if version >= "0004":
        order = case({kind: place for place, kind in enumerate(KINDS)}, value=families.c.kind)
        every_row = select(families).order_by(families.c.owner, order, families.c.name, families.c.part)
        for row in connection.execute(every_row):
            yield FamilyLine(row.kind, row.owner, json.loads(row.body))


def _games_and_boards(connection: Connection, has_devices: bool) -> Iterator[Line]:
    starter = games.c.starter if has_devices else null().label("starter")
    every_game = select(games.c.id, games.c.setup, games.c.created, starter).order_by(games.c.id)
    for game in connection.execute(every_game):
        own = select(actions.c.seq, actions.c.body, actions.c.at).order_by(actions.c.seq)
        log = connection.execute(own.where(actions.c.game == game.id, actions.c.seq > 0))
        devices = select(guests.c.device).where(guests.c.game == game.id).order_by(guests.c.device)
        yield GameLine(
            GameRow(*game),
            [(body, at) for place, (seq, body, at) in enumerate(log, 1) if seq == place],
            list(connection.scalars(devices)) if has_devices else [],
        )
    if has_devices:
        for board in connection.execute(select(boards).order_by(boards.c.id)):
            yield BoardLine(BoardRow(*board))
