"""Stored games. Actions are unique on (game, sequence number), which settles every race.

Each action also names the checksum of those before it. A restore can leave a log shorter than, or other
than, the one that a server has in memory, and the database then refuses that server's next action.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select
from sqlalchemy.exc import IntegrityError

from monte_rolla.app.stored_types import Changes, Entry, StoredGame, checksum_of
from monte_rolla.storage.database import Database
from monte_rolla.storage.families import SqlFamilies
from monte_rolla.storage.notifications import Notifications
from monte_rolla.storage.schema import actions, families, games, guests

_last_action = (
    select(actions.c.at).where(actions.c.game == games.c.id).order_by(actions.c.seq.desc()).limit(1)
)
_last_played = func.coalesce(_last_action.scalar_subquery(), games.c.created)
_GAMES_A_DELETE = 50


def _rows(game: StoredGame) -> Iterator[dict[str, Any]]:
    follows = 0
    for seq, (body, at) in enumerate(zip(game.actions, game.times or repeat(game.at), strict=False), 1):
        yield (row := _row(Entry(game.id, seq, body, follows, at=at)))
        follows = row["checksum"]


def _row(entry: Entry) -> dict[str, Any]:
    sums = {"follows": entry.follows, "checksum": checksum_of([entry.body], entry.follows)}
    return {"game": entry.game, "seq": entry.seq, "body": entry.body, "at": entry.at, **sums}


class SqlGames:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.notifications = Notifications(database)
        self._insert_actions = database.insert_new(actions).returning(actions.c.game, actions.c.seq)

    def create(self, *new: StoredGame) -> bool:
        try:
            with self.database.writing() as connection:
                for game in new:
                    self._create(connection, game)
                # A server may still have in memory a game that was lost, and now comes back from a backup.
                self.notifications.announce(connection, [game.id for game in new if game.times is not None])
        except IntegrityError:
            return False
        return True

    def append(self, entries: Sequence[Entry]) -> list[bool]:
        """Store entries in one commit. False marks one that does not come next, or whose game is gone."""
        try:
            with self.database.writing() as connection:
                return self._append(connection, entries)
        except IntegrityError:
            return [len(entries) > 1 and self.append([entry])[0] for entry in entries]

    def find(self, game_id: str) -> StoredGame | None:
        with self.database.reading() as connection:
            return _find(connection, game_id)

    def load(self, game_id: str) -> StoredGame | None:
        own = select(actions.c.body).where(actions.c.game == game_id, actions.c.seq > 0)
        with self.database.reading(snapshot=True) as connection:
            bodies = list(connection.scalars(own.order_by(actions.c.seq)))
            game = _find(connection, game_id)
        return game and replace(game, actions=bodies)

    def changes(self, game_id: str, seq: int, checksum: int) -> Changes | None:
        query = select(actions.c.body, actions.c.checksum).order_by(actions.c.seq)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(actions.c.game == game_id, actions.c.seq >= seq)).all()
            game = _find(connection, game_id)
        if game is None:
            return None
        if seq and not (rows and rows[0].checksum in (None, checksum)):
            return Changes(game.starter, None)
        return Changes(game.starter, [row.body for row in rows[bool(seq) :]])

    def everyones(self) -> list[tuple[str, str | None, int]]:
        """The id, starter and last time of play of every game, the latest first."""
        query = select(games.c.id, games.c.starter, _last_played).order_by(_last_played.desc(), games.c.id)
        with self.database.reading() as connection:
            return [(row[0], row[1], row[2]) for row in connection.execute(query)]

    def listed(self, device: str, is_local: bool, skip: int, most: int) -> list[tuple[str, int]]:
        joined = select(guests.c.game).where(guests.c.device == device)
        own = [games.c.starter == device, games.c.id.in_(joined)]
        if is_local:
            own.append(games.c.starter.is_(None))
        query = select(games.c.id, _last_played).where(or_(*own))
        query = query.order_by(_last_played.desc(), games.c.created.desc(), games.c.id)
        with self.database.reading() as connection:
            return [(row[0], row[1]) for row in connection.execute(query.offset(skip).limit(most))]

    def count(self, starter: str | None = None) -> int:
        query = select(func.count()).select_from(games)
        with self.database.reading() as connection:
            return connection.scalar(query.where(games.c.starter == starter) if starter else query) or 0

    def delete(self, game_id: str) -> bool:
        is_gone = bool(self._delete(games.c.id == game_id))
        self.database.wipe_deleted()
        return is_gone

    def joined_by(self, device: str) -> list[str]:
        with self.database.reading() as connection:
            return list(connection.scalars(select(guests.c.game).where(guests.c.device == device)))

    def remove_guest(self, game_id: str, device: str) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(guests).where(guests.c.game == game_id, guests.c.device == device))

    def expire(self, before: float) -> list[str]:
        is_old = _last_played < before
        with self.database.reading() as connection:
            old = connection.scalars(select(games.c.id).where(is_old)).all()
        gone = []
        for first in range(0, len(old), _GAMES_A_DELETE):
            gone += self._delete(games.c.id.in_(old[first : first + _GAMES_A_DELETE]) & is_old)
            self.database.give_way()
        if gone:
            self.database.wipe_deleted()
        return gone

    def _delete(self, which: ColumnElement[bool]) -> list[str]:
        with self.database.writing() as connection:
            gone = list(connection.scalars(delete(games).where(which).returning(games.c.id)))
            connection.execute(delete(families).where(families.c.kind == "seat", families.c.name.in_(gone)))
            self.notifications.announce(connection, gone)
        return gone

    def _create(self, connection: Connection, game: StoredGame) -> None:
        connection.execute(
            games.insert(), {"id": game.id, "setup": game.setup, "starter": game.starter, "created": game.at}
        )
        if game.actions:
            connection.execute(actions.insert(), list(_rows(game)))
        for device in game.guests:
            self._add_guest(connection, game.id, device)

    def _append(self, connection: Connection, entries: Sequence[Entry]) -> list[bool]:
        # One order for every process, so that two batches cannot deadlock.
        ordered = sorted(entries, key=lambda entry: entry.game)
        rows = [_row(entry) for entry in ordered]
        stored = {(row.game, row.seq) for row in connection.execute(self._insert_actions, rows)}
        self.notifications.announce(connection, [game for game, _ in stored])
        results = []
        for entry in entries:
            results.append((entry.game, entry.seq) in stored)
            stored.discard((entry.game, entry.seq))
            if results[-1] and entry.guest:
                self._add_guest(connection, entry.game, entry.guest)
            if results[-1] and entry.rematch:
                self._create(connection, entry.rematch)
            if results[-1] and entry.family:
                SqlFamilies(self.database).add_within(connection, entry.family)
        return results

    def _add_guest(self, connection: Connection, game_id: str, device: str) -> None:
        connection.execute(self.database.insert_new(guests), {"game": game_id, "device": device})


def _find(connection: Connection, game_id: str) -> StoredGame | None:
    row = connection.execute(select(games).where(games.c.id == game_id)).first()
    return StoredGame(game_id, row.setup, row.starter) if row else None
