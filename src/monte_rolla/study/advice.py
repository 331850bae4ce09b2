"""What a computer player would do in a position, and how the players stand."""

import random
from dataclasses import InitVar, dataclass

from monte_rolla.bots import Level
from monte_rolla.bots.levels import best_thinker, player_for, table_for
from monte_rolla.bots.lookahead import Thinker
from monte_rolla.bots.simple import Chance
from monte_rolla.bots.table import Table, TableSource
from monte_rolla.rules import Colour, Move, Position


@dataclass(frozen=True)
class Standing:
    win_chance: dict[Colour, float]
    exact: bool
    """Whether the game is over, or the figures come from a solved table."""
    weighed: InitVar[dict[Move | None, float] | None] = None

    def __post_init__(self, weighed: dict[Move | None, float] | None) -> None:
        # Not a field, so that `asdict` of a standing stays fit for JSON.
        self.__dict__["_choices"] = weighed or {}

    @property
    def choices(self) -> dict[Move | None, float]:
        """The mover's chance after each legal move, and under None after rolling. The best comes first."""
        return dict(self.__dict__["_choices"])


def thinker_for(position: Position, tables: TableSource) -> Thinker:
    board, rules = position.board, position.rules
    return best_thinker(board, rules, len(position.players), tables.find(board, rules))


def is_exact(thinker: Thinker) -> bool:
    return isinstance(thinker.judge, Table)


def decide(
    position: Position, level: Level, tables: TableSource, chance: Chance = random.random
) -> Move | None:
    """The move that a computer player makes, or None if it rolls."""
    board, rules = position.board, position.rules
    moves = [position.to_raw(move) for move in position.legal_moves()]
    if not moves:
        return None
    player = player_for(level, board, rules, len(position.players), table_for([level], board, rules, tables))
    move = player.choose(position.pairs, position.seat, sum(position.dice), moves, chance)
    return move and position.from_raw(move)


def standing_of(position: Position, tables: TableSource) -> Standing:
    if position.winner:
        return Standing({colour: float(colour == position.winner) for colour in position.players}, True)
    thinker = thinker_for(position, tables)
    weighed = thinker.weigh(position)
    win_chance = dict(zip(position.players, next(iter(weighed.values())), strict=True))
    choices = {raw and position.from_raw(raw): chances[position.seat] for raw, chances in weighed.items()}
    return Standing(win_chance, is_exact(thinker), choices)
