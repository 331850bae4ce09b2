"""Long sums run in other processes, where they cannot hold up anyone's game."""

from collections.abc import Callable
from typing import Literal, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from monte_rolla.bots import Level
from monte_rolla.rules import Move, Position
from monte_rolla.server.errors import LimitError
from monte_rolla.study.advice import choose

T = TypeVar("T")
Lane = Literal["turns", "pictures", "checks", "studies"]

_LONGEST_QUEUE = {"turns": 5_000, "pictures": 200, "checks": 20, "studies": 20}


class Workers:
    def __init__(self) -> None:
        # Separate lanes, so that a computer's turn never queues behind a review or a PDF.
        self._lanes = {
            "turns": CapacityLimiter(2),
            "pictures": CapacityLimiter(1),
            "checks": CapacityLimiter(1),
            "studies": CapacityLimiter(1),
        }

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        if self._lanes[lane].statistics().tasks_waiting >= _LONGEST_QUEUE[lane]:
            raise LimitError("too-many-requests", "the server is busy; try again in a moment")
        try:
            return await to_process.run_sync(job, *arguments, limiter=self._lanes[lane])
        except BrokenWorkerProcess:
            return await to_process.run_sync(job, *arguments, limiter=self._lanes[lane])

    async def decide(self, level: Level, position: Position, chance: Callable[[], float]) -> Move | None:
        if level != "best" or not position.can_move:
            return choose(position, level, chance)
        return await self.run("turns", choose, position)
