"""A game in the terminal: its board as text, and its events in words."""

from collections.abc import Sequence

from rich.text import Text

from monte_rolla.record import Record, Turn
from monte_rolla.rules import Board, Colour, Event, Position
from monte_rolla.rules.board import SYMBOLS

_SYMBOL = {kind: symbol for symbol, kind in SYMBOLS.items()}
_SLOPES = (
    "up, river back to the pond",
    "down, river on to the lake",
    "up, river back to the lake",
    "down, river on to the sea",
)
_SPACES_A_ROW = 19


def player_name(record: Record, colour: Colour) -> str:
    name = record.names.get(colour)
    return f"{name} ({colour})" if name else colour.capitalize()


def place(board: Board, space: int) -> str:
    kind = board.kinds[space]
    if space == board.basins[space]:
        return f"the {kind}"
    return str(space) if kind == "meadow" else f"the {kind} on {space}"


def tell_move(board: Board, events: Sequence[Event]) -> str:
    clauses = []
    for event in events:
        if event.kind == "stepped":
            clauses.append(f"from {place(board, event.space)} to {place(board, event.to)}")
        elif event.kind == "captured":
            clauses.append(f"throws {event.colour}")
        elif event.kind == "fell-in":
            clauses.append(f"{event.colour} rolls down to {place(board, event.to)}")
        elif event.kind == "swept":
            clauses.append(f"{event.colour} is swept off {place(board, event.space)}")
    return "; ".join(clauses)


def tell_turn(record: Record, turn: Turn, events: Sequence[Event]) -> str:
    dice = "+".join(map(str, turn.dice))
    return f"{player_name(record, turn.colour)} rolls {dice}: {tell_move(record.start.board, events)}."


def tell_standing(record: Record) -> str:
    position = record.position
    if position.winner:
        return f"{player_name(record, position.winner)} wins{' in a photo finish' * position.photo_finish}!"
    mover = player_name(record, position.players[position.seat])
    return (
        f"{mover} has rolled {'+'.join(map(str, position.dice))}." if position.dice else f"{mover} to roll."
    )


def draw_board(position: Position) -> Text:
    """Each slope as rows of numbers, symbols and marbles, between its basins."""
    board, text = position.board, Text()

    def marbles_on(space: int) -> Text:
        here = [colour for colour, pair in position.marbles.items() for spot in pair if spot == space]
        return Text.assemble(*((colour[0].upper(), f"bold {colour}") for colour in here))

    def add_basin(space: int) -> None:
        text.append(f"{board.kinds[space].capitalize()} ({space})  ", "bold").append(marbles_on(space))
        text.append("\n")

    for number, slope in enumerate(board.slopes):
        if number % 2 == 0:
            add_basin(slope.start - 1)
        text.append(f"  Slope {number + 1}: {_SLOPES[number]}\n", "dim")
        for first in range(0, len(slope), _SPACES_A_ROW):
            row = slope[first : first + _SPACES_A_ROW]
            text.append(" " + "".join(f"{space:>4}" for space in row) + "\n ", "dim")
            for space in row:
                marbles = marbles_on(space)
                text.append(" " * (3 - len(marbles))).append(marbles).append(_SYMBOL[board.kinds[space]])
            text.append("\n")
    add_basin(board.sea)
    return text.append(". meadow   2 double   o stone   ~ wave", "dim")
