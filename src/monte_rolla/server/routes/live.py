"""The socket on which a device hears of every change. It answers each message with `pong`."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from monte_rolla.play.game import DamagedError
from monte_rolla.server.devices import device_of
from monte_rolla.server.errors import MissingError
from monte_rolla.server.room import GONE, Listener
from monte_rolla.server.routes.common import Id
from monte_rolla.server.services import services_of
from monte_rolla.storage.errors import StorageError

router = APIRouter()

_TRY_LATER = 1013
_SEND_SECONDS = 20


@router.websocket("/games/{game_id}/live")
async def live(game_id: Id, socket: WebSocket) -> None:
    services = services_of(socket)
    await socket.accept()
    try:
        room = await services.rooms.get(game_id)
    except (MissingError, StorageError, DamagedError) as error:
        await _close(socket, GONE if isinstance(error, MissingError) else _TRY_LATER)
        return
    listener = Listener(room.holder(device_of(socket)))
    tasks: list[asyncio.Task[None]] = []
    before = room.holders_here()
    # Listen first, then reread the log: nothing can fall between the two.
    room.listeners.add(listener)
    try:
        await services.rooms.current(game_id)
        room.show([listener] if room.holders_here() == before else None)
        services.peers.report(room, ask=True)
        tasks = [asyncio.create_task(job(socket, listener)) for job in (_send, _answer)]
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    except (MissingError, StorageError, DamagedError) as error:
        await _close(socket, GONE if isinstance(error, MissingError) else _TRY_LATER)
    finally:
        for task in tasks:
            task.cancel()
        before = room.holders_here()
        room.listeners.discard(listener)
        if room.holders_here() != before:
            room.show()
            services.peers.report(room)


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        while isinstance(message := await listener.outbox.get(), str):
            async with asyncio.timeout(_SEND_SECONDS):
                await socket.send_text(message)
        await socket.close(message)


async def _answer(socket: WebSocket, listener: Listener) -> None:
    while (await socket.receive())["type"] == "websocket.receive":
        listener.post("pong")


async def _close(socket: WebSocket, code: int) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(code)
