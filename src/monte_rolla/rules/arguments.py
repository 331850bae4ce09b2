"""Checking and describing what a program has passed."""

import inspect
import reprlib
from collections.abc import Callable
from numbers import Integral, Number

from monte_rolla.rules.errors import WrongTypeError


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
