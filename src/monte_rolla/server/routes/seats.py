"""Sharing a game between devices."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from pydantic import Field

from monte_rolla.bots import Level
from monte_rolla.play import referee
from monte_rolla.play.view import View
from monte_rolla.rules import Colour
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Body, Id, Ticket, view_reply
from monte_rolla.server.routes.links import Link, link_to
from monte_rolla.server.services import services_of

router = APIRouter(tags=["seats"])


@dataclass(frozen=True)
class Invitation:
    colour: Colour
    state: referee.OfferState
    """`open` can be claimed, `mine` gave this device its seat, and `own` was made by this device."""


class Reseat(Body):
    computer: Level | None = Field(description="A level, or null to take the seat back.")


@router.get("/address")
async def show_address(request: Request) -> Link:
    """Where another device finds this server."""
    return link_to(request, "/")


@router.post("/games/{game_id}/seats/{colour}/offer")
async def offer_seat(game_id: Id, colour: Colour, request: Request) -> Link:
    """A link that gives the seat to the first device to claim it. It replaces any earlier one."""
    rooms, device = services_of(request).rooms, device_of(request)
    async with rooms.acting(game_id, None) as room:
        ticket = device.ticket(game_id, room.game.seq + 1)
        await rooms.commit(room, referee.offer(room.game, room.holder(device), colour, ticket))
    return _invitation_link(request, game_id, ticket)


@router.get("/games/{game_id}/offers")
async def list_offers(game_id: Id, request: Request) -> dict[str, Link]:
    """The links that this device has offered and nobody has claimed, by colour."""
    game = (await services_of(request).rooms.current(game_id)).game
    tickets = {colour: device_of(request).ticket(game_id, made.seq) for colour, made in game.offers.items()}
    return {
        colour: _invitation_link(request, game_id, ticket)
        for colour, ticket in tickets.items()
        if referee.digest(ticket) == game.offers[colour].ticket
    }


@router.post("/games/{game_id}/invitation")
async def read_invitation(game_id: Id, body: Ticket, request: Request) -> Invitation:
    """What a ticket offers, without spending it."""
    room = await services_of(request).rooms.current(game_id)
    return Invitation(*referee.invitation(room.game, room.holder(device_of(request)), body.ticket))


@router.post("/games/{game_id}/claim", response_model=View)
async def claim_seat(game_id: Id, body: Ticket, request: Request) -> Response:
    """Take the seat. For the starter, and for the device that has taken it, nothing changes."""
    services = services_of(request)
    async with services.rooms.acting(game_id, None) as room:
        if action := referee.claim(room.game, room.holder(device_of(request)), body.ticket):
            await services.rooms.commit(room, action)
            services.peers.report(room)
        return view_reply(request, room)


@router.post("/games/{game_id}/leave", status_code=204)
async def leave_game(game_id: Id, request: Request) -> None:
    """A guest gives its seats back to the starter, and the game leaves its list."""
    await services_of(request).rooms.give_up_seats(game_id, device_of(request).id)


@router.put("/games/{game_id}/seats/{colour}", response_model=View)
async def change_seat(game_id: Id, colour: Colour, change: Reseat, request: Request) -> Response:
    rooms = services_of(request).rooms
    async with rooms.acting(game_id, None) as room:
        holder = room.holder(device_of(request))
        await rooms.commit(room, referee.reseat(room.game, holder, colour, change.computer))
        return view_reply(request, room)


def _invitation_link(request: Request, game_id: str, ticket: str) -> Link:
    # A browser never sends what follows '#', so the ticket stays out of a proxy's log.
    return link_to(request, f"/game/{game_id}#{ticket}")
