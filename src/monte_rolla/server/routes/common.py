"""Parameter types and replies that several routes use."""

from typing import Annotated

from fastapi import Path, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from monte_rolla.server.devices import device_of
from monte_rolla.server.room import Room

Id = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
Seq = Annotated[int, Field(ge=0, description="The `seq` of the latest view that the device has.")]
BoardText = Annotated[str, Field(max_length=400, examples=["short"])]
BoardQuery = Annotated[str, Query(max_length=400, examples=["short"], description="A board's name or line.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


def view_reply(request: Request, room: Room, status: int = 200) -> Response:
    return Response(room.view_json(room.holder(device_of(request))), status, media_type="application/json")


def download(content: bytes | str, media_type: str, file_name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, media_type=media_type, headers=headers)
