"""The host's way to give games and boards to another browser: a ticket that works once."""

import json
import time
from dataclasses import asdict, dataclass

from sqlalchemy import Select, delete, select, update

from monte_rolla.storage.database import Database
from monte_rolla.storage.news import News
from monte_rolla.storage.schema import boards, games, handovers

HOURS = 24
_IDS_A_STATEMENT = 500


@dataclass(frozen=True)
class Work:
    """Ids of games and of boards."""

    games: list[str]
    boards: list[str]


@dataclass(frozen=True)
class Handovers:
    """A `ticket` is the digest of the secret in the link."""

    database: Database

    def offer(self, ticket: str, work: Work) -> None:
        now = int(time.time())
        row = {"ticket": ticket, "work": json.dumps(asdict(work)), "expires": now + HOURS * 3600}
        with self.database.writing() as connection:
            connection.execute(delete(handovers).where(handovers.c.expires <= now))
            connection.execute(handovers.insert(), row)

    def find(self, ticket: str) -> Work | None:
        with self.database.reading() as connection:
            work = connection.scalar(_offered(ticket))
        return Work(**json.loads(work)) if work else None

    def take(self, ticket: str, device: str) -> Work | None:
        """Make the device the starter of the games and the owner of the boards."""
        with self.database.writing() as connection:
            text = connection.scalar(_offered(ticket).with_for_update())
            if text is None:
                return None
            connection.execute(delete(handovers).where(handovers.c.ticket == ticket))
            work = Work(**json.loads(text))
            for table, owner, ids in ((games, "starter", work.games), (boards, "device", work.boards)):
                for first in range(0, len(ids), _IDS_A_STATEMENT):
                    chosen = table.c.id.in_(ids[first : first + _IDS_A_STATEMENT])
                    connection.execute(update(table).where(chosen).values({owner: device}))
            News(self.database).announce(connection, work.games)
        return work


def _offered(ticket: str) -> Select[str]:
    return select(handovers.c.work).where(handovers.c.ticket == ticket, handovers.c.expires > time.time())
