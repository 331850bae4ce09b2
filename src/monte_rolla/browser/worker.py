"""Python's side of the page's worker: it hands `app` its world, and answers numbered requests."""

import asyncio
import json
import traceback
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

from monte_rolla.app import App
from monte_rolla.app.call_context import Origin
from monte_rolla.app.devices import Device
from monte_rolla.app.errors import Problem, problem_of
from monte_rolla.app.ports import World
from monte_rolla.app.requests import REQUESTS
from monte_rolla.app.requests.request_table import File
from monte_rolla.browser.chosen_file import JsFile, opened
from monte_rolla.browser.family_store import SiteFamilies
from monte_rolla.browser.fetch_on_demand import Fetch, SiteTables, qr_code_on_site
from monte_rolla.browser.jobs import JsQueues, SiteJobs
from monte_rolla.browser.json_replies import to_json
from monte_rolla.browser.key_values import JsKeyValues, KeyValues
from monte_rolla.browser.stores import NoHandovers, SiteBoards, SiteGames
from monte_rolla.printing import PRINTER
from monte_rolla.rules import MonteRollaError

DEVICE = Device("this browser")
"""Nobody else can reach its storage, so its secret is none. Stored games name it: it must never change."""


def world_on(stored: KeyValues, queues: JsQueues, fetch: Fetch) -> World:
    stores = SiteGames(stored), SiteBoards(stored), SiteFamilies(stored), NoHandovers()
    return World(*stores, SiteJobs(queues), SiteTables(fetch), PRINTER, partial(qr_code_on_site, fetch))


class Worker:
    def __init__(
        self,
        stored: JsKeyValues,
        queues: JsQueues,
        fetch: Fetch,
        post: Callable[..., None],
        url: str,
        reachable: bool,
    ) -> None:
        """`post` takes a request's number, a reply's kind and its JSON, and for a file a piece of it."""
        self._stored, self._post, self._origin = KeyValues(stored), post, Origin(url, reachable)
        self._app = App(world_on(self._stored, queues, fetch))
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def ask(self, number: int, name: str, fields: str, file: JsFile | None = None) -> None:
        uploads = dict.fromkeys(REQUESTS[name].fields_in("upload"), file and opened(file))
        self._tasks[number] = task = asyncio.ensure_future(
            self._answer(number, name, json.loads(fields) | uploads)
        )
        task.add_done_callback(lambda _: self._tasks.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._tasks.get(number):
            task.cancel()

    def stop_saving(self) -> None:
        self._stored.stop_saving()

    async def catch_up(self, game_id: str) -> None:
        """Another tab has changed this game. Its watchers hear what has become of it."""
        if game_id in self._app.rooms.open:
            with suppress(MonteRollaError):
                await self._app.rooms.current(game_id)

    async def _answer(self, number: int, name: str, fields: dict[str, object]) -> None:
        try:
            work = self._app.ask(name, fields, DEVICE, self._origin)
            result: Any = None
            if isinstance(work, AsyncGenerator):
                async with aclosing(work):
                    async for result in work:
                        self._post(number, "news", to_json(result))
            elif isinstance(result := await work, File):
                async for piece in result.pieces():
                    self._post(number, "piece", "null", piece)
                result = {"name": result.name, "type": REQUESTS[name].media}
            self._post(number, "result", to_json(result))
        except MonteRollaError as error:
            self._post(number, "problem", to_json(problem_of(error)))
        except Exception:
            traceback.print_exc()
            self._post(number, "problem", to_json(Problem("", "server-fault")))
