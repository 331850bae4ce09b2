"""One step of value iteration, for many positions at once.

`values[i, j]` is the chance of the player with pair `i`, about to roll, against pair `j`. A move's worth
does not depend on where the marble came from, only on where it lands and where the other stays. So against
each opposing pair, landings are valued once, and every pair and total then reads two of them.
"""

import numpy as np

from monte_rolla.rules.marbles import NOBODY
from monte_rolla.solver.compiling import Array, inlined, kernel
from monte_rolla.solver.numba_moves import NO_MARBLES, Course, land, space_of, ways_to_land, with_pair

ILLEGAL = -1.0
WIDTH = 256
"""A row of landings runs on past the sea, so that no total needs clamping."""


@kernel
def _contested(
    course: Course, values: Array, index: Array, marbles: int, staying: int, landing: int
) -> float:
    """The worth of landing on a wave or an occupied space."""
    best = ILLEGAL
    ways = ways_to_land(course, with_pair(marbles, 0, staying, 0x7F), 0, landing)
    for victim in range(NOBODY, 2):
        if ways >> victim + 1 & 1:
            after, winner = land(course, marbles, 0, staying, landing, victim)
            if winner == NOBODY:
                theirs = index[space_of(after, 2), space_of(after, 3)]
                best = max(best, 1 - values[theirs, index[space_of(after, 0), space_of(after, 1)]])
            else:
                best = max(best, 1.0 - winner)
    return best


@inlined
def _value_landings(
    course: Course, values: Array, index: Array, theirs: Array, reaches: Array, landings: Array
) -> None:
    marbles = with_pair(NO_MARBLES, 1, theirs[0], theirs[1])
    replies = values[index[theirs[0], theirs[1]]]
    for staying, first, last in zip(reaches[0], reaches[1], reaches[2]):  # noqa: B905
        row, columns = landings[staying], index[staying]
        for landing in range(np.uint64(first), np.uint64(min(last, course.sea) + 1)):
            row[landing] = 1 - replies[np.uint64(columns[landing])]
        for landing in range(first, min(last + 1, course.sea)):
            if (
                course.capacity[landing] == 0
                or landing == staying
                or landing == theirs[0]
                or landing == theirs[1]
            ):
                row[landing] = _contested(course, values, index, marbles, staying, landing)
        row[course.sea + 1 : last + 1] = row[course.sea]


@inlined
def _better(by_rear: Array, by_front: Array, total: int) -> float:
    one: float = by_rear[np.uint64(total)]
    other: float = by_front[np.uint64(total)]
    return one if one > other else other


@inlined
def _rolling(course: Course, landings: Array, rear: int, front: int, rolls: int, beyond: float) -> float:
    """The mover's chance over the next `rolls` rolls, given the worth of rolling on beyond them."""
    by_rear = landings[front, rear:]
    by_front = by_rear if front == course.sea else landings[rear, front:]
    onwards = beyond
    for base in range(6 * rolls - 6, -1, -6):
        six = max(onwards, _better(by_rear, by_front, base + 6)) if course.may_stop_on_six else onwards
        faces = 0.0
        for face in range(1, 6):
            faces += _better(by_rear, by_front, base + face)
        onwards = (faces + six) * (1 / 6)
    return onwards


@kernel
def sweep(
    course: Course,
    values: Array,
    index: Array,
    movers: Array,
    opponents: Array,
    reaches: Array,
    landings: Array,
    fresh: Array,
) -> None:
    """Fill `fresh[opponent, mover]` with one step from `values`, which it only reads."""
    for number in range(len(opponents)):
        _value_landings(course, values, index, opponents[number], reaches, landings)
        for mover in range(len(movers)):
            rear, front = movers[mover, 0], movers[mover, 1]
            # Past this many rolls, either marble goes to the sea.
            rolls = (course.sea - rear + 5) // 6
            home = _better(landings[front], landings[front if front == course.sea else rear], course.sea)
            fresh[number, mover] = _rolling(course, landings, rear, front, rolls, home)


@kernel
def store(values: Array, movers: Array, opponents: Array, fresh: Array) -> float:
    """Copy a sweep into the values, by pair numbers. Gives the largest change."""
    largest = 0.0
    for first in range(0, len(opponents), 16):
        for mover in range(len(movers)):
            row = values[movers[mover]]
            for number in range(first, min(first + 16, len(opponents))):
                column = np.uint64(opponents[number])
                largest = max(largest, abs(fresh[number, mover] - row[column]))
                row[column] = fresh[number, mover]
    return largest
