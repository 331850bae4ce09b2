import random
from functools import partial
from typing import get_args

import pytest

from monte_rolla import Move, Position, analyse, choose
from monte_rolla.languages.script import script_of
from monte_rolla.study import hints
from monte_rolla.study.hints import Reason
from monte_rolla.tables import TableFolders
from tests.crowds import EVERY_RULE_SET, crowded
from tests.games import random_game, rolled

hint_for = partial(hints.hint_for, tables=TableFolders())

CASES = [
    ("red 0 0, blue 0 0", [], None, "roll", None),
    ("red 0 0, blue 0 0", [6], None, "roll-on", None),
    ("red 62 69, blue 37 43", [6], None, "roll-on", None),
    ("red 68 69, blue 0 0", [1], 68, "wins", None),
    ("red 0 0, blue 0 0", [3], 0, "only", None),
    ("red 55 59, blue 62 69", [3], 55, "loses", "blue"),
    ("red 1 16, blue 0 18", [2], 16, "throws", "blue"),
    ("blue 28 50, red 48 51", [2], 50, "falls-further", "red"),
    ("red 1 25, blue 0 0", [2], 25, "ride", None),
    ("red 1 20, blue 0 0", [2], 1, "avoids-wave", None),
    ("red 12 20, blue 0 0", [2], 12, "no-fall", None),
    ("red 3 20, blue 0 0", [2], 3, "least-harm", None),
    ("red 0 9, blue 2 13", [5], 0, "worth-the-fall", None),
    ("blue 57 63, red 48 67", [4], 63, "helps-home", "red"),
    ("red 20 23, blue 24 25", [2], 23, "helps-too", "blue"),
    ("red 38 55, blue 57 69", [2], 38, "spares", "blue"),
    ("red 43 47, blue 13 48", [5], 43, "falls-too", "blue"),
    ("red 49 55, blue 0 57", [3], 55, "home", None),
    ("red 13 20, blue 48 55", [5], 20, "summit", None),
    ("red 10 59, blue 1 38", [1], 10, "safe", None),
    ("red 7 45, blue 16 17", [2], 7, "avoids-stone", None),
    ("red 59 68, blue 4 69", [6], 59, "stop", None),
    ("red 8 32, blue 15 63", [4], 8, "best", None),
]


@pytest.mark.parametrize(("start", "dice", "origin", "reason", "about"), CASES)
def test_a_hint_says_why(start, dice, origin, reason, about):
    hint = hint_for(rolled(start, *dice))
    assert (hint.move and hint.move.origin, hint.reason, hint.about) == (origin, reason, about)
    assert hint.move not in hint.helps_victim


def test_every_reason_has_a_case_and_words():
    assert {case[3] for case in CASES} == set(get_args(Reason))
    assert {f"hint.{reason}" for reason in get_args(Reason)} <= script_of("en").lines.keys()


def test_a_hint_warns_only_of_captures_that_carry_the_victim_on():
    assert [move.landing for move in hint_for(rolled("red 16 26, blue 18 28", 2)).helps_victim] == [28]


def test_a_stone_is_not_out_of_the_river():
    hint = hint_for(rolled("red 4 17, blue 3 5", 3, board="waterfall"))
    assert (hint.move.landing, hint.reason) == (20, "no-fall")


def test_a_hint_tells_of_a_rival_who_gets_home_too():
    hint = hint_for(rolled("red 26 31, blue 20 30", 4, board="waterfall"))
    assert (hint.reason, [(ride.colour, ride.to) for ride in hint.also]) == ("home", [("blue", 34)])


def carried(position, move):
    """How far the river takes each player's marbles, from the positions before and after alone."""
    after = position.play(move)[0].marbles
    moved = {colour: sum(after[colour]) - sum(pair) for colour, pair in position.marbles.items()}
    moved[position.to_move] -= move.landing - move.origin
    return moved


