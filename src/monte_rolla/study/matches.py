"""Computers playing each other in plain Python. The kernel in `solver` plays the very same games."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from monte_rolla.bots import Level
from monte_rolla.bots.levels import player_for, table_for
from monte_rolla.bots.simple import Chance, Player
from monte_rolla.bots.table import Table, TableSource
from monte_rolla.rules import Board, Rules
from monte_rolla.rules.marbles import NOBODY, Carried, Marbles, raw_moves, settle
from monte_rolla.study.own_bots import OwnBot, OwnPlayer

GAMMA, MIX_1, MIX_2 = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
WORD = 2**64 - 1


@dataclass(frozen=True)
class Match:
    board: Board
    rules: Rules
    players: tuple[Level | OwnBot, ...]
    seed: int
    tables: TableSource

    def __post_init__(self) -> None:
        object.__setattr__(self, "board", self.rules.applied_to(self.board))

    @property
    def levels(self) -> list[Level]:
        return [player for player in self.players if not isinstance(player, OwnBot)]

    def table(self) -> Table | None:
        return table_for(self.levels, self.board, self.rules, self.tables)


Batch = Callable[[int, int], tuple[list[int], int]]
"""Plays a match's games from one number up to another. Gives the wins of each player, and the turns."""


def mixed(word: int) -> int:
    """The output step of the SplitMix64 generator."""
    word = (word ^ word >> 30) * MIX_1 & WORD
    word = (word ^ word >> 27) * MIX_2 & WORD
    return word ^ word >> 31


def game_chance(seed: int, game: int) -> Chance:
    """Each game has a stream of its own, so it does not matter which thread plays it."""
    state = mixed((mixed(seed & WORD) + game * GAMMA) & WORD)

    def chance() -> float:
        nonlocal state
        state = (state + GAMMA) & WORD
        return (mixed(state) >> 32) / 2**32

    return chance


def turns_of(
    board: Board, rules: Rules, players: Sequence[Player], chance: Chance, start: Marbles | None = None
) -> Iterator[tuple[Marbles, int, Carried]]:
    """A game: after each turn, the marbles, the winner or NOBODY, and what the river took."""
    marbles = start or ((0, 0),) * len(players)
    seat, winner = 0, NOBODY
    while winner == NOBODY:
        total, choice = 0, None
        while choice is None:
            total += 1 + int(chance() * 6)
            if rules.may_stop(total):
                moves = raw_moves(board, rules.own_capture, marbles, seat, total)
                choice = players[seat].choose(marbles, seat, total, moves, chance)
        marbles, winner, _ = result = settle(board, marbles, seat, choice)
        yield result
        seat = (seat + 1) % len(players)


def plain_batch(match: Match, watch: Callable[[int, list[Player]], list[Player]] | None = None) -> Batch:
    """`watch` is given each game's number and players, and may put others in their place."""
    board, rules, count, table = match.board, match.rules, len(match.players), match.table()
    players = [
        OwnPlayer(each, board, rules)
        if isinstance(each, OwnBot)
        else player_for(each, board, rules, count, table)
        for each in match.players
    ]

    def play(first: int, last: int) -> tuple[list[int], int]:
        wins, turns = [0] * count, 0
        for game in range(first, last):
            playing = watch(game, players) if watch else players
            seated = playing[game % count :] + playing[: game % count]
            for _, winner, _ in turns_of(board, rules, seated, game_chance(match.seed, game)):
                turns += 1
                if winner != NOBODY:
                    wins[(winner + game) % count] += 1
        return wins, turns

    return play


def interval(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    """Wilson's confidence interval for a share of wins: 95% unless `z` says otherwise."""
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)
