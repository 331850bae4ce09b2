import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monte_rolla import Board, Move, Rules, analyse, choose
from monte_rolla.bots import LEVELS
from monte_rolla.bots.lone_marble_figures import survey_of
from tests.games import random_game, rolled, starts


@pytest.mark.parametrize(
    ("start", "dice", "move"),
    [
        ("red 1 16, blue 0 18", [2], Move(16, 18, "blue")),
        ("red 1 20, blue 0 0", [2], Move(1, 3)),
        ("red 1 25, blue 0 0", [2], Move(25, 27)),
        ("red 1 55, blue 57 69", [2], Move(1, 3)),
        ("red 1 16, blue 0 0", [6], None),
        ("red 64 69, blue 0 0", [6], Move(64, 69)),
    ],
    ids=["throws", "avoids a wave", "rides a wave", "loses last", "rolls on", "stops to win"],
)
def test_greedy_takes_the_largest_lead(start, dice, move):
    assert choose(rolled(start, *dice), "greedy") == move


def test_greedy_measures_against_the_mean_of_the_opponents():
    # The wave gains 10 spaces. The capture sets blue back 18, which is only 6 off the mean of three.
    assert choose(rolled("red 16 25, blue 0 18", 2), "greedy").origin == 16
    assert choose(rolled("red 16 25, blue 0 18, green 0 0, yellow 0 0", 2), "greedy").origin == 25


def test_random_makes_every_choice():
    chance, position = random.Random(0).random, rolled("red 1 2, blue 0 0", 6)
    assert {choose(position, "random", chance) for _ in range(50)} == {None, Move(1, 7), Move(2, 8)}


@pytest.mark.parametrize(
    ("start", "dice", "move"),
    [
        ("red 62 69, blue 37 43", [6], None),
        ("red 55 62, blue 0 0", [3], Move(55, 58)),
        ("red 62 68, blue 0 0", [4], Move(62, 66)),
    ],
    ids=["any roll wins", "this move wins", "the rear marble gains a turn"],
)
def test_between_equal_chances_best_wins_soonest(start, dice, move):
    assert choose(rolled(start, *dice)) == move


def test_careful_keeps_out_of_reach():
    assert choose(rolled("red 17 38, blue 18 69", 2), "careful") == Move(38, 40)


@settings(max_examples=25)
@given(starts, st.integers(), st.sampled_from([[1], [4], [6], [6, 6], [6, 5]]))
def test_every_level_plays_legally_and_chances_add_up_on_any_board(start, seed, dice):
    for position, *_ in list(random_game(start, seed, 60).replay())[::7]:
        for face in dice:
            position = position.roll(face)
        for level in LEVELS:
            move = choose(position, level)
            assert position.can_roll if move is None else move in position.legal_moves()
        chances = analyse(position).win_chance.values()
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0


def test_a_survey_matches_marbles_that_are_really_rolled():
    board, chance, turns = Board.parse("standard"), random.Random(0), 0
    for _ in range(4000):
        space = 0
        while space < board.sea:
            while (face := chance.randint(1, 6)) == 6:
                space += 6
            space = min(space + face, board.sea)
            space, turns = space if board.capacity[space] else board.basins[space], turns + 1
    assert survey_of(board, Rules()).lone_turns[0] == pytest.approx(turns / 4000, rel=0.03)