def is_true(reason, position, move, about):
    """What each reason's English sentence claims."""
    board, me = position.board, position.to_move
    after, river = position.play(move)[0], carried(position, move)
    others = [other for other in position.legal_moves() if other != move]

    def throws():
        return river[about] < 0

    def gets_home(colour):
        return after.marbles[colour].count(board.sea) > position.marbles[colour].count(board.sea)

    def could_fall():
        return river[me] == 0 and any(carried(position, other)[me] < 0 for other in others)

    def stopping_beats_rolling():
        rolling = sum(analyse(position.roll(face)).win_chance[me] for face in range(1, 7)) / 6
        return not analyse(position).exact or analyse(position).win_chance[me] > rolling

    return {
        "wins": lambda: after.winner == me,
        "only": lambda: not others and not position.can_roll,
        "loses": lambda: after.winner == about and all(position.play(o)[0].winner for o in others),
        "throws": lambda: throws() and river[me] == 0,
        "falls-too": lambda: throws() and river[about] <= river[me] < 0,
        "falls-further": lambda: throws() and river[me] < river[about],
        "home": lambda: gets_home(me),
        "ride": lambda: river[me] > 0,
        "least-harm": lambda: others and max(carried(position, o)[me] for o in others) <= river[me] < 0,
        "worth-the-fall": lambda: river[me] < 0,
        "helps-too": lambda: river[about] > 0 and not gets_home(about),
        "helps-home": lambda: river[about] > 0 and gets_home(about),
        "spares": lambda: river[about] == 0 and any(other.victim == about for other in others),
        "avoids-wave": lambda: (
            could_fall() and not {"stone", "wave"} & {board.kinds[s] for s in after.marbles[me]}
        ),
        "no-fall": could_fall,
        "summit": lambda: any(
            move.origin < slope.start <= move.landing and move.landing in after.marbles[me]
            for slope in board.slopes[1::2]
        ),
        "safe": lambda: board.kinds[move.landing] in ("double", "lake") and not any(river.values()),
        "avoids-stone": lambda: (
            "stone" not in [board.kinds[space] for space in after.marbles[me]]
            and "stone" in [board.kinds[other.landing] for other in others]
        ),
        "stop": lambda: position.can_roll and stopping_beats_rolling(),
        "best": lambda: not any(river.values()) and not after.winner,
    }[reason]()


def checked_reason(position):
    hint, best = hint_for(position), choose(position)
    for option in hint.helps_victim:
        assert carried(position, Move(option.origin, option.landing, option.victim))[option.victim] > 0
        assert not best or carried(position, best)[option.victim] <= 0
    if best is None:
        assert (hint.move, hint.reason) == (None, "roll-on" if position.can_move else "roll")
        return hint.reason
    assert Move(hint.move.origin, hint.move.landing, hint.move.victim) == best
    assert is_true(hint.reason, position, best, hint.about), (hint.reason, position)
    if hint.reason not in ("wins", "loses", "only"):
        # Nobody is carried untold, and "too" follows a sentence about a ride the same way.
        river = {colour: way for colour, way in carried(position, best).items() if way}
        assert {ride.colour for ride in hint.also} == river.keys() - {position.to_move, hint.about}
        for ride in hint.also:
            assert (ride.to - ride.space) * river[hint.about or position.to_move] > 0, position
    return hint.reason


@pytest.mark.parametrize("board", ["waterfall", "2o2o~.o~/~2.o2o/o2o~2~/.~2oo2."])
def test_every_reason_is_true_in_a_crowd_under_any_options(board):
    seen = {checked_reason(crowded(board, rules, seed)) for rules in EVERY_RULE_SET for seed in range(40)}
    assert len(seen) >= 14


@pytest.mark.parametrize(
    ("players", "board", "rules"),
    [
        ("red blue", "standard", "none"),
        ("red blue", "short", "none"),
        ("red blue green", "2o2o~.o~/~2.o2o/o2o~2~/.~2oo2.", "own-capture"),
        ("red blue green yellow", "oo2o~2/2~oo/oo~.2/2.~ooo", "always-reroll"),
    ],
)
def test_every_reason_given_is_true_of_its_position(players, board, rules):
    seen, chance = set(), random.Random(0)
    for seed in range(25):
        for before, *_ in random_game(Position.start(players, board, rules), seed, 60).replay():
            seen.add(checked_reason(before.roll(chance.randint(1, 6))))
    assert len(seen) >= 12
