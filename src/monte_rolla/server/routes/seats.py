"""Sharing a game between devices, and taking what the host hands over."""

from fastapi import APIRouter, Request, Response
from pydantic import Field

from monte_rolla.app.screens import link_path
from monte_rolla.app.seats import HandoverSize, Invitation
from monte_rolla.bots import Level
from monte_rolla.links import Link
from monte_rolla.play.view import View
from monte_rolla.rules import Colour
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Body, Id, view_reply
from monte_rolla.server.routes.links import link_to
from monte_rolla.server.services import app_of

router = APIRouter(tags=["seats"])


class Claim(Body):
    ticket: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")


class Reseat(Body):
    computer: Level | None = Field(description="A level, or null to take the seat back.")


@router.get("/address")
async def show_address(request: Request) -> Link:
    """Where another device finds this server."""
    return link_to(request, link_path("home"))


@router.post("/games/{game_id}/seats/{colour}/offer")
async def offer_seat(game_id: Id, colour: Colour, request: Request) -> Link:
    """A link that gives the seat to the first device to claim it. It replaces any earlier one."""
    ticket = await app_of(request).seats.offer(device_of(request), game_id, colour)
    return link_to(request, link_path("game", game_id, ticket))


@router.get("/games/{game_id}/offers")
async def list_offers(game_id: Id, request: Request) -> dict[str, Link]:
    """The links that this device has offered and nobody has claimed, by colour."""
    tickets = await app_of(request).seats.offers(device_of(request), game_id)
    return {colour: link_to(request, link_path("game", game_id, each)) for colour, each in tickets.items()}


@router.post("/games/{game_id}/invitation")
async def read_invitation(game_id: Id, claim: Claim, request: Request) -> Invitation:
    """What a ticket offers, without spending it."""
    return await app_of(request).seats.invitation(device_of(request), game_id, claim.ticket)


@router.post("/games/{game_id}/claim", response_model=View)
async def claim_seat(game_id: Id, claim: Claim, request: Request) -> Response:
    """Take the seat. For the starter, and for the device that has taken it, nothing changes."""
    return view_reply(await app_of(request).seats.claim(device_of(request), game_id, claim.ticket))


@router.post("/games/{game_id}/leave", status_code=204)
async def leave_game(game_id: Id, request: Request) -> None:
    """A guest gives its seats back to the starter, and the game leaves its list."""
    await app_of(request).seats.leave(device_of(request), game_id)


@router.put("/games/{game_id}/seats/{colour}", response_model=View)
async def change_seat(game_id: Id, colour: Colour, change: Reseat, request: Request) -> Response:
    return view_reply(
        await app_of(request).seats.reseat(device_of(request), game_id, colour, change.computer)
    )


@router.post("/handover")
async def read_handover(claim: Claim, request: Request) -> HandoverSize:
    """How much a ticket from `monte-rolla hand-over` offers, without spending it."""
    return await app_of(request).seats.handover(claim.ticket)


@router.post("/handover/claim")
async def claim_handover(claim: Claim, request: Request) -> HandoverSize:
    """Become the starter of its games and the owner of its boards."""
    return await app_of(request).seats.claim_handover(device_of(request), claim.ticket)
