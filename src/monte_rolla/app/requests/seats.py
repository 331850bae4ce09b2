"""Sharing a game between devices."""

from contextlib import suppress
from dataclasses import dataclass

from monte_rolla.app.call_context import Call, Link
from monte_rolla.app.errors import MissingError
from monte_rolla.app.requests.input_types import Ticket
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.screens import link_path
from monte_rolla.app.stored_types import Id
from monte_rolla.bots import Level
from monte_rolla.play import permissions
from monte_rolla.play.actions import SeatOffered
from monte_rolla.play.game import DamagedError
from monte_rolla.play.permissions import ForbiddenError, OfferState, digest
from monte_rolla.play.view import View
from monte_rolla.rules import Colour


@dataclass(frozen=True)
class Invitation:
    colour: Colour
    state: OfferState
    game: str
    """The game that the seat is in now, which may be a later one."""


@request("POST", "/games/{game_id}/seats/{colour}/offer")
async def offer_seat(call: Call, game_id: Id, colour: Colour) -> Link:
    """A link that gives the seat to the first device to claim it. It replaces any earlier one."""
    async with call.rooms.acting(game_id) as room:
        ticket = call.device.ticket(game_id, room.game.seq + 1)
        await call.rooms.commit(room, permissions.offer(room.game, room.holder(call.device), colour, ticket))
        made = SeatOffered(colour, digest(ticket), game_id, room.game.seq)
    # Another device may have begun the rematch already.
    latest = (await call.rooms.series(game_id))[-1]
    if latest is not room and colour in latest.game.position.players:
        async with call.rooms.acting(latest.id) as following:
            await call.rooms.commit(following, made)
    return await call.link(link_path("game", game_id, ticket))


@request("GET", "/games/{game_id}/offers")
async def list_offers(call: Call, game_id: Id) -> dict[str, Link]:
    """The links that this device has offered and nobody has claimed, by colour."""
    return {
        colour: await call.link(link_path("game", game_id, ticket))
        for colour, made in (await call.rooms.current(game_id)).game.offers.items()
        if digest(ticket := call.device.ticket(made.game or game_id, made.seq)) == made.digest
    }


@request("POST", "/games/{game_id}/invitation")
async def read_invitation(call: Call, game_id: Id, ticket: Ticket) -> Invitation:
    """What a ticket offers, without spending it."""
    *earlier, latest = await call.rooms.series(game_id)
    for room in earlier:
        with suppress(ForbiddenError):
            colour, state = permissions.invitation(room.game, room.holder(call.device), ticket)
            if state == "mine":
                return Invitation(colour, state, latest.id)
    return Invitation(*permissions.invitation(latest.game, latest.holder(call.device), ticket), latest.id)


@request("POST", "/games/{game_id}/claim")
async def claim_seat(call: Call, game_id: Id, ticket: Ticket) -> View:
    """Take the seat. For the starter, and for the device that has taken it, nothing changes."""
    offered = await read_invitation(call, game_id, ticket)
    async with call.rooms.acting(offered.game) as room:
        if offered.state == "open" and (
            action := permissions.claim(room.game, room.holder(call.device), ticket)
        ):
            await call.rooms.commit(room, action)
            call.rooms.on_presence(room, False)
        return room.view(call.device)


@request("PUT", "/games/{game_id}/seats/{colour}")
async def change_seat(call: Call, game_id: Id, colour: Colour, computer: Level | None) -> View:
    """The starter gives a seat to a computer, or with none, takes it back."""
    async with call.rooms.acting(game_id) as room:
        await call.rooms.commit(
            room, permissions.reseat(room.game, room.holder(call.device), colour, computer)
        )
        return room.view(call.device)


@request("POST", "/games/{game_id}/leave")
async def leave_game(call: Call, game_id: Id) -> None:
    """A guest gives its seats back to the starter, and the game leaves its list."""
    # A game that is gone or damaged has no seat left to play.
    with suppress(MissingError, DamagedError):
        room = await call.rooms.current(game_id)
        async with room.lock:
            for action in permissions.give_up_seats(room.game, call.device.id):
                await call.rooms.commit(room, action)
    await call.world.games.remove_guest(game_id, call.device.id)
