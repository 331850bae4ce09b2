"""The part of an OpenAPI description that the table in docs/api.md shows."""

import re

from tests.games import ROOT

_SECTION = (ROOT / "docs" / "api.md").read_text("utf-8").partition("### Routes")[2].partition("\n## ")[0]
_ROWS = " ".join(line for line in _SECTION.splitlines() if line.startswith("|"))
ROUTES = [
    (method.lower(), path.replace("ID", "{game_id}"))
    for method, path in re.findall(r"`([A-Z]+) (/\S+)`", _ROWS)
]
FIELDS = set(re.findall(r"`([a-z_]+)`", _ROWS))


def documented(description):
    paths = {}
    for method, path in ROUTES:
        if operation := description["paths"].get(path, {}).get(method):
            answers = {status: reply for status, reply in operation["responses"].items() if status[0] == "2"}
            parameters = [
                each for each in operation.get("parameters", []) if each["name"] in {*FIELDS, "game_id"}
            ]
            paths.setdefault(path, {})[method] = operation | {"responses": answers, "parameters": parameters}
    schemas = {
        name: schema
        | {
            "properties": {field: kind for field, kind in schema["properties"].items() if field in FIELDS},
            "required": [field for field in schema.get("required", []) if field in FIELDS],
        }
        for name, schema in description["components"]["schemas"].items()
    }
    return {"paths": paths, "components": {"schemas": schemas}}
