"""Each numbered rule of docs/rules.md, and both options."""

import pickle
from dataclasses import astuple

import pytest

from monte_rolla import AmbiguousMoveError, Board, IllegalMoveError, Move, Position, SetupError
from tests.games import rolled


def play(position, origin, victim=None):
    after, events = position.play(position.find_move(origin, victim))
    return after, [astuple(event) for event in events]


def test_1_two_marbles_each_start_in_the_pond():
    assert Position.start("red blue green").marbles == {"red": (0, 0), "blue": (0, 0), "green": (0, 0)}


def test_2_turns_go_round_in_the_given_order():
    position, movers = Position.start("green red blue"), []
    for face in (1, 2, 3, 4):
        movers.append(position.to_move)
        position, _ = play(position.roll(face), 0)
    assert movers == ["green", "red", "blue", "green"]


def test_3_each_six_offers_a_choice_and_no_extra_turn():
    for dice in ([6], [6, 6]):
        position = rolled("red 0 0, blue 0 0", *dice)
        assert position.can_roll
        assert position.legal_moves() == [Move(0, sum(dice))]
        assert play(position, 0)[0].to_move == "blue"
    with pytest.raises(IllegalMoveError, match="only a 6"):
        rolled("red 0 0, blue 0 0", 6, 2, 1)


def test_4_either_marble_moves_the_whole_total_but_not_from_the_sea():
    assert rolled("red 1 2, blue 0 0", 6, 1).legal_moves() == [Move(1, 8), Move(2, 9)]
    assert rolled("red 1 69, blue 0 0", 2).legal_moves() == [Move(1, 3)]


def test_5_marbles_jump_and_count_occupied_spaces():
    after, events = play(rolled("red 1 2, blue 3 4", 5), 1)
    assert after.marbles == {"red": (2, 6), "blue": (3, 4)}
    assert events == [("stepped", "red", 1, 6)]


def test_6_the_sea_needs_no_exact_count():
    assert play(rolled("red 0 67, blue 0 0", 5), 67)[1] == [
        ("stepped", "red", 67, 69),
        ("arrived", "red", 67, 69),
    ]


def test_7_a_full_space_is_captured_and_the_mover_chooses_on_a_double():
    position = rolled("red 10 69, blue 0 11, green 0 11", 1)
    assert position.legal_moves() == [Move(10, 11, "blue"), Move(10, 11, "green")]
    with pytest.raises(AmbiguousMoveError):
        position.find_move(10)
    assert play(position, 10, "green")[0].marbles == {"red": (11, 69), "blue": (0, 11), "green": (0, 0)}


def test_8_nobody_captures_their_own():
    assert rolled("red 7 9, blue 0 0", 2).legal_moves() == [Move(9, 11)]
    assert rolled("red 10 11, blue 0 11", 1).legal_moves()[0] == Move(10, 11, "blue")
    assert rolled("red 10 11, blue 0 0", 1).legal_moves()[0] == Move(10, 11)


@pytest.mark.parametrize(("wave", "basin"), [(5, 0), (27, 37), (41, 37), (58, 69)])
def test_9_and_10_a_wave_carries_a_marble_to_its_slopes_basin(wave, basin):
    after, events = play(rolled(f"red 0 {wave - 1}, blue 0 0", 1), wave - 1)
    assert after.marbles["red"] == (0, basin)
    assert events[1:] == [("fell-in", "red", wave, basin), ("arrived", "red", wave, basin)]


def test_11_the_river_sweeps_stones_below_and_nothing_else():
    after, events = play(rolled("red 14 17, blue 15 18, green 11 12", 1), 17)
    assert after.marbles == {"red": (0, 18), "blue": (0, 0), "green": (11, 12)}
    assert events == [
        ("stepped", "red", 17, 18),
        ("captured", "blue", 18, 18),
        ("fell-in", "blue", 18, 0),
        ("swept", "blue", 15, 0),
        ("swept", "red", 14, 0),
        ("arrived", "red", 14, 0),
        ("arrived", "blue", 15, 0),
        ("arrived", "blue", 18, 0),
    ]


def test_11_a_marble_that_leaves_a_stone_is_not_swept_from_it():
    assert play(rolled("red 1 15, blue 0 16", 1), 15)[0].marbles == {"red": (1, 16), "blue": (0, 0)}


def test_12_a_one_from_the_lake_reaches_slope_three():
    position = rolled("red 37 69, blue 0 0", 1)
    assert position.legal_moves() == [Move(37, position.board.slopes[2][0])]


