"""Starting, listing, importing, exporting and deleting games."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from monte_rolla.app.call_context import Call
from monte_rolla.app.family import Family
from monte_rolla.app.game_rooms import replay
from monte_rolla.app.input_checks import Within
from monte_rolla.app.ports import EVERY_GAME
from monte_rolla.app.requests.input_types import NewGame, RecordFile
from monte_rolla.app.requests.request_table import File, request
from monte_rolla.app.stored_types import Id, StoredGame
from monte_rolla.play import permissions, records
from monte_rolla.play.actions import Setup
from monte_rolla.play.game import STARTER
from monte_rolla.play.view import View, view_of

_PAGE = 12


@dataclass(frozen=True)
class SavedGame:
    id: str
    played: int
    """When it was last played, in seconds since 1970."""
    view: View | None
    """None if the stored game is damaged."""
    starter: bool
    """Whether this device may delete it. A guest leaves it instead."""


@dataclass(frozen=True)
class SavedGames:
    games: list[SavedGame]
    next: int | None
    """The `skip` of the next page."""
    room: int | None
    """How many more games the limits allow, once that is few."""


@dataclass(frozen=True)
class Tidied:
    deleted: int
    unseen: int
    """Old games that have yet to be looked at."""


@request("POST", "/games", status=201)
async def start_game(call: Call, new: NewGame, reuse: bool = False) -> View:
    """With `reuse`, it takes the place of the device's last game, if nothing was done in that."""
    marbles: dict[str, Sequence[int]] = {
        seat.colour: seat.head_start for seat in new.seats if seat.head_start
    }
    setup = Setup(str(new.record(marbles)), new.computers, new.real_die, has_head_starts=bool(marbles))
    family = Family.of(call.world, call.device)
    children = {seat.colour: seat.child for seat in new.seats if not seat.computer}
    if reuse and (unplayed := await _unplayed(call)):
        seated = dict.fromkeys(children) | await family.seats_in(unplayed.id)
        if unplayed.setup == setup.to_json() and seated == children:
            return (await call.rooms.current(unplayed.id)).view(call.device)
        if _is_spare(call, unplayed):
            await delete_game(call, unplayed.id)
    room = await call.rooms.create(setup, [], call.device.id)
    if any(children.values()):
        await family.seat(room.id, children)
    return room.view(call.device)


@request("POST", "/games/import", "heavy", status=201)
async def import_game(call: Call, record: RecordFile) -> View:
    """Make a saved game of a record. Its people sit at this device."""
    setup, actions = await call.world.jobs.run("imports", records.imported, record.read())
    return (await call.rooms.create(setup, actions, call.device.id)).view(call.device)


@request("GET", "/games/{game_id}/record", media="text/plain")
async def export_game(call: Call, game_id: Id) -> File:
    record = records.exported((await call.rooms.current(game_id)).game)
    return File(
        str(record).encode(), records.file_name(game_id, record, date.fromtimestamp(call.world.now()))
    )


@request("GET", "/games", "queued")
async def list_games(call: Call, skip: Annotated[int, Within(0, 1_000_000)] = 0) -> SavedGames:
    """A page of this device's games, the latest first."""
    games: list[SavedGame] = []
    room = await call.rooms.low_capacity(call.device.id)
    async for place, game in _games_from(call, skip):
        if len(games) == _PAGE:
            return SavedGames(games, place, room)
        games.append(game)
    return SavedGames(games, None, room)


@request("DELETE", "/games/{game_id}")
async def delete_game(call: Call, game_id: Id) -> None:
    # Not through its room, so that a damaged game can be deleted too.
    if stored := await call.world.games.find(game_id):
        permissions.check_starter(call.device.holder_in(stored.starter))
        await call.world.games.delete(game_id)
        call.rooms.close(game_id)


@request("POST", "/games/delete-finished", "long")
async def delete_finished(
    call: Call, days: Annotated[int, Within(0, 36_500)]
) -> AsyncGenerator[Tidied, None]:
    """Delete the finished games that this device started, and last played at least `days` ago."""
    world, device, deleted = call.world, call.device, 0
    own = await world.games.listed(device.id, device.is_local, 0, EVERY_GAME)
    old = [game_id for game_id, played in own if played <= world.now() - days * 86_400]
    for seen, game_id in enumerate(old):
        if seen % _PAGE == 0:
            yield Tidied(deleted, len(old) - seen)
        if (stored := await world.games.load(game_id)) and device.holder_in(stored.starter) == STARTER:
            game = await world.jobs.run("replays", replay, stored)
            if game and (game.position.winner or game.replaced):
                await delete_game(call, game_id)
                deleted += 1
    yield Tidied(deleted, 0)


async def _unplayed(call: Call) -> StoredGame | None:
    """The device's last game, if nothing was done in it."""
    store, device = call.world.games, call.device
    for game_id, _ in await store.listed(device.id, device.is_local, 0, 1):
        if (last := await store.load(game_id)) and last.starter == device.id and not last.actions:
            return last
    return None


def _is_spare(call: Call, unplayed: StoredGame) -> bool:
    """Whether nobody is looking at it, and it holds no position or note that somebody has entered."""
    room, game = call.rooms.open.get(unplayed.id), replay(unplayed)
    if game is None or (room and (room.listeners or room.pollers)):
        return False
    is_plain_start = game.has_head_starts or not any(map(any, game.record.start.pairs))
    return is_plain_start and not (game.record.title or game.record.notes)


async def _games_from(call: Call, skip: int) -> AsyncIterator[tuple[int, SavedGame]]:
    """Each with its place in the store's list, which also has games whose seat the device has lost."""
    world, device = call.world, call.device
    while listed := await world.games.listed(device.id, device.is_local, skip, _PAGE + 1):
        for place, (game_id, played) in enumerate(listed, skip):
            if stored := await world.games.load(game_id):
                holder, game = (
                    device.holder_in(stored.starter),
                    await world.jobs.run("replays", replay, stored),
                )
                view = view_of(game_id, game, holder, {STARTER}) if game else None
                if view is None or not view.watching:
                    yield place, SavedGame(game_id, played, view, holder == STARTER)
        skip += len(listed)
