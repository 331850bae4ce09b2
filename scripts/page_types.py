"""Write the page's types and its table of requests from Python's: `python -m scripts.page_types`.

A test fails while they differ.
"""

import json
from pathlib import Path
from types import NoneType
from typing import get_args

from monte_rolla.app.child import Help, Stage
from monte_rolla.app.errors import Problem
from monte_rolla.app.gifts import HatChoice, Scenery
from monte_rolla.app.input_checks import REQUIRED
from monte_rolla.app.requests import REQUESTS
from monte_rolla.app.requests.request_table import File, Request
from monte_rolla.app.screens import Screen
from monte_rolla.bots import Level
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import Look
from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.rules import Colour, Kind
from monte_rolla.server.openapi import Schema, schema_of
from monte_rolla.study.surprise_board import Size

FOLDER = Path(__file__).parent.parent / "src" / "monte_rolla" / "web" / "backend"

_NAMED = {"Colour": Colour, "Level": Level, "Kind": Kind, "RuleCard": RuleCard}
_NAMED |= {"Screen": Screen, "Shape": Shape, "Size": Size, "Look": Look, "Help": Help, "Stage": Stage}
_NAMED |= {"HatChoice": HatChoice, "Scenery": Scenery}
_WORDS = {get_args(words): name for name, words in _NAMED.items()}
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}
_RENAMED = {"Event": "GameEvent", "History": "GameHistory"}
"""The browser has its own types of these names."""
_GENERATED = "`python -m scripts.page_types` writes this file."


def page_files() -> dict[str, str]:
    """Each file's name and text."""
    inputs: Schema = {}
    outputs: Schema = {}
    schema_of(Problem, outputs)
    functions = [_function(request, inputs, outputs) for request in REQUESTS.values()]
    types = [f" * @typedef {{{_union(words)}}} {name}" for words, name in _WORDS.items()]
    for name, schema in sorted((inputs | outputs).items()):
        types += [" *", f" * @typedef {{object}} {_RENAMED.get(name, name)}"]
        for field, kind in schema["properties"].items():
            # A reply has all its fields.
            is_optional = name in inputs and field not in schema["required"]
            types.append(f" * @property {{{_type(kind)}}} {f'[{field}]' if is_optional else field}")
    types += [" *", " * @typedef {object} Requests", *functions]
    head = '/** @import {Options, Watch, Watcher} from "./backend.js" */'
    rows = [f"  {_camel(name)}: {json.dumps(_row(request))}," for name, request in REQUESTS.items()]
    return {
        "types.js": "\n".join(
            [
                f"// What Python sends and takes. {_GENERATED}",
                "",
                head,
                "",
                "/**",
                *types,
                " */",
                "",
                "export {};",
                "",
            ]
        ),
        "requests.js": "\n".join(
            [f"// How each request travels. {_GENERATED}", "", "export const REQUESTS = {", *rows, "};", ""]
        ),
    }


def _row(request: Request) -> Schema:
    return {
        "name": request.name,
        "method": request.method,
        "path": request.path[1:],
        "cost": request.cost,
        "query": list(request.fields_in("query")),
        "hasBody": bool(request.fields_in("body")),
        "hasUpload": bool(request.fields_in("upload")),
        "reply": _reply(request),
    }


def _reply(request: Request) -> str:
    if request.output is File:
        return "picture" if request.media.startswith("image/") else "file"
    return "many" if request.has_many_answers else "one"


def _function(request: Request, inputs: Schema, outputs: Schema) -> str:
    """It takes the path's fields one by one, then any upload, then the other fields as an object."""
    parameters = [
        f"{_camel(name)}: {_type(schema_of(field.hint, inputs))}"
        for name, field in request.fields_in("path").items()
    ]
    parameters += [f"{name}: Blob" for name in request.fields_in("upload")]
    if fields := request.fields_in("query") | request.fields_in("body"):
        marks = {name: "" if field.default is REQUIRED else "?" for name, field in fields.items()}
        members = (
            f"{name}{marks[name]}: {_type(schema_of(field.hint, inputs))}" for name, field in fields.items()
        )
        parameters.append(f"fields{'?' * all(marks.values())}: {{{', '.join(members)}}}")
    if request.output in (File, NoneType):
        output = {"picture": "string", "file": "File"}.get(_reply(request), "void")
    else:
        output = _type(schema_of(request.output, outputs))
    if request.method == "SOCKET":
        kind = f"({', '.join(parameters)}, watcher: Watcher, signal: AbortSignal) => Watch"
    else:
        kind = f"({', '.join([*parameters, f'options?: Options<{output}>'])}) => Promise<{output}>"
    return f" * @property {{{kind}}} {_camel(request.name)}"


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


def _union(words: tuple[str, ...]) -> str:
    return " | ".join(map(json.dumps, words))


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        name: str = schema["$ref"].rpartition("/")[2]
        return _RENAMED.get(name, name)
    if "anyOf" in schema:
        return " | ".join(map(_type, schema["anyOf"]))
    if "enum" in schema or "const" in schema:
        words = tuple(schema.get("enum") or [schema["const"]])
        return _WORDS.get(words) or _union(words)
    if "prefixItems" in schema:
        return f"[{', '.join(map(_type, schema['prefixItems']))}]"
    if "items" in schema:
        return f"Array<{_type(schema['items'])}>"
    if schema["type"] == "object":
        keys = _type(schema.get("propertyNames", {"type": "string"}))
        return f"Record<{keys}, {_type(schema['additionalProperties'])}>"
    return _PLAIN[schema["type"]]


if __name__ == "__main__":
    for file_name, text in page_files().items():
        (FOLDER / file_name).write_text(text, "utf-8")
