from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monte_rolla import Record, RecordError
from monte_rolla.play import permissions
from monte_rolla.play.actions import format_action
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.records import exported, file_name, imported, with_seats
from tests.games import random_game, starts


def game_from(text):
    setup, actions = imported(text.encode())
    return Game.from_stored(setup.to_json(), [format_action(action) for action in actions])


@given(starts, st.integers(), st.booleans(), st.sampled_from([None, "best", "random"]))
def test_a_record_becomes_stored_actions_and_comes_back_with_its_seats(start, seed, real_die, level):
    computers = {start.players[-1]: level} if level else {}
    text = str(with_seats(random_game(start, seed, 40), computers, real_die))
    game = game_from(text)
    assert (game.computers, game.real_die, game.record.notes) == (computers, real_die, [])
    assert str(exported(game)) == text


def test_seat_headers_may_be_typed_and_one_that_means_nothing_stays_a_note():
    game = game_from(
        "Sunday\nPlayers: red blue\nRed name: Léa\nx-blue  COMPUTER : Best\nX-Red computer: grandpa\n"
        "X-Green computer: best\nX-Real die: no"
    )
    assert (game.computers, game.real_die) == ({"blue": "best"}, False)
    lines = str(exported(game)).splitlines()
    assert [lines[0], *lines[-5:]] == [
        *("Sunday", "Red name: Léa", "X-Red computer: grandpa", "X-Green computer: best"),
        *("X-Real die: no", "X-Blue computer: best"),
    ]


def test_an_export_names_the_computers_of_today():
    game = game_from("Players: red blue\nX-Blue computer: best")
    game.apply(permissions.reseat(game, STARTER, "blue", None))
    game.apply(permissions.reseat(game, STARTER, "red", "careful"))
    assert exported(game).notes == [("X-Red computer", "careful")]


@pytest.mark.parametrize(("notes", "may_undo"), [("", False), ("X-Real die: yes", True)])
def test_only_the_face_of_a_real_die_can_be_taken_back_after_an_import(notes, may_undo):
    assert permissions.may_undo(game_from(f"Players: red blue\n{notes}\nred 4"), STARTER) == may_undo


def test_a_computers_roll_is_never_a_real_dies():
    actions = imported(b"Players: red blue\nX-Real die: yes\nX-Red computer: best\nred 1 0\nblue 2 0\nred 3")[
        1
    ]
    assert [action.by_hand for action in actions[::2]] == [False, True, False]


def test_an_import_has_at_most_10_000_turns():
    record = "Players: red blue\n" + "red 5 0\nblue 5 0\n" * 5000
    assert len(imported(record.encode())[1]) == 20_000
    with pytest.raises(RecordError, match="at most 10,000 turns, and this has 10,001") as fault:
        imported((record + "red 5 0").encode())
    assert fault.value.code == "too-many-turns"


def test_too_many_rolls_are_not_called_too_many_turns():
    # Both marbles wait in the pond, and one falls back to it from the wave on 25.
    headers = f"Players: red blue\nBoard: {'.' * 24}~/..../..../....\n"
    with pytest.raises(RecordError, match="at most 50,000 rolls and moves, and this has 50,400") as fault:
        imported((headers + "red 25 0\nblue 25 0\n" * 4200).encode())
    assert fault.value.code == "game-too-long"


def test_a_file_is_named_for_its_day_players_and_game():
    record = Record.parse('Players: red blue\nRed name: Léa "x"/..\nBlue name: Гора\nred 3 0')
    one, other = (file_name(game, record, date(2026, 12, 25)) for game in ("a", "b"))
    assert one == "monte-rolla-2026-12-25-lea-x-blue-turn-1-ca97.txt" != other
