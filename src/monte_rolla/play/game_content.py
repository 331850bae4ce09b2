"""What makes a game the same game on any device: its play, without who sat where."""

from collections.abc import Iterable
from functools import lru_cache

from monte_rolla.play.actions import (
    Moved,
    Replaced,
    Rolled,
    SeatGiven,
    Setup,
    Undone,
    format_action,
    parse_action,
)

Log = list[tuple[str, int]]
"""Each action with its time."""


def content_of(setup: str, log: Iterable[tuple[str, int]]) -> Log:
    """A log that plays the same on one device: it has no guest, invitation or link to another game."""
    computers, content = dict(Setup.from_json(setup).computers), Log()
    for body, at in log:
        part = _part_of_content(body)
        if isinstance(part, str):
            content.append((part, at))
        elif part and computers.get(part.colour) != part.computer:
            computers.pop(part.colour, None)
            computers.update({part.colour: part.computer} if part.computer else {})
            content.append((format_action(part), at))
    return content


@lru_cache(maxsize=4096)
def _part_of_content(body: str) -> str | SeatGiven | None:
    match action := parse_action(body):
        case Rolled() | Moved() | Undone():
            return format_action(action)
        case Replaced():
            return format_action(Replaced())
        case SeatGiven(colour, computer=computer):
            return SeatGiven(colour, computer=computer)
    return None
