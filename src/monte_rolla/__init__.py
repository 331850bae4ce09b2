"""Monte Rolla, a marble race over a mountain. The names below are the public API."""

from monte_rolla.library.advice import analyse, choose
from monte_rolla.library.simulating import simulate
from monte_rolla.library.solving import solve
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
    WrongTypeError,
)
from monte_rolla.study.advice import Standing
from monte_rolla.study.own_bots import BotError

__all__ = [
    "AmbiguousMoveError",
    "Board",
    "BotError",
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
    "WrongTypeError",
    "analyse",
    "choose",
    "simulate",
    "solve",
]
