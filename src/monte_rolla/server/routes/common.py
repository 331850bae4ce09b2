"""Parameter types and replies that several routes use."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar

import anyio
from fastapi import Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from monte_rolla.server.devices import device_of
from monte_rolla.server.errors import StoppedError
from monte_rolla.server.room import Room
from monte_rolla.server.services import services_of
from monte_rolla.server.workers import Lane

T = TypeVar("T")

Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
Seq = Annotated[int, Field(ge=0, description="The `seq` of the latest view that the device has.")]
BoardText = Annotated[str, Field(max_length=400, examples=["short"])]
BoardQuery = Annotated[str, Query(max_length=400, examples=["short"], description="A board's name or line.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Ticket(Body):
    ticket: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")


async def while_wanted(request: Request, lane: Lane, job: Callable[..., T], *arguments: object) -> T:
    """Run a slow job, and give it up if the device hangs up, so that nobody waits behind it."""

    async def watch(scope: anyio.CancelScope) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()

    with anyio.CancelScope() as scope:
        watching = asyncio.create_task(watch(scope))
        try:
            return await services_of(request).workers.run(lane, job, *arguments)
        finally:
            watching.cancel()
    raise StoppedError("stopped", "the device no longer waits for this")


def view_reply(request: Request, room: Room, status: int = 200) -> Response:
    return Response(room.view_json(room.holder(device_of(request))), status, media_type="application/json")


def download(content: bytes | str, media_type: str, file_name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, media_type=media_type, headers=headers)
