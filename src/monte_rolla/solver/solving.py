"""Solving the two-player game.

No marble goes back over a summit, so the summits cut the path into three regions, and the positions into
blocks by the regions of the four marbles. A block leads only to its mirror image and to later blocks.
"""

import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import TypeVar

import numpy as np

from monte_rolla.bots.table import pairs_of
from monte_rolla.rules import Board, MonteRollaError, Rules
from monte_rolla.solver import sweeps
from monte_rolla.solver.compiling import THREADS, Array
from monte_rolla.solver.memory_check import check_memory
from monte_rolla.solver.numba_moves import course_of

T = TypeVar("T")

MAX_RESIDUAL = 1e-6

_TOLERANCE = 2e-7
_MOST_SWEEPS = 100_000
_RATE_OVER = 4
_PARALLEL_FROM = 5_000


@dataclass(frozen=True)
class Solution:
    board: Board
    rules: Rules
    values: Array
    positions: int
    residual: float
    seconds: float

    @property
    def first_player_wins(self) -> float:
        return float(self.values[0, 0])


@dataclass(frozen=True)
class _Group:
    """The pairs whose marbles lie in the same two regions."""

    layer: int
    pairs: Array
    numbers: Array
    reaches: Array
    """Three rows: each space where a marble stays, and the first and last landing of the other."""


def pair_index(board: Board) -> Array:
    index = np.zeros((board.sea + 1, board.sea + 1), np.int32)
    for number, (rear, front) in enumerate(pairs_of(board)):
        index[rear, front] = index[front, rear] = number
    return index


def count_positions(board: Board) -> int:
    """Those that can stand, with nobody having won."""
    pairs = np.array([(a, b) for a, b in pairs_of(board)[:-1] if a != b or board.capacity[a] > 1])
    capacity, count = np.array(board.capacity), 0
    for pair in pairs:
        left = capacity - np.bincount(pair, minlength=len(capacity))
        needed = 1 + (pairs[:, 0] == pairs[:, 1])
        count += int(np.count_nonzero((left[pairs[:, 0]] >= needed) & (left[pairs[:, 1]] >= needed)))
    return count


def solve(
    board: Board, rules: Rules, threads: int = THREADS, progress: Callable[[float], None] = lambda _: None
) -> Solution:
    board = rules.applied_to(board)
    groups = _groups(board)
    count = sum(len(group.pairs) for group in groups)
    check_memory(10 * count**2 + 8 * max(len(group.pairs) for group in groups) ** 2)
    with ThreadPoolExecutor(threads) as pool:
        solver = _Solver(board, rules, pool, threads)
        solver.step(groups[-1], groups[-1])  # Any compiling happens here, before the clock starts.
        began, done = time.perf_counter(), 0.0
        for one, other in sorted(
            combinations_with_replacement(groups, 2), key=lambda b: -b[0].layer - b[1].layer
        ):
            solver.settle(one, other)
            done += len(one.pairs) * len(other.pairs) * (1 if one is other else 2) / count**2
            progress(done)
        residual = max(solver.residual(movers, opponents) for movers in groups for opponents in groups)
    if residual > MAX_RESIDUAL:
        raise _unsettled()
    seconds = time.perf_counter() - began
    return Solution(board, rules, solver.values, count_positions(board), residual, seconds)


def _groups(board: Board) -> list[_Group]:
    members: dict[tuple[int, ...], list[tuple[int, int, int]]] = defaultdict(list)
    for number, pair in enumerate(pairs_of(board)[:-1]):
        members[tuple(sum(space >= summit for summit in board.past_summits) for space in pair)].append(
            (*pair, number)
        )
    groups = []
    for regions, rows in members.items():
        reaches: dict[int, tuple[int, int]] = {}
        for rear, front, _ in rows:
            longest = (board.sea - rear + 5) // 6 * 6
            for staying, moving in ((rear, front), (front, rear)):
                first, last = reaches.get(staying, (board.sea, 0))
                reaches[staying] = (min(first, moving + 1), max(last, moving + longest))
        table = np.array(rows)
        spans = np.array([(staying, *span) for staying, span in reaches.items()]).T.copy()
        groups.append(_Group(sum(regions), table[:, :2].copy(), table[:, 2].copy(), spans))
    return groups


class _Solver:
    def __init__(self, board: Board, rules: Rules, pool: ThreadPoolExecutor, threads: int) -> None:
        self._course, self._index, self._pool = course_of(board, rules), pair_index(board), pool
        self._landings = np.zeros((threads, board.sea + 1, sweeps.WIDTH))
        self.values = np.full((self._index.max() + 1,) * 2, 0.5)
        # The last pair is home. Nobody is to roll there, but a plain landing in the sea looks it up.
        self.values[-1, :], self.values[:, -1] = 1, 0

    def settle(self, one: _Group, other: _Group) -> None:
        """Iterate until the change still to come, judged by how fast changes shrink, is within tolerance."""
        changes: list[float] = []
        for _ in range(_MOST_SWEEPS):
            change = (
                self.step(one, other) if one is other else max(self.step(one, other), self.step(other, one))
            )
            changes.append(change)
            if change < 1e-14:
                return
            if len(changes) > _RATE_OVER:
                rate = (change / changes[-1 - _RATE_OVER]) ** (1 / _RATE_OVER)
                if change < _TOLERANCE * (1 - rate):
                    return
        raise _unsettled()

    def step(self, movers: _Group, opponents: _Group) -> float:
        fresh = self._sweep(movers, opponents)

        def store(_: int, share: slice) -> float:
            return sweeps.store(self.values, movers.numbers, opponents.numbers[share], fresh[share])

        return max(self._shared_out(store, fresh))

    def residual(self, movers: _Group, opponents: _Group) -> float:
        change = self._sweep(movers, opponents) - self.values[np.ix_(movers.numbers, opponents.numbers)].T
        return float(np.abs(change, out=change).max())

    def _sweep(self, movers: _Group, opponents: _Group) -> Array:
        fresh = np.empty((len(opponents.pairs), len(movers.pairs)))

        def sweep(part: int, share: slice) -> None:
            known = (self._course, self.values, self._index, movers.pairs, opponents.pairs[share])
            sweeps.sweep(*known, movers.reaches, self._landings[part], fresh[share])

        self._shared_out(sweep, fresh)
        return fresh

    def _shared_out(self, work: Callable[[int, slice], T], fresh: Array) -> list[T]:
        """Give each thread a share of the rows, unless there are too few to be worth it."""
        parts = len(self._landings) if fresh.size >= _PARALLEL_FROM else 1
        shares = [
            slice(len(fresh) * part // parts, len(fresh) * (part + 1) // parts) for part in range(parts)
        ]
        others = self._pool.map(work, range(1, parts), shares[1:])
        return [work(0, shares[0]), *others]


def _unsettled() -> MonteRollaError:
    return MonteRollaError("unsettled", "the chances on this board do not settle, so no table was written")
