"""The web application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from monte_rolla.play.die import Die
from monte_rolla.server.errors import RESPONSES, add_error_handlers, log
from monte_rolla.server.guard import Guard
from monte_rolla.server.peers import Peers
from monte_rolla.server.rooms import Rooms
from monte_rolla.server.routes import (
    actions,
    boards,
    games,
    handovers,
    live,
    pages,
    pictures,
    seats,
    study,
    words,
)
from monte_rolla.server.services import Services
from monte_rolla.server.settings import Settings
from monte_rolla.storage.database import Database
from monte_rolla.storage.errors import StorageError
from monte_rolla.storage.games import GameStore

_EXPIRY_SECONDS = 3600


def create_app(database: Database, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        rooms = Rooms(GameStore(database), settings.max_games)
        peers = Peers(rooms)
        app.state.services = Services(settings, database, rooms, peers, Die(settings.seed))
        tasks = [asyncio.create_task(peers.run()), asyncio.create_task(_expire(rooms, settings.keep_days))]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        rooms.writer.close()
        database.close()

    # FastAPI's own documentation pages load from another host, so they are off.
    app = FastAPI(
        title="Monte Rolla", version=version("monte-rolla"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    for routes in (actions, live, games, seats, handovers, study, boards, pictures, words):
        app.include_router(routes.router, prefix="/api", responses=RESPONSES)
    pages.add_pages(app)
    add_error_handlers(app)
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=5)
    app.add_middleware(Guard, settings=settings)
    return app


async def _expire(rooms: Rooms, days: float | None) -> None:
    while days is not None:
        try:
            for game_id in await asyncio.to_thread(rooms.store.expire, days):
                rooms.close(game_id)
        except StorageError as error:
            log.error("%s", error)
        await asyncio.sleep(_EXPIRY_SECONDS)
