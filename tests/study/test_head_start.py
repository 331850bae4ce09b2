"""Head starts, and the built-in boards that are meant for the youngest."""

import random
from statistics import fmean, median

import pytest

from monte_rolla import Board, Position
from monte_rolla.bots.levels import player_for
from monte_rolla.bots.simple import GreedyPlayer, RandomPlayer
from monte_rolla.rules import COLOURS, NAMED_BOARDS, PLAIN_RULES
from monte_rolla.rules.marbles import raw_moves
from monte_rolla.solver.numba_games import kernel_batch
from monte_rolla.study.board_check import USUAL_MINUTES, check_of
from monte_rolla.study.head_start import even_head_start
from monte_rolla.study.head_start_trials import Trials
from monte_rolla.study.luck import Forecast
from monte_rolla.study.matches import Match, game_chance, turns_of
from monte_rolla.study.quick_judge import quickened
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


def true_chances(position, levels, marbles):
    match = Match(position.board, position.rules, levels, 5, TableFolders())
    start = tuple(tuple(marbles.get(colour, (0, 0))) for colour in position.players)
    return [wins / 10_000 for wins in kernel_batch(match, start)(0, 10_000)[0]]


@pytest.mark.parametrize(
    ("board", "rules", "levels"),
    [
        ("glacier", "none", ("random", "greedy", "friendly")),
        ("standard", "always-reroll", ("random", "best")),
    ],
)
def test_against_a_robot_with_no_exact_table_the_race_is_even_and_the_chances_are_true(board, rules, levels):
    position = Position.start(COLOURS[: len(levels)], board, rules)
    found = even_head_start(position, {position.players[-1]: levels[-1]}, ["red"], TableFolders())
    chance = true_chances(position, levels, found.marbles)[0]
    assert chance == pytest.approx(1 / len(levels), abs=0.04)
    assert found.chance == pytest.approx(chance, abs=0.04)
    assert found.chance_without == pytest.approx(true_chances(position, levels, {})[0], abs=0.06)


def test_from_a_given_start_the_kernel_plays_the_same_games_as_plain_python():
    board, start = Board.parse("short"), ((0, 10), (0, 0))
    players = [RandomPlayer(), GreedyPlayer(board)]
    games = [list(turns_of(board, PLAIN_RULES, players, game_chance(5, n), start)) for n in range(50)]
    wins = [sum(game[-1][1] == seat for game in games) for seat in (0, 1)]
    match = Match(board, PLAIN_RULES, ("random", "greedy"), 5, TableFolders())
    assert kernel_batch(match, start)(0, 50) == (wins, sum(map(len, games)))


def test_the_same_question_gets_the_same_answer():
    question = Position.start("red blue", "waterfall"), {"blue": "careful"}, ["red"], TableFolders()
    assert even_head_start(*question) == even_head_start(*question)


def test_where_every_child_is_helped_none_is():
    found = even_head_start(Position.start("red blue", "short"), {}, ["red", "blue"], TableFolders())
    assert (found.marbles, found.chance) == ({}, pytest.approx(0.5))


@pytest.mark.parametrize("board", ["..../..../..../....", "/".join(["o" * 24 + "~" * 6] * 4)])
def test_the_smallest_and_the_hardest_board_get_a_legal_start(board):
    found = even_head_start(
        Position.start("red blue green", board), {"green": "best"}, ["red"], TableFolders()
    )
    assert Position.start("red blue green", board, marbles=found.marbles).pairs[0] > (0, 0)
    assert 0 <= found.chance_without <= 1 and 0 <= found.chance <= 1


@pytest.mark.parametrize("rules", ["none", "always-reroll own-capture"])
@pytest.mark.parametrize("level", ["random", "best"])
def test_luck_averages_nothing_over_all_that_a_turn_can_bring(level, rules):
    position = Position.start("red blue green", "short", rules)
    board, rules = position.board, position.rules
    forecast = Forecast(board, rules, [level, "greedy", "friendly"], {0, 2})

    def mean_luck(marbles, total=0):
        """Of a player who stops on a 6 half the time, and picks any move."""
        if total > 60:
            return 0.0
        ways = [fmean(mean_luck(marbles, total + face) for face in range(1, 7))] if total % 6 == 0 else []
        if rules.may_stop(total):
            moves = raw_moves(board, rules.own_capture, marbles, 0, total)
            lucks.extend(forecast.luck(marbles, 0, total, move) for move in moves)
            ways.append(fmean(lucks[-len(moves) :]))
        return fmean(ways)

    lucks = []
    for marbles, _, _ in games_of(board, [RandomPlayer()] * 3, 1)[0][:-1]:
        assert mean_luck(marbles) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0.1


def test_with_the_luck_taken_off_200_games_tell_more_than_1000():
    position, levels = Position.start("red blue", "standard"), ("random", "greedy")
    trials, start = Trials(position.board, position.rules, levels, {0}, None), ((0, 35), (0, 0))
    trials.play(start, 200)
    (found,) = trials.estimates([start])
    assert found.error < 0.5 / 1000**0.5
    assert found.chance == pytest.approx(
        true_chances(position, levels, {"red": (0, 35)})[0], abs=3 * found.error
    )


@pytest.mark.parametrize("level", ["friendly", "best"])
@pytest.mark.parametrize(("count", "has_table"), [(2, True), (2, False), (3, True), (4, False)])
def test_a_quickened_robot_chooses_as_the_real_one_does(level, count, has_table):
    board, chance = Board.parse("short"), random.Random(3).random
    real = player_for(
        level, board, PLAIN_RULES, count, TableFolders().find(board, PLAIN_RULES) if has_table else None
    )
    quick, agreed = quickened(real), []
    for game in games_of(board, [RandomPlayer()] * count, 10):
        for turn, (marbles, _, _) in enumerate(game[:-1], 1):
            seat, total = turn % count, 1 + int(6 * chance())
            asked = marbles, seat, total, raw_moves(board, False, marbles, seat, total), chance
            agreed.append(quick.choose(*asked) == real.choose(*asked))
    assert fmean(agreed) > 0.97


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
    check = check_of(Board.parse(name))
    assert (check.warnings, tuple(trial.usual_minutes for trial in check.trials)) == ([], USUAL_MINUTES[name])
    assert TableFolders().find(Board.parse(name), PLAIN_RULES)


def test_waterfall_is_quick_and_mostly_has_a_cascade():
    games = games_of(Board.parse("waterfall"), [RandomPlayer()] * 2, 1000)
    assert median(map(len, games)) <= 35
    assert sum(any(len(carried) > 1 for _, _, carried in game) for game in games) >= 700
