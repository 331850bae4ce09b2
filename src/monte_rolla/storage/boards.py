"""Boards that devices have saved. A game holds its own copy of its board's line, never a link to these."""

import secrets
import time
from dataclasses import dataclass

from sqlalchemy import delete, select, update

from monte_rolla.storage.database import Database
from monte_rolla.storage.schema import boards


@dataclass(frozen=True)
class SavedBoard:
    id: str
    name: str
    line: str


@dataclass(frozen=True)
class BoardStore:
    """One device's boards."""

    database: Database
    device: str

    def listed(self) -> list[SavedBoard]:
        query = select(boards.c.id, boards.c.name, boards.c.line).where(boards.c.device == self.device)
        with self.database.reading() as connection:
            return [
                SavedBoard(*row)
                for row in connection.execute(query.order_by(boards.c.saved.desc(), boards.c.id))
            ]

    def add(self, name: str, line: str) -> SavedBoard:
        board = SavedBoard(secrets.token_urlsafe(12), name, line)
        with self.database.writing() as connection:
            connection.execute(
                boards.insert(), {**vars(board), "device": self.device, "saved": int(time.time())}
            )
        return board

    def change(self, board: SavedBoard) -> bool:
        """False if the device has no such board."""
        own = update(boards).where(boards.c.id == board.id, boards.c.device == self.device)
        with self.database.writing() as connection:
            return bool(
                connection.execute(
                    own.values(name=board.name, line=board.line, saved=int(time.time()))
                ).rowcount
            )

    def delete(self, board_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(boards).where(boards.c.id == board_id, boards.c.device == self.device))


def everyones_boards(database: Database) -> list[tuple[SavedBoard, str]]:
    """Every board and its device, the latest first."""
    with database.reading() as connection:
        rows = connection.execute(select(boards).order_by(boards.c.saved.desc(), boards.c.id))
        return [(SavedBoard(row.id, row.name, row.line), row.device) for row in rows]
