from typing import get_args

import pytest

from monte_rolla import Position, Record, analyse, choose
from monte_rolla.languages import words_of
from monte_rolla.play.die import Die
from monte_rolla.study.hints import Reason, hint_for
from monte_rolla.study.review import review_of
from tests.games import random_game, rolled


@pytest.mark.parametrize(("players", "exact"), [("red blue", True), ("red blue green", False)])
def test_luck_and_choices_account_for_the_whole_game(players, exact):
    record = random_game(Position.start(players, "short"), 4, 500)
    review = review_of(record)
    assert (review.exact, len(review.chances)) == (exact, len(record.turns) + 1)
    assert review.chances[-1][record.position.winner] == 1
    for player in review.players:
        change = review.chances[-1][player.colour] - review.chances[0][player.colour]
        assert player.luck + player.choices + player.others_choices == pytest.approx(change)
        assert player.choices < 0
        faces = [face for turn in record.turns if turn.colour == player.colour for face in turn.dice]
        assert player.rolls == [faces.count(face) for face in range(1, 7)]


def test_perfect_play_is_all_luck():
    record, die = Record(Position.start("red blue", "short")), Die(2)
    while not record.position.winner:
        move = choose(record.position)
        record.play(move) if move else record.roll(die.roll())
    review = review_of(record)
    assert (review.turning_points, review.luck_share) == ([], pytest.approx(1))


def test_a_turning_point_gives_the_better_move_and_the_cost():
    record = Record.parse("Players: red blue\nStart: red 1 20\nred 2 20")
    (point,) = review_of(record).turning_points
    assert (point.turn, point.played[0].to, point.better[0].to) == (1, 22, 3)
    cost = analyse(record.start.roll(2)).win_chance["red"] - analyse(record.position).win_chance["red"]
    assert point.loss == pytest.approx(cost, abs=3e-5)


def test_rolling_on_can_be_the_mistake():
    (point,) = review_of(
        Record.parse("Players: red blue\nStart: red 15 69, blue 21 69\nred 6+1 15")
    ).turning_points
    assert (point.dice, point.played, point.better[1].kind) == ((6,), None, "captured")


@pytest.mark.parametrize(
    ("start", "dice", "origin", "reason", "about"),
    [
        ("red 68 69, blue 0 0", [1], 68, "wins", None),
        ("red 0 0, blue 0 0", [3], 0, "only", None),
        ("red 0 0, blue 0 0", [6], None, "roll-on", None),
        ("red 1 16, blue 0 18", [2], 16, "throws", "blue"),
        ("red 1 25, blue 0 0", [2], 25, "ride", None),
        ("red 1 20, blue 0 0", [2], 1, "avoids-wave", None),
        ("red 3 20, blue 0 0", [2], 3, "least-harm", None),
        ("red 38 55, blue 57 69", [2], 38, "spares", "blue"),
    ],
)
def test_a_hint_says_why(start, dice, origin, reason, about):
    hint = hint_for(rolled(start, *dice))
    assert (hint.move and hint.move.origin, hint.reason, hint.about) == (origin, reason, about)


def test_a_hint_warns_only_of_captures_that_carry_the_victim_on():
    assert [move.landing for move in hint_for(rolled("red 16 26, blue 18 28", 2)).helps_victim] == [28]


def test_every_reason_has_words():
    assert {f"hint.{reason}" for reason in get_args(Reason)} <= words_of("en").keys()
