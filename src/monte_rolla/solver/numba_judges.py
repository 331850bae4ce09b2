"""The judges of `bots`, for Numba. Tests hold both to the same choices."""

import math
from typing import NamedTuple

import numpy as np

from monte_rolla.bots import features as f
from monte_rolla.bots.fitted_judge import weights_for
from monte_rolla.bots.lone_marble_figures import survey_of
from monte_rolla.bots.table import SCALE, Table, pairs_of
from monte_rolla.rules import Board, Rules
from monte_rolla.solver.compiling import Array, kernel, summing
from monte_rolla.solver.numba_moves import Course, space_of, standing_on
from monte_rolla.solver.solving import pair_index

SCRATCH = 256


class Knowledge(NamedTuple):
    """A `Survey`, the fitted weights, and the solved table, which is empty if there is none."""

    reach: Array
    turns: Array
    lone_turns: Array
    spread: Array
    exposure: Array
    floods: Array
    hidden: Array
    output: Array
    table: Array
    pair_numbers: Array


def knowledge_of(board: Board, rules: Rules, players: int, table: Table | None = None) -> Knowledge:
    survey = survey_of(board, rules)
    figures = (survey.reach, survey.turns, survey.lone_turns, survey.spread, survey.exposure, survey.floods)
    rows = [table.row(number) for number in range(len(pairs_of(board)))] if table else [[]]
    arrays = [
        np.array(each, float) for each in (*figures, *weights_for(players, bool(table) and players > 2))
    ]
    return Knowledge._make([*arrays, np.array(rows, np.uint16), pair_index(board)])


@kernel
def solved_chance(known: Knowledge, marbles: int, mover: int, rival: int) -> float:
    own = known.pair_numbers[space_of(marbles, 2 * mover), space_of(marbles, 2 * mover + 1)]
    other = known.pair_numbers[space_of(marbles, 2 * rival), space_of(marbles, 2 * rival + 1)]
    chance: float = known.table[own, other] / SCALE
    return chance


@kernel
def careful_score(
    course: Course, known: Knowledge, marbles: int, players: int, mover: int, seat: int
) -> float:
    own = everyone = 0.0
    for marble in range(2 * players):
        space, threat = space_of(marbles, marble), 0.0
        if course.capacity[space] == 1 and marble // 2 != mover:
            for other in range(2 * players):
                if other // 2 != marble // 2 and space_of(marbles, other) < space:
                    threat += known.reach[space - space_of(marbles, other)]
        worth = space - threat * max(0, space - course.basins[space])
        everyone += worth
        own += worth * (marble // 2 == seat)
    return 0.5 + (own - everyone / players) / (8 * course.sea)


@kernel
def fill_features(
    course: Course, known: Knowledge, marbles: int, players: int, mover: int, values: Array
) -> None:
    spaces = 0x7F7F7F7F7F7F7F7F >> 16 * players << 16 * players if players < 4 else 0
    mean = spread = 0.0
    for owner in range(players):
        pair = marbles >> 16 * ((mover + owner) % players) & 0x7F7F
        spaces |= pair << 16 * owner
        mean += known.turns[pair & 0x7F, pair >> 8] / players
        spread += (known.spread[pair & 0x7F] + known.spread[pair >> 8]) / players
    scale = 1 / math.sqrt(1 + mean + spread)
    values[: f.A_SEAT * players] = 0
    values[f.A_SEAT * players + f.SCALE] = scale
    values[f.A_SEAT * players + f.BIAS] = 1
    for index in range(2 * players):
        space, partner = space_of(spaces, index), space_of(spaces, index ^ 1)
        own, turns = index // 2 * f.A_SEAT, known.turns[space, partner]
        values[own + f.LEAD] = (mean - turns) * scale
        values[own + f.NEARLY_HOME] = 2 / (1 + turns)
        values[own + (f.FRONT_PROGRESS if index % 2 else f.REAR_PROGRESS)] = 6 / (6 + known.lone_turns[space])
        if space == course.sea:
            continue
        loss = (known.turns[course.basins[space], partner] - turns) * scale
        exposure = known.exposure[space] * scale / 10
        here = standing_on(spaces, space)
        open_to = 1.0 if course.capacity[space] == 1 else 0.5 * (here & here - 1 != 0)
        flood = 0.0
        for other in range(2 * players):
            behind, theirs = space_of(spaces, other), other // 2 * f.A_SEAT
            flood += 3 * loss * known.floods[space, behind]
            if other // 2 == index // 2 or behind > space:
                continue
            hit = known.reach[space - behind] * open_to * loss
            at_risk = f.FRONT_AT_RISK if index % 2 else f.REAR_AT_RISK
            values[own + (at_risk if hit > 0 else f.MAY_BE_HELPED)] += 3 * hit
            values[theirs + (f.CAN_HURT if hit > 0 else f.CAN_HELP)] += 3 * hit
            values[own + (f.CHASED_CLOSELY if space - behind <= f.NEAR else f.CHASED_FROM_AFAR)] += exposure
            values[theirs + f.CHASING] += exposure * 6 / (6 + space - behind)
        values[own + (f.MAY_BE_SWEPT_BACK if flood > 0 else f.MAY_BE_SWEPT_ON)] += flood
    filled = f.A_SEAT * players + f.FIRST_DUEL
    for first in range(players if known.table.size else 0):
        for second in range(first + 1, players):
            chance = solved_chance(known, spaces, first, second)
            values[filled] = math.log(chance + f.SMALL_CHANCE) / 2
            values[filled + 1] = math.log(1 - chance + f.SMALL_CHANCE) / 2
            filled += 2


@summing
def _weighted(weights: Array, values: Array) -> float:
    total = 0.0
    for index in range(len(weights)):
        total += weights[index] * values[index]
    return total


@kernel
def fitted_chance(
    course: Course, known: Knowledge, marbles: int, players: int, mover: int, seat: int, values: Array
) -> float:
    fill_features(course, known, marbles, players, mover, values)
    for unit in range(len(known.hidden)):
        values[known.hidden.shape[1] + unit] = max(0.0, _weighted(known.hidden[unit], values))
    own = _weighted(known.output[(seat - mover) % players], values)
    odds = 0.0
    for other in range(players):
        odds += math.exp(min(700.0, _weighted(known.output[other], values) - own))
    return 1 / odds
