"""A game's turns, for a page to step through."""

from dataclasses import dataclass

from monte_rolla.record import Record
from monte_rolla.rules import Colour, Event


@dataclass(frozen=True)
class PlayedTurn:
    colour: Colour
    dice: tuple[int, ...]
    events: tuple[Event, ...]
    marbles: dict[Colour, tuple[int, int]]


@dataclass(frozen=True)
class History:
    start: dict[Colour, tuple[int, int]]
    turns: list[PlayedTurn]


def history_of(record: Record) -> History:
    turns = [PlayedTurn(t.colour, t.dice, events, after.marbles) for _, t, events, after in record.replay()]
    return History(record.start.marbles, turns)
