"""What happens now? Each move that a position allows or forbids, with the rules that say so."""

from dataclasses import dataclass
from typing import Literal

from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.rules import Colour, Event, Move, Position

Ban = Literal["home", "own-marble", "own-on-double"]
_CARD_OF_BAN: dict[Ban, RuleCard] = {"home": "sea", "own-marble": "capture", "own-on-double": "double"}


@dataclass(frozen=True)
class Allowed:
    events: tuple[Event, ...]
    cards: list[RuleCard]
    marbles: dict[Colour, tuple[int, int]]
    """Where all lie afterwards."""
    next_to_move: Colour | None
    photo_finish: bool


@dataclass(frozen=True)
class Forbidden:
    origin: int
    landing: int
    ban: Ban
    card: RuleCard


@dataclass(frozen=True)
class Ruling:
    can_roll: bool
    allowed: list[Allowed]
    forbidden: list[Forbidden]
    record: str
    """A game that begins at this position, with its dice rolled."""


def allowed_moves(position: Position) -> list[Allowed]:
    found = []
    for move in position.legal_moves():
        after, events = position.play(move)
        found.append(
            Allowed(events, _cards(position, move, events), after.marbles, after.to_move, after.photo_finish)
        )
    return found


def forbidden_moves(position: Position) -> list[Forbidden]:
    """Those that a child might try: either of her marbles, and throwing either marble from a double."""
    found: list[tuple[int, int, Ban]] = []
    mover, sea = position.players[position.seat], position.board.sea
    for origin in sorted(set(position.marbles[mover])) if position.can_move else ():
        landing = min(origin + sum(position.dice), sea)
        victims = [move.victim for move in position.legal_moves() if move.origin == origin]
        if not victims:
            found.append((origin, landing, "home" if origin == sea else "own-marble"))
        elif landing in position.marbles[mover] and not {None, mover} & set(victims):
            found.append((origin, landing, "own-on-double"))
    return [Forbidden(*each, _CARD_OF_BAN[each[2]]) for each in found]


def _cards(position: Position, move: Move, events: tuple[Event, ...]) -> list[RuleCard]:
    """In the order in which they come into play. A move that meets none of them is the plain rule's."""
    board, kind = position.board, position.board.kinds[move.landing]
    ends = {event.to for event in events}
    applies: dict[RuleCard, bool] = {
        "double": kind == "double",
        "capture": move.victim is not None,
        "wave": kind == "wave",
        "stone": any(event.kind == "swept" for event in events),
        "lake": move.origin <= board.lake <= move.landing or board.lake in ends,
        "sea": board.sea in ends,
    }
    return [card for card, holds in applies.items() if holds] or ["move"]
