"""The levels by name."""

from typing import Literal, get_args

from monte_rolla.bots.simple import Chance, GreedyPlayer, Player, RandomPlayer
from monte_rolla.rules import Board, Move, Position, Rules, SetupError, quoted

Level = Literal["random", "greedy"]
LEVELS: tuple[Level, ...] = get_args(Level)


def parse_level(word: str) -> Level:
    for level in LEVELS:
        if word.strip().lower() == level:
            return level
    raise SetupError("unknown-level", f"{quoted(word)} is not a computer player; use {', '.join(LEVELS)}")


def player_for(level: Level, board: Board, rules: Rules, players: int) -> Player:
    return RandomPlayer() if level == "random" else GreedyPlayer(board)


def decide(level: Level, position: Position, chance: Chance) -> Move | None:
    """The move that a computer player makes, or None if it rolls."""
    options = [position.choice_of(move) for move in position.legal_moves()]
    if not options:
        return None
    player = player_for(level, position.board, position.rules, len(position.players))
    choice = player.choose(position.pairs, position.seat, sum(position.dice), options, chance)
    return choice and position.move_of(choice)
