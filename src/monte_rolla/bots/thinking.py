"""Playing by a judge of positions: try each move, and weigh rolling on against them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from monte_rolla.bots.simple import Chance
from monte_rolla.rules import Board, Position, Rules
from monte_rolla.rules.marbles import NOBODY, Choice, Marbles, choices, settle

Chances = Sequence[float]
"""A figure from 0 to 1 for each seat."""

TIE = 1e-9
"""A later option must be better by this much, so that rounding never decides."""


class Judge(Protocol):
    @property
    def sixes(self) -> int:
        """How many sixes in a row are worth following."""

    def chances(self, marbles: Marbles, seat: int) -> Chances:
        """How each seat stands when `seat` is about to roll, and nobody has won."""


@dataclass(frozen=True)
class Thinker:
    board: Board
    rules: Rules
    judge: Judge

    def choose(
        self, marbles: Marbles, seat: int, total: int, options: list[Choice], chance: Chance
    ) -> Choice | None:
        if len(options) == 1 and total % 6:
            return options[0]
        choice, chances = self._best_of(marbles, seat, options)
        if total % 6 == 0 and self.rolling(marbles, seat, total)[seat] > chances[seat] + TIE:
            return None
        return choice

    def weigh(self, position: Position) -> dict[Choice | None, Chances]:
        """Where each thing that the mover may do leads. None is to roll."""
        marbles, seat = position.pairs, position.seat
        options = map(position.choice_of, position.legal_moves())
        weighed: dict[Choice | None, Chances] = {o: self.after(marbles, seat, o) for o in options}
        if position.can_roll:
            weighed[None] = self.rolling(marbles, seat, sum(position.dice))
        return weighed

    def after(self, marbles: Marbles, seat: int, choice: Choice) -> Chances:
        at_rest, winner, _ = settle(self.board, marbles, seat, choice)
        if winner != NOBODY:
            return [float(other == winner) for other in range(len(marbles))]
        return self.judge.chances(at_rest, (seat + 1) % len(marbles))

    def rolling(self, marbles: Marbles, seat: int, total: int) -> Chances:
        """The mean outcome of rolling the die, with `total` on the table."""
        # Once the rear marble would reach the sea, more sixes change nothing.
        sixes = max(0, min(self.judge.sixes, (self.board.sea - marbles[seat][0] - total) // 6))
        onwards: Chances | None = None
        for base in range(total + 6 * sixes, total - 1, -6):
            faces = [self._moving(marbles, seat, base + face) for face in range(1, 7)]
            if onwards and (self.rules.always_reroll or onwards[seat] > faces[5][seat]):
                faces[5] = onwards
            onwards = [sum(column) / 6 for column in zip(*faces, strict=True)]
        return onwards or ()

    def _moving(self, marbles: Marbles, seat: int, total: int) -> Chances:
        options = choices(self.board, self.rules.own_capture, marbles, seat, total)
        return self._best_of(marbles, seat, options)[1]

    def _best_of(self, marbles: Marbles, seat: int, options: list[Choice]) -> tuple[Choice, Chances]:
        best = options[0], self.after(marbles, seat, options[0])
        for option in options[1:]:
            chances = self.after(marbles, seat, option)
            if chances[seat] > best[1][seat] + TIE:
                best = option, chances
        return best
