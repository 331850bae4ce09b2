"""Many games of two connected devices, each game acting every two seconds, beside a bare WebSocket echo.

The time is from sending an action to the other device hearing of it. Every 100 games use a loopback
address of their own, as a room would, so the server runs with its default limits. Linux only.
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import random
import resource
import secrets
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from statistics import quantiles
from typing import Any

import uvloop
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve

from harness.devices import View, next_request
from harness.postgres import Postgres
from harness.servers import COMMAND, Server, free_port
from monte_rolla.server.devices import COOKIE

PACE, HEARTBEAT, PATIENCE = 2.0, 3.0, 30.0
Act = Callable[[], Awaitable[float]]
"""Acts once, and gives the moment at which it was heard."""


class Tablet:
    """Lighter than a real HTTP client, which would take more of the machine than the server does."""

    def __init__(self, port: int, game: int) -> None:
        self.port, self.source = port, (f"127.0.1.{1 + game // 100}", 0)
        self.cookie = f"{COOKIE}={secrets.token_urlsafe(32)}"
        self.heard: asyncio.Queue[tuple[float, View]] = asyncio.Queue()
        self.line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def dial(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        if self.line:
            self.line[1].close()
        self.line = await asyncio.open_connection("127.0.0.1", self.port, local_addr=self.source)
        return self.line

    async def post(self, path: str, body: object = None) -> Any:
        (reader, writer), text = self.line or await self.dial(), json.dumps(body)
        head = f"POST /api{path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
        writer.write(
            f"{head}Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        reply = await reader.readuntil(b"\r\n\r\n")
        content = await reader.readexactly(int(reply.split(b"content-length:")[1].split()[0]))
        if not reply.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(content.decode())
        return json.loads(content)

    async def listen(self, path: str) -> None:
        self.socket = await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers={"Cookie": self.cookie},
            local_addr=self.source,
            ping_interval=None,
            compression=None,
            proxy=None,
        )
        self.tasks = [asyncio.create_task(job(self.socket)) for job in (self._hear, self._beat)]

    async def at(self, seq: int) -> tuple[float, View]:
        while (news := await self.heard.get())[1]["seq"] < seq:
            pass
        return news

    async def _hear(self, socket: ClientConnection) -> None:
        async for text in socket:
            self.is_silent = False
            if text not in ("ping", "pong"):
                self.heard.put_nowait((time.perf_counter(), json.loads(text)))

    async def _beat(self, socket: ClientConnection) -> None:
        """As the page does, it asks after a socket that has been silent for a whole beat."""
        while True:
            self.is_silent = True
            await asyncio.sleep(HEARTBEAT)
            if self.is_silent:
                await socket.send("ping")


async def served_game(host: Tablet, guest: Tablet) -> Act:
    path = "/games/" + (await host.post("/games", {"seats": [{"colour": "red"}, {"colour": "blue"}]}))["id"]
    ticket = (await host.post(f"{path}/seats/blue/offer"))["url"].partition("#")[2]
    await guest.post(f"{path}/claim", {"ticket": ticket})
    views = {}
    for tablet in (host, guest):
        await tablet.listen(f"/api{path}/live")
        views[tablet] = (await tablet.at(0))[1]

    async def act() -> float:
        mover, other = (host, guest) if views[host]["to_move"] == "red" else (guest, host)
        views[mover] = await mover.post(f"{path}/actions", next_request(views[mover]))
        moment, views[other] = await other.at(views[mover]["seq"])
        return moment

    return act


async def echo_game(host: Tablet, guest: Tablet) -> Act:
    for tablet in (host, guest):
        await tablet.listen("/")

    async def act() -> float:
        await host.socket.send(json.dumps({"seq": 0, "as long as a view": "x" * 700}))
        return (await host.at(0))[0]

    return act


def run_echo(port: int) -> None:
    async def echo(socket: ServerConnection) -> None:
        async for text in socket:
            await socket.send(text)

    async def run() -> None:
        async with serve(echo, "127.0.0.1", port, compression=None):
            await asyncio.sleep(600)

    uvloop.run(run())


async def measure(
    set_up: Callable[[Tablet, Tablet], Awaitable[Act]],
    ports: Sequence[int],
    games: int,
    seconds: int,
    then: Callable[[], list[str]],
) -> tuple[dict[int, list[float]], list[str]]:
    """Milliseconds for every action on each port, and what `then` says while the devices are connected."""
    pairs = [(Tablet(port, game), Tablet(port, game)) for game in range(games) for port in ports]
    acts = [await set_up(*pair) for pair in pairs]
    delays: dict[int, list[float]] = {port: [] for port in ports}
    # Setting up takes about as long as the server keeps an idle line.
    for tablet in (tablet for pair in pairs for tablet in pair if tablet.line):
        await tablet.dial()
    gc.collect()
    gc.disable()
    then()
    opening = time.perf_counter()

    async def play(act: Act, port: int) -> None:
        phase = opening + random.random() * PACE
        for beat in range(int(seconds / PACE)):
            # Timed from when it was due, so that a stall cannot hide by delaying the actions after it.
            due = phase + beat * PACE
            await asyncio.sleep(due - time.perf_counter())
            began = min(due, time.perf_counter())
            delays[port].append(1000 * (await act() - began))

    async with asyncio.timeout(seconds + PATIENCE):
        await asyncio.gather(*map(play, acts, cycle(ports)))
    gc.enable()
    said = then()
    for tablet in (tablet for pair in pairs for tablet in pair):
        for task in tablet.tasks:
            task.cancel()
        await tablet.socket.close()
    return delays, said


def usage_of(servers: Sequence[Server]) -> Callable[[], list[str]]:
    processes = [server.family()[0] for server in servers]

    def since_last_asked() -> list[str]:
        sizes = [sum(each.memory_info().rss for each in server.family()) / 1e6 for server in servers]
        return [
            f"{size:.0f} MB, {process.cpu_percent():.0f}% of a core"
            for size, process in zip(sizes, processes, strict=True)
        ]

    return since_last_asked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--seconds", type=int, default=40, choices=range(4, 61), metavar="4..60")
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="Run this checkout's server at the same time."
    )
    chosen = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    random.seed(1)
    servers: dict[str, Sequence[str]] = {"this checkout": COMMAND}
    if chosen.against:
        servers["the other"] = ("env", f"PYTHONPATH={chosen.against.resolve() / 'src'}", *COMMAND)
    for games in chosen.games:
        echo = multiprocessing.Process(target=run_echo, args=(port := free_port(),), daemon=True)
        echo.start()
        time.sleep(1)
        bare = quantiles(uvloop.run(measure(echo_game, [port], games, chosen.seconds, list))[0][port], n=100)
        echo.kill()
        print(f"{games} games, echo: p50 {bare[49]:.1f} ms, p99 {bare[98]:.1f} ms", flush=True)
        for kind in ("SQLite", "PostgreSQL"):
            # Side by side, so that a slow moment of the machine or its disk falls on both alike.
            with Postgres() as postgres, ExitStack() as stack:
                running = []
                for command in servers.values():
                    home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                    url = f"sqlite:///{home}/games.sqlite" if kind == "SQLite" else postgres.new_database()
                    running.append(stack.enter_context(Server(home, "--database", url, command=command)))
                ports = [server.port for server in running]
                delays, usages = uvloop.run(
                    measure(served_game, ports, games, chosen.seconds, usage_of(running))
                )
            for name, own, usage in zip(servers, delays.values(), usages, strict=True):
                cuts = quantiles(own, n=100)
                print(
                    f"{games} games, {kind}, {name}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms "
                    f"({cuts[98] / bare[98]:.1f} times the echo), {len(own)} actions, {usage}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
