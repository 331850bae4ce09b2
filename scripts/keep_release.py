"""Have this version write down what it offers and stores, for `tests/compatibility` to hold later ones to.

Run `python -m scripts.keep_release` once, on the commit that is released.
"""

import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import Any

from harness import interface
from harness.devices import Device, View
from harness.postgres import Postgres
from harness.servers import COMMAND, Server
from monte_rolla import Move, Position, Record
from monte_rolla.app.screens import PATHS
from scripts.keep_browser import browser_fixtures

FOLDER = Path(__file__).parent.parent / "tests" / "fixtures" / f"release-{version('monte-rolla')}"
SECRETS = ("h" * 43, "g" * 43)
PAGES = [f"/{path}" for path in PATHS.values()]
TITLES = (
    *("Sunday", "Board=short", "Board;short", "Plateau court", "Joueurs du dimanche", "Rouge 4 0-4"),
    *("1. red 4 0-4", "red 4 0-4", "Final: Léa and Noor", "# one", "Гора"),
)


def fill(host: Device, guest: Device) -> None:
    """Games with every kind of action and seat, and a board on each device."""
    over = host.finish(host.start("best", "random", "careful", board="short", rules="own-capture"))
    host.call("POST", f"/games/{over['id']}/rematch")

    by_hand = host.start(None, "greedy", real_die=True, rules="always-reroll")
    for kind, more in (("roll", {"face": 2}), ("undo", {}), ("roll", {"face": 6}), ("roll", {"face": 1})):
        by_hand = host.ask(by_hand, kind, **more).raise_for_status().json()

    shared = host.load(
        "Plateau court\nFormat: 1\nPlayers: red blue green yellow\nRed name: Léa\nNote: rain\n"
        "Start: red 0 17, blue 14 20, green 0 15\nred 3"
    )
    with Device(str(host.base_url)) as third:
        host.give_seat(shared, "blue", guest)
        host.give_seat(shared, "green", third)
        view: View = host.step(host.view(shared))
        answers = ((host, "undo"), (guest, "refuse"), (host, "undo"), (guest, "agree"), (third, "agree"))
        for device, kind in answers:
            view = device.ask(view, kind).raise_for_status().json()
    host.call("PUT", f"/games/{shared['id']}/seats/green", {"computer": "greedy"})
    host.call("POST", f"/games/{shared['id']}/seats/yellow/offer")
    host.step(host.view(shared))

    guest.step(guest.start(board="o~2./~.../.o~./~..."))
    host.call("POST", "/boards", {"name": "Léa’s peak", "line": "....~.../.o.~./2222/o~o~"})
    guest.call("POST", "/boards", {"name": "Гора", "line": "short"})


def served(device: Device) -> dict[str, Any]:
    games = device.call("GET", "/games")
    records = {each["id"]: device.get(f"/api/games/{each['id']}/record").text for each in games["games"]}
    return {"games": games, "boards": device.call("GET", "/boards"), "records": records}


def records() -> list[dict[str, Any]]:
    """Records under awkward titles, with and without turns, and how this version reads each one back."""
    found = []
    for title in TITLES:
        record = Record(Position.start("red blue"), {"red": "Léa"})
        record.title, record.notes = title, [("X-Title", "a: b")]
        blank = str(record)
        record.roll(4)
        record.play(Move(0, 4))
        for text in (blank, str(record)):
            read = Record.parse(text)
            found.append({"text": text, "title": read.title, "notes": read.notes, "turns": len(read.turns)})
    return found


def keep(name: str, content: object) -> None:
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False) + "\n"
    (FOLDER / name).write_text(text, "utf-8")


def main() -> None:
    FOLDER.mkdir()
    with tempfile.TemporaryDirectory() as home, Server(Path(home), "--seed", "1") as server:
        host, guest = (Device(server.url, secret) for secret in SECRETS)
        fill(host, guest)
        keep("openapi.json", host.get("/openapi.json").json())
        keep("served.json", {device.secret: served(device) for device in (host, guest)})
        with closing(sqlite3.connect(Path(home) / "games.sqlite")) as database:
            keep("sqlite.sql", "\n".join(database.iterdump()) + "\n")
        backup = FOLDER / "backup.jsonl"
        subprocess.run(
            [*COMMAND, "backup", backup, "--database", f"sqlite:///{home}/games.sqlite"], check=True
        )
    with Postgres() as cluster:
        url = cluster.new_database()
        subprocess.run([*COMMAND, "restore", backup, "--database", url], check=True)
        keep("postgresql.sql", cluster.dump(url))
    keep("records.json", records())
    for name, content in browser_fixtures().items():
        keep(name, content)
    names = {"commands": interface.commands(), "python": interface.python_names()}
    keep("interface.json", {**names, "pages": PAGES, "page_names": interface.page_names()})


if __name__ == "__main__":
    main()
