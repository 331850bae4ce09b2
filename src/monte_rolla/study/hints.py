"""The best choice, with a reason that a child can follow."""

from dataclasses import dataclass
from typing import Literal

from monte_rolla.play.view import Option, options_of
from monte_rolla.rules import Colour, Event, Position
from monte_rolla.study.advice import choose

Reason = Literal[
    "roll", "roll-on", "only", "wins", "throws", "home", "ride", "least-harm",
    "spares", "avoids-wave", "summit", "safe", "avoids-stone", "stop", "best",
]  # fmt: skip


@dataclass(frozen=True)
class Hint:
    move: Option | None
    """None is to roll."""
    reason: Reason
    about: Colour | None
    """The other player that the reason names."""
    helps_victim: list[Option]
    """The captures after which the river carries an opponent forwards."""


def hint_for(position: Position) -> Hint:
    options, mover = options_of(position), position.to_move
    helping = [o for o in options if o.victim not in (None, mover) and _carried(o)[0].to > o.landing]
    move = choose(position)
    if move is None:
        return Hint(None, "roll-on" if position.dice else "roll", None, helping)
    best = next(o for o in options if (o.origin, o.victim) == (move.origin, move.victim))
    reason, about = _why(position, best, [option for option in options if option != best], helping)
    return Hint(best, reason, about, helping)


def _carried(option: Option) -> list[Event]:
    return [event for event in option.events if event.kind in ("fell-in", "swept")]


def _why(
    position: Position, best: Option, others: list[Option], helping: list[Option]
) -> tuple[Reason, Colour | None]:
    board, mover = position.board, position.to_move

    def own_ride(option: Option) -> int:
        return sum(event.to - event.space for event in _carried(option) if event.colour == mover)

    def is_on_a_climb(space: int) -> bool:
        return board.basins[space] < space

    set_back = [e.colour for e in _carried(best) if e.colour != mover and e.to < e.space]
    spared = [option.victim for option in helping if best not in helping]
    arrivals = [e for e in best.events if e.kind == "arrived" and (e.colour, e.to) == (mover, board.sea)]
    reasons: dict[Reason, object] = {
        "wins": best.events[-1] == Event("won", position.players[position.seat], board.sea, board.sea),
        "only": not others and not position.can_roll,
        "throws": set_back,
        "home": arrivals,
        "ride": own_ride(best) > 0,
        "least-harm": own_ride(best) < 0,
        "spares": spared,
        "avoids-wave": any(own_ride(other) < 0 for other in others),
        "summit": any(best.origin < summit <= best.landing for summit in board.past_summits),
        "safe": board.room[best.landing] > 1,
        "avoids-stone": board.kinds[best.landing] != "stone"
        and any(board.kinds[o.landing] == "stone" and is_on_a_climb(o.landing) for o in others),
        "stop": position.can_roll,
        "best": True,
    }
    reason = next(reason for reason, holds in reasons.items() if holds)
    return reason, set_back[0] if reason == "throws" else spared[0] if reason == "spares" else None
