from itertools import product

import numpy as np
import pytest
from hypothesis import example, given, settings

from monte_rolla import Board, MonteRollaError, Position, Rules, SetupError
from monte_rolla.bots.table import SCALE, Table, pairs_of
from monte_rolla.solver import memory_check, solving
from monte_rolla.solver.packing import packed_table
from monte_rolla.solver.solving import pair_index, solve
from tests.games import boards, one_step, rule_sets


@pytest.mark.parametrize(
    ("board", "rules", "positions", "opening"),
    [
        ("short", "none", 195_014, 0.541152),
        ("standard", "none", 3_387_611, 0.520680),
        ("standard", "own-capture", 3_387_611, 0.520969),
    ],
)
def test_it_agrees_with_the_second_solver(board, rules, positions, opening):
    solution = solve(Board.parse(board), Rules.parse(rules))
    assert solution.positions == positions
    assert solution.first_player_wins == pytest.approx(opening, abs=2e-6)
    assert 0 < solution.residual <= 1e-6


@settings(max_examples=12)
@given(boards(longest=6), rule_sets)
@example(Board("~~~~~~/oooo/oo~~~~~~/~oo2"), Rules(True, True))
def test_solved_chances_hold_under_the_plain_rules(board, rules):
    solution, standing = solve(board, rules), []
    board = solution.board
    index = pair_index(board)
    for red, blue in product(pairs_of(board), repeat=2):
        try:
            standing.append(Position.start(("red", "blue"), board, rules, {"red": red, "blue": blue}))
        except SetupError:
            continue

    def chance(position):
        return solution.values[index[position.pairs[position.seat]], index[position.pairs[1 - position.seat]]]

    assert solution.positions == len(standing)
    for position in standing[:: 1 + len(standing) // 120]:
        assert chance(position) == pytest.approx(one_step(position, chance), abs=1e-6)


def test_stored_chances_are_near_the_true_ones_even_where_games_drag(monkeypatch):
    board = Board("oooo~~~~~~/..../oo~~~~~~/....")
    table = Table(packed_table(solve(board, Rules())), board, Rules())
    monkeypatch.setattr(solving, "_TOLERANCE", 1e-12)
    true = solve(board, Rules()).values
    assert np.abs(np.array([table.row(row) for row in range(len(true))]) / SCALE - true).max() < 1e-5


def test_threads_do_not_change_the_table():
    board = Board.parse("short")
    assert packed_table(solve(board, Rules(), threads=1)) == packed_table(solve(board, Rules(), threads=3))


def test_a_board_too_large_for_the_machine_is_refused_with_its_size(monkeypatch):
    monkeypatch.setattr(memory_check, "free_bytes", lambda: 300 * 1024**2)
    with pytest.raises(MonteRollaError, match=r"needs 7\d\d MB of memory, and 300 MB are free"):
        solve(Board("/".join(["." * 30] * 4)), Rules())


def test_chances_that_have_not_settled_are_never_returned(monkeypatch):
    monkeypatch.setattr(solving, "_TOLERANCE", 0.1)
    with pytest.raises(MonteRollaError, match="do not settle"):
        solve(Board.parse("short"), Rules())
