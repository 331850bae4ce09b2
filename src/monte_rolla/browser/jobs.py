"""The site's `JobRunner`. Each slow lane has a worker of its own, so that no tap waits for it."""

import asyncio
import pickle
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from monte_rolla.app.ports import Lane
from monte_rolla.browser.downloads import Downloads, Fetch, JsBytes
from monte_rolla.rules import MonteRollaError

T = TypeVar("T")

_QUICK: tuple[Lane, ...] = ("replays", "turns")
"""These take less time than a worker needs to start, and the game waits for them anyway."""


class JsLanes(Protocol):
    """`web/backend/worker/lanes.js`."""

    def run(self, lane: Lane, job: bytes) -> Awaitable[JsBytes | None]:
        """None if the lane's worker could not start, or has failed."""

    def stop(self, lane: Lane) -> None: ...


class LaneJobs:
    def __init__(self, lanes: JsLanes, fetch: Fetch) -> None:
        self._lanes, self._downloads = lanes, Downloads(fetch)
        self._queues: dict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        if lane in _QUICK:
            return await self._downloads.run(job, arguments)
        async with self._queues[lane]:
            try:
                answer = await self._lanes.run(lane, pickle.dumps((job, arguments)))
            except asyncio.CancelledError:
                self._lanes.stop(lane)
                raise
        if answer is None:
            raise MonteRollaError("offline", "a worker could not be started")
        result: T | MonteRollaError = pickle.loads(answer.to_bytes())
        if isinstance(result, MonteRollaError):
            raise result
        return result


class LaneWorker:
    """The other end, in the lane's worker."""

    def __init__(self, fetch: Fetch) -> None:
        self._downloads = Downloads(fetch)

    async def run(self, lane: Lane, job: JsBytes) -> bytes:
        try:
            if lane == "prints":
                await self._downloads.install_printing()
            return pickle.dumps(await self._downloads.run(*pickle.loads(job.to_bytes())))
        except MonteRollaError as error:
            return pickle.dumps(error)
