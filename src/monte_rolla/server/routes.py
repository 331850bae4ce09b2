"""An HTTP route for each request in `app`'s table."""

import asyncio
import json
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, nullcontext, suppress
from functools import cache
from typing import IO, Any, TypeVar, get_args

import anyio
from pydantic import TypeAdapter
from starlette.requests import Request as HttpRequest
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from monte_rolla.app.input_checks import Field, bad_request
from monte_rolla.app.requests.request_table import File, Request
from monte_rolla.server.bodies import received_body
from monte_rolla.server.errors import StoppedError, refusal
from monte_rolla.server.services import services_of
from monte_rolla.server.settings import HEAVY, MAX_BODY

T = TypeVar("T")

JSON_LINES = "application/x-ndjson"
_NEEDS_COOKIE = "x-needs-cookie"
"""The page sends it with every change, having been given a cookie when it loaded."""


def route_for(request: Request) -> Route:
    query, upload = request.fields_in("query"), request.fields_in("upload")
    most = next((get_args(field.hint)[1].most for field in upload.values()), MAX_BODY)
    has_body, is_heavy = bool(request.fields_in("body")), request.cost in ("heavy", "long")

    async def endpoint(http: HttpRequest) -> ASGIApp:
        services = services_of(http)
        # The guard has counted it once.
        if is_heavy and (wait := services.rate.spend(http.client.host if http.client else "", HEAVY - 1)):
            return refusal(429, "too-many-requests", "too many requests from this address", wait)

        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            """An upload is kept until the whole reply has gone."""
            with services.uploads.one_more() if upload and request.cost == "long" else nullcontext():
                async with received_body(http, most) as body:
                    await (await answer(http, body))(scope, receive, send)

        return respond

    async def answer(http: HttpRequest, body: IO[bytes]) -> Response:
        # Only now, since a browser reports a reply that comes during its upload as a broken line.
        if http.scope["is_new_device"] and _NEEDS_COOKIE in http.headers:
            return refusal(403, "no-cookie", "this browser keeps no cookie, so it could own nothing")
        fields = {
            **(_json_object(body.read()) if has_body else {}),
            **{
                name: _from_text(text, query[name])
                for name, text in http.query_params.items()
                if name in query
            },
            **dict.fromkeys(upload, body),
            **http.path_params,
        }
        work = services_of(http).ask(http, request.name, fields)
        if request.has_many_answers:
            return await _many_answers(http, work, writer_of(request.output))
        result = await (_while_wanted(http, work) if is_heavy else work)
        if isinstance(result, File):
            return await _file(result, request.media)
        if result is None:
            return Response(status_code=204)
        return Response(writer_of(request.output)(result), request.status, media_type="application/json")

    return Route(f"/api{request.path}", endpoint, methods=[request.method], name=request.name)


@cache
def writer_of(output: Any) -> Callable[[Any], bytes]:
    return TypeAdapter(output).dump_json


def _json_object(body: bytes) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            return fields
    raise bad_request("the body", "must be a JSON object")


def _from_text(text: str, field: Field) -> object:
    """What does not fit stays text, for `app` to refuse."""
    with suppress(ValueError, RecursionError):
        if field.bare in (int, bool):
            return json.loads(text.lower())
    return text


async def _while_wanted(http: HttpRequest, work: Awaitable[T]) -> T:
    """Give slow work up if the device hangs up, so that nobody waits behind it."""

    async def watch(scope: anyio.CancelScope) -> None:
        while (await http.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()

    with anyio.CancelScope() as scope:
        watching = asyncio.create_task(watch(scope))
        try:
            return await work
        finally:
            watching.cancel()
    raise StoppedError("stopped", "the device no longer waits for this")


async def _file(file: File, media: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file.name}"'} if file.name else {}
    if isinstance(file.content, bytes):
        return Response(file.content, headers=headers, media_type=media)
    return await _streamed(file.content, bytes, media, headers)


async def _many_answers(
    http: HttpRequest, answers: AsyncGenerator[T, None], write: Callable[[T], bytes]
) -> Response:
    """The last; or each as it comes, for a device that asks for lines."""
    if JSON_LINES in http.headers.get("accept", ""):
        # Compression and a proxy's buffer would each hold the lines back.
        headers = {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
        return await _streamed(answers, lambda answer: write(answer) + b"\n", JSON_LINES, headers)
    async for answer in answers:
        last = answer
    return Response(write(last), media_type="application/json")


async def _streamed(
    pieces: AsyncGenerator[T, None], write: Callable[[T], bytes], media: str, headers: dict[str, str]
) -> Response:
    """The reply begins once the first piece is there, so that a refusal before it has its own status."""
    first = await anext(pieces)

    async def every_piece() -> AsyncGenerator[bytes, None]:
        async with aclosing(pieces):
            yield write(first)
            async for piece in pieces:
                yield write(piece)

    return StreamingResponse(every_piece(), headers=headers, media_type=media)
