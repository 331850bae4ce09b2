"""Monte Rolla, a marble race over a mountain. The names below are the public API."""

from monte_rolla.library import analyse, choose
from monte_rolla.record import Record, RecordError, Turn
from monte_rolla.rules import (
    AmbiguousMoveError,
    Board,
    Event,
    IllegalMoveError,
    MonteRollaError,
    Move,
    Position,
    Rules,
    SetupError,
)
from monte_rolla.study.advice import Standing

__all__ = [
    "AmbiguousMoveError",
    "Board",
    "Event",
    "IllegalMoveError",
    "MonteRollaError",
    "Move",
    "Position",
    "Record",
    "RecordError",
    "Rules",
    "SetupError",
    "Standing",
    "Turn",
    "analyse",
    "choose",
]
