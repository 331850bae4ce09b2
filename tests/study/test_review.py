from collections import Counter
from functools import partial

import pytest

from monte_rolla import Position, Record, analyse, choose
from monte_rolla.play.die import Die
from monte_rolla.study import review as reviews
from monte_rolla.tables import TableFolders
from tests.games import random_game

review_of = partial(reviews.review_of, tables=TableFolders())


def changes_in(record):
    """What the dice did to each player's chance, and each mover's choices, by `analyse` at every step."""
    dice, choices = Counter(), Counter()
    for position, turn, _, after in record.replay():
        chances = analyse(position).win_chance
        for count, face in enumerate(turn.dice, 1):
            position = position.roll(face)
            rolled = analyse(position).win_chance
            dice.update({colour: rolled[colour] - chances[colour] for colour in rolled})
            if count < len(turn.dice):
                faces = [analyse(position.roll(each)).win_chance for each in range(1, 7)]
                chances = {colour: sum(each[colour] for each in faces) / 6 for colour in rolled}
            else:
                chances = analyse(after).win_chance
            choices.update({(turn.colour, colour): chances[colour] - rolled[colour] for colour in rolled})
    return dice, choices


def test_luck_and_choices_are_what_the_dice_and_the_moves_did_step_by_step():
    record = random_game(Position.start("red blue", "short"), 4, 500)
    dice, choices = changes_in(record)
    for player, rival in zip(review_of(record).players, ("blue", "red"), strict=True):
        own = player.colour
        expected = (dice[own], choices[own, own], choices[rival, own])
        assert min(map(abs, expected)) > 0.01
        assert (player.luck, player.choices, player.others_choices) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(("players", "exact"), [("red blue", True), ("red blue green", False)])
def test_a_review_covers_the_whole_game(players, exact):
    record = random_game(Position.start(players, "short"), 4, 500)
    review = review_of(record)
    assert (review.exact, len(review.chances)) == (exact, len(record.turns) + 1)
    assert review.chances[-1][record.position.winner] == 1
    for player in review.players:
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
