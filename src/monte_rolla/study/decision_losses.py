"""What each player's decisions in a match cost, against perfect play."""

import math
from dataclasses import dataclass, field

from monte_rolla.bots.lookahead import Thinker
from monte_rolla.bots.simple import Chance, Player
from monte_rolla.drawing.notebook_pictures import position_diagram
from monte_rolla.rules import Move, Position
from monte_rolla.rules.marbles import Marbles, RawMove
from monte_rolla.rules.options import may_roll
from monte_rolla.study.dict_like import Keyed
from monte_rolla.study.own_bots import position_of

_ROUNDING = 1e-6
"""`best` gives up less than this to win sooner, and a table cannot show so little."""

_Decision = tuple[Marbles, int, int, RawMove | None]


@dataclass(frozen=True)
class Mistake:
    position: Position
    played: Move | None
    best: Move | None
    """None, in either, is to roll on."""
    loss: float

    def _repr_svg_(self) -> str:
        return position_diagram(self.position, self.played, self.best)


@dataclass(frozen=True)
class Loss(Keyed):
    """In chances of winning, from 0 to 1."""

    mean: float
    """A decision."""
    interval: tuple[float, float]
    a_game: float
    """This is what ranks players: one that gives itself many easy decisions has a low mean."""
    a_game_interval: tuple[float, float]
    games: int
    decisions: int
    worst: Mistake | None


@dataclass
class _Noting:
    """One player in one game. A decision is a moment with two choices or more."""

    player: Player
    decisions: list[_Decision] = field(default_factory=list)

    def choose(
        self, marbles: Marbles, seat: int, total: int, moves: list[RawMove], chance: Chance
    ) -> RawMove | None:
        choice = self.player.choose(marbles, seat, total, moves, chance)
        if len(moves) > 1 or may_roll(total):
            self.decisions.append((marbles, seat, total, choice))
        return choice


class Decisions:
    """Those of a match's first games. They are noted in play, and weighed once the clock has stopped."""

    def __init__(self, games: int) -> None:
        self._most = games
        self._games: list[list[_Noting]] = []

    def watch(self, game: int, players: list[Player]) -> list[Player]:
        if game >= self._most:
            return players
        self._games.append([_Noting(player) for player in players])
        return [*self._games[-1]]

    def losses(self, perfect: Thinker) -> list[Loss]:
        return [
            _loss([[_weighed(perfect, decision) for decision in game.decisions] for game in games])
            for games in zip(*self._games, strict=True)
        ]


def _weighed(perfect: Thinker, decision: _Decision) -> Mistake:
    marbles, seat, total, played = decision
    position = position_of(perfect.board, perfect.rules, marbles, seat, total)
    weighed = perfect.weigh(position)
    best = next(iter(weighed))
    loss = weighed[best][seat] - weighed[played][seat]
    moves = [raw and position.from_raw(raw) for raw in (played, best)]
    return Mistake(position, moves[0], moves[1], loss if loss > _ROUNDING else 0.0)


def _loss(games: list[list[Mistake]]) -> Loss:
    counts, sums = list(map(len, games)), [sum(each.loss for each in game) for game in games]
    mistakes = (each for game in games for each in game if each.loss)
    worst = max(mistakes, key=lambda each: each.loss, default=None)
    return Loss(*_mean(sums, counts), *_mean(sums, [1] * len(games)), len(games), sum(counts), worst)


def _mean(sums: list[float], counts: list[int]) -> tuple[float, tuple[float, float]]:
    """With its 95% interval. One game's decisions hang together, so whole games are the samples."""
    games, count = len(sums), sum(counts)
    mean = sum(sums) / max(1, count)
    if games < 2 or not count:
        return mean, (0.0, max(1.0, mean))
    squares = sum((total - mean * each) ** 2 for total, each in zip(sums, counts, strict=True))
    half = 1.96 * math.sqrt(squares * games / (games - 1)) / count
    return mean, (max(0.0, mean - half), mean + half)
