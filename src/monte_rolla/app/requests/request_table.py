"""The table of requests, from which come the server's routes, the worker's answers and the page's functions.

A request's name, input and output are its handler's name, parameters and result. A handler that yields has
many answers, of which the last is final.
"""

import inspect
from collections.abc import AsyncGenerator, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar, get_args, get_type_hints

from monte_rolla.app.call_context import Call
from monte_rolla.app.input_checks import Field, checked_fields, fields_of

H = TypeVar("H", bound=Callable[..., Any])

Method = Literal["GET", "POST", "PUT", "DELETE", "SOCKET"]
Place = Literal["path", "query", "body", "upload"]
Cost = Literal["quick", "queued", "heavy", "long"]
"""A `queued` request may wait for a job. A `heavy` one also counts as many against a server's limit, and is
given up if nobody waits for it. A `long` one is that, and takes as long as the device has games."""


@dataclass(frozen=True)
class File:
    """A result that is not JSON. One with a name is for saving."""

    content: bytes | AsyncGenerator[bytes, None]
    name: str = ""

    async def pieces(self) -> AsyncGenerator[bytes, None]:
        if isinstance(self.content, bytes):
            yield self.content
        else:
            async for piece in self.content:
                yield piece


@dataclass(frozen=True)
class Request:
    handler: Callable[..., Any]
    method: Method
    path: str
    cost: Cost
    status: int
    media: str
    """The type of a `File`."""
    query: tuple[str, ...]
    """Fields that come in the query, although the method has a body."""

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def has_many_answers(self) -> bool:
        return inspect.isasyncgenfunction(self.handler)

    @cached_property
    def output(self) -> Any:
        result = get_type_hints(self.handler)["return"]
        return get_args(result)[0] if self.has_many_answers else result

    @cached_property
    def fields(self) -> dict[str, Field]:
        """A parameter that is a dataclass stands for its fields, so that requests can share them."""
        found: dict[str, Field] = {}
        for name, field in self._parameters.items():
            found |= fields_of(field.hint) if field.is_group else {name: field}
        return found

    def fields_in(self, place: Place) -> dict[str, Field]:
        return {name: field for name, field in self.fields.items() if self._place_of(name) == place}

    def begin(self, call: Call, given: Mapping[str, object]) -> Any:
        values = checked_fields(given, self.fields)
        for name, field in self._parameters.items():
            if field.is_group:
                values[name] = field.hint(**{each: values.pop(each) for each in fields_of(field.hint)})
        return self.handler(call, **values)

    @cached_property
    def _parameters(self) -> dict[str, Field]:
        return {name: field for name, field in fields_of(self.handler).items() if field.hint is not Call}

    def _place_of(self, name: str) -> Place:
        if f"{{{name}}}" in self.path:
            return "path"
        if self.fields[name].is_upload:
            return "upload"
        return "body" if self.method in ("POST", "PUT") and name not in self.query else "query"


REQUESTS: dict[str, Request] = {}


def request(
    method: Method,
    path: str,
    cost: Cost = "quick",
    status: int = 200,
    media: str = "",
    query: tuple[str, ...] = (),
) -> Callable[[H], H]:
    def declare(handler: H) -> H:
        REQUESTS[handler.__name__] = Request(handler, method, path, cost, status, media, query)
        return handler

    return declare
