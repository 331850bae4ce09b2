"""Long sums run in other processes, where they cannot hold up anyone's game."""

import random
from collections.abc import Callable
from typing import Literal, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from monte_rolla.bots import Level, decide
from monte_rolla.rules import Move, Position

T = TypeVar("T")
Lane = Literal["turns", "pictures", "studies"]


class Workers:
    def __init__(self) -> None:
        # Separate lanes, so that a computer's turn never queues behind a review or a PDF.
        self._lanes = {
            "turns": CapacityLimiter(2),
            "pictures": CapacityLimiter(1),
            "studies": CapacityLimiter(1),
        }

    async def run(self, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
        try:
            return await to_process.run_sync(job, *arguments, limiter=self._lanes[lane])
        except BrokenWorkerProcess:
            return await to_process.run_sync(job, *arguments, limiter=self._lanes[lane])

    async def decide(self, level: Level, position: Position, chance: Callable[[], float]) -> Move | None:
        if level in ("random", "greedy") or not position.can_move:
            return decide(level, position, chance)
        # The thinking levels leave nothing to chance.
        return await self.run("turns", decide, level, position, random.Random(0).random)
