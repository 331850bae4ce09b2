"""Taking the games and boards that the host offers with `monte-rolla hand-over`."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request

from monte_rolla.play.referee import ForbiddenError, digest
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Ticket
from monte_rolla.server.services import services_of
from monte_rolla.storage.handovers import Handovers, Work

router = APIRouter(tags=["games"])


@dataclass(frozen=True)
class Handover:
    games: int
    boards: int


@router.post("/handover")
async def read_handover(body: Ticket, request: Request) -> Handover:
    """How much a ticket offers, without spending it."""
    work = _offered(
        await asyncio.to_thread(Handovers(services_of(request).database).find, digest(body.ticket))
    )
    return Handover(len(work.games), len(work.boards))


@router.post("/handover/claim")
async def claim_handover(body: Ticket, request: Request) -> Handover:
    """Become the starter of its games and the owner of its boards."""
    services, device = services_of(request), device_of(request).id
    rooms = services.rooms
    work = _offered(await asyncio.to_thread(Handovers(services.database).take, digest(body.ticket), device))
    joined = await asyncio.to_thread(rooms.store.joined_by, device)
    for game_id in set(work.games).intersection([*joined, *rooms.open]):
        # Open rooms learn of their new starter, and a guest who becomes it keeps its seats as such.
        await rooms.give_up_seats(game_id, device)
    return Handover(len(work.games), len(work.boards))


def _offered(work: Work | None) -> Work:
    if work is None:
        raise ForbiddenError("bad-ticket", "this link has been used, or is over a day old")
    return work
