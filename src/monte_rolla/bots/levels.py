"""The levels by name."""

from collections.abc import Iterable
from typing import Literal, assert_never, get_args

from monte_rolla.bots.careful import CarefulJudge
from monte_rolla.bots.fitted_judge import FittedJudge
from monte_rolla.bots.lone_marble_figures import survey_of
from monte_rolla.bots.lookahead import Thinker
from monte_rolla.bots.simple import GreedyPlayer, Player, RandomPlayer
from monte_rolla.bots.table import Table, TableSource
from monte_rolla.rules import Board, Rules, SetupError, quoted
from monte_rolla.rules.arguments import wrong_type

Level = Literal["random", "friendly", "greedy", "careful", "best"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""From the weakest to the strongest. `friendly` wins about as often as `random`, but keeps games close."""


def parse_level(word: str) -> Level:
    if not isinstance(word, str):
        raise wrong_type("level", f"one of {', '.join(LEVELS)}", word)
    for level in LEVELS:
        if word.strip().lower() == level:
            return level
    raise SetupError("unknown-level", f"{quoted(word)} is not a computer player; use {', '.join(LEVELS)}")


def needs_tables(level: Level) -> bool:
    """Reading one takes too long for an event loop, so such a level decides in a worker."""
    return level in ("friendly", "best")


def table_for(levels: Iterable[Level], board: Board, rules: Rules, tables: TableSource) -> Table | None:
    """The solved table, if there is one and any of these levels has a use for it."""
    return tables.find(board, rules) if any(map(needs_tables, levels)) else None


def best_thinker(board: Board, rules: Rules, players: int, table: Table | None) -> Thinker:
    survey = survey_of(board, rules)
    judge = table if table and players == 2 else FittedJudge(board, survey, table)
    return Thinker(board, rules, judge, survey.turns)


def player_for(level: Level, board: Board, rules: Rules, players: int, table: Table | None = None) -> Player:
    """`table` is the solved table for this board and these rules, if there is one."""
    if level == "random":
        return RandomPlayer()
    if level == "friendly":
        return Thinker(board, rules, best_thinker(board, rules, players, table).judge, keeps_even=True)
    if level == "greedy":
        return GreedyPlayer(board)
    if level == "careful":
        return Thinker(board, rules, CarefulJudge(board, rules))
    if level == "best":
        return best_thinker(board, rules, players, table)
    assert_never(level)
