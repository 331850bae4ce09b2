"""Listening on a port, under uvicorn."""

import asyncio
import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette

from monte_rolla.rules import MonteRollaError
from monte_rolla.server import windows_event_loop
from monte_rolla.server.settings import DEFAULT_PORT, MAX_MESSAGE

_PORTS_TRIED = 20


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket on `port`, or with none given, on the first free port from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except (OSError, TypeError) as error:
            taken = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
            if not taken:
                raise MonteRollaError("cannot-listen", f"cannot listen on {host}: {error}") from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise MonteRollaError("port-taken", f"port {port} is taken; choose another, or leave --port out")


def run(app: Starlette, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # Full collections would otherwise walk every module and socket, and stall all games at once.
            gc.freeze()
            gc.set_threshold(20_000, 20, 100)
            when_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Requests that wait for a worker are answered now, not cut off after the time allowed.
            app.state.services.workers.stop()
            await super().shutdown(sockets)

    _allow_many_sockets()
    # A commit takes the interpreter back several times, and by default may wait 5 ms for each.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(
        app,
        # A game's address lets anyone watch it, so no request is logged.
        access_log=False,
        log_level="warning",
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE,
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        if sys.platform == "win32":
            with asyncio.Runner(loop_factory=windows_event_loop.new_event_loop) as runner:
                runner.run(Server(config).serve(sockets=[listener]))
        else:
            Server(config).run(sockets=[listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