def test_13_a_player_can_win_on_anothers_turn():
    after, events = play(rolled("red 0 55, blue 57 69", 2), 55)
    assert (after.winner, after.to_move, after.can_roll, after.legal_moves()) == ("blue", None, False, [])
    assert events[-1] == ("won", "blue", 69, 69)
    assert not after.photo_finish


def test_14_the_lowest_swept_marble_wins_a_photo_finish():
    position = rolled("red 14 18, blue 16 18, green 17 18", 1, board="..../..../..../.~oo")
    after, events = play(position, 14)
    assert [event[1] for event in events if event[0] == "arrived"] == ["green", "blue", "red"]
    assert (after.winner, after.photo_finish, set(after.pairs)) == ("green", True, {(18, 18)})


def test_own_capture_allows_either_victim_but_not_on_a_double_with_room():
    full = rolled("red 10 11, blue 0 11", 1, rules="own-capture")
    assert full.legal_moves()[:2] == [Move(10, 11, "red"), Move(10, 11, "blue")]
    assert rolled("red 10 11, blue 0 0", 1, rules="own-capture").legal_moves()[0] == Move(10, 11)


def test_always_reroll_offers_no_move_on_a_six():
    position = rolled("red 0 0, blue 0 0", 6, rules="always-reroll")
    assert (position.can_roll, position.legal_moves()) == (True, [])


@pytest.mark.parametrize(("name", "lake", "sea"), [("standard", 37, 69), ("short", 18, 34)])
def test_named_boards(name, lake, sea):
    board = Board.parse(name)
    assert (board.name, board.lake, board.sea) == (name, lake, sea)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (".../..../..../....", "slope 1 has 3 spaces"),
        (f"..../{'.' * 31}/..../....", "slope 2 has 31 spaces"),
        ("..../..../~~~~~~~/....", "slope 3 has 7 waves"),
        ("..../..../..../...0", "slope 4 has '0'"),
        ("..../..../..../..../....", "not 5"),
        ("shrot", "did you mean 'short'"),
    ],
)
def test_a_bad_board_names_its_fault(line, cause):
    with pytest.raises(SetupError, match=cause):
        Board.parse(line)


@pytest.mark.parametrize("face", [0, 7, 2.0, True, "3"])
def test_a_die_shows_one_to_six(face):
    with pytest.raises(IllegalMoveError, match="1 to 6"):
        Position.start("red blue").roll(face)


def test_positions_are_values_and_errors_cross_processes():
    assert len({Position.start("red blue"), Position.start(["red", "blue"], "standard", "none")}) == 1
    error = pickle.loads(pickle.dumps(SetupError("bad-board", "why")))
    assert (type(error), error.code, str(error)) == (SetupError, "bad-board", "why")


@pytest.mark.parametrize(
    ("start", "dice", "rules", "origin", "code", "cause"),
    [
        ("red 0 7, blue 0 0", [], "none", 7, "must-roll", "before moving"),
        ("red 0 7, blue 0 0", [6], "always-reroll", 7, "must-roll", "again after a 6"),
        ("red 0 69, blue 0 0", [1], "none", 69, "marble-is-home", "never moves"),
        ("red 7 9, blue 0 0", [2], "none", 7, "own-capture", "red's own marble"),
        ("red 0 10, blue 0 11, green 0 11", [1], "none", 10, "ambiguous-victim", "11: 'x blue' or 'x green'"),
    ],
)
def test_a_refused_move_has_its_code_and_cause(start, dice, rules, origin, code, cause):
    with pytest.raises((IllegalMoveError, AmbiguousMoveError), match=cause) as refusal:
        rolled(start, *dice, rules=rules).find_move(origin)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("line", "details"),
    [
        ("..../....", {"fault": "slopes", "count": 2}),
        (f"..../{'.' * 29}0/..../....", {"fault": "symbol", "slope": 2, "symbol": "0"}),
        ("..../..../.../....", {"fault": "length", "slope": 3, "count": 3, "least": 4, "most": 30}),
        ("~~~~~~~/..../..../....", {"fault": "waves", "slope": 1, "count": 7, "most": 6}),
    ],
)
def test_a_bad_board_gives_the_facts_that_a_page_needs_to_word_it(line, details):
    with pytest.raises(SetupError) as fault:
        Board.parse(line)
    assert fault.value.details == details


@pytest.mark.parametrize(
    ("marbles", "cause"), [({"green": (0, 1)}, "not playing"), ({"red": (0, 5)}, "the wave on 5")]
)
def test_a_start_that_cannot_stand_says_why(marbles, cause):
    with pytest.raises(SetupError, match=cause) as fault:
        Position.start("red blue", marbles=marbles)
    assert fault.value.code == "bad-start"
