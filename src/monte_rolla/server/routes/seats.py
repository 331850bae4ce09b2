"""Sharing a game between devices."""

import secrets

from fastapi import APIRouter, Request, Response
from pydantic import Field

from monte_rolla.bots import Level
from monte_rolla.play import referee
from monte_rolla.play.view import View
from monte_rolla.rules import Colour
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Body, Id, view_reply
from monte_rolla.server.routes.links import Link, link_to
from monte_rolla.server.services import services_of

router = APIRouter(tags=["seats"])


class Claim(Body):
    ticket: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")


class Reseat(Body):
    computer: Level | None = Field(description="A level, or null to take the seat back.")


@router.get("/address")
async def show_address(request: Request) -> Link:
    """Where another device finds this server."""
    return link_to(request, "/")


@router.post("/games/{game_id}/seats/{colour}/offer")
async def offer_seat(game_id: Id, colour: Colour, request: Request) -> Link:
    """A link that gives the seat to the first device to open it. It replaces any earlier one."""
    rooms, ticket = services_of(request).rooms, secrets.token_urlsafe(16)
    async with rooms.acting(game_id, None) as room:
        await rooms.commit(room, referee.offer(room.game, room.holder(device_of(request)), colour, ticket))
    # A browser never sends what follows '#', so the ticket stays out of a proxy's log.
    return link_to(request, f"/game/{game_id}#{ticket}")


@router.post("/games/{game_id}/claim", response_model=View)
async def claim_seat(game_id: Id, claim: Claim, request: Request) -> Response:
    services = services_of(request)
    async with services.rooms.acting(game_id, None) as room:
        holder = room.holder(device_of(request))
        await services.rooms.commit(room, referee.claim(room.game, holder, claim.ticket))
        services.peers.report(room)
        return view_reply(request, room)


@router.put("/games/{game_id}/seats/{colour}", response_model=View)
async def change_seat(game_id: Id, colour: Colour, change: Reseat, request: Request) -> Response:
    rooms = services_of(request).rooms
    async with rooms.acting(game_id, None) as room:
        holder = room.holder(device_of(request))
        await rooms.commit(room, referee.reseat(room.game, holder, colour, change.computer))
        return view_reply(request, room)
