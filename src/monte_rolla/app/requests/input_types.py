"""The types of input that several requests share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Annotated

from monte_rolla.app.input_checks import Within
from monte_rolla.app.limits import MAX_BOARD_NAME, MAX_BOARD_TEXT
from monte_rolla.app.stored_types import Id
from monte_rolla.bots import Level
from monte_rolla.record import Record
from monte_rolla.record.text_lines import MAX_BYTES, MAX_NAME
from monte_rolla.rules import Colour, Position

Ticket = Annotated[str, Within(pattern="[A-Za-z0-9_-]{1,64}")]
Seq = Annotated[int, Within(0)]
"""That of the latest view that the device has."""
BoardText = Annotated[str, Within(0, MAX_BOARD_TEXT)]
"""A built-in board's name, or a line as someone has typed it."""
BoardName = Annotated[str, Within(1, MAX_BOARD_NAME)]
RulesText = Annotated[str, Within(0, 100)]
"""Options, joined by commas."""
RecordFile = Annotated[IO[bytes], Within(0, MAX_BYTES)]


@dataclass(frozen=True)
class NewSeat:
    colour: Colour
    name: Annotated[str, Within(0, MAX_NAME)] = ""
    computer: Level | None = None
    head_start: Annotated[list[int], Within(2, 2)] | None = None
    child: Id | None = None
    """The child of this device who plays it, and whose prizes it counts for."""


@dataclass(frozen=True)
class NewGame:
    seats: Annotated[list[NewSeat], Within(2, 4)]
    """In turn order."""
    board: BoardText = "standard"
    rules: RulesText = "none"
    real_die: bool = False

    @property
    def computers(self) -> dict[Colour, Level]:
        return {seat.colour: seat.computer for seat in self.seats if seat.computer}

    def record(self, marbles: Mapping[str, Sequence[int]] | None = None) -> Record:
        start = Position.start([seat.colour for seat in self.seats], self.board, self.rules, marbles)
        return Record(start, {seat.colour: seat.name for seat in self.seats})
