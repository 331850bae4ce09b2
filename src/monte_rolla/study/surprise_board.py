"""A new board that passes the check."""

import random
from typing import Literal

from monte_rolla.rules import Board
from monte_rolla.study.board_check import check_of

Size = Literal["short", "medium", "long"]

# The fewest and most spaces of a climb, and of a descent.
_LENGTHS: dict[Size, tuple[tuple[int, int], tuple[int, int]]] = {
    "short": ((9, 12), (6, 9)),
    "medium": ((14, 18), (10, 14)),
    "long": ((20, 24), (16, 21)),
}


def surprise_board(size: Size, seed: int | None = None) -> Board:
    chance = random.Random(seed)
    while True:
        board = Board("/".join(_slope(chance, _LENGTHS[size][n % 2], is_climb=n % 2 == 0) for n in range(4)))
        if not check_of(board).warnings:
            return board


def _slope(chance: random.Random, lengths: tuple[int, int], is_climb: bool) -> str:
    """Laid from the basin up, with a wave above the stones so that there is something to sweep."""
    spaces = ["."] * chance.randint(*lengths)
    symbols = ["o"] * chance.randint(1, 1 + len(spaces) // 8) + ["~"] * (len(spaces) > 12)
    symbols += ["2"] * chance.randint(is_climb, 1 + len(spaces) // 16)
    chance.shuffle(symbols)
    places = sorted(chance.sample(range(1, len(spaces) - 1), len(symbols) + 1))
    for place, symbol in zip(places, [*symbols, "~"], strict=True):
        spaces[place] = symbol
    return "".join(spaces if is_climb else reversed(spaces))
