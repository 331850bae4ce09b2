"""A device that plays through the HTTP API."""

import json
import secrets
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from monte_rolla.rules import COLOURS
from monte_rolla.server.devices import COOKIE

View = dict[str, Any]


def next_request(view: View) -> dict[str, Any] | None:
    """Something that the device with this view may do to move the game on."""
    if view["moves"]:
        move = view["moves"][-1]
        return {"kind": "move", "seq": view["seq"], "origin": move["origin"], "victim": move["victim"]}
    if view["can_roll"] or view["can_advance"]:
        return {"kind": "roll" if view["can_roll"] else "advance", "seq": view["seq"]}
    return None


def hear(socket: ClientConnection, seq: int) -> View:
    """The first view on the socket at this action number or later."""
    while (view := json.loads(socket.recv(timeout=20)))["seq"] < seq:
        pass
    return dict(view)


class Device(httpx.Client):
    def __init__(self, url: str, secret: str | None = None) -> None:
        self.secret = secret or secrets.token_urlsafe(32)
        cookie = {"Cookie": f"{COOKIE}={self.secret}"}
        super().__init__(base_url=url, headers=cookie, trust_env=False, verify=False, timeout=60)

    def call(self, method: str, path: str, body: object = None) -> Any:
        return self.request(method, f"/api{path}", json=body).raise_for_status().json()

    def start(self, *computers: str | None, **more: object) -> View:
        """A game with a seat for each argument: a level, or None for a person."""
        seats = [
            {"colour": c, "computer": level}
            for c, level in zip(COLOURS, computers or (None, None), strict=False)
        ]
        return dict(self.call("POST", "/games", {"seats": seats, **more}))

    def load(self, record: str) -> View:
        return dict(self.post("/api/games/import", content=record).raise_for_status().json())

    def view(self, game: View) -> View:
        return dict(self.call("GET", f"/games/{game['id']}"))

    def ask(self, view: View, kind: str, **more: object) -> httpx.Response:
        return self.post(f"/api/games/{view['id']}/actions", json={"kind": kind, "seq": view["seq"], **more})

    def step(self, view: View) -> View:
        return dict(self.call("POST", f"/games/{view['id']}/actions", next_request(view)))

    def finish(self, view: View) -> View:
        for _ in range(5000):
            if view["winner"]:
                return view
            view = self.step(view)
        raise TimeoutError("the game does not end")

    def give_seat(self, game: View, colour: str, guest: "Device") -> View:
        ticket = self.call("POST", f"/games/{game['id']}/seats/{colour}/offer")["url"].partition("#")[2]
        return dict(guest.call("POST", f"/games/{game['id']}/claim", {"ticket": ticket}))

    def listen(self, game: View, **headers: str) -> ClientConnection:
        address = str(self.base_url.copy_with(scheme="ws", path=f"/api/games/{game['id']}/live"))
        return connect(address, additional_headers={"Cookie": self.headers["Cookie"], **headers}, proxy=None)
