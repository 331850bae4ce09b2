"""What each player's decisions in a match cost, against perfect play."""

import math
from dataclasses import dataclass, field

from monte_rolla.bots.simple import Chance, Player
from monte_rolla.bots.thinking import Thinker
from monte_rolla.drawing.diagrams import position_diagram
from monte_rolla.rules import Move, Position
from monte_rolla.rules.marbles import Marbles, RawMove
from monte_rolla.rules.options import may_roll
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
class Loss:
    """In chances of winning, from 0 to 1."""

    mean: float
    interval: tuple[float, float]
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
    """One game's decisions hang together, so the 95% interval takes whole games as its samples."""
    count, sums = sum(map(len, games)), [sum(each.loss for each in game) for game in games]
    mean, half = sum(sums) / max(1, count), 1.0
    if count and len(games) > 1:
        squares = sum((total - mean * len(game)) ** 2 for total, game in zip(sums, games, strict=True))
        half = 1.96 * math.sqrt(squares * len(games) / (len(games) - 1)) / count
    mistakes = (each for game in games for each in game if each.loss)
    worst = max(mistakes, key=lambda each: each.loss, default=None)
    return Loss(mean, (max(0.0, mean - half), min(1.0, mean + half)), len(games), count, worst)
