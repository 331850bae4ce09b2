"""What `app` is handed on a computer: stores on SQL, and the tables on its disk."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from monte_rolla.app.ports import JobRunner, World
from monte_rolla.printing import PRINTER
from monte_rolla.qr_codes import qr_code
from monte_rolla.storage.database import Database
from monte_rolla.storage.notifications import Notifications
from monte_rolla.storage.stores import ThreadedBoards, ThreadedFamilies, ThreadedGames, ThreadedHandovers
from monte_rolla.tables import installed_tables


@contextmanager
def sql_world(database: Database, jobs: JobRunner) -> Iterator[tuple[World, Notifications]]:
    games = ThreadedGames(database)
    stores = games, ThreadedBoards(database), ThreadedFamilies(database), ThreadedHandovers(database)
    with closing(games.writer):
        yield World(*stores, jobs, installed_tables(), PRINTER, qr_code), games.notifications
