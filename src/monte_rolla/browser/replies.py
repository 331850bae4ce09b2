"""Python's values as the JSON that the page knows from the server."""

import json
from dataclasses import fields
from typing import Any

from monte_rolla.record import RecordError
from monte_rolla.rules import MonteRollaError


def to_json(value: object) -> str:
    return json.dumps(value, default=_fields, separators=(",", ":"), ensure_ascii=False)


def problem_of(error: MonteRollaError) -> dict[str, object]:
    line = error.line if isinstance(error, RecordError) else None
    return {"error": str(error), "code": error.code, "line": line, "details": error.details}


def _fields(value: Any) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value)}
