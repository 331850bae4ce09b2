"""Taking the games, boards and children that a host offers with `monte-rolla hand-over`."""

from contextlib import suppress
from dataclasses import dataclass

from monte_rolla.app.call_context import Call
from monte_rolla.app.errors import LimitError
from monte_rolla.app.family import Family
from monte_rolla.app.family_merging import FamilyMerger
from monte_rolla.app.family_rows import KINDS, item_in
from monte_rolla.app.requests.input_types import Ticket
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.requests.seats import leave_game
from monte_rolla.app.stored_types import Handover
from monte_rolla.play.permissions import ForbiddenError, digest


@dataclass(frozen=True)
class HandoverSize:
    games: int
    boards: int
    children: int


@request("POST", "/handover")
async def read_handover(call: Call, ticket: Ticket) -> HandoverSize:
    """How much a ticket offers, without spending it."""
    handover = _offered(await call.world.handovers.find(digest(ticket), call.world.now()))
    children = [await call.world.families.listed(owner, "child") for owner in handover.families]
    return HandoverSize(len(handover.games), len(handover.boards), sum(map(len, children)))


@request("POST", "/handover/claim", "long")
async def claim_handover(call: Call, ticket: Ticket) -> HandoverSize:
    """Become the starter of its games and the owner of its boards and children."""
    handover = _offered(await call.world.handovers.take(digest(ticket), call.device.id, call.world.now()))
    joined = await call.world.games.joined_by(call.device.id)
    for game_id in set(handover.games).intersection([*joined, *call.rooms.open]):
        # Open rooms learn of their new starter, and a guest who becomes it keeps its seats as such.
        await leave_game(call, game_id)
    children = [await _take_family(call, owner) for owner in handover.families if owner != call.device.id]
    return HandoverSize(len(handover.games), len(handover.boards), sum(children))


async def _take_family(call: Call, owner: str) -> int:
    """Gives how many children came. One who does not fit stays where she is, with her prizes."""
    own, theirs = Family(call.world, [call.device.id]), Family(call.world, [owner])
    came = []
    for child in await theirs.children():
        with suppress(LimitError):
            await own.take(child)
            came.append(child)
    merger = FamilyMerger(call.world, own, call.device.is_local)
    for kind in KINDS:
        await merger.take(map(item_in, await theirs.rows(kind)))
    for child in came:
        await theirs.forget(child)
    return len(came)


def _offered(handover: Handover | None) -> Handover:
    if handover is None:
        raise ForbiddenError("bad-ticket", "this link has been used, or is over a day old")
    return handover
