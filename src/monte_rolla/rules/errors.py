"""Errors that a user can cause. Each has a stable code and a message that names the cause."""

from typing import Any, Self

_QUOTE_LENGTH = 40


class MonteRollaError(Exception):
    """Bad input of any kind. `code` is for programs, the message for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.details: dict[str, str | int] = {}

    def detailed(self, **details: str | int) -> Self:
        """Add the facts in the message, from which a page can say it in another language."""
        self.details = details
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross from worker processes, and the default drops `code`.
        return type(self), (self.code, str(self)), self.__dict__


class SetupError(MonteRollaError):
    """A board, rule set, list of players or position that cannot stand."""


class IllegalMoveError(MonteRollaError):
    """A roll or move that the rules forbid in this position."""


class AmbiguousMoveError(MonteRollaError):
    """A move that could throw either of two colours, and names neither."""


class WrongTypeError(MonteRollaError, TypeError):
    """A program has passed something of the wrong type."""


def quoted(text: str) -> str:
    """A user's text for a message: short, and with no control codes."""
    return repr(text[:_QUOTE_LENGTH]) + ("..." if len(text) > _QUOTE_LENGTH else "")
