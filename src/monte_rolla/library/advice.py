"""A computer's move, and the chances, in one position."""

import random

from monte_rolla.bots import parse_level
from monte_rolla.bots.simple import Chance
from monte_rolla.rules import Move, Position
from monte_rolla.rules.arguments import wrong_type
from monte_rolla.rules.position import as_position
from monte_rolla.study.advice import Standing, decide, standing_of
from monte_rolla.tables import installed_tables


def choose(position: Position, level: str = "best", chance: Chance = random.random) -> Move | None:
    """The move that a computer player makes, or None if it rolls. `chance` is for its random choices."""
    if not callable(chance):
        raise wrong_type("chance", "a function like random.random", chance)
    return decide(as_position(position), parse_level(level), installed_tables(), chance)


def analyse(position: Position) -> Standing:
    """Each player's chance of winning, with the dice rolled so far, if all play their best from here."""
    return standing_of(as_position(position), installed_tables())
