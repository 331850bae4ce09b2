"""The rules of the game: no input or output, no clock and no chance."""

from monte_rolla.rules.board import NAMED_BOARDS, STANDARD, Board, Kind
from monte_rolla.rules.colours import COLOURS, Colour, parse_colour, parse_players
from monte_rolla.rules.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MonteRollaError,
    SetupError,
    WrongTypeError,
    quoted,
)
from monte_rolla.rules.events import Event
from monte_rolla.rules.options import PLAIN_RULES, Rules
from monte_rolla.rules.position import MAX_DICE, Move, Position

__all__ = [
    "COLOURS",
    "MAX_DICE",
    "NAMED_BOARDS",
    "PLAIN_RULES",
    "STANDARD",
    "AmbiguousMoveError",
    "Board",
    "Colour",
    "Event",
    "IllegalMoveError",
    "Kind",
    "MonteRollaError",
    "Move",
    "Position",
    "Rules",
    "SetupError",
    "WrongTypeError",
    "parse_colour",
    "parse_players",
    "quoted",
]
