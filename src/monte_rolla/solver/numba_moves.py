"""The rules once more, for Numba. Tests hold them to `rules.marbles`, move by move.

All marbles share one integer, a byte each, with each seat's rear marble first.
A set of moves is a set of bits: bit 0 moves the rear marble and throws nobody, bits 1 to 4 throw that seat's
marble, and bits 8 to 12 do the same for the front marble.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from monte_rolla.rules import Board, Rules
from monte_rolla.rules.marbles import NOBODY, Marbles
from monte_rolla.solver.compiling import Array, inlined, kernel

FRONT = 8
NO_MARBLES = 0x7F7F7F7F7F7F7F7F
"""No board has a space 127, so that is where the marbles of an empty seat lie."""

_ONES = 0x0101010101010101
_HIGHS = np.uint64(0x8080808080808080)


class Course(NamedTuple):
    sea: int
    own_capture: bool
    may_stop_on_six: bool
    capacity: Array
    basins: Array
    lowest_stone: Array
    """For a space, the stone below it that is nearest to the basin, or 0."""
    next_stone: Array
    """For a stone, the next one upstream, or 0."""


def course_of(board: Board, rules: Rules) -> Course:
    lowest_stone = [stones[0] if stones else 0 for stones in board.stones_below]
    above = {low: high for stones in board.stones_below for low, high in pairwise(stones)}
    next_stone = [above.get(space, 0) for space in range(board.sea + 1)]
    arrays = (
        np.array(values, np.int64) for values in (board.capacity, board.basins, lowest_stone, next_stone)
    )
    return Course(board.sea, rules.own_capture, rules.may_stop(6), *arrays)


def packed(marbles: Marbles) -> int:
    spaces = bytes(space for pair in marbles for space in pair)
    return int.from_bytes(spaces.ljust(8, b"\x7f"), "little")


@inlined
def at(array: Array, index: int) -> int:
    """An element, without the test for a negative index."""
    value: int = array[np.uint64(index)]
    return value


@inlined
def space_of(marbles: int, marble: int) -> int:
    return marbles >> 8 * marble & 0x7F


@inlined
def with_pair(marbles: int, seat: int, one: int, other: int) -> int:
    old = marbles >> 16 * seat & 0x7F7F
    return marbles ^ (old ^ (min(one, other) | max(one, other) << 8)) << 16 * seat


@inlined
def standing_on(marbles: int, space: int) -> int:
    """The lowest bit of each byte that holds `space`."""
    return int(np.int64(((_HIGHS - np.uint64(marbles ^ space * _ONES)) & _HIGHS) >> np.uint64(7)))


@inlined
def ways_to_land(course: Course, marbles: int, seat: int, landing: int) -> int:
    here, capacity = standing_on(marbles, landing), at(course.capacity, landing)
    is_full = (capacity == 1) & (here != 0) | (capacity == 2) & (here & here - 1 != 0)
    owners = (here | here >> 8) & 0x0001000100010001
    owners = (owners | owners >> 15 | owners >> 30 | owners >> 45) & 15
    return (owners & ~((1 - course.own_capture) << seat)) << 1 if is_full else 1


@inlined
def moves_of(course: Course, marbles: int, seat: int, total: int) -> int:
    rear, front = space_of(marbles, 2 * seat), space_of(marbles, 2 * seat + 1)
    by_rear = ways_to_land(course, marbles, seat, min(rear + total, course.sea))
    by_front = ways_to_land(course, marbles, seat, min(front + total, course.sea))
    return by_rear | by_front * ((front != rear) & (front != course.sea)) << FRONT


@inlined
def _carried(marbles: int, seat: int, space: int, basin: int) -> int:
    return with_pair(
        marbles, seat, basin, space_of(marbles, 2 * seat) + space_of(marbles, 2 * seat + 1) - space
    )


@kernel
def _river(course: Course, marbles: int, fallen: int, landing: int) -> tuple[int, int]:
    basin, stone = at(course.basins, landing), at(course.lowest_stone, landing)
    winner = NOBODY
    while stone != 0 and (stone < landing) == (basin < landing) and stone != landing:
        here = standing_on(marbles, stone)
        if here:
            owner = (here >= 1 << 16) + (here >= 1 << 32) + (here >= 1 << 48)
            marbles = _carried(marbles, owner, stone, basin)
            if winner == NOBODY and space_of(marbles, 2 * owner) == course.sea:
                winner = owner
        stone = at(course.next_stone, stone)
    marbles = _carried(marbles, fallen, landing, basin)
    return marbles, fallen if winner == NOBODY and space_of(marbles, 2 * fallen) == course.sea else winner


@inlined
def land(course: Course, marbles: int, seat: int, staying: int, landing: int, victim: int) -> tuple[int, int]:
    """The marbles at rest and the winner, once a marble lands while the seat's other is on `staying`."""
    marbles = with_pair(marbles, seat, staying, landing)
    if (victim != NOBODY) | (at(course.capacity, landing) == 0):
        return _river(course, marbles, seat if victim == NOBODY else victim, landing)
    return marbles, seat if min(staying, landing) == course.sea else NOBODY


@inlined
def play(course: Course, marbles: int, seat: int, total: int, move: int) -> tuple[int, int]:
    """`move` is a set of one move."""
    is_front = int(move >= 1 << FRONT)
    thrown = move >> FRONT * is_front
    victim = (thrown >= 2) + (thrown >= 4) + (thrown >= 8) + (thrown >= 16) - 1
    landing = min(space_of(marbles, 2 * seat + is_front) + total, course.sea)
    return land(course, marbles, seat, space_of(marbles, 2 * seat + 1 - is_front), landing, victim)
