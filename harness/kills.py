"""Killing servers at random moments while devices play, and auditing what the database then holds."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from harness.devices import Device, View, next_request
from harness.servers import Server
from monte_rolla.play.game import Game
from monte_rolla.storage.database import Database
from monte_rolla.storage.games import SqlGames

_FAMILIES = 6
_TABS = 2
_SECONDS_A_KILL = 20


@dataclass
class Audit:
    games: int = 0
    acknowledged: int = 0
    unanswered: int = 0
    lost: int = 0
    doubled: int = 0
    stuck: int = 0


@dataclass
class _Family:
    """Two tabs of one device race each other for every action, the computers' included."""

    secret: str
    games: list[View] = field(default_factory=list)
    replies: list[View] = field(default_factory=list)
    unanswered: list[tuple[str, int]] = field(default_factory=list)


def kill_under_load(home: Path, url: str, processes: int, kills: int, seed: int = 0) -> Audit:
    chance, stop = random.Random(seed), threading.Event()
    families = [_Family(f"{number:043}") for number in range(_FAMILIES)]
    deadline = time.monotonic() + _SECONDS_A_KILL * (kills + 1)
    with ExitStack() as stack:
        flags = ("--database", url, "--max-rate", "100000")
        servers = [stack.enter_context(Server(home, *flags)) for _ in range(processes)]
        with ThreadPoolExecutor(_FAMILIES * _TABS) as pool:
            tabs = [
                pool.submit(_play, family, servers[tab % processes], stop, deadline)
                for family in families
                for tab in range(_TABS)
            ]
            try:
                for _ in range(kills):
                    time.sleep(chance.uniform(0.15, 0.7))
                    victim = chance.choice(servers)
                    victim.kill()
                    victim.start()
            finally:
                stop.set()
        for tab in tabs:
            tab.result()
        return _audit(families, url, servers[0])


def _play(family: _Family, server: Server, stop: threading.Event, deadline: float) -> None:
    with Device(server.url, family.secret) as device:
        while not stop.wait(0.01) and time.monotonic() < deadline:
            sent = None
            try:
                if not family.games or (view := device.view(family.games[-1]))["winner"]:
                    family.games.append(device.start(None, "greedy", "careful", board="short"))
                    continue
                sent = (view["id"], view["seq"] + 1)
                reply = device.post(f"/api/games/{view['id']}/actions", json=next_request(view))
                if reply.status_code != 409:
                    family.replies.append(reply.raise_for_status().json())
            except httpx.TransportError:
                family.unanswered += [sent] if sent else []
                stop.wait(0.2)


def _audit(families: list[_Family], url: str, server: Server) -> Audit:
    audit = Audit()
    with closing(Database(url)) as database:
        for family in families:
            states = {
                key: state for game in family.games for key, state in _states(SqlGames(database), game["id"])
            }
            told = Counter((reply["id"], reply["seq"]) for reply in family.replies)
            audit.games += len(family.games)
            audit.acknowledged += len(family.replies)
            audit.unanswered += len(family.unanswered)
            audit.lost += sum(
                states.get((r["id"], r["seq"])) != ([tuple(s["marbles"]) for s in r["seats"]], r["dice"])
                for r in family.replies
            )
            # Twice acknowledged under one number, or stored though nobody asked for it.
            audit.doubled += (
                told.total() - len(told) + len(states.keys() - told.keys() - set(family.unanswered))
            )
            with Device(server.url, family.secret) as device:
                for game in family.games:
                    try:
                        device.finish(device.view(game))
                    except (httpx.HTTPError, TimeoutError):
                        audit.stuck += 1
    return audit


def _states(store: SqlGames, game_id: str) -> list[tuple[tuple[str, int], object]]:
    stored = store.load(game_id)
    if stored is None:
        return []
    game, states = Game.from_stored(stored.setup, []), list[tuple[tuple[str, int], object]]()
    for body in stored.actions:
        game.apply_stored(body)
        states.append(((game_id, game.seq), (list(game.position.pairs), list(game.position.dice))))
    return states
