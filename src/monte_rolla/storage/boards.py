"""Boards that devices have saved. A game holds its own copy of its board's line, never a link to these."""

from dataclasses import dataclass

from sqlalchemy import delete, select, update

from monte_rolla.app.stored_types import SavedBoard
from monte_rolla.storage.database import Database
from monte_rolla.storage.schema import boards

_LATEST_FIRST = select(boards).order_by(boards.c.saved.desc(), boards.c.id)


@dataclass(frozen=True)
class SqlBoards:
    database: Database

    def listed(self, device: str) -> list[SavedBoard]:
        with self.database.reading() as connection:
            rows = connection.execute(_LATEST_FIRST.where(boards.c.device == device))
            return [SavedBoard(row.id, row.name, row.line) for row in rows]

    def find(self, board_id: str) -> SavedBoard | None:
        with self.database.reading() as connection:
            row = connection.execute(select(boards).where(boards.c.id == board_id)).first()
        return SavedBoard(row.id, row.name, row.line) if row else None

    def everyones(self) -> list[tuple[SavedBoard, str]]:
        """Every board and its device."""
        with self.database.reading() as connection:
            return [
                (SavedBoard(row.id, row.name, row.line), row.device)
                for row in connection.execute(_LATEST_FIRST)
            ]

    def add(self, device: str, board: SavedBoard, at: int) -> None:
        with self.database.writing() as connection:
            connection.execute(boards.insert(), {**vars(board), "device": device, "saved": at})

    def change(self, device: str, board: SavedBoard, at: int) -> bool:
        own = update(boards).where(boards.c.id == board.id, boards.c.device == device)
        with self.database.writing() as connection:
            return bool(connection.execute(own.values(name=board.name, line=board.line, saved=at)).rowcount)

    def delete(self, device: str, board_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(boards).where(boards.c.id == board_id, boards.c.device == device))
