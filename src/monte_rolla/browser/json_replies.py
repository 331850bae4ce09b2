"""Python's values as the JSON that the page knows from the server."""

import json
from dataclasses import fields
from typing import Any


def to_json(value: object) -> str:
    return json.dumps(value, default=_fields, separators=(",", ":"), ensure_ascii=False)


def _fields(value: Any) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value)}
