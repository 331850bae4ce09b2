"""The best choice, with a reason that a child can follow, and that is true of the position."""

from dataclasses import dataclass
from typing import Literal

from monte_rolla.bots.lookahead import TIE
from monte_rolla.bots.table import TableSource
from monte_rolla.play.view import MovePreview, previews_of
from monte_rolla.rules import Colour, Event, Move, Position
from monte_rolla.study.advice import decide, thinker_for

Reason = Literal[
    "roll", "roll-on", "only", "wins", "loses", "throws", "falls-too", "falls-further", "home", "ride",
    "least-harm", "worth-the-fall", "helps-too", "spares", "avoids-wave", "summit", "safe", "avoids-stone",
    "stop", "best", "no-fall", "helps-home",
]  # fmt: skip


@dataclass(frozen=True)
class Hint:
    move: MovePreview | None
    """None is to roll."""
    reason: Reason
    about: Colour | None
    """The other player that the reason names."""
    helps_victim: list[MovePreview]
    """The captures to warn against: the river carries their victim forwards, as the best choice does not."""
    also: list[Event]
    """The ride of each other player whom the move carries too, and whom the reason does not name."""


def hint_for(position: Position, tables: TableSource) -> Hint:
    previews, mover = previews_of(position), position.to_move
    helping = [o for o in previews if o.victim not in (None, mover) and _carried(o)[0].to > o.landing]
    move = decide(position, "best", tables)
    if move is None:
        return Hint(None, "roll-on" if previews else "roll", None, helping, [])
    best = next(o for o in previews if (o.origin, o.victim) == (move.origin, move.victim))
    helping = [preview for preview in helping if _ride(best, preview.victim) <= 0]
    reason, about = _why(
        position, best, [preview for preview in previews if preview != best], helping, tables
    )
    rides = {event.colour: event for event in _carried(best) if event.colour not in (mover, about)}
    # Where the game ends, or there is no choice, who else is carried is no part of the advice.
    also = [] if reason in ("wins", "loses", "only") else list(rides.values())
    return Hint(best, reason, about, helping, also)


def _carried(preview: MovePreview) -> list[Event]:
    return [event for event in preview.events if event.kind in ("fell-in", "swept")]


def _ride(preview: MovePreview, colour: Colour | None) -> int:
    """How far the river carries this player's marbles: backwards is below 0."""
    return sum(event.to - event.space for event in _carried(preview) if event.colour == colour)


def _why(
    position: Position,
    best: MovePreview,
    others: list[MovePreview],
    helping: list[MovePreview],
    tables: TableSource,
) -> tuple[Reason, Colour | None]:
    """The first reason that holds. Where one names a player, that player is what it holds for."""
    board, mover = position.board, position.to_move
    ride = _ride(best, mover)
    rivals = [colour for colour in position.players if colour != mover]
    set_back = min((c for c in rivals if _ride(best, c) < 0), key=lambda c: _ride(best, c), default=None)
    winner = best.events[-1].colour if best.events[-1].kind == "won" else None
    staying = sum(position.pairs[position.seat]) - best.origin
    home = [event.colour for event in best.events if event.kind == "arrived" and event.to == board.sea]
    could_fall = any(_ride(other, mover) < 0 for other in others)
    # Stones and calm waves hold a marble, but they lie in the river.
    stays_dry = {board.kinds[best.landing], board.kinds[staying]}.isdisjoint(("stone", "wave"))

    def is_slippery(space: int) -> bool:
        return board.kinds[space] == "stone" and board.basins[space] < space

    reasons: dict[Reason, object] = {
        "wins": winner == mover,
        "only": not others and not position.can_roll,
        "loses": winner,
        "falls-further": ride < _ride(best, set_back) and set_back,
        "falls-too": ride < 0 and set_back,
        "throws": set_back,
        "least-harm": ride < 0 and others and all(_ride(other, mover) <= ride for other in others),
        "worth-the-fall": ride < 0,
        "home": mover in home,
        "ride": ride > 0,
        "helps-home": next((colour for colour in rivals if colour in home), None),
        "helps-too": next((colour for colour in rivals if _ride(best, colour) > 0), None),
        "spares": next((preview.victim for preview in helping), None),
        "avoids-wave": could_fall and stays_dry,
        "no-fall": could_fall,
        "summit": any(best.origin < summit <= best.landing for summit in board.past_summits),
        "safe": board.capacity[best.landing] > 1 and not best.victim,
        "avoids-stone": "stone" not in (board.kinds[best.landing], board.kinds[staying])
        and any(is_slippery(other.landing) for other in others),
        "stop": position.can_roll and _beats_rolling(position, best, tables),
        "best": True,
    }
    reason, holds = next((reason, holds) for reason, holds in reasons.items() if holds)
    return reason, next((colour for colour in rivals if colour == holds), None)


def _beats_rolling(position: Position, preview: MovePreview, tables: TableSource) -> bool:
    weighed, seat = thinker_for(position, tables).weigh(position), position.seat
    moving = weighed[position.to_raw(Move(preview.origin, preview.landing, preview.victim))]
    return moving[seat] > weighed[None][seat] + TIE
