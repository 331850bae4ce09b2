"""Checking a request's input against its handler's types. The site has no pydantic, so this serves both."""

import inspect
import io
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass
from functools import cache
from types import NoneType
from typing import IO, Annotated, Any, Literal, get_args, get_origin, get_type_hints

from monte_rolla.rules import MonteRollaError, quoted

REQUIRED = inspect.Parameter.empty
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}
_BOUNDS = {
    "integer": ("minimum", "maximum"),
    "string": ("minLength", "maxLength"),
    "array": ("minItems", "maxItems"),
}


@dataclass(frozen=True)
class Within:
    """For `Annotated`: the bounds of a number, or of the size of a text, a list or an upload."""

    least: int = 0
    most: float = math.inf
    pattern: str = ""

    def __get_pydantic_json_schema__(self, core: Any, describe: Callable[[Any], dict[str, Any]]) -> Any:
        """By which the server's OpenAPI description states them."""
        schema = describe(core)
        bounds = {
            name: bound
            for name, bound in zip(_BOUNDS[schema["type"]], (self.least, self.most), strict=True)
            if bound not in (0, math.inf) or name == "minimum"
        }
        return schema | bounds | ({"pattern": f"^{self.pattern}$"} if self.pattern else {})


@dataclass(frozen=True)
class Field:
    hint: Any
    default: Any = REQUIRED

    @property
    def bare(self) -> Any:
        """Its type, without bounds."""
        return get_args(self.hint)[0] if get_origin(self.hint) is Annotated else self.hint

    @property
    def is_group(self) -> bool:
        return is_dataclass(self.hint)

    @property
    def is_upload(self) -> bool:
        return get_origin(self.bare) is IO


@cache
def fields_of(function_or_class: Any) -> dict[str, Field]:
    hints = get_type_hints(function_or_class, include_extras=True)
    parameters = inspect.signature(function_or_class).parameters
    return {name: Field(hints[name], each.default) for name, each in parameters.items()}


def checked_fields(given: Mapping[str, object], fields: dict[str, Field], within: str = "") -> dict[str, Any]:
    if unknown := given.keys() - fields.keys():
        raise bad_request(f"{within}{quoted(min(unknown))}", "is no field of this request")
    values = {name: field.default for name, field in fields.items()}
    values |= {name: _checked(value, fields[name].hint, within + name) for name, value in given.items()}
    if missing := [name for name, value in values.items() if value is REQUIRED]:
        raise bad_request(within + missing[0], "is missing")
    return values


def bad_request(where: str, fault: str) -> MonteRollaError:
    return MonteRollaError("bad-request", f"{where} {fault}")


def too_large(most: int) -> MonteRollaError:
    return MonteRollaError("too-large", f"this request may hold at most {most // 1024:,} KiB")


def _checked(value: Any, hint: Any, where: str) -> Any:
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        return _bounded(_checked(value, parts[0], where), parts[1], where)
    if NoneType in parts:
        return None if value is None else _checked(value, parts[0], where)
    if origin is Literal:
        if not isinstance(value, str) or value not in parts:
            raise bad_request(where, f"must be one of {', '.join(parts)}")
        return value
    if origin is IO and isinstance(value, io.IOBase):
        return value
    kind = dict if is_dataclass(hint) else origin
    if type(value) is not kind:
        raise bad_request(where, f"must be {_KINDS.get(kind, 'a file')}")
    if is_dataclass(hint) and callable(hint):
        return hint(**checked_fields(value, fields_of(hint), f"{where}."))
    if kind is list:
        return [_checked(item, parts[0], f"{where}.{index}") for index, item in enumerate(value)]
    if kind is dict:
        return {key: _checked(item, parts[1], f"{where}.{quoted(key)}") for key, item in value.items()}
    return value


def _bounded(value: Any, within: Within, where: str) -> Any:
    if isinstance(value, io.IOBase):
        if value.seek(0, io.SEEK_END) > within.most:
            raise too_large(int(within.most))
        value.seek(0)
        return value
    size, verb = (value, "be") if isinstance(value, int) else (len(value), "have a length of")
    if not within.least <= size <= within.most:
        raise bad_request(where, f"must {verb} {within.least:,} to {within.most:,}")
    if within.pattern and not re.fullmatch(within.pattern, value):
        raise bad_request(where, f"must match {within.pattern}")
    return value
