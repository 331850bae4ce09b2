"""A puzzle after some steps, as the play area needs it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from monte_rolla.play import game
from monte_rolla.play.actions import Setup
from monte_rolla.play.view import MovePreview, View, previews_of, view_of
from monte_rolla.puzzles.puzzle import PLAYERS, Puzzle, PuzzleStep
from monte_rolla.puzzles.solver import Solver

Outcome = Literal["open", "solved", "out-of-dice", "rival-home"]


@dataclass(frozen=True)
class DieChoice:
    face: int
    moves: list[MovePreview]
    good: list[int]
    """The origins of those that still lead to the solution."""


@dataclass(frozen=True)
class PuzzleView:
    view: View
    """With no die chosen, and so with no moves."""
    dice: tuple[int, ...]
    """Those that are left."""
    choices: list[DieChoice]
    outcome: Outcome
    in_play: list[int]
    """The spaces that matter, which must stay in view."""


def puzzle_view(puzzle_id: str, first: Puzzle, steps: Sequence[PuzzleStep]) -> PuzzleView:
    puzzle, last, board = first, None, first.position.board
    for step in steps:
        puzzle, events = puzzle.after(step)
        last = game.Step("move", PLAYERS[0], events)
    empty = game.Game(Setup(f"Players: {' '.join(PLAYERS)}\nBoard: {board.line}", {}))
    view = view_of(puzzle_id, empty, game.STARTER, set())
    seats = [replace(seat, marbles=puzzle.position.marbles[seat.colour]) for seat in view.seats]
    rear = min(each.position.pairs[0][0] for each in (first, puzzle))
    return PuzzleView(
        replace(view, seq=len(steps), turns=len(steps), seats=seats, last=last, can_roll=False),
        puzzle.dice,
        [] if puzzle.is_over else _choices(puzzle),
        _outcome(puzzle),
        list(range(min(rear, board.basins[rear]), board.sea + 1)),
    )


def _choices(puzzle: Puzzle) -> list[DieChoice]:
    solver = Solver(puzzle.position.board)
    good = [
        each.step for each in solver.branches(puzzle.position.pairs, puzzle.dice) if solver.chance_after(each)
    ]
    return [
        DieChoice(face, previews_of(puzzle.position.roll(face)), [s.origin for s in good if s.face == face])
        for face in dict.fromkeys(puzzle.dice)
    ]


def _outcome(puzzle: Puzzle) -> Outcome:
    if puzzle.position.winner:
        return "solved" if puzzle.is_solved else "rival-home"
    return "open" if puzzle.dice else "out-of-dice"
