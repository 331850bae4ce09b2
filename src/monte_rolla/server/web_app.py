"""The server: it hands `app` its world, and puts the routes and guards in front."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import BaseRoute, Route

from monte_rolla.app import App
from monte_rolla.app.requests import REQUESTS
from monte_rolla.play.die import Die
from monte_rolla.server.errors import HANDLERS, log
from monte_rolla.server.guard import Guard
from monte_rolla.server.limits import RateLimit
from monte_rolla.server.openapi import description
from monte_rolla.server.pages import page_routes
from monte_rolla.server.peer_processes import Peers
from monte_rolla.server.routes import route_for
from monte_rolla.server.services import Services
from monte_rolla.server.settings import Settings
from monte_rolla.server.sockets import socket_for
from monte_rolla.server.workers import Workers
from monte_rolla.server.world import sql_world
from monte_rolla.storage.database import Database
from monte_rolla.storage.errors import StorageError

_EXPIRY_SECONDS = 3600


def create_web_app(database: Database, settings: Settings) -> Starlette:
    rate = RateLimit(settings.max_rate)

    @asynccontextmanager
    async def lifespan(web_app: Starlette) -> AsyncIterator[None]:
        with closing(database), sql_world(database, workers := Workers()) as (world, notifications):
            app = App(replace(world, die=Die(settings.seed), max_games=settings.max_games))
            web_app.state.services = Services(app, settings, database, workers, rate)
            tasks = [asyncio.create_task(_expire(app, settings.keep_days))]
            if database.is_postgres:
                tasks.append(asyncio.create_task(Peers(app.rooms, notifications).run()))
            yield
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def health(_: Request) -> JSONResponse:
        database.check_alive()
        return JSONResponse({"ready": True})

    # Or else `/games/{game_id}` would take a request for `/games/WORD`.
    fixed_first = sorted(REQUESTS.values(), key=lambda each: each.path.count("{"))
    routes: list[BaseRoute] = [
        *(socket_for(each) if each.method == "SOCKET" else route_for(each) for each in fixed_first),
        Route("/healthz", health),
        Route("/openapi.json", lambda _: JSONResponse(description())),
        *page_routes(),
    ]
    middleware = [
        Middleware(Guard, settings=settings, rate=rate),
        Middleware(GZipMiddleware, minimum_size=2000, compresslevel=5),
    ]
    return Starlette(routes=routes, middleware=middleware, exception_handlers=HANDLERS, lifespan=lifespan)  # type: ignore[arg-type]


async def _expire(app: App, days: float | None) -> None:
    while days is not None:
        try:
            await app.rooms.expire(days)
        except StorageError as error:
            log.error("%s", error)
        await asyncio.sleep(_EXPIRY_SECONDS)
