"""Devices' children, with their results and seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select

from monte_rolla.app.stored_types import FamilyRow, RowKind
from monte_rolla.storage.database import Database
from monte_rolla.storage.schema import families

_BY_KEY = [column == bindparam(f"its_{column.name}") for column in families.primary_key]


@dataclass(frozen=True)
class SqlFamilies:
    database: Database

    def listed(self, owner: str, kind: RowKind) -> list[FamilyRow]:
        return self._rows(families.c.owner == owner, families.c.kind == kind)

    def seats_in(self, game_id: str) -> list[FamilyRow]:
        return self._rows(families.c.kind == "seat", families.c.name == game_id)

    def everyones_children(self) -> list[FamilyRow]:
        return self._rows(families.c.kind == "child")

    def count_children(self) -> int:
        with self.database.reading() as connection:
            return connection.scalar(select(func.count()).where(families.c.kind == "child")) or 0

    def add(self, rows: Sequence[FamilyRow]) -> None:
        if rows:
            with self.database.writing() as connection:
                self.add_within(connection, rows)

    def add_within(self, connection: Connection, rows: Sequence[FamilyRow]) -> None:
        connection.execute(self.database.insert_new(families), list(map(vars, rows)))

    def put(self, row: FamilyRow) -> None:
        upsert = self.database.insert(families).on_conflict_do_update(
            index_elements=list(families.primary_key), set_={"body": row.body}
        )
        with self.database.writing() as connection:
            connection.execute(upsert, vars(row))

    def delete(self, rows: Sequence[FamilyRow]) -> None:
        keys = [{f"its_{name}": value for name, value in vars(row).items()} for row in rows]
        with self.database.writing() as connection:
            connection.execute(delete(families).where(*_BY_KEY), keys)
        self.database.wipe_deleted()

    def _rows(self, *which: ColumnElement[bool]) -> list[FamilyRow]:
        with self.database.reading() as connection:
            return [FamilyRow(*row) for row in connection.execute(select(families).where(*which))]
