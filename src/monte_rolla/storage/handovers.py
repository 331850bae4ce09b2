"""The host's way to give games and boards to another browser: a ticket that works once."""

import json
from dataclasses import asdict, dataclass

from sqlalchemy import Select, delete, select, update

from monte_rolla.app.stored_types import Handover
from monte_rolla.storage.database import Database
from monte_rolla.storage.notifications import Notifications
from monte_rolla.storage.schema import boards, games, handovers

_IDS_A_STATEMENT = 500


@dataclass(frozen=True)
class SqlHandovers:
    database: Database

    def offer(self, ticket: str, handover: Handover, now: int, expires: int) -> None:
        row = {"ticket": ticket, "work": json.dumps(asdict(handover)), "expires": expires}
        with self.database.writing() as connection:
            connection.execute(delete(handovers).where(handovers.c.expires <= now))
            connection.execute(handovers.insert(), row)

    def find(self, ticket: str, now: int) -> Handover | None:
        with self.database.reading() as connection:
            work = connection.scalar(_offered(ticket, now))
        return Handover(**json.loads(work)) if work else None

    def take(self, ticket: str, device: str, now: int) -> Handover | None:
        with self.database.writing() as connection:
            text = connection.scalar(_offered(ticket, now).with_for_update())
            if text is None:
                return None
            connection.execute(delete(handovers).where(handovers.c.ticket == ticket))
            work = Handover(**json.loads(text))
            for table, owner, ids in ((games, "starter", work.games), (boards, "device", work.boards)):
                for first in range(0, len(ids), _IDS_A_STATEMENT):
                    chosen = table.c.id.in_(ids[first : first + _IDS_A_STATEMENT])
                    connection.execute(update(table).where(chosen).values({owner: device}))
            Notifications(self.database).announce(connection, work.games)
        return work


def _offered(ticket: str, now: int) -> Select[str]:
    return select(handovers.c.work).where(handovers.c.ticket == ticket, handovers.c.expires > now)
