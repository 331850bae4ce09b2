"""Reading a request's body, within its limits of size and time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from starlette.requests import ClientDisconnect, Request

from monte_rolla.app.input_checks import too_large
from monte_rolla.rules import MonteRollaError
from monte_rolla.server.errors import StoppedError
from monte_rolla.server.settings import BODY_SECONDS, UPLOAD_RATE
from monte_rolla.storage.errors import storage_error

_IN_MEMORY = 1024**2


@asynccontextmanager
async def received_body(request: Request, most: int) -> AsyncIterator[IO[bytes]]:
    """A large one lies in a temporary file."""
    if int(request.headers.get("content-length", "0")) > most:
        raise too_large(most)
    with SpooledTemporaryFile(_IN_MEMORY) as body:
        await _receive(request, body, most)
        body.seek(0)
        yield body


async def _receive(request: Request, body: IO[bytes], most: int) -> None:
    loop = asyncio.get_running_loop()
    began = loop.time()
    try:
        async with asyncio.timeout(BODY_SECONDS) as limit:
            async for piece in request.stream():
                if body.tell() + len(piece) > most:
                    raise too_large(most)
                body.write(piece)
                # What has come earns more time, but a body that stalls is given up.
                limit.reschedule(min(loop.time(), began + body.tell() / UPLOAD_RATE) + BODY_SECONDS)
    except TimeoutError:
        raise MonteRollaError("too-slow", f"a request must not stall for {BODY_SECONDS} seconds") from None
    except ClientDisconnect:
        raise StoppedError("stopped", "the device no longer waits for this") from None
    except OSError:
        raise storage_error("disk-full", "the folder for temporary files") from None
