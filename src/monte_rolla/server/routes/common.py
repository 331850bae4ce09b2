"""Parameter types and replies that several routes use."""

import asyncio
from collections.abc import Awaitable
from typing import Annotated, TypeVar

import anyio
from fastapi import Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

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


def download(content: bytes | str, media_type: str, file_name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, media_type=media_type, headers=headers)
