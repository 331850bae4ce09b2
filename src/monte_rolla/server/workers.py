"""The server's `JobRunner`: long sums run in other processes, where they cannot hold up anyone's game."""

import asyncio
import signal
from collections.abc import Callable
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, CancelScope, CapacityLimiter, to_process

from monte_rolla.app.errors import LimitError
from monte_rolla.app.ports import QueueName
from monte_rolla.server.errors import StoppedError

T = TypeVar("T")

# Separate queues, so that a computer's turn never queues behind a review, nor a review behind a PDF.
# Each has its number of processes, and its longest queue.
_QUEUES: dict[QueueName, tuple[int, int]] = {
    "turns": (2, 5_000),
    "pictures": (1, 200),
    "checks": (1, 20),
    "studies": (1, 20),
    "imports": (1, 20),
    "prints": (1, 20),
}


class Workers:
    def __init__(self) -> None:
        self._limiters = {queue: CapacityLimiter(processes) for queue, (processes, _) in _QUEUES.items()}
        self._jobs: set[CancelScope] = set()

    async def run(self, queue: QueueName, job: Callable[..., T], *arguments: object) -> T:
        """Cancelling this takes the job out of its queue, or ends its process."""
        if queue == "replays":
            # These are short, and their results would take longer to send back than to work out.
            return await asyncio.to_thread(job, *arguments)
        limiter = self._limiters[queue]
        if limiter.statistics().tasks_waiting >= _QUEUES[queue][1]:
            raise LimitError("too-many-requests", "the server is busy; try again in a moment")

        async def attempt() -> T:
            return await to_process.run_sync(_in_worker, job, arguments, cancellable=True, limiter=limiter)

        with CancelScope() as scope:
            self._jobs.add(scope)
            try:
                return await attempt()
            # A worker that was still starting when Ctrl+C came sends it on.
            except (BrokenWorkerProcess, KeyboardInterrupt):
                return await attempt()
            finally:
                self._jobs.discard(scope)
        raise StoppedError("stopped", "the server is stopping")

    def stop(self) -> None:
        for scope in self._jobs:
            scope.cancel()


def _in_worker(job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    # Ctrl+C reaches every process of a terminal. The server hears it too, and ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job(*arguments)
