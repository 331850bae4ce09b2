"""What a board is like to play, from a bounded number of turns between `greedy` players."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from monte_rolla.bots.simple import GreedyPlayer, Player, RandomPlayer
from monte_rolla.rules import PLAIN_RULES, Board, Rules
from monte_rolla.rules.marbles import NOBODY
from monte_rolla.study.matches import interval, turns_of

SECONDS_A_TURN = 12
SECONDS_COUNTING = 8
"""More for a child who counts aloud: a usual roll is four spaces, at two seconds each."""
LONGEST_GAME = 600
"""Two hours. A game is given up here, and a board where one in ten gets this far is endless."""
DRAGGING_MINUTES = 50
UNFAIR_ODDS = 1.4
"""A board is unfair if one seat wins this many times as often as another, and that is clearly no fluke."""
USUAL_MINUTES = {
    "standard": (13, 19, 26),
    "short": (6, 9, 12),
    "waterfall": (5, 7, 10),
    "glacier": (6, 8, 10),
}
"""What the check says of the built-in boards, for 2, 3 and 4 players. The first screen cannot wait for it."""

_TURNS_A_PLAYER = 10_000
_ROUNDS = 3
_CLEARLY = 2.6

Flaw = Literal["endless", "drags", "unfair"]


@dataclass(frozen=True)
class Trial:
    """A figure is None where too few games ended to tell it."""

    players: int
    games: int
    unfinished: int
    usual_turns: int | None
    long_turns: int | None
    """Nine games in ten are no longer than this."""
    usual_minutes: int | None
    long_minutes: int | None
    seat_chances: list[float] | None
    margin: float | None
    """Half the widest 95% confidence interval of the chances here."""
    rides_a_game: float | None
    """Moves that put a marble in the river."""
    cascades_a_game: float | None
    """Those of them that sweep others along."""
    chooser_wins: float | None
    """How often one `greedy` beats the rest, who choose at random."""


@dataclass(frozen=True)
class Check:
    board: str
    trials: list[Trial]
    warnings: list[Flaw]


@dataclass
class _Games:
    lengths: list[int] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    """Counted from the first of the players given, wherever it sat; or NOBODY."""
    rides: int = 0
    cascades: int = 0
    carried_from: Counter[int] = field(default_factory=Counter)
    """How many marbles a river took from each space."""

    @property
    def usual_and_long(self) -> list[int | None]:
        """The turns that half the games end within, and nine in ten. None where too few ended."""
        count, lengths = len(self.lengths), sorted(self.lengths)
        ended = count - self.winners.count(NOBODY)
        return [lengths[at] if at < ended else None for at in (count // 2, count * 9 // 10)]


def check_of(board: Board, rules: Rules = PLAIN_RULES, effort: int = 1) -> Check:
    """The same board always gets the same answer, within a fixed number of turns."""
    board = rules.applied_to(board)
    trials = [_trial(board, rules, players, effort * players * _TURNS_A_PLAYER) for players in (2, 3, 4)]
    is_endless = any(trial.long_turns is None for trial in trials)
    flaws: dict[Flaw, bool] = {
        "endless": is_endless,
        "drags": not is_endless and any((trial.usual_minutes or 0) > DRAGGING_MINUTES for trial in trials),
        "unfair": any(map(_is_unfair, trials)),
    }
    return Check(board.line, trials, [flaw for flaw, holds in flaws.items() if holds])


def slope_to_mend(board: Board, rules: Rules, players: int) -> int | None:
    """For a board that is endless or drags, the climb on which the most ground is lost. From 0."""
    board = rules.applied_to(board)
    games = _play(board, rules, [GreedyPlayer(board)] * players, players * _TURNS_A_PLAYER, _Games(), False)
    usual, long = games.usual_and_long
    if usual and long and _minutes(usual) <= DRAGGING_MINUTES:
        return None
    lost = [
        sum(games.carried_from[space] * (space - board.basins[space]) for space in slope)
        for slope in board.slopes
    ]
    return lost.index(max(lost))


def _minutes(turns: int) -> int:
    return max(1, round(turns * SECONDS_A_TURN / 60))


def _play(
    board: Board, rules: Rules, players: list[Player], budget: int, games: _Games, rotate: bool
) -> _Games:
    """Adds to `games`."""
    chance = random.Random(len(players) + 10 * rotate + 100 * len(games.lengths)).random
    while budget > 0:
        shift = len(games.lengths) % len(players) * rotate
        turns, winner = 0, NOBODY
        seated = players[shift:] + players[:shift]
        for _, winner, carried in islice(turns_of(board, rules, seated, chance), LONGEST_GAME):  # noqa: B007
            turns += 1
            if carried:
                games.rides += 1
                games.cascades += len(carried) > 1
                games.carried_from.update(space for _, space in carried)
        games.lengths.append(turns)
        games.winners.append(winner if winner == NOBODY else (winner + shift) % len(players))
        budget -= turns
    return games


def _trial(board: Board, rules: Rules, players: int, budget: int) -> Trial:
    greedy = GreedyPlayer(board)
    games = _Games()
    # The luckiest of four equal seats often looks too lucky, so a doubtful case gets more games.
    for _ in range(_ROUNDS):
        _play(board, rules, [greedy] * players, budget, games, rotate=False)
        wins = [games.winners.count(seat) for seat in range(players)]
        if not 0 < _excess(wins, UNFAIR_ODDS) < _CLEARLY:
            break
    count, unfinished = len(games.lengths), games.winners.count(NOBODY)
    usual, long = games.usual_and_long
    minutes = [turns and _minutes(turns) for turns in (usual, long)]
    known = (players, count, unfinished, usual, long, minutes[0], minutes[1])
    if long is None:
        return Trial(*known, None, None, None, None, None)
    seats = [(games.winners.count(seat), count - unfinished) for seat in range(players)]
    contest = _play(
        board, rules, [greedy, *[RandomPlayer()] * (players - 1)], budget // 2, _Games(), rotate=True
    )
    chooser = (contest.winners.count(0), max(1, len(contest.winners) - contest.winners.count(NOBODY)))
    margin = max(high - low for low, high in (interval(*share) for share in (*seats, chooser))) / 2
    chances = [wins / ended for wins, ended in seats]
    return Trial(
        *known, chances, margin, games.rides / count, games.cascades / count, chooser[0] / chooser[1]
    )


def _excess(wins: Sequence[float], odds: float) -> float:
    """By how many standard errors the best seat wins more than `odds` times as often as the worst."""
    return (max(wins) - odds * min(wins)) / math.sqrt(max(wins) + odds**2 * min(wins) or 1)


def _is_unfair(trial: Trial) -> bool:
    wins = [chance * (trial.games - trial.unfinished) for chance in trial.seat_chances or [0]]
    return _excess(wins, UNFAIR_ODDS) > 0 and _excess(wins, 1) > _CLEARLY
