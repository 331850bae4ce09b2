"""One device's games and boards, as a file."""

import asyncio
import tempfile
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from monte_rolla.app.backups import Loaded
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import TEXT_BODY, attachment, counted, streamed
from monte_rolla.server.services import app_of
from monte_rolla.storage.errors import storage_error

router = APIRouter(tags=["games"])


@router.get("/backup", response_class=PlainTextResponse)
async def save_backup(request: Request) -> Response:
    backups = app_of(request).backups
    return await streamed(backups.save(device_of(request)), "text/plain", attachment(backups.file_name()))


@router.post("/backup", response_model=Loaded, openapi_extra=TEXT_BODY)
async def load_backup(request: Request) -> Response:
    """Take in a backup's games and boards as this device's own. Nothing is overwritten.

    With `Accept: application/x-ndjson`, the reply is a line for each step, of which the last is final.
    """
    return await counted(request, _load(request))


async def _load(request: Request) -> AsyncGenerator[Loaded, None]:
    with tempfile.TemporaryFile(buffering=0) as file:
        try:
            async for piece in request.stream():
                await asyncio.to_thread(file.write, piece)
        except OSError:
            raise storage_error("disk-full", "the folder for temporary files") from None
        async with aclosing(app_of(request).backups.load(device_of(request), file)) as counts:
            async for count in counts:
                yield count
