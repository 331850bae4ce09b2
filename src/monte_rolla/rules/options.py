"""The optional rules, each declared once, and when the die may be rolled.

Records, commands, environments, the page and the print all learn of an option from its field in `Rules`.
"""

import re
from dataclasses import dataclass, field, fields, replace
from typing import Literal

from monte_rolla.rules.arguments import wrong_type
from monte_rolla.rules.board import Board
from monte_rolla.rules.errors import SetupError, quoted
from monte_rolla.rules.normalising import listed, plain
from monte_rolla.rules.spelling import suggestion

Source = Literal["sheet", "reviews", "ours"]
"""What a rule rests on: the publisher's rule sheet, reviews of the game, or our own decision."""


def may_roll(total: int) -> bool:
    """Whether the die may be rolled with this total on the table: none yet, or sixes alone."""
    return total % 6 == 0


@dataclass(frozen=True, slots=True)
class Rules:
    """A new option goes last, so that programs can go on passing these by position."""

    own_capture: bool = field(default=False, metadata={"source": "sheet"})
    always_reroll: bool = field(default=False, metadata={"source": "reviews"})
    calm_waves: bool = field(default=False, metadata={"source": "sheet"})

    def __post_init__(self) -> None:
        for option in fields(self):
            if isinstance(given := getattr(self, option.name), str):
                raise wrong_type(option.name, "True or False (Rules.parse reads names)", given)

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read `none`, or any of the options' names."""
        if not isinstance(text, str):
            raise wrong_type("rules", "text like 'own-capture, calm-waves' or 'none'", text)
        words = listed(re.sub(" ?- ?", "-", plain(text)))
        for word in words:
            if word not in (*OPTIONS, "none"):
                hint = suggestion(word, OPTIONS) or f"; use {', '.join(OPTIONS)} or none"
                raise SetupError("bad-rules", f"{quoted(word)} is not a rule{hint}")
        if not words or ("none" in words and len(set(words)) > 1):
            raise SetupError("bad-rules", f"give any of {', '.join(OPTIONS)}, or else none alone")
        return cls(*(name in words for name in OPTIONS))

    @property
    def words(self) -> tuple[str, ...]:
        """The names of the options that are on."""
        return tuple(name for name, option in OPTIONS.items() if getattr(self, option.field))

    def applied_to(self, board: Board) -> Board:
        """The board as it plays under these rules."""
        return board if board.is_calm == self.calm_waves else replace(board, is_calm=self.calm_waves)

    def may_stop(self, total: int) -> bool:
        """Whether a marble may be moved by this total."""
        return not may_roll(total) or (total > 0 and not self.always_reroll)

    def __str__(self) -> str:
        return " ".join(self.words) or "none"


@dataclass(frozen=True)
class Option:
    field: str
    source: Source


OPTIONS = {f.name.replace("_", "-"): Option(f.name, f.metadata["source"]) for f in fields(Rules)}
"""By the name that records and commands use."""

PLAIN_RULES = Rules()
