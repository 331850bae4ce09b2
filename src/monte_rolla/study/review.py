"""A game looked at afterwards: how the chances moved, and how much of that was dice and how much choice."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from monte_rolla.bots.lookahead import Chances, Thinker
from monte_rolla.bots.table import TableSource
from monte_rolla.record import Record, Turn
from monte_rolla.rules import Colour, Event, Position
from monte_rolla.rules.marbles import RawMove
from monte_rolla.study.advice import is_exact, thinker_for

_POINTS_SHOWN = 5
_LEAST_LOSS = 0.01


@dataclass(frozen=True)
class TurningPoint:
    turn: int
    colour: Colour
    dice: tuple[int, ...]
    played: tuple[Event, ...] | None
    """None is rolling on after a 6."""
    better: tuple[Event, ...] | None
    loss: float


@dataclass
class PlayerSummary:
    """The three changes add up to the player's last chance less their first."""

    colour: Colour
    luck: float = 0
    choices: float = 0
    others_choices: float = 0
    rolls: list[int] = field(default_factory=lambda: [0] * 6)


@dataclass(frozen=True)
class Review:
    exact: bool
    faulty_table: bool
    """A table for this game was found, and could not be used."""
    chances: list[dict[Colour, float]]
    """At the start, and after each turn."""
    turning_points: list[TurningPoint]
    players: list[PlayerSummary]
    luck_share: float
    """Of all that their own turns changed the movers' chances, up or down, the share due to the dice."""


def review_of(record: Record, tables: TableSource) -> Review:
    start = record.start
    thinker = thinker_for(start, tables)
    summaries = [PlayerSummary(colour) for colour in start.players]
    chances = [thinker.judge.chances(start.pairs, 0)]
    points: list[TurningPoint] = []
    swing = 0.0
    for number, (before, turn, _, _) in enumerate(record.replay(), 1):
        mover = before.seat
        chances.append(thinker.after(before.pairs, mover, before.to_raw(turn.move)))
        luck = [now - then for now, then in zip(chances[-1], chances[-2], strict=True)]
        for point, effect in _mistakes(thinker, number, before, turn):
            points.append(point)
            for seat, summary in enumerate(summaries):
                luck[seat] -= effect[seat]
                summary.choices += effect[seat] * (seat == mover)
                summary.others_choices += effect[seat] * (seat != mover)
        for summary, change in zip(summaries, luck, strict=True):
            summary.luck += change
        for face in turn.dice:
            summaries[mover].rolls[face - 1] += 1
        swing += abs(luck[mover])
    for face in record.position.dice:
        summaries[record.position.seat].rolls[face - 1] += 1
    lost = sum(point.loss for point in points)
    largest = sorted((p for p in points if p.loss >= _LEAST_LOSS), key=lambda p: -p.loss)[:_POINTS_SHOWN]
    return Review(
        exact=is_exact(thinker),
        faulty_table=tables.has_faulty(start.board, start.rules),
        chances=[dict(zip(start.players, each, strict=True)) for each in chances],
        turning_points=sorted(largest, key=lambda point: point.turn),
        players=summaries,
        luck_share=swing / (swing + lost) if lost else 1.0,
    )


def _mistakes(
    thinker: Thinker, number: int, position: Position, turn: Turn
) -> Iterator[tuple[TurningPoint, Chances]]:
    """Each decision of a turn that had a better one, and what it did to every seat's chance."""
    seat = position.seat
    for count, face in enumerate(turn.dice, 1):
        position = position.roll(face)
        if not position.can_move:
            continue
        weighed = thinker.weigh(position)
        played = position.to_raw(turn.move) if count == len(turn.dice) else None
        best = next(iter(weighed))
        effect = [got - due for got, due in zip(weighed[played], weighed[best], strict=True)]
        if effect[seat] < 0:
            events = (_events(position, played), _events(position, best))
            yield TurningPoint(number, turn.colour, position.dice, *events, -effect[seat]), effect


def _events(position: Position, move: RawMove | None) -> tuple[Event, ...] | None:
    return position.play(position.from_raw(move))[1] if move else None
