"""Simulated games from several starts, and what they say together about the chance from any one."""

import math
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from statistics import fmean

from monte_rolla.bots import Level
from monte_rolla.bots.levels import needs_tables, player_for
from monte_rolla.bots.simple import Chance, Player
from monte_rolla.bots.table import Table
from monte_rolla.rules import Board, Rules
from monte_rolla.rules.marbles import Marbles, RawMove
from monte_rolla.study.board_check import LONGEST_GAME
from monte_rolla.study.luck import Forecast
from monte_rolla.study.matches import turns_of
from monte_rolla.study.quick_judge import quickened

_SEED = 1
_QUICK_TURN, _LUCK, _THOUGHT, _FITTED_THOUGHT = 1, 5, 4, 32
"""Work, in about the ratios of the time taken. A clock would give each device a different answer."""
_USUAL_VARIANCE, _USUAL_GAMES = 0.1, 8
"""A few games can agree by chance, so their variance is mixed with so many games of this."""
_QUIRK = 0.015
"""How far a start's chance may lie from that of another with the same forecast."""
_DRIFT = 0.3
"""How wrong the forecast may be about the gap between two starts, as a share of that gap."""


@dataclass(frozen=True)
class Estimate:
    chance: float
    error: float
    """The standard error."""


@dataclass
class _Sums:
    """Over the games from one start. A win counts 1, so `wins` is also the sum of their squares."""

    games: int = 0
    wins: int = 0
    luck: float = 0.0
    luck_squared: float = 0.0
    winning_luck: float = 0.0

    def luck_scatter(self) -> float:
        return self.luck_squared - self.luck**2 / self.games

    def joint_scatter(self) -> float:
        return self.winning_luck - self.luck * self.wins / self.games

    def without_luck(self, weight: float) -> Estimate:
        scatter = self.wins - self.wins**2 / self.games
        scatter += weight * (weight * self.luck_scatter() - 2 * self.joint_scatter())
        variance = (scatter + _USUAL_VARIANCE * _USUAL_GAMES) / (self.games + _USUAL_GAMES)
        return Estimate((self.wins - weight * self.luck) / self.games, math.sqrt(variance / self.games))


@dataclass
class _Watched:
    """A player who notes the luck of each turn."""

    player: Player
    forecast: Forecast
    luck: list[float]

    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        if move := self.player.choose(marbles, seat, total, moves, chance):
            self.luck.append(self.forecast.luck(marbles, seat, total, move))
        return move


class Trials:
    """A chance here is that any one of the `favoured` seats wins."""

    def __init__(
        self,
        board: Board,
        rules: Rules,
        levels: Sequence[Level],
        favoured: Collection[int],
        table: Table | None,
    ) -> None:
        forecast = Forecast(board, rules, levels, favoured)
        self.forecast = cache(forecast.chance)
        self.work = 0.0
        self._board, self._rules, self._favoured = board, rules, favoured
        self._chance = random.Random(_SEED).random
        self._sums: dict[Marbles, _Sums] = {}
        self._luck: list[float] = []
        self._players = [
            _Watched(quickened(player_for(level, board, rules, len(levels), table)), forecast, self._luck)
            for level in levels
        ]
        self._work_a_turn = fmean(_work_of(level, bool(table) and len(levels) == 2) for level in levels)

    def play(self, start: Marbles, games: int) -> None:
        sums = self._sums.setdefault(start, _Sums())
        for _ in range(games):
            self._luck.clear()
            game = turns_of(self._board, self._rules, self._players, self._chance, start)
            turns = list(islice(game, LONGEST_GAME))
            is_won, luck = turns[-1][1] in self._favoured, sum(self._luck)
            sums.games += 1
            sums.wins += is_won
            sums.luck += luck
            sums.luck_squared += luck * luck
            sums.winning_luck += luck * is_won
            self.work += len(turns) * self._work_a_turn + sum(map(bool, self._luck)) * _LUCK

    def estimates(self, starts: Sequence[Marbles]) -> list[Estimate]:
        """The games from other starts count too, shifted by the forecast, and for less the further off."""
        scatter = sum(sums.luck_scatter() for sums in self._sums.values())
        weight = sum(sums.joint_scatter() for sums in self._sums.values()) / scatter if scatter > 0 else 0.0
        played = {start: sums.without_luck(weight) for start, sums in self._sums.items()}
        return [self._pooled(start, played) for start in starts]

    def _pooled(self, start: Marbles, played: dict[Marbles, Estimate]) -> Estimate:
        others, quirks = [], []
        for other, found in played.items():
            if other != start:
                gap = self.forecast(start) - self.forecast(other)
                quirks.append(math.hypot(_QUIRK, _DRIFT * gap))
                others.append(Estimate(found.chance + gap, math.hypot(found.error, quirks[-1])))
        if not others:
            return played[start]
        # Other starts may all mislead in the same way, so together they are no surer than the nearest.
        together = _combined(others)
        borrowed = Estimate(together.chance, max(together.error, min(quirks)))
        return _combined([played[start], borrowed]) if start in played else borrowed


def _combined(estimates: list[Estimate]) -> Estimate:
    weights = [each.error**-2 for each in estimates]
    return Estimate(fmean([each.chance for each in estimates], weights), sum(weights) ** -0.5)


def _work_of(level: Level, is_solved: bool) -> int:
    if level in ("random", "greedy"):
        return _QUICK_TURN
    return _FITTED_THOUGHT if needs_tables(level) and not is_solved else _THOUGHT
