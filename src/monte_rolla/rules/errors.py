"""Errors that a user can cause. Each has a stable code and a message that names the cause."""

import inspect
import reprlib
from collections.abc import Callable, Iterable
from numbers import Integral, Number
from typing import Any, Self

_QUOTE_LENGTH = 40
_SHORT_WORD = 6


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


def wrong_type(name: str, wanted: str, given: object) -> WrongTypeError:
    return WrongTypeError("wrong-type", f"{name} must be {wanted}, not {described(given)}")


def described(value: object) -> str:
    """Its type, and the value too if that is short."""
    if value is None:
        return "None"
    if isinstance(value, type) or inspect.isfunction(value):
        return f"the class {value.__name__}" if isinstance(value, type) else _function(value)
    kind = type(value).__name__
    if isinstance(value, str | bytes | Number | tuple | list | dict | set):
        return f"the {kind} {reprlib.repr(value)}"
    return f"{'an' if kind[0] in 'aeiouAEIOU' else 'a'} {kind}"


def _function(function: Callable[..., object]) -> str:
    kind = "async function" if inspect.iscoroutinefunction(function) else "function"
    return f"the {kind} {function.__name__}{inspect.signature(function)}"


def is_whole(number: object) -> bool:
    """NumPy's integers count, and True does not."""
    return type(number) is int or (isinstance(number, Integral) and not isinstance(number, bool))


def quoted(text: str) -> str:
    """A user's text for a message: short, and with no control codes."""
    return repr(text[:_QUOTE_LENGTH]) + ("..." if len(text) > _QUOTE_LENGTH else "")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause that suggests the nearest known word, or nothing if none is near."""
    near = nearest(word, known)
    return f"; did you mean '{near}'?" if near else ""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that one slip of the fingers would turn into `word`, or two slips if it is long."""
    typed, names = word[:_QUOTE_LENGTH].lower(), list(known)
    for slips in (0, 1, 2) if len(typed) > _SHORT_WORD else (0, 1):
        for name in names:
            if _is_within(slips, typed, name.lower()):
                return name
    return None


def _is_within(slips: int, typed: str, meant: str) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    if typed == meant or not slips:
        return typed == meant
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[:2][::-1]:
        rests.append((typed[2:], meant[2:]))
    return any(_is_within(slips - 1, *rest) for rest in rests)
