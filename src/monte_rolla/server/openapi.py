"""The OpenAPI description of `app`'s table of requests."""

import inspect
from collections import defaultdict
from functools import cache
from importlib.metadata import version
from types import NoneType
from typing import Any

from pydantic import TypeAdapter

from monte_rolla.app.errors import Problem
from monte_rolla.app.input_checks import REQUIRED
from monte_rolla.app.requests import REQUESTS
from monte_rolla.app.requests.request_table import File, Place, Request
from monte_rolla.server.routes import JSON_LINES

Schema = dict[str, Any]

_JSON, _TEXT = "application/json", {"schema": {"type": "string"}}


@cache
def description() -> Schema:
    named: Schema = {}
    paths: dict[str, Schema] = defaultdict(dict)
    for request in REQUESTS.values():
        if request.method != "SOCKET":
            paths[f"/api{request.path}"][request.method.lower()] = _operation(request, named)
    info = {"title": "Monte Rolla", "version": version("monte-rolla")}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": named}}


def schema_of(hint: Any, named: Schema) -> Schema:
    """The dataclasses in it are added to `named`."""
    # In a list, so that a dataclass at the top is named like any other.
    schema = TypeAdapter(list[hint]).json_schema(ref_template="#/components/schemas/{model}")
    named |= schema.get("$defs", {})
    return dict(schema["items"])


def _operation(request: Request, named: Schema) -> Schema:
    def schemas_in(place: Place) -> Schema:
        return {
            name: schema_of(field.hint, named)
            | ({} if field.default is REQUIRED else {"default": field.default})
            for name, field in request.fields_in(place).items()
        }

    places: tuple[Place, ...] = ("path", "query")
    refusal = {"description": "A refusal", "content": {_JSON: {"schema": schema_of(Problem, named)}}}
    operation: Schema = {
        "operationId": request.name,
        "description": inspect.getdoc(request.handler) or "",
        "parameters": [
            {"name": name, "in": place, "required": "default" not in schema, "schema": schema}
            for place in places
            for name, schema in schemas_in(place).items()
        ],
        "responses": {**_reply(request, named), "default": refusal},
    }
    if body := schemas_in("body"):
        required = [name for name, schema in body.items() if "default" not in schema]
        whole = {"type": "object", "properties": body, "required": required, "additionalProperties": False}
        operation["requestBody"] = {"required": True, "content": {_JSON: {"schema": whole}}}
    if request.fields_in("upload"):
        operation["requestBody"] = {"required": True, "content": {"text/plain": _TEXT}}
    return operation


def _reply(request: Request, named: Schema) -> Schema:
    if request.output is NoneType:
        return {"204": {"description": "Done"}}
    if request.output is File:
        return {"200": {"description": "A file", "content": {request.media: _TEXT}}}
    media = (_JSON, JSON_LINES) if request.has_many_answers else (_JSON,)
    in_reply: Schema = {}
    content = {each: {"schema": schema_of(request.output, in_reply)} for each in media}
    # A reply has even those fields that have a default.
    named |= {name: schema | {"required": list(schema["properties"])} for name, schema in in_reply.items()}
    return {str(request.status): {"description": "The answer", "content": content}}
