"""The two players that look no further than the move itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from monte_rolla.rules import Board
from monte_rolla.rules.marbles import NOBODY, Choice, Marbles, settle

Chance = Callable[[], float]
"""Gives a number from 0 up to 1, as `random.random` does."""

_WIN = 1_000_000


class Player(Protocol):
    def choose(
        self, marbles: Marbles, seat: int, total: int, options: list[Choice], chance: Chance
    ) -> Choice | None:
        """One of the options, or None to roll on, which a total that ends on a 6 allows."""


class RandomPlayer:
    def choose(
        self, marbles: Marbles, seat: int, total: int, options: list[Choice], chance: Chance
    ) -> Choice | None:
        if total % 6 == 0 and chance() < 0.5:
            return None
        return _any_of(options, chance)


@dataclass(frozen=True)
class GreedyPlayer:
    board: Board

    def choose(
        self, marbles: Marbles, seat: int, total: int, options: list[Choice], chance: Chance
    ) -> Choice | None:
        if len(options) == 1 and total % 6:
            return options[0]
        leads = [self._lead(marbles, seat, option) for option in options]
        largest = max(leads)
        if total % 6 == 0 and largest < _WIN:
            return None
        return _any_of([o for o, lead in zip(options, leads, strict=True) if lead == largest], chance)

    def _lead(self, marbles: Marbles, seat: int, option: Choice) -> int:
        """The lead after a move, times the number of opponents so that ties are exact."""
        after, winner, _ = settle(self.board, marbles, seat, option)
        if winner != NOBODY:
            return _WIN if winner == seat else -_WIN
        return len(after) * sum(after[seat]) - sum(map(sum, after))


def _any_of(options: list[Choice], chance: Chance) -> Choice:
    return options[int(chance() * len(options))] if len(options) > 1 else options[0]
