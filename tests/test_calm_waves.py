"""Under `calm-waves` a board is, in every way, that board with meadows for its waves."""

import json

import pyspiel
import pytest
from hypothesis import given
from hypothesis import strategies as st

import monte_rolla.envs.openspiel  # noqa: F401
from monte_rolla import Position, Record, RecordError, analyse
from monte_rolla.envs.pettingzoo import env
from tests.games import boards, player_lists, random_game

WAVY = "..~.o/.~o./2.~./.~o."
FLAT = WAVY.replace("~", ".")


@given(player_lists, boards(), st.integers())
def test_the_same_dice_and_choices_give_the_same_game(players, board, seed):
    calm = random_game(Position.start(players, board, "calm-waves"), seed)
    flat = random_game(Position.start(players, board.line.replace("~", ".")), seed)
    assert [turn[1:3] for turn in calm.replay()] == [turn[1:3] for turn in flat.replay()]
    assert Record.parse(str(calm)).position == calm.position


def test_a_marble_starts_on_a_wave_is_not_swept_from_it_and_can_be_thrown():
    headers = "Players: red blue green\nRules: calm-waves\nStart: red 0 6, blue 4 7, green 0 5\n"
    record = Record.parse(headers + "red 1 6\nblue 1 4 x green")
    assert record.position.marbles == {"red": (0, 7), "blue": (0, 5), "green": (0, 0)}
    with pytest.raises(RecordError, match="lands on 5, not 0"):
        Record.parse("Players: red blue\nRules: calm-waves\nred 5 0-0")


def test_a_calm_games_board_has_its_waves_again_under_other_rules():
    calm = Position.start("red blue", rules="calm-waves").board
    assert Position.start("red blue", calm) == Position.start("red blue")


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("simulate --games 40 --seed 1 --players best,careful,greedy", ("wins", "turns")),
        ("simulate --games 40 --seed 1 --players best,careful,greedy --plain", ("wins", "turns")),
        ("board check", ("trials",)),
        ("solve", ("positions", "first_player_wins")),
    ],
)
def test_commands_give_what_they_give_on_meadows(cli, command, keys):
    calm, flat = (
        json.loads(cli(*command.split(), "--json", "--board", board, "--rules", rules).stdout)
        for board, rules in ((WAVY, "calm-waves"), (FLAT, "none"))
    )
    assert [calm[key] for key in keys] == [flat[key] for key in keys]
    if command == "solve":
        marbles = {"red": (3, 7)}
        standing = analyse(Position.start("red blue", WAVY, "calm-waves", marbles))
        assert (standing.exact, standing) == (
            True,
            analyse(Position.start("red blue", FLAT, marbles=marbles)),
        )


def test_the_environments_take_it():
    state = pyspiel.load_game("python_monte_rolla", {"calm_waves": True}).new_initial_state()
    for action in (4, 1):
        state.apply_action(action)
    assert state.position.marbles["red"] == (0, 5)
    assert env(rules="calm-waves").unwrapped.position == Position.start("red blue", rules="calm-waves")
