"""The host's view of everyone's games, boards and children: listing, handing over and deleting."""

import asyncio
import secrets
import time
from collections import defaultdict
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from monte_rolla.app.devices import CODE_LENGTH
from monte_rolla.app.family_rows import item_in
from monte_rolla.app.screens import link_path
from monte_rolla.app.stored_types import Handover, StoredGame
from monte_rolla.cli.narration import player_name
from monte_rolla.cli.options import AsJson, DatabaseOption
from monte_rolla.cli.output import console, print_json, print_qr_code
from monte_rolla.play.game import DamagedError, Game
from monte_rolla.play.permissions import digest
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import MonteRollaError, quoted
from monte_rolla.server.settings import DEFAULT_PORT

if TYPE_CHECKING:
    from monte_rolla.storage.database import Database

_HOURS = 24


def saved(database: DatabaseOption = None, as_json: AsJson = False) -> None:
    """List every saved game, board and child, by the device that it belongs to."""
    from monte_rolla.storage.boards import SqlBoards
    from monte_rolla.storage.families import SqlFamilies
    from monte_rolla.storage.games import SqlGames

    by_device: dict[str, list[dict[str, Any]]] = defaultdict(list)
    with _opened(database) as opened:
        store = SqlGames(opened)
        for game_id, starter, played in store.everyones():
            if stored := store.load(game_id):
                by_device[_code(starter)].append({"game": game_id, "played": played, **_summary(stored)})
        for board, device in SqlBoards(opened).everyones():
            by_device[_code(device)].append({"board": board.id, "name": board.name, "line": board.line})
        for row in SqlFamilies(opened).everyones_children():
            by_device[_code(row.owner)].append({"child": row.name, "name": item_in(row).name})
    for code, items in by_device.items():
        if not as_json:
            console.print(f"Device {code}", style="bold")
        for item in items:
            if as_json:
                print_json({"device": code, **item})
            else:
                print(f"  {one_line(_describe(item))}")
    if not by_device and not as_json:
        console.print("Nothing is saved.")


def hand_over(
    what: Annotated[
        list[str] | None,
        typer.Argument(
            help="Devices, games and boards, as `monte-rolla saved` names them.", show_default=False
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every game, board and child.")] = False,
    address: Annotated[
        str, typer.Option(metavar="URL", help="Where the receiving browser finds the server.")
    ] = f"http://127.0.0.1:{DEFAULT_PORT}",
    database: DatabaseOption = None,
) -> None:
    """Print a link that gives saved work to the browser that opens it. A device's children go with it."""
    from monte_rolla.server.addresses import is_loopback_url
    from monte_rolla.storage.boards import SqlBoards
    from monte_rolla.storage.families import SqlFamilies
    from monte_rolla.storage.games import SqlGames
    from monte_rolla.storage.handovers import SqlHandovers

    if bool(what) == everything:
        raise typer.BadParameter("name what to hand over, or give --all; `monte-rolla saved` lists the names")
    names, secret = {_id_in(each) for each in what or ()}, secrets.token_hex(16)
    with _opened(database) as opened:
        games = {game_id: _code(starter) for game_id, starter, _ in SqlGames(opened).everyones()}
        boards = {board.id: _code(device) for board, device in SqlBoards(opened).everyones()}
        owners = {row.owner: _code(row.owner) for row in SqlFamilies(opened).everyones_children()}
        if unknown := names.difference(games, boards, games.values(), boards.values(), owners.values()):
            raise MonteRollaError(
                "no-such-game", f"no device, game or board is called {quoted(min(unknown))}"
            )
        work = Handover(
            *(
                [key for key, code in kind.items() if everything or names & {key, code}]
                for kind in (games, boards, owners)
            )
        )
        if not (work.games or work.boards or work.families):
            raise MonteRollaError("no-such-game", "nothing is saved")
        now = int(time.time())
        SqlHandovers(opened).offer(digest(secret), work, now, now + _HOURS * 3600)
    server = "http://" * ("://" not in address) + one_line(address).rstrip("/")
    url = f"{server}{link_path('games', ticket=secret)}"
    console.print(
        f"Games: {len(work.games):,}. Boards: {len(work.boards):,}. Families: {len(work.families):,}."
    )
    console.print(f"With the game running, open this in the browser that is to have them:\n{url}")
    if is_loopback_url(url):
        console.print("For another device, add --address with the address that `serve --lan` shows.")
    else:
        print_qr_code(url)
    console.print(f"The link works once, within {_HOURS} hours.")


def forget(
    game: Annotated[str, typer.Argument(help="The game's address, or the id of a game or a child.")],
    database: DatabaseOption = None,
) -> None:
    """Delete one game or one child, whichever device has it."""
    from monte_rolla.storage.families import SqlFamilies
    from monte_rolla.storage.games import SqlGames

    game_id = _id_in(game)
    with _opened(database) as opened:
        if owners := [row.owner for row in SqlFamilies(opened).everyones_children() if row.name == game_id]:
            asyncio.run(_erase(opened, owners, game_id))
        elif not (game_id.isascii() and SqlGames(opened).delete(game_id)):
            raise MonteRollaError("no-such-game", f"there is no game or child {quoted(game_id)}")
    console.print(
        "The child is deleted, with the games that held her name." if owners else "The game is deleted."
    )


async def _erase(database: "Database", owners: list[str], child_id: str) -> None:
    from monte_rolla.app.child_deletion import erase_child
    from monte_rolla.app.game_rooms import Rooms
    from monte_rolla.app.inline_jobs import InlineJobs
    from monte_rolla.server.world import sql_world

    with sql_world(database, InlineJobs()) as (world, _):
        for owner in owners:
            await erase_child(world, Rooms(world), [owner], child_id)


def _opened(url: str | None) -> "closing[Database]":
    from monte_rolla.storage.database import Database

    return closing(Database(url, must_exist=True))


def _id_in(address: str) -> str:
    return address.partition("#")[0].rpartition("/game/")[2].partition("/")[0]


def _code(device: str | None) -> str:
    """A short name for a device. A game with no starter belongs to the server's own machine."""
    return device[:CODE_LENGTH] if device else "local"


def _summary(stored: StoredGame) -> dict[str, Any]:
    try:
        record = Game.from_stored(stored.setup, stored.actions).record
    except DamagedError:
        return {"players": None, "turns": None, "winner": None}
    players = [player_name(record, colour) for colour in record.start.players]
    return {"players": players, "turns": len(record.turns), "winner": record.position.winner}


def _describe(item: dict[str, Any]) -> str:
    if "child" in item:
        return f"child {item['child']} · {item['name'] or 'no name'}"
    if "board" in item:
        return f"board {item['board']} · {item['name']}"
    when = f"{datetime.fromtimestamp(item['played']):%Y-%m-%d %H:%M}"
    state = f"{item['winner']} won" if item["winner"] else f"turn {(item['turns'] or 0) + 1}"
    about = f"{', '.join(item['players'])} · {state}" if item["players"] else "damaged"
    return f"game {item['game']} · {when} · {about}"
