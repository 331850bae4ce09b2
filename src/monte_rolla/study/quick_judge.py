"""The robots' own judges, made quick enough to play many games in plain Python."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import mul
from struct import Struct

from monte_rolla.bots.fitted_judge import FittedJudge, weights_for
from monte_rolla.bots.lookahead import Chances, Thinker
from monte_rolla.bots.simple import Player
from monte_rolla.rules.marbles import Marbles

_ONE = 2.0**11
"""Weights and features are rounded to this fraction, so a queue of 32 bits holds any sum under 512."""
_LANE = 32


@dataclass(frozen=True)
class _QuickJudge:
    chances: Callable[[Marbles, int], Chances]
    sixes: int = 0
    """Looking past a second 6 takes a third of the time or more, and hardly ever changes a choice."""


def quickened(player: Player) -> Player:
    """The same player, but for rounding and for how far it looks after a 6."""
    if not isinstance(player, Thinker):
        return player
    judge = player.judge
    return replace(
        player, judge=_QuickJudge(_in_bulk(judge) if isinstance(judge, FittedJudge) else judge.chances)
    )


def _in_bulk(judge: FittedJudge) -> Callable[[Marbles, int], Chances]:
    # What a robot weighs before it rolls on, it weighs again after.
    @lru_cache(maxsize=1024)
    def chances(marbles: Marbles, seat: int) -> Chances:
        network = _network(len(marbles), judge.table is not None)
        found = network.chances(judge.features(marbles[seat:] + marbles[:seat]))
        return found[-seat:] + found[:-seat]

    return chances


class _Network:
    """All the weights of a feature lie side by side in one long integer, so one product serves every unit."""

    def __init__(self, hidden: list[list[float]], output: list[list[float]]) -> None:
        inputs = len(hidden[0])
        rows = [row[:inputs] for row in output] + hidden
        self._columns = [
            sum(round(weight * _ONE) << _LANE * queue for queue, weight in enumerate(column))
            for column in zip(*rows, strict=True)
        ]
        self._signs = sum(1 << _LANE * queue for queue in range(len(rows))) << _LANE - 1
        self._lanes = Struct(f"<{len(rows)}i")
        self._players = len(output)
        self._outputs = list(zip(*output, strict=True))[inputs:]

    def chances(self, features: list[float]) -> list[float]:
        whole = [math.floor(value * _ONE + 0.5) for value in features]
        # Raising every queue by its sign bit stops a negative sum from borrowing from the next.
        packed = sum(map(mul, self._columns, whole), self._signs) ^ self._signs
        sums = self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))
        scores: Sequence[float] = sums[: self._players]
        for value, weights in zip(sums[self._players :], self._outputs, strict=True):
            if value > 0:
                scores = [score + value * weight for score, weight in zip(scores, weights, strict=True)]
        highest = max(scores)
        odds = [math.exp((score - highest) / _ONE**2) for score in scores]
        total = sum(odds)
        return [each / total for each in odds]


@cache
def _network(players: int, has_table: bool) -> _Network:
    return _Network(*weights_for(players, has_table))
