"""What is stored about a device's children. All but a `Child` never change, so two sets merge by union."""

import json
from dataclasses import dataclass
from typing import Annotated, Any

from monte_rolla.app.child import Child
from monte_rolla.app.input_checks import Within, checked_fields, fields_of
from monte_rolla.app.stored_types import FamilyRow, Id, RowKind
from monte_rolla.bots import LEVELS, Level
from monte_rolla.rules import Colour


@dataclass(frozen=True)
class Result:
    """A child has played a game to its end."""

    child: Id
    game: Id
    """The `kin` of its id, which all copies of the game share."""
    ending: Id
    """A digest of the game and its play. A game that has gone two ways has two endings."""
    beaten: Annotated[list[Level], Within(0, len(LEVELS))]


@dataclass(frozen=True)
class Solved:
    """A child has solved a puzzle."""

    child: Id
    puzzle: Id


@dataclass(frozen=True)
class TakenBack:
    """An ending that was undone. It stays stored, so that an older backup cannot bring its prizes back."""

    ending: Id


@dataclass(frozen=True)
class Seating:
    """Who plays an animal in a game. It is deleted with the game."""

    game: Id
    colour: Colour
    child: Id | None
    """None for a guest or a grown-up."""


Item = Child | Result | Solved | TakenBack | Seating

KINDS: dict[RowKind, Any] = {
    "child": Child,
    "taken-back": TakenBack,
    "result": Result,
    "solved": Solved,
    "seat": Seating,
}
"""In a backup's order: a load that is cut short must leave no result without its child or its undo."""
RESULT_KINDS: tuple[RowKind, ...] = ("taken-back", "result", "solved")


def row_of(owner: str, item: Item) -> FamilyRow:
    body = json.dumps(item, separators=(",", ":"), default=vars)
    match item:
        case Child():
            return FamilyRow(owner, "child", item.id, "", body)
        case TakenBack():
            return FamilyRow(owner, "taken-back", item.ending, "", body)
        case Result():
            return FamilyRow(owner, "result", item.child, item.ending, body)
        case Solved():
            return FamilyRow(owner, "solved", item.child, item.puzzle, body)
        case Seating():
            return FamilyRow(owner, "seat", item.game, item.colour, body)


def checked_item(kind: RowKind, fields: dict[str, Any]) -> Any:
    return KINDS[kind](**checked_fields(fields, fields_of(KINDS[kind])))


def item_in(row: FamilyRow) -> Any:
    fields = json.loads(row.body)
    # Checking also builds a child's inner parts. The others are many, and were checked on their way in.
    return checked_item("child", fields) if row.kind == "child" else KINDS[row.kind](**fields)
