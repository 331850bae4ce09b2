"""Every refusal is JSON with a message and a stable code."""

import logging
from dataclasses import asdict
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from monte_rolla.app.errors import LimitError, MissingError, Problem, problem_of
from monte_rolla.play.game import DamagedError
from monte_rolla.play.permissions import ForbiddenError, RefusedError
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import AmbiguousMoveError, IllegalMoveError, MonteRollaError
from monte_rolla.storage.errors import StorageError

log = logging.getLogger("monte_rolla")


class StoppedError(MonteRollaError):
    """Slow work was given up, as the server is stopping or the device has gone."""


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
_UNREAD_BODY = {"too-slow": 408, "too-large": 413}


def refusal(status: int, code: str, message: str, wait: int = 1) -> JSONResponse:
    return _reply(status, Problem(one_line(message), code), wait)


def _reply(status: int, problem: Problem, wait: int) -> JSONResponse:
    fields = {name: value for name, value in asdict(problem).items() if value != {}}
    return JSONResponse(fields, status, {"Retry-After": str(wait)} if status in (429, 503) else None)


async def _coded(_: Request, error: MonteRollaError) -> JSONResponse:
    if isinstance(error, StorageError | DamagedError):
        log.error("%s", error)
    status = _UNREAD_BODY.get(error.code) or _STATUS.get(type(error), 422)
    reply = _reply(status, problem_of(error), 60 if isinstance(error, LimitError) else 1)
    if error.code in _UNREAD_BODY:
        reply.headers["Connection"] = "close"
    return reply


async def _plain(_: Request, error: HTTPException) -> JSONResponse:
    code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
    reply = refusal(error.status_code, code, str(error.detail))
    reply.headers.update(error.headers or {})
    return reply


HANDLERS = {MonteRollaError: _coded, HTTPException: _plain}
