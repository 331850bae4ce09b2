"""Python's side of the page's worker: it hands `app` its world, and answers numbered requests."""

import asyncio
import json
import traceback
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing

from monte_rolla.app.ports import World
from monte_rolla.browser.chosen_file import JsFile, opened
from monte_rolla.browser.door import Door, File
from monte_rolla.browser.downloads import Fetch, SiteTables
from monte_rolla.browser.jobs import JsLanes, LaneJobs
from monte_rolla.browser.replies import problem_of, to_json
from monte_rolla.browser.shelf import BrowserShelf, JsShelf
from monte_rolla.browser.stores import NoHandovers, ShelfBoards, ShelfGames
from monte_rolla.rules import MonteRollaError


def world_on(shelf: BrowserShelf, lanes: JsLanes, fetch: Fetch) -> World:
    return World(ShelfGames(shelf), ShelfBoards(shelf), NoHandovers(), LaneJobs(lanes, fetch), SiteTables())


class Worker:
    def __init__(self, shelf: JsShelf, lanes: JsLanes, fetch: Fetch, post: Callable[..., None]) -> None:
        """`post` takes a request's number, a reply's kind and its JSON, and for a file its content."""
        self._shelf, self._post = BrowserShelf(shelf), post
        self._door = Door(world_on(self._shelf, lanes, fetch))
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def ask(self, number: int, name: str, arguments: str, file: JsFile | None = None) -> None:
        """`name` is a method of `Door`, and a file is its last argument."""
        given = [*json.loads(arguments), *([] if file is None else [opened(file)])]
        self._tasks[number] = task = asyncio.ensure_future(self._answer(number, name, given))
        task.add_done_callback(lambda _: self._tasks.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._tasks.get(number):
            task.cancel()

    def stop_saving(self) -> None:
        self._shelf.stop_saving()

    async def _answer(self, number: int, name: str, arguments: list[object]) -> None:
        try:
            work, result = getattr(self._door, name)(*arguments), None
            if isinstance(work, AsyncGenerator):
                async with aclosing(work):
                    async for news in work:
                        self._post(number, "news", to_json(news))
            else:
                result = await work
            if isinstance(result, File):
                self._post(
                    number, "result", to_json({"name": result.name, "type": result.type}), result.content
                )
            else:
                self._post(number, "result", to_json(result))
        except MonteRollaError as error:
            self._post(number, "problem", to_json(problem_of(error)))
        except Exception:
            traceback.print_exc()
            self._post(number, "problem", to_json({"code": "server-fault"}))
