"""The solver against a plain one, in one run.

Plain is one thread of Numba, in-place sweeps layer by layer, the most advanced positions first, with every
total's moves worked out anew at each visit. It uses the same move kernel as the simulator.
"""

import argparse
import resource
import time

import numpy as np

from monte_rolla.bots.table import pairs_of
from monte_rolla.rules import Board, Rules
from monte_rolla.solver.compiling import THREADS, Array, uncached
from monte_rolla.solver.numba_moves import NO_MARBLES, Course, course_of, moves_of, play, space_of, with_pair
from monte_rolla.solver.solving import MAX_RESIDUAL, pair_index, solve


@uncached
def best_move(course: Course, values: Array, index: Array, marbles: int, total: int) -> float:
    best, moves = 0.0, moves_of(course, marbles, 0, total)
    while moves:
        after, winner = play(course, marbles, 0, total, moves & -moves)
        moves &= moves - 1
        theirs, own = (
            index[space_of(after, 2), space_of(after, 3)],
            index[space_of(after, 0), space_of(after, 1)],
        )
        best = max(best, 1.0 - winner if winner >= 0 else 1 - values[theirs, own])
    return best


@uncached
def plain_sweep(course: Course, values: Array, index: Array, pairs: Array, positions: Array) -> float:
    largest = 0.0
    for number in range(len(positions)):
        own, theirs = positions[number, 0], positions[number, 1]
        marbles = with_pair(NO_MARBLES, 0, pairs[own, 0], pairs[own, 1])
        marbles = with_pair(marbles, 1, pairs[theirs, 0], pairs[theirs, 1])
        longest = (course.sea - pairs[own, 0] + 5) // 6 * 6
        onwards = best_move(course, values, index, marbles, longest)
        for base in range(longest - 6, -1, -6):
            faces = max(onwards, best_move(course, values, index, marbles, base + 6))
            for face in range(1, 6):
                faces += best_move(course, values, index, marbles, base + face)
            onwards = faces / 6
        largest = max(largest, abs(onwards - values[own, theirs]))
        values[own, theirs] = onwards
    return largest


def plain_solve(board: Board) -> tuple[float, float]:
    """The first player's chance, and the seconds taken."""
    pairs, room = np.array(pairs_of(board)[:-1]), np.array(board.capacity)
    positions = np.indices((len(pairs),) * 2, np.int32).reshape(2, -1).T
    spaces = pairs.astype(np.int8)[positions].reshape(-1, 4)
    can_stand = ((spaces[:, :, None] == spaces[:, None, :]).sum(axis=2) <= room[spaces]).all(axis=1)
    order = np.argsort(-spaces[can_stand].sum(axis=1), kind="stable")
    positions, layers = (
        positions[can_stand][order],
        np.digitize(spaces[can_stand][order], board.past_summits).sum(axis=1),
    )
    values = np.full((len(pairs) + 1,) * 2, 0.5)
    known = (course_of(board, Rules()), values, pair_index(board), pairs)
    plain_sweep(*known, positions[:0].copy())
    began = time.perf_counter()
    for layer in range(8, -1, -1):
        members = positions[layers == layer]
        while plain_sweep(*known, members) > MAX_RESIDUAL:
            pass
    return float(values[0, 0]), time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", default="standard")
    board = Board.parse(parser.parse_args().board)
    seconds = {}
    for threads in (1, THREADS):
        solution = solve(board, Rules(), threads)
        seconds[threads] = solution.seconds
        print(
            f"{threads} threads: {solution.seconds:.2f} s, {solution.first_player_wins:.7f}, "
            f"residual {solution.residual:.0e}"
        )
        del solution
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    chance, plain = plain_solve(board)
    print(f"plain: {plain:.1f} s, {chance:.7f}")
    for threads, taken in seconds.items():
        print(f"{threads} threads: {plain / taken:.1f} times as fast as plain")


if __name__ == "__main__":
    main()
