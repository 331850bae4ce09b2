"""Every refusal is JSON with a message and a stable code."""

import logging
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from monte_rolla.app.errors import LimitError, MissingError
from monte_rolla.play.game import DamagedError
from monte_rolla.play.referee import ForbiddenError, RefusedError
from monte_rolla.record import RecordError
from monte_rolla.record.text import one_line
from monte_rolla.rules import AmbiguousMoveError, IllegalMoveError, MonteRollaError
from monte_rolla.storage.errors import StorageError

log = logging.getLogger("monte_rolla")


class StoppedError(MonteRollaError):
    """Slow work was given up, as the server is stopping or the device has gone."""


class Problem(BaseModel):
    error: str
    code: str
    line: int | None = None
    details: dict[str, str | int] = Field({}, description="The facts in the message, where it has any.")


_STATUS: dict[type[MonteRollaError], int] = {
    ForbiddenError: 403,
    MissingError: 404,
    RefusedError: 409,
    IllegalMoveError: 409,
    AmbiguousMoveError: 409,
    LimitError: 429,
    StorageError: 503,
    DamagedError: 503,
    StoppedError: 503,
}
# Spelt out, as FastAPI would give a refusal the media type of the route's usual reply.
_PROBLEM = {"application/json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
RESPONSES: dict[int | str, dict[str, Any]] = {
    "default": {"model": Problem},
    **{status: {"content": _PROBLEM} for status in (400, 403, 404, 408, 409, 413, 422, 429, 503)},
}


def refusal(status: int, code: str, message: str, wait: int = 1, **more: object) -> JSONResponse:
    headers = {"Retry-After": str(wait)} if status in (429, 503) else None
    return JSONResponse({"error": one_line(message), "code": code, "line": None, **more}, status, headers)


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(MonteRollaError)
    async def coded(_: Request, error: MonteRollaError) -> JSONResponse:
        if isinstance(error, StorageError | DamagedError):
            log.error("%s", error)
        line = error.line if isinstance(error, RecordError) else None
        wait = 60 if isinstance(error, LimitError) else 1
        details = {"details": error.details} if error.details else {}
        return refusal(_STATUS.get(type(error), 422), error.code, str(error), wait, line=line, **details)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return refusal(422, "bad-request", f"{'.'.join(map(str, first['loc']))}: {first['msg']}"[:200])

    @app.exception_handler(HTTPException)
    async def plain(_: Request, error: HTTPException) -> JSONResponse:
        code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        response = refusal(error.status_code, code, str(error.detail))
        response.headers.update(error.headers or {})
        return response
