"""The socket on which a device hears of every change. It answers each message with `pong`."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from monte_rolla.app.errors import MissingError
from monte_rolla.app.room import Ending, Listener
from monte_rolla.play.game import DamagedError
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Id, view_json
from monte_rolla.server.services import app_of
from monte_rolla.storage.errors import StorageError

router = APIRouter()

CLOSE_CODES: dict[Ending, int] = {"gone": 4404, "behind": 4408}
_TRY_LATER = 1013
_SEND_SECONDS = 20


@router.websocket("/games/{game_id}/live")
async def live(game_id: Id, socket: WebSocket) -> None:
    await socket.accept()
    try:
        async with app_of(socket).games.listen(device_of(socket), game_id) as listener:
            tasks = [asyncio.create_task(job) for job in (_pass_on(socket, listener), _answer(socket))]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
    except (MissingError, StorageError, DamagedError) as error:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(CLOSE_CODES["gone"] if isinstance(error, MissingError) else _TRY_LATER)


async def _pass_on(socket: WebSocket, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        while not isinstance(message := await listener.outbox.get(), str):
            await _send(socket, view_json(message).decode())
        await socket.close(CLOSE_CODES[message])


async def _answer(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        while (await socket.receive())["type"] == "websocket.receive":
            await _send(socket, "pong")


async def _send(socket: WebSocket, text: str) -> None:
    async with asyncio.timeout(_SEND_SECONDS):
        await socket.send_text(text)
