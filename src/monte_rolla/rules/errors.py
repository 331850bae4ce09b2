"""Errors that a user can cause. Each has a stable code and a message that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

_QUOTE_LENGTH = 40


class MonteRollaError(Exception):
    """Bad input of any kind. `code` is for programs, the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross from worker processes, and the default drops `code`.
        return type(self), (self.code, str(self)), self.__dict__


class SetupError(MonteRollaError):
    """A board, rule set, list of players or position that cannot stand."""


class IllegalMoveError(MonteRollaError):
    """A roll or move that the rules forbid in this position."""


class AmbiguousMoveError(MonteRollaError):
    """A move that could throw either of two colours, and names neither."""


def quoted(text: str) -> str:
    """A user's text for a message: short, and with no control codes."""
    return repr(text[:_QUOTE_LENGTH]) + ("..." if len(text) > _QUOTE_LENGTH else "")


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A clause that suggests the nearest known word, or nothing if none is near."""
    by_lower = {name.lower(): name for name in known}
    nearest = get_close_matches(word[:_QUOTE_LENGTH].lower(), by_lower, n=1, cutoff=cutoff)
    return f"; did you mean '{by_lower[nearest[0]]}'?" if nearest else ""
