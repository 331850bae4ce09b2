from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monte_rolla import Board, Position, Rules
from monte_rolla.bots import LEVELS
from monte_rolla.bots.fitted_judge import FittedJudge
from monte_rolla.bots.lone_marble_figures import survey_of
from monte_rolla.rules import NAMED_BOARDS
from monte_rolla.rules.marbles import raw_moves, settle
from monte_rolla.solver import numba_moves
from monte_rolla.solver.numba_games import kernel_batch
from monte_rolla.solver.numba_judges import SCRATCH, fitted_chance, knowledge_of
from monte_rolla.study.matches import Match, interval, plain_batch
from monte_rolla.study.simulation import play_out
from monte_rolla.tables import TableFolders
from tests.games import boards, player_lists, random_game, rule_sets, starts

STANDARD, SHORT = Board.parse("standard"), Board.parse("short")


@settings(max_examples=150)
@given(starts | st.builds(Position.start, player_lists, boards(longest=6), rule_sets), st.integers())
def test_the_kernel_matches_the_plain_rules_move_by_move(start, seed):
    board, course = start.board, numba_moves.course_of(start.board, start.rules)
    for position, *_ in random_game(start, seed, 50).replay():
        marbles, seat = numba_moves.packed(position.pairs), position.seat
        for total in (1, 2, 3, 4, 5, 6, 8, 13, 200):
            found = numba_moves.moves_of(course, marbles, seat, total)
            played = [
                numba_moves.play(course, marbles, seat, total, 1 << b) for b in range(16) if found >> b & 1
            ]
            options = raw_moves(board, start.rules.own_capture, position.pairs, seat, total)
            settled = [settle(board, position.pairs, seat, option) for option in options]
            assert played == [(numba_moves.packed(after), winner) for after, winner, _ in settled]


@settings(max_examples=30)
@given(
    boards(longest=12), rule_sets, st.lists(st.sampled_from(LEVELS), min_size=2, max_size=4), st.integers()
)
def test_both_engines_play_the_same_games(board, rules, levels, seed):
    match = Match(board, rules, tuple(levels), seed, TableFolders())
    assert kernel_batch(match)(0, 4) == plain_batch(match)(0, 4)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_both_engines_play_the_same_games_with_a_table(players):
    match = Match(SHORT, Rules(), ("best", "greedy", "careful", "best")[:players], 7, TableFolders())
    assert kernel_batch(match)(0, 12) == plain_batch(match)(0, 12)


@pytest.mark.parametrize("players", ["red blue green", "red blue green yellow"])
@pytest.mark.parametrize("has_table", [False, True])
def test_both_judges_give_the_same_chances(players, has_table):
    start, table = Position.start(players, SHORT), TableFolders().find(SHORT, Rules()) if has_table else None
    count, judge = len(start.players), FittedJudge(SHORT, survey_of(SHORT, Rules()), table)
    known = (numba_moves.course_of(SHORT, Rules()), knowledge_of(SHORT, Rules(), count, table))
    for position, *_ in random_game(start, 1).replay():
        packed, scratch = numba_moves.packed(position.pairs), np.zeros(SCRATCH)
        fast = [fitted_chance(*known, packed, count, position.seat, seat, scratch) for seat in range(count)]
        assert fast == pytest.approx(judge.chances(position.pairs, position.seat), abs=1e-9)


def test_one_seed_gives_one_result_on_any_number_of_threads():
    def result(seed, threads):
        tally = play_out(
            kernel_batch(Match(STANDARD, Rules(), ("random", "greedy", "careful"), seed, TableFolders())),
            5001,
            threads,
        )
        return tally.wins, tally.turns

    assert result(3, 1) == result(3, 2) == result(3, 7) != result(4, 2)
    assert sum(result(3, 2)[0]) == 5001


def share_of_first(board, rules, levels, games):
    tally = play_out(kernel_batch(Match(board, Rules.parse(rules), levels, 1, TableFolders())), games, 2)
    return interval(tally.wins[0], games, z=3)


@pytest.mark.parametrize(
    ("board", "rules", "others"),
    [
        (STANDARD, "none", 1),
        (SHORT, "none", 2),
        (Board("..o.2.~..o../..o~./.~..oo.2.~/.o..~."), "own-capture", 1),
    ],
)
def test_each_level_beats_the_one_before(board, rules, others):
    for weaker, stronger in pairwise(level for level in LEVELS if level != "friendly"):
        assert share_of_first(board, rules, (stronger, *[weaker] * others), 15_000)[0] > 1 / (1 + others)


@pytest.mark.parametrize("name", NAMED_BOARDS)
def test_friendly_keeps_a_random_child_in_the_race_and_choosing_still_pays(name):
    def share(*levels):
        return sum(share_of_first(Board.parse(name), "none", levels, 3000)) / 2

    assert 0.45 < share("random", "friendly") < 0.6
    assert share("greedy", "friendly") > 0.65
    for others in (2, 3):
        assert share("friendly", *["random"] * others) == pytest.approx(1 / (1 + others), abs=0.06)


@pytest.mark.parametrize(("rival", "share"), [("random", 0.955), ("greedy", 0.715)])
def test_perfect_play_wins_as_often_as_the_second_solver_says(rival, share):
    low, high = share_of_first(STANDARD, "none", ("best", rival), 20_000)
    assert low < share < high
