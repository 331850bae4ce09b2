"""A long match, in batches, on any number of threads."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

from monte_rolla.study.matches import Batch

P = ParamSpec("P")
T = TypeVar("T")

_BATCH_SECONDS = 0.05


@dataclass(frozen=True)
class Tally:
    games: int
    wins: list[int]
    turns: int
    seconds: float


def play_out(
    batch: Batch, games: int, threads: int, progress: Callable[[int], None] = lambda _: None
) -> Tally:
    wins, turns = batch(0, 0)  # Any compiling happens here, before the clock starts.
    began = time.perf_counter()
    handed_out = played = 0
    running: dict[Future[tuple[list[int], int]], int] = {}
    with ThreadPoolExecutor(threads) if threads > 1 else _CallersThread() as pool:
        while played < games:
            # Short batches keep every thread busy to the end, and Ctrl+C prompt.
            pace = played * _BATCH_SECONDS / threads / (time.perf_counter() - began + 1e-6)
            while handed_out < games and len(running) < 2 * threads:
                size = 1 + int(min(pace, (games - handed_out - 1) / (2 * threads)))
                running[pool.submit(batch, handed_out, handed_out + size)] = size
                handed_out += size
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                more_wins, more_turns = future.result()
                wins = [a + b for a, b in zip(wins, more_wins, strict=True)]
                turns += more_turns
                played += running.pop(future)
            progress(played)
    return Tally(games, wins, turns, time.perf_counter() - began)


class _CallersThread(Executor):
    """A programmer's bot runs where she called from, so that her debugger and Ctrl+C reach it."""

    def submit(self, work: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> Future[T]:
        future = Future[T]()
        future.set_result(work(*arguments, **named))
        return future
