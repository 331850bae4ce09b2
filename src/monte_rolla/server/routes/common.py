"""Parameter types and replies that several routes use."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing
from typing import Annotated, TypeVar

import anyio
from fastapi import Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import to_json

from monte_rolla.app.limits import MAX_BOARD_TEXT
from monte_rolla.app.stored import ID_PATTERN
from monte_rolla.play.view import View
from monte_rolla.server.errors import StoppedError

T = TypeVar("T")

Id = Annotated[str, Path(pattern=f"^{ID_PATTERN}$")]
Seq = Annotated[int, Field(ge=0, description="The `seq` of the latest view that the device has.")]
BoardText = Annotated[str, Field(max_length=MAX_BOARD_TEXT, examples=["short"])]
BoardQuery = Annotated[
    str, Query(max_length=MAX_BOARD_TEXT, examples=["short"], description="A board's name or line.")
]
RulesQuery = Annotated[str, Query(max_length=100, description="Options, joined by commas.")]

TEXT_BODY = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}}

_JSON_LINES = "application/x-ndjson"

view_json = TypeAdapter(View).dump_json


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """Give slow work up if the device hangs up, so that nobody waits behind it."""

    async def watch(scope: anyio.CancelScope) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()

    with anyio.CancelScope() as scope:
        watching = asyncio.create_task(watch(scope))
        try:
            return await work
        finally:
            watching.cancel()
    raise StoppedError("stopped", "the device no longer waits for this")


def view_reply(view: View, status: int = 200) -> Response:
    """Written directly, since FastAPI would first check every field of every move's reply."""
    return Response(view_json(view), status, media_type="application/json")


def attachment(file_name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{file_name}"'}


def download(content: bytes | str, media_type: str, file_name: str) -> Response:
    return Response(content, media_type=media_type, headers=attachment(file_name))


async def streamed(pieces: AsyncGenerator[bytes, None], media_type: str, headers: dict[str, str]) -> Response:
    """The reply begins once the first piece is there, so that a refusal before it has its own status."""
    first = await anext(pieces)

    async def every_piece() -> AsyncGenerator[bytes, None]:
        async with aclosing(pieces):
            yield first
            async for piece in pieces:
                yield piece

    return StreamingResponse(every_piece(), media_type=media_type, headers=headers)


async def counted(request: Request, counts: AsyncGenerator[T, None]) -> Response:
    """The last count of long work; or each as it comes, for a device that asks for lines."""

    async def lines() -> AsyncGenerator[bytes, None]:
        async with aclosing(counts):
            async for count in counts:
                yield to_json(count) + b"\n"

    if _JSON_LINES in request.headers.get("accept", ""):
        # Compression and a proxy's buffer would each hold the lines back.
        return await streamed(
            lines(), _JSON_LINES, {"Content-Encoding": "identity", "X-Accel-Buffering": "no"}
        )
    last = b""
    async for line in lines():
        last = line
    return Response(last, media_type="application/json")
