"""What can be asked of a printer, and what it says beforehand."""

from dataclasses import dataclass
from typing import Literal

from monte_rolla.play.records import slug
from monte_rolla.rules import PLAIN_RULES, Board, Rules

Sheet = Literal["all", "board", "rules", "counters", "lending", "teacher"]
PaperSize = Literal["a4", "letter"]
Caveat = Literal["small-counters", "name-left-out", "words-left-out"]


@dataclass(frozen=True)
class PrintOrder:
    board: Board
    size: PaperSize = "a4"
    language: str = "en"
    tiled: bool = False
    name: str = ""
    rules: Rules = PLAIN_RULES
    sheet: Sheet = "all"
    numbers: bool = False

    def has(self, *sheets: Sheet) -> bool:
        return self.sheet in ("all", *sheets)

    @property
    def file_name(self) -> str:
        board = (
            (slug(self.name) or self.board.name, "tiled" * self.tiled)
            if self.has("board", "counters")
            else ()
        )
        words = ("monte-rolla", *board, self.sheet * (self.sheet != "all"))
        return f"{'-'.join(filter(None, words))}.pdf"


@dataclass(frozen=True)
class CardsOrder:
    """For a chapter of puzzles."""

    chapter: int
    size: PaperSize = "a4"
    language: str = "en"

    @property
    def file_name(self) -> str:
        return f"monte-rolla-puzzles-{self.chapter}.pdf"


@dataclass(frozen=True)
class PrintNotes:
    """What to know before printing. Each caveat has words under `print.`."""

    counter: int
    """A counter's diameter, in millimetres."""
    caveats: list[Caveat]
