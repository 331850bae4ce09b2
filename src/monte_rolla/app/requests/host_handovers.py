"""Taking the games and boards that a host offers with `monte-rolla hand-over`."""

from dataclasses import dataclass

from monte_rolla.app.call_context import Call
from monte_rolla.app.requests.input_types import Ticket
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.requests.seats import leave_game
from monte_rolla.app.stored_types import Handover
from monte_rolla.play.permissions import ForbiddenError, digest


@dataclass(frozen=True)
class HandoverSize:
    games: int
    boards: int


@request("POST", "/handover")
async def read_handover(call: Call, ticket: Ticket) -> HandoverSize:
    """How much a ticket offers, without spending it."""
    handover = _offered(await call.world.handovers.find(digest(ticket), call.world.now()))
    return HandoverSize(len(handover.games), len(handover.boards))


@request("POST", "/handover/claim", "queued")
async def claim_handover(call: Call, ticket: Ticket) -> HandoverSize:
    """Become the starter of its games and the owner of its boards."""
    handover = _offered(await call.world.handovers.take(digest(ticket), call.device.id, call.world.now()))
    joined = await call.world.games.joined_by(call.device.id)
    for game_id in set(handover.games).intersection([*joined, *call.rooms.open]):
        # Open rooms learn of their new starter, and a guest who becomes it keeps its seats as such.
        await leave_game(call, game_id)
    return HandoverSize(len(handover.games), len(handover.boards))


def _offered(handover: Handover | None) -> Handover:
    if handover is None:
        raise ForbiddenError("bad-ticket", "this link has been used, or is over a day old")
    return handover
