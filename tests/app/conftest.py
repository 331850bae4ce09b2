"""The contract suite: each test here runs on every store. `tests/browser/site` runs it in a browser too."""

import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from monte_rolla.app import App
from monte_rolla.app.jobs import InlineJobs
from monte_rolla.app.memory import MemoryBoards, MemoryGames, MemoryHandovers
from monte_rolla.app.ports import World
from monte_rolla.play.die import Die
from monte_rolla.tables import TableFolders


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(
    params=["indexeddb", "unsaved"] if sys.platform == "emscripten" else ["memory", "sqlite", "postgres"]
)
def parts(request):
    """The stores, the runner of jobs and the tables."""
    if request.param in ("indexeddb", "unsaved"):
        yield request.getfixturevalue("site_parts")(is_saving=request.param == "indexeddb")
    elif request.param == "memory":
        games, boards = MemoryGames(), MemoryBoards()
        yield games, boards, MemoryHandovers(games, boards), InlineJobs(), TableFolders()
    else:
        from monte_rolla.storage.database import Database
        from monte_rolla.storage.stores import ThreadedBoards, ThreadedGames, ThreadedHandovers

        url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
        with closing(Database(url)) as database, closing((games := ThreadedGames(database)).writer):
            yield games, ThreadedBoards(database), ThreadedHandovers(database), InlineJobs(), TableFolders()


@pytest.fixture
def clock():
    """It stands at noon on Christmas Day until a test moves it."""
    return SimpleNamespace(now=1_798_200_000)


@pytest.fixture
def world(parts, clock):
    return World(*parts, Die(1), lambda: clock.now)


@pytest.fixture
def app(world):
    return App(world)
