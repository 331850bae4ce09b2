import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monte_rolla import MonteRollaError, Position
from monte_rolla.study.ruling import allowed_moves, forbidden_moves
from tests.games import random_game, starts


@pytest.mark.parametrize(
    ("red", "blue", "dice", "rules", "allowed", "forbidden"),
    [
        ((0, 0), (0, 0), [3], "none", [["move"]], []),
        ((0, 3), (0, 0), [3], "none", [["move"]], [(0, 3, "own-marble")]),
        ((0, 3), (0, 0), [3], "own-capture", [["capture"], ["move"]], []),
        ((2, 69), (0, 0), [3], "none", [["wave"]], [(69, 69, "home")]),
        ((2, 69), (0, 0), [3], "calm-waves", [["wave"]], [(69, 69, "home")]),
        ((8, 11), (0, 0), [3], "none", [["double"], ["move"]], []),
        ((8, 11), (0, 11), [3], "none", [["double", "capture"], ["move"]], [(8, 11, "own-on-double")]),
        ((8, 11), (0, 11), [3], "own-capture", [["double", "capture"]] * 2 + [["move"]], []),
        ((14, 19), (15, 21), [2], "none", [["move"], ["capture", "stone"]], []),
        ((25, 36), (0, 0), [2], "none", [["wave", "lake"], ["lake"]], []),
        ((37, 67), (0, 0), [6, 2], "none", [["double", "lake"], ["sea"]], []),
        ((0, 0), (0, 0), [6], "always-reroll", [], []),
        ((0, 69), (0, 0), [], "none", [], []),
    ],
)
def test_each_move_comes_with_its_rules(red, blue, dice, rules, allowed, forbidden):
    position = Position.start("red blue", rules=rules, marbles={"red": red, "blue": blue})
    for face in dice:
        position = position.roll(face)
    assert [move.cards for move in allowed_moves(position)] == allowed
    assert [(each.origin, each.landing, each.ban) for each in forbidden_moves(position)] == forbidden


def test_a_photo_finish_has_nobody_to_move_next():
    marbles = {"red": (0, 14), "blue": (15, 18), "green": (16, 18)}
    _, throw = allowed_moves(Position.start("red blue green", "..../..../..../..o.", marbles=marbles).roll(1))
    assert (throw.photo_finish, throw.next_to_move, throw.events[-1].colour) == (True, None, "green")


@pytest.mark.parametrize(
    ("marbles", "details"),
    [
        ({"red": (0, 5)}, {"fault": "wave", "space": 5}),
        ({"red": (11, 11), "blue": (0, 11)}, {"fault": "full", "space": 11, "count": 3}),
        ({"blue": (69, 69)}, {"fault": "won"}),
    ],
)
def test_marbles_that_cannot_lie_so_are_refused_with_the_facts(marbles, details):
    with pytest.raises(MonteRollaError) as raised:
        Position.start("red blue", marbles=marbles)
    assert (raised.value.code, raised.value.details) == ("bad-start", details)


@settings(max_examples=30)
@given(starts, st.integers(0, 999))
def test_what_is_called_forbidden_is_what_the_rules_refuse(start, seed):
    for before, turn, _, _ in random_game(start, seed).replay():
        position = before
        for face in turn.dice:
            position = position.roll(face)
        forbidden = forbidden_moves(position)
        movable = {move.origin for move in position.legal_moves()}
        stuck = {each.origin for each in forbidden if each.ban != "own-on-double"}
        assert stuck == set(position.marbles[turn.colour]) - movable
        for each in forbidden:
            with pytest.raises(MonteRollaError) as refusal:
                position.find_move(each.origin, turn.colour)
            assert refusal.value.code == ("marble-is-home" if each.ban == "home" else "own-capture")
