"""Evening out a game before it begins."""

from typing import Annotated

from monte_rolla.app.call_context import Call
from monte_rolla.app.input_checks import Within, bad_request
from monte_rolla.app.requests.input_types import NewGame
from monte_rolla.app.requests.request_table import request
from monte_rolla.bots.levels import needs_tables
from monte_rolla.bots.table import OneTable
from monte_rolla.rules import Colour
from monte_rolla.study.head_start import HeadStart, even_head_start


@request("POST", "/head-start", "heavy")
async def find_head_start(
    call: Call, new: NewGame, helped: Annotated[list[Colour], Within(1, 4)]
) -> HeadStart:
    """Where the helped players of a game that is yet to begin should start, for an even race."""
    position, computers = new.record().start, new.computers
    children = [colour for colour in position.players if colour in helped and colour not in computers]
    if not children:
        raise bad_request("helped", "must name a person who plays")
    tables = (
        await call.world.tables.for_game(position)
        if any(map(needs_tables, computers.values()))
        else OneTable()
    )
    return await call.world.jobs.run("checks", even_head_start, position, computers, children, tables)
