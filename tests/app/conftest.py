"""The contract suite: each test here runs on every store. `tests/browser/site` runs it in a browser too."""

import sys
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest

from monte_rolla.app.inline_jobs import InlineJobs
from monte_rolla.play.die import Die
from tests.app.asking import Asker
from tests.app.memory import memory_world


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(
    params=["indexeddb", "unsaved"] if sys.platform == "emscripten" else ["memory", "sqlite", "postgres"]
)
def plain_world(request):
    if request.param in ("indexeddb", "unsaved"):
        yield request.getfixturevalue("site_world")(is_saving=request.param == "indexeddb")
    elif request.param == "memory":
        yield memory_world()
    else:
        from monte_rolla.server.world import sql_world
        from monte_rolla.storage.database import Database

        url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
        with closing(Database(url)) as database, sql_world(database, InlineJobs()) as (world, _):
            yield world


@pytest.fixture
def clock():
    """It stands at noon on Christmas Day until a test moves it."""
    return SimpleNamespace(now=1_798_200_000)


@pytest.fixture
def world(plain_world, clock):
    return replace(plain_world, die=Die(1), clock=lambda: clock.now)


@pytest.fixture
def app(world):
    return Asker(world)
