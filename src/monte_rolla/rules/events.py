"""What a move causes, in order. Animation, speech and the terminal all draw on this list."""

from dataclasses import dataclass
from typing import Literal

from monte_rolla.rules.board import Board
from monte_rolla.rules.colours import Colour
from monte_rolla.rules.marbles import NOBODY, Carried, RawMove

EventKind = Literal["stepped", "captured", "fell-in", "swept", "arrived", "won"]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happens to a marble of `colour`, which is on `space` and ends on `to`."""

    kind: EventKind
    colour: Colour
    space: int
    to: int


def events_of(
    board: Board, players: tuple[Colour, ...], seat: int, move: RawMove, carried: Carried, winner: int
) -> tuple[Event, ...]:
    origin, landing, victim = move
    basin = board.basins[landing]
    events = [Event("stepped", players[seat], origin, landing)]
    if victim != NOBODY:
        events.append(Event("captured", players[victim], landing, landing))
    if carried:
        *swept, (fallen, _) = carried
        events.append(Event("fell-in", players[fallen], landing, basin))
        # The rolling marble meets the highest stone first, and the lowest marble arrives first.
        events += [Event("swept", players[owner], stone, basin) for owner, stone in reversed(swept)]
        events += [Event("arrived", players[owner], space, basin) for owner, space in carried]
    elif landing == basin:
        events.append(Event("arrived", players[seat], origin, basin))
    if winner != NOBODY:
        events.append(Event("won", players[winner], board.sea, board.sea))
    return tuple(events)
