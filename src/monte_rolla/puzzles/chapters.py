"""The chapters, their boards, and the shipped puzzles."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from monte_rolla.puzzles.puzzle import Puzzle

Idea = Literal["which", "ride", "climb", "blocked", "sweep", "throw", "spare"]

BOARDS = {
    "a": "..../..../..../......",
    "b": "..../.~../..../.~.....",
    "c": "..../.~..../..../..~....",
    "d": "..../..../..~.~./....",
    "e": "..~./.~.../.~.~./..~....",
    "f": "..../..../..~./.~.o.o..",
    "g": "..../.~.o./.~../..~o..o..",
    "h": "..../..../..~./...o.o...",
    "i": "..../..oo/.~o./..o.~.o..",
    "j": "..../..../..../........",
    "k": "..../.~../.~~.~./~.~....",
    "l": "..../..../..../~....~..",
    "m": "..../..../.~..~~./.2..",
    "n": "..../..../..../.~.~.....",
}
"""Small ones, made for puzzles. A made puzzle's id holds its board's letter, so no letter ever changes."""


@dataclass(frozen=True)
class Chapter:
    idea: Idea
    boards: str
    """Their letters."""
    hands: tuple[int, ...]
    """How many dice each puzzle has."""
    chances: tuple[float, float]
    """What the search aims at, for the first puzzle and the last."""


CHAPTERS = (
    Chapter("which", "aj", (1, 2, 3, 4, 5), (0.5, 0.2)),
    Chapter("ride", "bcln", (2, 2, 3, 3, 3, 4, 4, 4, 4), (0.5, 0.1)),
    Chapter("climb", "dem", (3, 4, 3, 3, 4, 4, 4, 4, 5, 5), (0.25, 0.08)),
    Chapter("blocked", "dmek", (3, 4, 4, 4, 4, 5, 5), (0.2, 0.03)),
    Chapter("sweep", "fg", (1, 2, 2, 3, 4, 4, 4, 4, 5, 5), (0.2, 0.015)),
    Chapter("throw", "hi", (2, 3, 3, 4, 4, 4, 5, 5, 5), (0.12, 0.006)),
    Chapter("spare", "gi", (3, 3, 4, 5, 5, 5, 5, 6, 6, 6), (0.06, 0.001)),
)


@dataclass(frozen=True)
class Shipped:
    id: str
    chapter: int
    """From 1."""
    puzzle: Puzzle


@cache
def shipped() -> dict[str, Shipped]:
    """In order, by their ids. `scripts/find_puzzles.py` found them."""
    rows = json.loads((files("monte_rolla.puzzles") / "shipped.json").read_bytes())
    return {
        row["id"]: Shipped(
            row["id"], row["chapter"], Puzzle.of(*(row[k] for k in ("board", "red", "blue", "dice")))
        )
        for row in rows
    }
