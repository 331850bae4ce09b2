"""A WebSocket for each request that goes on answering. It answers each message with `pong`."""

import asyncio
from contextlib import aclosing, suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from monte_rolla.app.errors import MissingError
from monte_rolla.app.requests.request_table import Request
from monte_rolla.rules import MonteRollaError
from monte_rolla.server.routes import writer_of
from monte_rolla.server.services import services_of

_GONE, _ASK_ANEW, _TRY_LATER = 4404, 4408, 1013
_SEND_SECONDS = 20
_LINE_FAULTS = (WebSocketDisconnect, RuntimeError, TimeoutError)


def socket_for(request: Request) -> WebSocketRoute:
    async def serve(socket: WebSocket) -> None:
        await socket.accept()
        tasks = [asyncio.create_task(job) for job in (_pass_on(socket, request), _answer(socket))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()

    return WebSocketRoute(f"/api{request.path}", serve)


async def _pass_on(socket: WebSocket, request: Request) -> None:
    with suppress(*_LINE_FAULTS):
        try:
            async with aclosing(services_of(socket).ask(socket, request.name, socket.path_params)) as answers:
                async for answer in answers:
                    await _send(socket, writer_of(request.output)(answer).decode())
        except MonteRollaError as error:
            await socket.close(_GONE if isinstance(error, MissingError) else _TRY_LATER)
        else:
            await socket.close(_ASK_ANEW)


async def _answer(socket: WebSocket) -> None:
    with suppress(*_LINE_FAULTS):
        while (await socket.receive())["type"] == "websocket.receive":
            await _send(socket, "pong")


async def _send(socket: WebSocket, text: str) -> None:
    async with asyncio.timeout(_SEND_SECONDS):
        await socket.send_text(text)
