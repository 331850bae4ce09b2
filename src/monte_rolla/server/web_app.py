"""The server's door onto `app`: it hands `app` its world, and puts the routes and guards in front."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from monte_rolla.app import App
from monte_rolla.app.ports import World
from monte_rolla.play.die import Die
from monte_rolla.server.errors import RESPONSES, add_error_handlers, log
from monte_rolla.server.guard import Guard
from monte_rolla.server.peers import Peers
from monte_rolla.server.routes import (
    actions,
    backups,
    boards,
    catalogue,
    games,
    live,
    pages,
    pictures,
    seats,
    study,
)
from monte_rolla.server.services import Services
from monte_rolla.server.settings import Settings
from monte_rolla.server.workers import Workers
from monte_rolla.storage.database import Database
from monte_rolla.storage.errors import StorageError
from monte_rolla.storage.stores import ThreadedBoards, ThreadedGames, ThreadedHandovers
from monte_rolla.tables import installed_tables

_EXPIRY_SECONDS = 3600


def create_web_app(database: Database, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(web_app: FastAPI) -> AsyncIterator[None]:
        games, workers = ThreadedGames(database), Workers()
        world = World(
            games,
            ThreadedBoards(database),
            ThreadedHandovers(database),
            workers,
            installed_tables(),
            Die(settings.seed),
            max_games=settings.max_games,
        )
        app = App(world)
        web_app.state.services = Services(app, settings, database, workers)
        tasks = [asyncio.create_task(_expire(app, settings.keep_days))]
        if database.is_postgres:
            tasks.append(asyncio.create_task(Peers(app.rooms, games.notifications).run()))
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        games.writer.close()
        database.close()

    # FastAPI's own documentation pages load from another host, so they are off.
    web_app = FastAPI(
        title="Monte Rolla", version=version("monte-rolla"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    for routes in (actions, live, games, seats, study, boards, backups, pictures, catalogue):
        web_app.include_router(routes.router, prefix="/api", responses=RESPONSES)
    pages.add_pages(web_app)
    add_error_handlers(web_app)
    web_app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=5)
    web_app.add_middleware(Guard, settings=settings)
    return web_app


async def _expire(app: App, days: float | None) -> None:
    while days is not None:
        try:
            await app.games.expire(days)
        except StorageError as error:
            log.error("%s", error)
        await asyncio.sleep(_EXPIRY_SECONDS)
