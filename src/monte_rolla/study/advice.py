"""What a computer player would do in a position, and how the players stand."""

import random
from dataclasses import dataclass

from monte_rolla.bots import parse_level
from monte_rolla.bots.levels import best_thinker, player_for
from monte_rolla.bots.simple import Chance
from monte_rolla.bots.table import Table
from monte_rolla.bots.thinking import Thinker
from monte_rolla.rules import Colour, Move, Position
from monte_rolla.tables import find_table


@dataclass(frozen=True)
class Standing:
    win_chance: dict[Colour, float]
    exact: bool
    """Whether the game is over, or the figures come from a solved table."""


def thinker_for(position: Position) -> Thinker:
    board, rules = position.board, position.rules
    return best_thinker(board, rules, len(position.players), find_table(board, rules))


def is_exact(thinker: Thinker) -> bool:
    return isinstance(thinker.judge, Table)


def choose(position: Position, level: str = "best", chance: Chance = random.random) -> Move | None:
    """The move that a computer player makes, or None if it rolls. `chance` is for its random choices."""
    level = parse_level(level)
    options = [position.choice_of(move) for move in position.legal_moves()]
    if not options:
        return None
    table = find_table(position.board, position.rules) if level == "best" else None
    player = player_for(level, position.board, position.rules, len(position.players), table)
    choice = player.choose(position.pairs, position.seat, sum(position.dice), options, chance)
    return choice and position.move_of(choice)


def analyse(position: Position) -> Standing:
    """Each player's chance of winning, with the dice rolled so far, if all play their best from here."""
    if position.winner:
        return Standing({colour: float(colour == position.winner) for colour in position.players}, True)
    thinker = thinker_for(position)
    chances = next(iter(thinker.weigh(position).values()))
    return Standing(dict(zip(position.players, chances, strict=True)), is_exact(thinker))
