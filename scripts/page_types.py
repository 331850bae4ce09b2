"""Write the page's types from the server's OpenAPI description: `python -m scripts.page_types`.

A test fails while the two differ.
"""

import json
from pathlib import Path
from typing import Any, get_args

from monte_rolla.app.screens import Screen
from monte_rolla.bots import Level
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import Look
from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.rules import Colour, Kind
from monte_rolla.server.settings import Settings
from monte_rolla.server.web_app import create_web_app
from monte_rolla.study.surprise import Size

FILE = Path(__file__).parent.parent / "src" / "monte_rolla" / "web" / "backend" / "types.js"

_NAMED = {"Colour": Colour, "Level": Level, "Kind": Kind, "RuleCard": RuleCard}
_NAMED |= {"Screen": Screen, "Shape": Shape, "Size": Size, "Look": Look}
_WORDS = {get_args(words): name for name, words in _NAMED.items()}
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}
_RENAMED = {"Event": "GameEvent", "History": "GameHistory"}
"""The browser has its own types of these names."""

Schema = dict[str, Any]


def page_types() -> str:
    # The description needs the routes alone, and no database.
    schemas = create_web_app(None, Settings()).openapi()["components"]["schemas"]  # type: ignore[arg-type]
    lines = [f" * @typedef {{{_union(words)}}} {name}" for words, name in _WORDS.items()]
    for name, schema in schemas.items():
        # A reply has all its fields. Only requests forbid others, and may leave some out.
        is_request = schema.get("additionalProperties") is False
        lines += [" *", f" * @typedef {{object}} {_RENAMED.get(name, name)}"]
        for field, kind in schema["properties"].items():
            is_optional = is_request and field not in schema.get("required", [])
            lines.append(f" * @property {{{_type(kind)}}} {f'[{field}]' if is_optional else field}")
    head = "// What Python sends and takes. `python -m scripts.page_types` writes this file."
    return "\n".join([head, "", "/**", *lines, " */", "", "export {};", ""])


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
    FILE.write_text(page_types(), "utf-8")
