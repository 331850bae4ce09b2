"""The judge for any board and number of players: a small network over features of the race.

`scripts/fit_judge.py` fits its weights by self-play. `solver/numba_judges.py` has the same features.
"""

import json
import math
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import combinations
from operator import mul

from monte_rolla.bots import features as f
from monte_rolla.bots.lone_marble_figures import Survey
from monte_rolla.bots.table import Table
from monte_rolla.rules import Board
from monte_rolla.rules.marbles import Marbles

Layer = list[list[float]]
"""For each output, a weight for each input."""


def weights_file(players: int, has_table: bool) -> str:
    return f"weights/{players}{'-with-table' * has_table}.json"


@cache
def weights_for(players: int, has_table: bool) -> tuple[Layer, Layer]:
    """The hidden layer, and the output layer, which sees the features and then the hidden values."""
    hidden, output = json.loads((files("monte_rolla.bots") / weights_file(players, has_table)).read_bytes())
    return hidden, output


@dataclass(frozen=True)
class FittedJudge:
    board: Board
    survey: Survey
    table: Table | None = None
    """The two-player table, which tells how each two of the players would stand on their own."""
    sixes: int = 1

    def chances(self, marbles: Marbles, seat: int) -> list[float]:
        hidden, output = weights_for(len(marbles), self.table is not None)
        values = self.features(marbles[seat:] + marbles[:seat])
        values += [max(0.0, sum(map(mul, row, values))) for row in hidden]
        scores = [sum(map(mul, row, values)) for row in output]
        highest = max(scores)
        odds = [math.exp(score - highest) for score in scores]
        total = sum(odds)
        return [odds[index - seat] / total for index in range(len(odds))]

    def features(self, marbles: Marbles) -> list[float]:
        """With the mover first."""
        survey, board = self.survey, self.board
        spaces = [space for pair in marbles for space in pair]
        turns = [survey.turns[rear][front] for rear, front in marbles]
        mean = sum(turns) / len(marbles)
        scale = 1 / math.sqrt(1 + mean + sum(survey.spread[space] for space in spaces) / len(marbles))
        shared = f.A_SEAT * len(marbles)
        values = [0.0] * (shared + f.FIRST_DUEL)
        values[shared + f.SCALE], values[shared + f.BIAS] = scale, 1.0
        for index, space in enumerate(spaces):
            owner, own = index // 2, index // 2 * f.A_SEAT
            if space == board.sea:
                continue
            loss = (survey.turns[board.basins[space]][spaces[index ^ 1]] - turns[owner]) * scale
            exposure = survey.exposure[space] * scale / 10
            open_to = 1.0 if board.capacity[space] == 1 else 0.5 * (spaces.count(space) > 1)
            for other, behind in enumerate(spaces):
                if other // 2 == owner or behind > space:
                    continue
                theirs = other // 2 * f.A_SEAT
                hit = survey.reach[space - behind] * open_to * loss
                at_risk = f.FRONT_AT_RISK if index % 2 else f.REAR_AT_RISK
                values[own + (at_risk if hit > 0 else f.MAY_BE_HELPED)] += 3 * hit
                values[theirs + (f.CAN_HURT if hit > 0 else f.CAN_HELP)] += 3 * hit
                values[own + (f.CHASED_CLOSELY if space - behind <= f.NEAR else f.CHASED_FROM_AFAR)] += (
                    exposure
                )
                values[theirs + f.CHASING] += exposure * 6 / (6 + space - behind)
            if board.kinds[space] == "stone":
                flood = 3 * loss * sum(survey.floods[space][other] for other in spaces)
                values[own + (f.MAY_BE_SWEPT_BACK if flood > 0 else f.MAY_BE_SWEPT_ON)] += flood
        for owner, (rear, front) in enumerate(marbles):
            own = owner * f.A_SEAT
            values[own + f.LEAD] = (mean - turns[owner]) * scale
            values[own + f.NEARLY_HOME] = 2 / (1 + turns[owner])
            values[own + f.REAR_PROGRESS] = 6 / (6 + survey.lone_turns[rear])
            values[own + f.FRONT_PROGRESS] = 6 / (6 + survey.lone_turns[front])
        if self.table:
            for duel in combinations(marbles, 2):
                values += [math.log(chance + f.SMALL_CHANCE) / 2 for chance in self.table.chances(duel, 0)]
        return values
