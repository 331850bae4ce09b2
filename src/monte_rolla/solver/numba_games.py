"""Whole games between computers, with the same dice and choices as `study.matches`."""

import numpy as np

from monte_rolla.bots import LEVELS
from monte_rolla.bots.careful import CarefulJudge
from monte_rolla.bots.fitted_judge import FittedJudge
from monte_rolla.bots.lookahead import EVEN, HASTE, LOSS_TURNS, TIE
from monte_rolla.bots.simple import WIN
from monte_rolla.bots.table import Table
from monte_rolla.rules.marbles import NOBODY, Marbles
from monte_rolla.solver.compiling import Array, inlined, kernel
from monte_rolla.solver.numba_judges import (
    SCRATCH,
    Knowledge,
    careful_score,
    fitted_chance,
    knowledge_of,
    solved_chance,
)
from monte_rolla.solver.numba_moves import Course, at, course_of, moves_of, packed, play, space_of
from monte_rolla.study import matches

RANDOM, FRIENDLY, GREEDY, CAREFUL, BEST = map(
    LEVELS.index, ("random", "friendly", "greedy", "careful", "best")
)
ROLL_ON = 0

_GAMMA, _MIX_1, _MIX_2 = map(np.uint64, (matches.GAMMA, matches.MIX_1, matches.MIX_2))
_SIXES = (CarefulJudge.sixes, FittedJudge.sixes, Table.sixes)


