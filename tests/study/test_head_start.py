"""Head starts, and the built-in boards that are meant for the youngest."""

import random
from statistics import median

import pytest

from monte_rolla import Board, Position
from monte_rolla.bots.simple import GreedyPlayer, RandomPlayer
from monte_rolla.rules import NAMED_BOARDS, PLAIN_RULES
from monte_rolla.study.check import USUAL_MINUTES, check_board
from monte_rolla.study.head_start import even_head_start
from monte_rolla.study.matches import turns_of
from monte_rolla.tables import TableFolders


def games_of(board, players, count, start=None):
    chance = random.Random(7).random
    return [list(turns_of(board, PLAIN_RULES, players, chance, start)) for _ in range(count)]


def test_the_head_start_evens_fresh_games():
    position = Position.start("red blue", "short")
    found = even_head_start(position, {"blue": "greedy"}, ["red"], TableFolders())
    games = games_of(
        position.board,
        [RandomPlayer(), GreedyPlayer(position.board)],
        1500,
        (tuple(found.marbles["red"]), (0, 0)),
    )
    assert sum(game[-1][1] == 0 for game in games) / len(games) == pytest.approx(0.5, abs=0.07)
    assert found.chance_without == pytest.approx(0.26, abs=0.06)


def test_an_even_race_gets_none_and_two_children_never_share_a_meadow():
    assert (
        even_head_start(
            Position.start("red blue", "short"), {"blue": "random"}, ["red"], TableFolders()
        ).marbles
        == {}
    )
    found = even_head_start(Position.start("red blue green", "short"), {}, ["red", "green"], TableFolders())
    start = Position.start("red blue green", "short", marbles=found.marbles)
    assert [sum(pair) > 0 for pair in start.pairs] == [True, False, True]


@pytest.mark.parametrize("name", NAMED_BOARDS)
def test_a_built_in_board_passes_the_check_and_has_its_minutes_and_table(name):
    check = check_board(Board.parse(name))
    assert (check.warnings, tuple(trial.usual_minutes for trial in check.trials)) == ([], USUAL_MINUTES[name])
    assert TableFolders().find(Board.parse(name), PLAIN_RULES)


def test_waterfall_is_quick_and_mostly_has_a_cascade():
    games = games_of(Board.parse("waterfall"), [RandomPlayer()] * 2, 1000)
    assert median(map(len, games)) <= 35
    assert sum(any(len(carried) > 1 for _, _, carried in game) for game in games) >= 700
