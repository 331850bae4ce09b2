"""Stored games. Actions are unique on (game, sequence number), which settles every race."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select
from sqlalchemy.exc import IntegrityError

from monte_rolla.storage.database import Database
from monte_rolla.storage.news import News
from monte_rolla.storage.schema import actions, games, guests

_last_action = (
    select(actions.c.at).where(actions.c.game == games.c.id).order_by(actions.c.seq.desc()).limit(1)
)
_last_played = func.coalesce(_last_action.scalar_subquery(), games.c.created)


@dataclass(frozen=True)
class StoredGame:
    id: str
    setup: str
    starter: str | None
    actions: list[str] = field(default_factory=list)
    guests: list[str] = field(default_factory=list)
    """Devices to list the game for, besides its starter. Written, and not read back."""


@dataclass(frozen=True)
class Entry:
    """An action to append, and what must be stored with it or not at all."""

    game: str
    seq: int
    body: str
    guest: str | None = None
    rematch: StoredGame | None = None


class GameStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.news = News(database)
        self._insert_actions = database.insert_new(actions).returning(actions.c.game, actions.c.seq)

    def create(self, game: StoredGame) -> None:
        with self.database.writing() as connection:
            self._create(connection, game)

    def append(self, entries: Sequence[Entry]) -> list[bool]:
        """Store entries in one commit. False marks one whose number was taken, or whose game is gone."""
        try:
            with self.database.writing() as connection:
                return self._append(connection, entries)
        except IntegrityError:
            return [len(entries) > 1 and self.append([entry])[0] for entry in entries]

    def load(self, game_id: str, after: int = 0) -> StoredGame | None:
        """A game, with the actions that follow number `after`."""
        later = (actions.c.game == game_id) & (actions.c.seq > after)
        with self.database.reading() as connection:
            bodies = list(connection.scalars(select(actions.c.body).where(later).order_by(actions.c.seq)))
            row = connection.execute(select(games).where(games.c.id == game_id)).first()
        return StoredGame(game_id, row.setup, row.starter, bodies) if row else None

    def listed(self, device: str, is_local: bool, skip: int, most: int) -> list[tuple[str, int]]:
        """The id and last time of play of a device's games, the latest first."""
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
        return bool(self._delete(games.c.id == game_id))

    def expire(self, days: float) -> list[str]:
        """Delete the games that nobody has played for this long, and give their ids."""
        return self._delete(_last_played < time.time() - days * 86_400)

    def _delete(self, which: ColumnElement[bool]) -> list[str]:
        with self.database.writing() as connection:
            gone = list(connection.scalars(delete(games).where(which).returning(games.c.id)))
            self.news.announce(connection, gone)
        if gone:
            self.database.wipe_deleted()
        return gone

    def _create(self, connection: Connection, game: StoredGame) -> None:
        now = int(time.time())
        connection.execute(
            games.insert(), {"id": game.id, "setup": game.setup, "starter": game.starter, "created": now}
        )
        if game.actions:
            numbered = enumerate(game.actions, 1)
            rows = [{"game": game.id, "seq": seq, "body": body, "at": now} for seq, body in numbered]
            connection.execute(actions.insert(), rows)
        for device in game.guests:
            self._add_guest(connection, game.id, device)

    def _append(self, connection: Connection, entries: Sequence[Entry]) -> list[bool]:
        now = int(time.time())
        # One order for every process, so that two batches cannot deadlock.
        ordered = sorted(entries, key=lambda entry: entry.game)
        rows = [{"game": e.game, "seq": e.seq, "body": e.body, "at": now} for e in ordered]
        stored = {(row.game, row.seq) for row in connection.execute(self._insert_actions, rows)}
        self.news.announce(connection, [game for game, _ in stored])
        results = []
        for entry in entries:
            results.append((entry.game, entry.seq) in stored)
            stored.discard((entry.game, entry.seq))
            if results[-1] and entry.guest:
                self._add_guest(connection, entry.game, entry.guest)
            if results[-1] and entry.rematch:
                self._create(connection, entry.rematch)
        return results

    def _add_guest(self, connection: Connection, game_id: str, device: str) -> None:
        connection.execute(self.database.insert_new(guests), {"game": game_id, "device": device})
