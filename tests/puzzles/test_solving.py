"""The solver, against the rules' own table and a plain search that plays by `Position` alone."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from monte_rolla import Board, IllegalMoveError
from monte_rolla.puzzles.chapters import BOARDS
from monte_rolla.puzzles.ideas import ideas_of
from monte_rolla.puzzles.puzzle import Puzzle, PuzzleStep
from monte_rolla.puzzles.solver import chance_of, solutions_of
from monte_rolla.rules import SetupError


def plainly(position, dice):
    """The exact chance, and how many dice each solution leaves."""
    if position.winner or not dice:
        return Fraction(position.winner == "red"), [len(dice)] * (position.winner == "red")
    ways = []
    for face in set(dice):
        rest, rolled = list(dice), position.roll(face)
        rest.remove(face)
        ways += [plainly(replace(rolled.play(move)[0], seat=0), rest) for move in rolled.legal_moves()]
    return sum(chance for chance, _ in ways) / len(ways), [left for _, lefts in ways for left in lefts]


@pytest.mark.parametrize(
    ("board", "red", "blue", "dice", "chance"),
    [
        ("short", [27, 29], [25, 28], [1, 3], 0.25),
        ("waterfall", [19, 33], [0, 0], [2, 3, 3], 0.03125),
        ("waterfall", [2, 31], [0, 0], [3, 4, 4, 4, 5], 0.000868),
    ],
)
def test_the_examples_of_the_rules(board, red, blue, dice, chance):
    puzzle = Puzzle.of(board, red, blue, dice)
    assert (round(chance_of(puzzle), 6), len(solutions_of(puzzle))) == (chance, 1)


def test_any_puzzle_has_the_chance_and_the_solutions_that_a_plain_search_finds():
    random, solvable = Random(1), 0
    for _ in range(400):
        line = random.choice(list(BOARDS.values()))
        spaces = [Board(line).sea - random.randrange(12) for _ in range(4)]
        dice = [random.randint(1, 6) for _ in range(random.randint(1, 3))]
        try:
            puzzle = Puzzle.of(line, spaces[:2], spaces[2:], dice)
        except SetupError:
            continue
        chance, lefts = plainly(puzzle.position, dice)
        assert (chance_of(puzzle), len(solutions_of(puzzle))) == (pytest.approx(chance), len(lefts))
        solvable += bool(lefts)
    assert solvable > 40


def test_a_step_needs_a_die_that_is_left_and_a_marble_that_can_use_it():
    puzzle, _ = Puzzle.of(BOARDS["j"], [10, 16], [0, 0], [3, 3, 6]).after(PuzzleStep(3, 10))
    assert (puzzle.dice, puzzle.position.marbles["red"], puzzle.position.to_move) == ((3, 6), (13, 16), "red")
    for step in (PuzzleStep(5, 13), PuzzleStep(3, 10), PuzzleStep(3, 13)):
        with pytest.raises(IllegalMoveError):
            puzzle.after(step)


@pytest.mark.parametrize(
    ("board", "red", "blue", "dice", "ideas"),
    [
        ("j", [19, 22], [0, 0], [3], ""),
        ("j", [18, 19], [0, 0], [3, 4], "which"),
        ("c", [14, 22], [0, 0], [1, 4], "which ride"),
        ("d", [11, 17], [0, 0], [3, 3, 6], "which climb blocked"),
        ("f", [14, 19], [0, 0], [1], "which ride sweep"),
        ("h", [14, 19], [0, 17], [3, 6], "which throw"),
        ("g", [14, 23], [20, 24], [1, 4, 6], "which spare"),
        # A wave would do, but so would walking.
        ("b", [14, 21], [0, 0], [1, 6], ""),
    ],
)
def test_a_puzzle_has_an_idea_only_if_every_solution_uses_it(board, red, blue, dice, ideas):
    puzzle = Puzzle.of(BOARDS[board], red, blue, dice)
    assert ideas_of(puzzle, solutions_of(puzzle)) == set(ideas.split())
