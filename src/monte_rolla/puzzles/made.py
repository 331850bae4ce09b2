"""Puzzles that are made on request. An id spells out its puzzle, so nothing need be stored."""

import re
from collections.abc import Container
from itertools import chain, cycle
from random import Random

from monte_rolla.puzzles.chapters import BOARDS
from monte_rolla.puzzles.puzzle import MOST_DICE, Puzzle
from monte_rolla.puzzles.search import good_puzzles
from monte_rolla.puzzles.solver import chance_of
from monte_rolla.rules import Board, SetupError

FEWEST_DICE = 3
MOST_CHANCE = {3: 0.17, 4: 0.06, 5: 0.03, 6: 0.015}
"""By the number of dice."""

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_ID = re.compile(f"made-([{''.join(BOARDS)}])-([0-9a-z]{{4}})-([1-6]{{1,{MOST_DICE}}})")
_SETTINGS = (("f", False), ("g", False), ("g", True), ("h", True), ("i", True))
"""Boards with stones, each with a rival or without."""
_RICHEST, _ROUNDS = "g", 100
"""One board has ten times the others' hard puzzles. A search that lasts so many rounds keeps to it."""


def make_puzzle(dice: int, known: Container[Puzzle | None], seed: int | None = None) -> str:
    """Gives its id. Every solution uses a river."""
    random = Random(seed)
    searches = {
        (letter, has_rival): good_puzzles(Board(BOARDS[letter]), dice, has_rival, random)
        for letter, has_rival in _SETTINGS
    }
    first = random.sample(_SETTINGS, len(_SETTINGS)) * _ROUNDS
    later = cycle(setting for setting in _SETTINGS if setting[0] == _RICHEST)
    found = filter(None, (next(searches[setting]) for setting in chain(first, later)))
    return next(
        id_of(puzzle)
        for puzzle, solutions in found
        if all(any(branch.carried for branch in solution) for solution in solutions)
        and puzzle not in known
        and chance_of(puzzle) <= MOST_CHANCE[dice]
    )


def id_of(puzzle: Puzzle) -> str:
    letter = next(letter for letter, line in BOARDS.items() if line == puzzle.position.board.line)
    spaces = "".join(_DIGITS[space] for pair in puzzle.position.pairs for space in pair)
    return f"made-{letter}-{spaces}-{''.join(map(str, puzzle.dice))}"


def spelt_puzzle(puzzle_id: str) -> Puzzle | None:
    """None unless `id_of` could have given this id."""
    if not (parts := _ID.fullmatch(puzzle_id)):
        return None
    spaces = [_DIGITS.index(digit) for digit in parts[2]]
    try:
        puzzle = Puzzle.of(BOARDS[parts[1]], spaces[:2], spaces[2:], [int(face) for face in parts[3]])
    except SetupError:
        return None
    return puzzle if id_of(puzzle) == puzzle_id else None
