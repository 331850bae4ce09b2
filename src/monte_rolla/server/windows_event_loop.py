"""An event loop for Windows that goes on listening.

The usual one closes its listener for good when a client gives up while connecting (CPython issue 93821).
The selector loop is no way out: it cannot start worker processes, and stops at 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

# WinError numbers for a connection that was deleted, aborted, reset or timed out before it was accepted.
_CLIENT_GONE = (64, 121, 1236, 10053, 10054)


def is_client_gone(error: object) -> bool:
    return getattr(error, "winerror", None) in _CLIENT_GONE


def keep_accepting(proactor: Any) -> None:
    """Have a proactor wait for the next client when one has gone."""
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError as error:
                if not is_client_gone(error) or listener.fileno() == -1:
                    raise

    proactor.accept = lambda listener: asyncio.ensure_future(accept(listener))


if sys.platform == "win32":

    def new_event_loop() -> asyncio.AbstractEventLoop:
        def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            # A task inside the proactor sees the same error, and would log it.
            if not is_client_gone(context.get("exception")):
                loop.default_exception_handler(context)

        keep_accepting(proactor := asyncio.IocpProactor())
        loop = asyncio.ProactorEventLoop(proactor)
        loop.set_exception_handler(report)
        return loop
