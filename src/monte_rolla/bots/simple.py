"""The two players that look no further than the move itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from monte_rolla.rules import Board
from monte_rolla.rules.marbles import NOBODY, Marbles, RawMove, settle
from monte_rolla.rules.options import may_roll

Chance = Callable[[], float]
"""Gives a number from 0 up to 1, as `random.random` does."""

WIN = 1_000_000
"""The lead that a win counts as."""


class Player(Protocol):
    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        """One of the moves, or None to roll on, which a total that ends on a 6 allows."""


class RandomPlayer:
    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        if may_roll(total) and chance() < 0.5:
            return None
        return _any_of(moves, chance)


@dataclass(frozen=True)
class GreedyPlayer:
    board: Board

    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        if len(moves) == 1 and not may_roll(total):
            return moves[0]
        leads = [self._lead(marbles, seat, move) for move in moves]
        largest = max(leads)
        if may_roll(total) and largest < WIN:
            return None
        return _any_of([o for o, lead in zip(moves, leads, strict=True) if lead == largest], chance)

    def _lead(self, marbles: Marbles, seat: int, move: RawMove) -> int:
        """The lead after a move, times the number of opponents so that ties are exact."""
        after, winner, _ = settle(self.board, marbles, seat, move)
        if winner != NOBODY:
            return WIN if winner == seat else -WIN
        return len(after) * sum(after[seat]) - sum(map(sum, after))


def _any_of(moves: list[RawMove], chance: Chance) -> RawMove:
    return moves[int(chance() * len(moves))] if len(moves) > 1 else moves[0]
