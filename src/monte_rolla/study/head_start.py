"""The head start that evens a race, found by playing it many times."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from monte_rolla.bots import Level
from monte_rolla.bots.levels import player_for, table_for
from monte_rolla.bots.survey import survey_of
from monte_rolla.bots.table import TableSource
from monte_rolla.rules import Board, Colour, Position, Rules
from monte_rolla.rules.marbles import NOBODY
from monte_rolla.study.check import LONGEST_GAME
from monte_rolla.study.matches import game_chance, turns_of

Pair = tuple[int, int]

_YOUNGER: Level = "random"
_OLDER: Level = "greedy"
_STAND_INS: dict[Level, Level] = {"friendly": "random", "best": "careful"}
"""Without a solved table these two think for too long, and the nearest in strength play for them."""
_MOST_GAMES = 400
_MOST_TURNS = {"quick": 24_000, "thinking": 7_000}
"""For each head start that is tried."""
_NEAR_ENOUGH = 0.06


@dataclass(frozen=True)
class HeadStart:
    marbles: dict[Colour, list[int]]
    """Where each helped child starts. It is empty if the race is even without."""
    chance: float
    """How often a helped child then wins."""
    chance_without: float


def even_head_start(
    position: Position, computers: Mapping[Colour, Level], helped: Sequence[Colour], tables: TableSource
) -> HeadStart:
    """A helped child is taken to choose at random, and any other child to play as `greedy` does."""
    board, rules, colours = position.board, position.rules, position.players
    levels = [computers.get(colour, _YOUNGER if colour in helped else _OLDER) for colour in colours]
    table = table_for(levels, board, rules, tables)
    if not (table and len(colours) == 2):
        levels = [_STAND_INS.get(level, level) for level in levels]
    players = [player_for(level, board, rules, len(colours), table) for level in levels]
    budget = _MOST_TURNS["quick" if {*levels} <= {_YOUNGER, _OLDER} else "thinking"]
    ladder, fair = _ladder(board, rules), 1 / len(colours)

    @cache
    def chance_at(rung: int) -> float:
        marbles = _shared_out(board, ladder[rung::-1], helped)
        start = tuple(marbles.get(colour, (0, 0)) for colour in colours)
        games = wins = turns = 0
        while games < _MOST_GAMES and turns < budget:
            played = list(islice(turns_of(board, rules, players, game_chance(1, games), start), LONGEST_GAME))
            winner = played[-1][1]
            wins += winner != NOBODY and colours[winner] in helped
            games, turns = games + 1, turns + len(played)
        return wins / games / len(helped)

    if chance_at(0) >= fair - _NEAR_ENOUGH:
        return HeadStart({}, chance_at(0), chance_at(0))
    above = bisect_left(range(len(ladder) - 1), fair, lo=1, key=chance_at)
    rung = min((above, max(1, above - 1)), key=lambda each: abs(chance_at(each) - fair))
    marbles = {colour: list(pair) for colour, pair in _shared_out(board, ladder[rung::-1], helped).items()}
    return HeadStart(marbles, chance_at(rung), chance_at(0))


def _ladder(board: Board, rules: Rules) -> list[Pair]:
    """From none to the largest: one marble goes up to the lake, then the other, then the first goes on."""
    dry = [space for space, kind in enumerate(board.kinds) if kind not in ("stone", "wave", "sea")]
    climb = [space for space in dry if 0 < space <= board.lake]
    pairs = [(0, space) for space in climb] + [(space, board.lake) for space in climb]
    pairs += [(board.lake, space) for space in dry if space > board.lake]
    turns = survey_of(board, rules).turns
    return [(0, 0), *sorted(pairs, key=lambda pair: -turns[pair[0]][pair[1]])]


def _shared_out(board: Board, wanted: list[Pair], helped: Sequence[Colour]) -> dict[Colour, Pair]:
    """Each child gets the first pair that still has room. The last is the pond, which always has."""
    marbles: dict[Colour, Pair] = {}
    for colour in helped:
        taken = [space for pair in marbles.values() for space in pair]
        marbles[colour] = next(p for p in wanted if all(taken.count(s) < board.capacity[s] for s in p))
    return marbles
