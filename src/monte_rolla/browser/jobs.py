"""The site's `JobRunner`. Each slow queue has a worker of its own, so that no tap waits for it."""

import asyncio
import pickle
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from monte_rolla.app.ports import QueueName
from monte_rolla.browser.fetch_on_demand import Fetch, JsBytes, install_libraries
from monte_rolla.rules import MonteRollaError

T = TypeVar("T")

_QUICK: tuple[QueueName, ...] = ("replays", "turns")
"""These take less time than a worker needs to start, and the game waits for them anyway."""


class JsQueues(Protocol):
    """`web/backend/worker/job-queues.js`."""

    def run(self, queue: QueueName, job: bytes) -> Awaitable[JsBytes | None]:
        """None if the queue's worker could not start, or has failed."""

    def stop(self, queue: QueueName) -> None: ...


class SiteJobs:
    def __init__(self, queues: JsQueues) -> None:
        self._queues = queues
        self._locks: dict[QueueName, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, queue: QueueName, job: Callable[..., T], *arguments: object) -> T:
        if queue in _QUICK:
            return job(*arguments)
        async with self._locks[queue]:
            try:
                answer = await self._queues.run(queue, pickle.dumps((job, arguments)))
            except asyncio.CancelledError:
                self._queues.stop(queue)
                raise
        if answer is None:
            raise MonteRollaError("offline", "a worker could not be started")
        result: T | MonteRollaError = pickle.loads(answer.to_bytes())
        if isinstance(result, MonteRollaError):
            raise result
        return result


async def run_job(queue: QueueName, pickled: JsBytes, fetch: Fetch) -> bytes:
    """The other end, in the queue's worker."""
    try:
        await install_libraries(queue, fetch)
        job, arguments = pickle.loads(pickled.to_bytes())
        return pickle.dumps(job(*arguments))
    except MonteRollaError as error:
        return pickle.dumps(error)