@inlined
def _mixed(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * _MIX_1
    word = (word ^ word >> np.uint64(27)) * _MIX_2
    return word ^ word >> np.uint64(31)


@inlined
def stream_of(seed: np.uint64, game: int) -> np.uint64:
    return _mixed(_mixed(seed) + np.uint64(game) * _GAMMA)


@inlined
def _below(stream: np.uint64, count: int) -> tuple[np.uint64, int]:
    """The stream one step on, and a number from 0 up to `count`. A count of 1 draws nothing."""
    stream += _GAMMA * np.uint64(count > 1)
    return stream, int(np.int64(_mixed(stream) >> np.uint64(32))) * count >> 32


@inlined
def _any_of(stream: np.uint64, moves: int) -> tuple[np.uint64, int]:
    second = moves & moves - 1
    third = second & second - 1
    fourth = third & third - 1
    stream, index = _below(stream, 1 + (second != 0) + (third != 0) + (fourth != 0))
    rest = moves if index == 0 else second if index == 1 else third if index == 2 else fourth
    return stream, rest & -rest


@inlined
def _greediest(
    course: Course, marbles: int, players: int, seat: int, total: int, moves: int
) -> tuple[int, int]:
    """The moves that leave the largest lead, and that lead."""
    best, largest = 0, -2 * WIN
    while moves:
        move = moves & -moves
        moves ^= move
        after, winner = play(course, marbles, seat, total, move)
        lead = players * (space_of(after, 2 * seat) + space_of(after, 2 * seat + 1))
        for marble in range(8):
            lead -= space_of(after, marble)
        if winner != NOBODY:
            lead = WIN if winner == seat else -WIN
        best = move if lead > largest else best | move if lead == largest else best
        largest = max(largest, lead)
    return best, largest


@inlined
def _is_solved(known: Knowledge, players: int) -> bool:
    """With more players, the table only feeds the fitted judge."""
    return bool(known.table.size > 0 and players == 2)


@kernel
def _best_of(
    course: Course,
    known: Knowledge,
    level: int,
    marbles: int,
    players: int,
    seat: int,
    total: int,
    scratch: Array,
) -> tuple[int, float]:
    best, highest, mover = 0, -1.0, (seat + 1) % players
    moves = moves_of(course, marbles, seat, total)
    while moves:
        move = moves & -moves
        moves ^= move
        after, winner = play(course, marbles, seat, total, move)
        if winner != NOBODY:
            chance = 1.0 if winner == seat else 0.0
        elif level == CAREFUL:
            chance = careful_score(course, known, after, players, mover, seat)
        elif _is_solved(known, players):
            chance = 1 - solved_chance(known, after, mover, seat)
        else:
            chance = fitted_chance(course, known, after, players, mover, seat, scratch)
        if level == FRIENDLY:
            chance = 1 - abs(chance - EVEN[players])
        if level == BEST and winner != seat:
            turns_left = known.turns[space_of(after, 2 * seat), space_of(after, 2 * seat + 1)]
            chance -= HASTE * (turns_left if winner == NOBODY else LOSS_TURNS)
        if chance > highest + TIE:
            best, highest = move, chance
    return best, highest


@kernel
def _move_or_roll_on(
    course: Course,
    known: Knowledge,
    level: int,
    marbles: int,
    players: int,
    seat: int,
    total: int,
    scratch: Array,
) -> int:
    move, stopping = _best_of(course, known, level, marbles, players, seat, total, scratch)
    if total % 6:
        return move
    sixes = _SIXES[0 if level == CAREFUL else 2 if _is_solved(known, players) else 1]
    sixes = max(0, min(sixes, (course.sea - space_of(marbles, 2 * seat) - total) // 6))
    onwards = -1.0
    for base in range(total + 6 * sixes, total - 1, -6):
        faces = 0.0
        for face in range(1, 7):
            chance = _best_of(course, known, level, marbles, players, seat, base + face, scratch)[1]
            faces += max(chance, onwards) if face == 6 else chance
        onwards = faces / 6
    return ROLL_ON if onwards > stopping + TIE else move


@inlined
def take_turn(
    course: Course,
    known: Knowledge,
    level: int,
    marbles: int,
    players: int,
    seat: int,
    stream: np.uint64,
    scratch: Array,
) -> tuple[int, int, np.uint64]:
    """The marbles, the winner and the stream after one turn."""
    total, move = 0, ROLL_ON
    while move == ROLL_ON:
        stream, face = _below(stream, 6)
        total += face + 1
        is_six = face == 5
        if is_six and not course.may_stop_on_six:
            continue
        if is_six and level == RANDOM:
            stream, stops = _below(stream, 2)
            if not stops:
                continue
        moves = moves_of(course, marbles, seat, total)
        if level == RANDOM or (moves & moves - 1 == 0 and not is_six):
            stream, move = _any_of(stream, moves)
        elif level == GREEDY:
            moves, lead = _greediest(course, marbles, players, seat, total, moves)
            if lead == WIN or not is_six:
                stream, move = _any_of(stream, moves)
        else:
            move = _move_or_roll_on(course, known, level, marbles, players, seat, total, scratch)
    marbles, winner = play(course, marbles, seat, total, move)
    return marbles, winner, stream


@kernel
def _play_games(
    course: Course,
    known: Knowledge,
    levels: Array,
    start: int,
    rotates: bool,
    seed: np.uint64,
    first: int,
    last: int,
    scratch: Array,
    wins: Array,
) -> int:
    players, turns = len(wins), 0
    for game in range(first, last):
        marbles, winner, stream = start, NOBODY, stream_of(seed, game)
        seat, shift = 0, game % players * rotates
        while winner == NOBODY:
            level = at(levels, seat + shift)
            marbles, winner, stream = take_turn(course, known, level, marbles, players, seat, stream, scratch)
            seat = seat + 1 if seat + 1 < players else 0
            turns += 1
        wins[(winner + shift) % players] += 1
    return turns


def kernel_batch(match: matches.Match, start: Marbles | None = None) -> matches.Batch:
    """The players take turns to begin, unless there is a `start`: then each keeps their seat."""
    players = len(match.levels)
    course, known = (
        course_of(match.board, match.rules),
        knowledge_of(match.board, match.rules, players, match.table()),
    )
    levels = np.array([LEVELS.index(level) for level in match.levels] * 2)
    marbles, seed = packed(start or ((0, 0),) * players), np.uint64(match.seed & matches.WORD)

    def batch(first: int, last: int) -> tuple[list[int], int]:
        wins, scratch = np.zeros(players, np.int64), np.zeros(SCRATCH)
        turns = _play_games(course, known, levels, marbles, not start, seed, first, last, scratch, wins)
        return wins.tolist(), turns

    return batch
