"""Every way through a puzzle, on bare tuples."""

from collections.abc import Iterator
from typing import NamedTuple

from monte_rolla.puzzles.puzzle import Puzzle, PuzzleStep, without
from monte_rolla.rules import Board
from monte_rolla.rules.marbles import NOBODY, Carried, Marbles, RawMove, raw_moves, settle

RED = 0


class Branch(NamedTuple):
    """A legal pair of a face and a move, and what it leaves."""

    face: int
    move: RawMove
    carried: Carried
    winner: int
    marbles: Marbles
    dice: tuple[int, ...]

    @property
    def step(self) -> PuzzleStep:
        return PuzzleStep(self.face, self.move[0])


Solution = tuple[Branch, ...]


class Solver:
    """It remembers every position that it has met, so one is best kept for a board."""

    def __init__(self, board: Board, ignores_rival: bool = False) -> None:
        """With `ignores_rival`, blue's win ends nothing. That shows which solutions it takes away."""
        self.board, self._ignores_rival = board, ignores_rival
        self._chances: dict[tuple[Marbles, tuple[int, ...]], float] = {}

    def branches(self, marbles: Marbles, dice: tuple[int, ...]) -> Iterator[Branch]:
        for face in dict.fromkeys(dice):
            rest = without(dice, face)
            for move in raw_moves(self.board, False, marbles, RED, face):
                after, winner, carried = settle(self.board, marbles, RED, move)
                if self._ignores_rival:
                    winner = RED if after[RED][0] == self.board.sea else NOBODY
                yield Branch(face, move, carried, winner, after, rest)

    def chance(self, marbles: Marbles, dice: tuple[int, ...]) -> float:
        """Of solving it by picking evenly among the branches at each step."""
        if (known := self._chances.get((marbles, dice))) is None:
            chances = [self.chance_after(branch) for branch in self.branches(marbles, dice)]
            known = self._chances[marbles, dice] = sum(chances) / max(1, len(chances))
        return known

    def chance_after(self, branch: Branch) -> float:
        if branch.winner != NOBODY or not branch.dice:
            return float(branch.winner == RED)
        return self.chance(branch.marbles, branch.dice)

    def solutions(self, marbles: Marbles, dice: tuple[int, ...]) -> Iterator[Solution]:
        for branch in self.branches(marbles, dice):
            if branch.winner == RED:
                yield (branch,)
            elif self.chance_after(branch):
                yield from ((branch, *rest) for rest in self.solutions(branch.marbles, branch.dice))


def chance_of(puzzle: Puzzle) -> float:
    if puzzle.is_over:
        return float(puzzle.is_solved)
    return Solver(puzzle.position.board).chance(puzzle.position.pairs, puzzle.dice)


def solutions_of(puzzle: Puzzle) -> list[Solution]:
    """Each order of the steps counts."""
    if puzzle.is_over:
        return []
    return list(Solver(puzzle.position.board).solutions(puzzle.position.pairs, puzzle.dice))
