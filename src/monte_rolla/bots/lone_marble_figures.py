"""What a board is like for marbles that have it to themselves. Worked out once, for any board."""

from dataclasses import dataclass
from functools import cache, lru_cache

from monte_rolla.rules import Board, Rules
from monte_rolla.rules.board import MAX_SLOPE
from monte_rolla.rules.marbles import settle
from monte_rolla.rules.options import may_roll

_LONGEST_ROLL = 18
_PAIR_SWEEPS = 4


@dataclass(frozen=True)
class Survey:
    reach: tuple[float, ...]
    """By distance: the chance that a turn's dice allow it."""
    turns: list[list[float]]
    """By two spaces: the turns that a pair needs to get home."""
    lone_turns: list[float]
    spread: list[float]
    """By space: the variance of a lone marble's turns."""
    exposure: list[float]
    """By space: the turns that captures would cost, added over the spaces where a marble has yet to stop."""
    floods: list[list[float]]
    """By stone, then by space: the chance that a marble from that space lands on a wave above the stone."""


@cache
def reach_of(rules: Rules) -> tuple[float, ...]:
    return tuple(
        6.0 ** -((distance + 5) // 6) if rules.may_stop(distance) else 0.0
        for distance in range(4 * MAX_SLOPE + 3)
    )


@lru_cache(maxsize=32)
def survey_of(board: Board, rules: Rules) -> Survey:
    reach, spaces = reach_of(rules), range(board.sea + 1)
    rests = [space if board.capacity[space] else board.basins[space] for space in spaces]
    totals = [total for total in range(1, _LONGEST_ROLL) if not may_roll(total)]
    weight = sum(reach[total] for total in totals)
    steps = [[(reach[t] / weight, rests[min(s + t, board.sea)]) for t in totals] for s in spaces]

    def added_up(costs: list[float]) -> list[float]:
        """For each space, the sum of costs over a lone marble's stops from there to the sea."""
        sums = [0.0] * len(spaces)
        for climb, start in ((board.sea, board.slopes[1].start), (board.slopes[1].start, 0)):
            # Only a fall to the foot of the climb leads back, so the foot's own sum can be solved for.
            foot = board.lake if start else 0
            results: list[float] = []
            for guess in (0.0, 1.0, None):
                sums[foot] = results[0] / (1 - results[1] + results[0]) if guess is None else guess
                for space in range(climb - 1, start - 1, -1):
                    total = costs[space] + sum(chance * sums[to] for chance, to in steps[space])
                    if space == foot:
                        results.append(total)
                    else:
                        sums[space] = total
        return sums

    lone = added_up([1.0] * len(spaces))
    spread = added_up([sum(p * (1 + lone[to] - lone[s]) ** 2 for p, to in steps[s]) for s in spaces])
    stakes = [max(0.0, lone[board.basins[s]] - lone[s]) * (board.capacity[s] == 1) for s in spaces]
    exposure = added_up([sum(chance * stakes[to] for chance, to in steps[s]) for s in spaces])
    floods = [[0.0] * len(spaces) for _ in spaces]
    for wave in (space for space in spaces if not board.capacity[space]):
        for stone in board.stones_below[wave]:
            for space in range(wave):
                floods[stone][space] += reach[wave - space]
    return Survey(reach, _pair_turns(board, rules, lone), lone, spread, exposure, floods)


def _pair_turns(board: Board, rules: Rules, lone: list[float]) -> list[list[float]]:
    """A few sweeps of value iteration: enough to see what having a choice of marble is worth."""
    sea = board.sea
    padded = [*lone, *[0.0] * 12]
    turns = [[first + second for second in padded] for first in lone]
    stands = [space for space in range(sea, -1, -1) if board.capacity[space]]
    falls = [
        (stay, wave, settle(board, ((min(stay, wave), max(stay, wave)),), 0, (wave, wave, -1))[0][0])
        for wave in range(sea)
        if not board.capacity[wave]
        for stay in stands
    ]
    for _ in range(_PAIR_SWEEPS):
        for stay, wave, (rear, front) in falls:
            turns[stay][wave] = turns[rear][front]
        for front in stands[1:]:
            for rear in stands[stands.index(front) :]:
                moved = zip(
                    turns[front][rear + 1 : rear + 13], turns[rear][front + 1 : front + 13], strict=True
                )
                best = [a if a < b else b for a, b in moved]
                onwards = sum(best[6:]) / 6
                six = onwards if not rules.may_stop(6) or onwards < best[5] else best[5]
                turns[rear][front] = turns[front][rear] = 1 + (sum(best[:5]) + six) / 6
    return [row[: sea + 1] for row in turns]
