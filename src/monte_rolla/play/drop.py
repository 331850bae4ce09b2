"""Dropping a marble into a river, outside any game. The rules say what it carries along."""

from dataclasses import dataclass

from monte_rolla.rules import Colour, Event, IllegalMoveError, Position
from monte_rolla.rules.events import events_of
from monte_rolla.rules.marbles import NOBODY, settle


@dataclass(frozen=True)
class Drop:
    before: dict[Colour, tuple[int, int]]
    """With the marble on the space that it falls from."""
    events: tuple[Event, ...]
    after: dict[Colour, tuple[int, int]]


def drop(position: Position, space: int) -> Drop:
    """The marble on `space` falls in. If there is none, the first one in the pond is brought there."""
    board, players, pairs = position.board, position.players, position.pairs
    if not any(space in slope for slope in board.slopes):
        raise IllegalMoveError("bad-request", f"no river runs past space {space}")
    found = [(seat, at) for at in (space, 0) for seat, pair in enumerate(pairs) if at in pair]
    if not found:
        raise IllegalMoveError("no-such-marble", f"no marble is on {space}, or in the pond")
    seat, origin = found[0]
    twin = sum(pairs[seat]) - origin
    before = (*pairs[:seat], (min(twin, space), max(twin, space)), *pairs[seat + 1 :])
    # Off a wave it is thrown, as if by a marble that landed there.
    move = (space, space, seat if board.capacity[space] else NOBODY)
    after, _, carried = settle(board, before, seat, move)
    return Drop(
        dict(zip(players, before, strict=True)),
        events_of(board, players, seat, move, carried, NOBODY),
        dict(zip(players, after, strict=True)),
    )
