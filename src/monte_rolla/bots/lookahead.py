"""Playing by a judge of positions: try each move, and weigh rolling on against them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from monte_rolla.bots.simple import Chance
from monte_rolla.rules import Board, Position, Rules
from monte_rolla.rules.marbles import NOBODY, Marbles, RawMove, raw_moves, settle
from monte_rolla.rules.options import may_roll

Chances = Sequence[float]
"""A figure from 0 to 1 for each seat."""

TIE = 1e-9
"""A later move must be better by this much, so that rounding never decides."""

HASTE = 1e-8
"""What a turn's delay costs: too little to outweigh any real chance, so it only settles ties."""

EVEN = (0.0, 0.0, 0.5, 0.39, 0.325)
"""By the number of players, the chance to aim for. Among three or four, it must be above the share to win."""

LOSS_TURNS = 100
"""The delay that a move which loses at once counts as."""


class Judge(Protocol):
    @property
    def sixes(self) -> int:
        """How many sixes in a row are worth following."""

    def chances(self, marbles: Marbles, seat: int) -> Chances:
        """How each seat stands when `seat` is about to roll, and nobody has won."""


@dataclass(frozen=True)
class Thinker:
    """An outcome is each seat's chance and, last, its worth to the mover, by which outcomes are ranked."""

    board: Board
    rules: Rules
    judge: Judge
    turns_left: Sequence[Sequence[float]] | None = None
    """By a pair's two spaces. With it, equal chances go to the choice that wins soonest."""
    keeps_even: bool = False
    """Then an outcome is worth more the nearer it leaves the mover to a fair share of the chances."""

    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        if len(moves) == 1 and not may_roll(total):
            return moves[0]
        choice, outcome = self._best_of(marbles, seat, moves)
        if may_roll(total) and self._rolling(marbles, seat, total)[-1] > outcome[-1] + TIE:
            return None
        return choice

    def weigh(self, position: Position) -> dict[RawMove | None, Chances]:
        """Where each thing that the mover may do leads, the best first. None is to roll."""
        marbles, seat = position.pairs, position.seat
        moves = map(position.to_raw, position.legal_moves())
        weighed: dict[RawMove | None, Chances] = {o: self._outcome(marbles, seat, o) for o in moves}
        if position.can_roll:
            weighed[None] = self._rolling(marbles, seat, sum(position.dice))
        return {choice: weighed[choice][:-1] for choice in sorted(weighed, key=lambda c: -weighed[c][-1])}

    def after(self, marbles: Marbles, seat: int, choice: RawMove) -> Chances:
        return self._outcome(marbles, seat, choice)[:-1]

    def _outcome(self, marbles: Marbles, seat: int, choice: RawMove) -> Chances:
        at_rest, winner, _ = settle(self.board, marbles, seat, choice)
        if winner != NOBODY:
            chances: Chances = [float(other == winner) for other in range(len(marbles))]
        else:
            chances = self.judge.chances(at_rest, (seat + 1) % len(marbles))
        if self.keeps_even:
            return [*chances, 1 - abs(chances[seat] - EVEN[len(marbles)])]
        delay = 0.0
        if self.turns_left and winner != seat:
            rear, front = at_rest[seat]
            delay = self.turns_left[rear][front] if winner == NOBODY else LOSS_TURNS
        return [*chances, chances[seat] - HASTE * delay]

    def _rolling(self, marbles: Marbles, seat: int, total: int) -> Chances:
        """The mean outcome of rolling the die, with `total` on the table."""
        # Once the rear marble would reach the sea, more sixes change nothing.
        sixes = max(0, min(self.judge.sixes, (self.board.sea - marbles[seat][0] - total) // 6))
        onwards: Chances | None = None
        for base in range(total + 6 * sixes, total - 1, -6):
            faces = [self._moving(marbles, seat, base + face) for face in range(1, 7)]
            if onwards and (not self.rules.may_stop(base + 6) or onwards[-1] > faces[5][-1]):
                faces[5] = onwards
            onwards = [sum(column) / 6 for column in zip(*faces, strict=True)]
        return onwards or ()

    def _moving(self, marbles: Marbles, seat: int, total: int) -> Chances:
        moves = raw_moves(self.board, self.rules.own_capture, marbles, seat, total)
        return self._best_of(marbles, seat, moves)[1]

    def _best_of(self, marbles: Marbles, seat: int, moves: list[RawMove]) -> tuple[RawMove, Chances]:
        best = moves[0], self._outcome(marbles, seat, moves[0])
        for move in moves[1:]:
            outcome = self._outcome(marbles, seat, move)
            if outcome[-1] > best[1][-1] + TIE:
                best = move, outcome
        return best
