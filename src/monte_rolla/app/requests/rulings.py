"""What the referee's screen asks about a real board."""

from typing import Annotated

from monte_rolla.app.call_context import Call
from monte_rolla.app.input_checks import Within
from monte_rolla.app.requests.input_types import NewGame
from monte_rolla.app.requests.request_table import request
from monte_rolla.play.records import with_seats
from monte_rolla.rules import MAX_DICE
from monte_rolla.study.ruling import Ruling, allowed_moves, forbidden_moves


@request("POST", "/ruling")
async def give_ruling(
    call: Call,
    new: NewGame,
    marbles: dict[str, list[int]] = {},  # noqa: B006
    dice: Annotated[list[int], Within(0, MAX_DICE)] = [],  # noqa: B006
) -> Ruling:
    """Each move that a position allows or forbids, with its rules, once the first seat has rolled `dice`.

    `marbles` has two spaces by colour. The rest are in the pond.
    """
    record = new.record(marbles)
    for face in dice:
        record.roll(face)
    position, text = record.position, str(with_seats(record, new.computers, new.real_die))
    return Ruling(position.can_roll, allowed_moves(position), forbidden_moves(position), text)
