"""How lucky some players are in a simulated game, by a rough forecast of who gets home first.

A roll's luck is the forecast after it, less the mean over all six faces. So luck averages nothing however
rough the forecast is, and taking it off a game's result removes noise but adds no bias.
"""

import math
from collections.abc import Collection, Sequence
from functools import cache

from monte_rolla.bots import Level
from monte_rolla.bots.lone_marble_figures import survey_of
from monte_rolla.rules import Board, Rules
from monte_rolla.rules.marbles import NOBODY, Marbles, RawMove, raw_moves, settle

_STYLES: dict[Level, tuple[float, float]] = {
    "random": (0.0, 1.0),
    "friendly": (0.5, 1.0),
    "greedy": (1.0, 1.0),
    "careful": (1.0, 0.95),
    "best": (1.0, 0.88),
}
"""How much a level gains from its choice of marble, and then a factor on its turns for its other skills."""
_AIMLESS = ("random", "friendly")
_SHARPNESS = 1.7
_DOUBT_A_TURN = 0.4
"""What captures add to the variance of a race, for each turn that is left."""
_DECIDED = 0.02
"""A race this near to won or lost has too little luck in it to be worth the time."""
_FRIENDLY_HORIZON = 8
"""In a duel, `friendly` undoes any luck that comes more than about so many turns before the end."""
_STEPS = (1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 16)
"""What one die or two can add up to. The last stands for everything after two sixes."""


class Forecast:
    """The chance that one of the `favoured` seats wins, from the turns that each pair still needs."""

    def __init__(
        self, board: Board, rules: Rules, levels: Sequence[Level], favoured: Collection[int]
    ) -> None:
        survey, count = survey_of(board, rules), len(levels)
        self._board, self._rules, self._levels, self._favoured = board, rules, levels, favoured
        self._spread = [each / count for each in survey.spread]
        self._waits = [[(seat - mover) % count / count for seat in range(count)] for mover in range(count)]
        self._turns = [
            [
                [
                    pace * (choice * chosen + (1 - choice) * (first + second))
                    for chosen, second in zip(row, survey.lone_turns, strict=True)
                ]
                for row, first in zip(survey.turns, survey.lone_turns, strict=True)
            ]
            for choice, pace in map(_STYLES.__getitem__, levels)
        ]
        spaces = range(board.sea + 1)
        waves = [space for space in spaces if not board.capacity[space]]
        self._upsets = [
            [space, *(wave for wave in waves if space in board.stones_below[wave])] for space in spaces
        ]
        """By space: the landings that may disturb a marble there."""
        self._upsets[0] = self._upsets[board.lake] = []
        self._rests = [space if board.capacity[space] else board.basins[space] for space in spaces]
        self._horizon = _FRIENDLY_HORIZON if count == 2 and "friendly" in levels else math.inf
        self._alone = cache(self._turns_alone)

    def chance(self, marbles: Marbles) -> float:
        """With the first seat to roll."""
        odds = self._odds(marbles, 0, self._scale(marbles))
        return sum(odds[seat] for seat in self._favoured) / sum(odds)

    def luck(self, marbles: Marbles, seat: int, total: int, move: RawMove) -> float:
        """What a turn's dice did for the favoured. For `random`, its choices are luck too."""
        if all(turns[a][b] > self._horizon for turns, (a, b) in zip(self._turns, marbles, strict=True)):
            return 0.0
        favoured, following, scale = self._favoured, (seat + 1) % len(marbles), self._scale(marbles)
        odds = self._odds(marbles, following, scale)
        everyone, friends = sum(odds), sum(map(odds.__getitem__, favoured))
        if not _DECIDED < friends / everyone < 1 - _DECIDED:
            return 0.0
        board, level, turns, own = self._board, self._levels[seat], self._turns[seat], odds[seat]
        rear, front = marbles[seat]
        now, share = turns[rear][front], float(seat in favoured)

        def needing(left: float) -> float:
            gain = own * math.expm1((now - left) * scale)
            return (friends + gain * share) / (everyone + gain)

        def after(played: RawMove) -> float:
            origin, landing, victim = played
            if victim == NOBODY and board.capacity[landing] and landing < board.sea:
                return needing(turns[landing][rear + front - origin])
            at_rest, winner, _ = settle(board, marbles, seat, played)
            if winner != NOBODY:
                return winner in favoured
            then = self._odds(at_rest, following, scale)
            return sum(map(then.__getitem__, favoured)) / sum(then)

        def moving(steps: int) -> float:
            found = list(map(after, raw_moves(board, self._rules.own_capture, marbles, seat, steps)))
            return sum(found) / len(found) if level in _AIMLESS else max(found) if share else min(found)

        upsets = {landing for pair in marbles for space in pair for landing in self._upsets[space]}
        luck = 0.0
        for base in range(0, total, 6):
            alone = self._alone(seat, rear, front, base)
            faces = [
                moving(steps) if rear + steps in upsets or front + steps in upsets else needing(left)
                for steps, left in enumerate(alone[:5], base + 1)
            ]
            onwards = needing(alone[5])
            tosses = level == "random" and self._rules.may_stop(base + 6)
            stopping = moving(base + 6) if tosses else onwards
            luck -= (sum(faces) + (stopping + onwards) / 2) / 6
            if total < base + 6:
                luck += faces[total - base - 1]
            else:
                luck += stopping if total == base + 6 else onwards
        return luck + after(move) - moving(total) if level == "random" else luck

    def _turns_alone(self, seat: int, rear: int, front: int, base: int) -> list[float]:
        """By the next face, the turns that a pair will need if it meets nobody. A 6 is rolled on."""
        turns, rests, sea = self._turns[seat], self._rests, self._board.sea
        found = [turns[rests[min(rear + base + steps, sea)]][front] for steps in _STEPS]
        if front < sea:
            others = [turns[rear][rests[min(front + base + steps, sea)]] for steps in _STEPS]
            found = list(map(_midway if self._levels[seat] in _AIMLESS else min, found, others))
        return [*found[:5], sum(found[5:]) / 6]

    def _scale(self, marbles: Marbles) -> float:
        """What a turn's lead is worth: less, the more that can still happen."""
        doubt, least = 0.0, math.inf
        for turns, (rear, front) in zip(self._turns, marbles, strict=True):
            doubt += self._spread[rear] + self._spread[front]
            if turns[rear][front] < least:
                least = turns[rear][front]
        return _SHARPNESS / math.sqrt(doubt + _DOUBT_A_TURN * least)

    def _odds(self, marbles: Marbles, mover: int, scale: float) -> list[float]:
        return [
            math.exp(-scale * (turns[rear][front] + wait))
            for turns, (rear, front), wait in zip(self._turns, marbles, self._waits[mover], strict=True)
        ]


def _midway(first: float, second: float) -> float:
    return (first + second) / 2
