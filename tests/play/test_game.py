import json
from collections import Counter
from typing import get_args

import pytest

from monte_rolla import IllegalMoveError, choose
from monte_rolla.play import permissions
from monte_rolla.play.actions import (
    ActionKind,
    SeatGiven,
    Setup,
    format_action,
    parse_action,
)
from monte_rolla.play.die import Die
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.lesson import lesson
from monte_rolla.play.permissions import MAX_ACTIONS, ForbiddenError, RefusedError
from tests.games import FIXTURES


class LoadedDie(Die):
    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def roll(self):
        return self.faces.pop(0)


def game_of(start="red 0 0", computers=None, real_die=False, players="red blue"):
    return Game(Setup(f"Players: {players}\nStart: {start}", computers or {}, real_die))


def roll(game, die, holder=STARTER):
    game.apply(permissions.roll(game, holder, die))


def move(game, origin, holder=STARTER):
    game.apply(permissions.move(game, holder, origin))


def test_a_spent_die_cannot_be_rolled_again():
    game, die = game_of(), LoadedDie(3, 6)
    roll(game, die)
    with pytest.raises(IllegalMoveError):
        roll(game, die)
    assert (game.position.dice, die.faces) == ((3,), [6])


def test_undoing_a_capture_puts_back_each_marble_once_and_keeps_the_roll():
    game = game_of("red 0 13, blue 14 15")
    roll(game, LoadedDie(2))
    before = game.position
    move(game, 13)
    assert game.position.marbles["blue"] == (0, 0)
    game.apply(permissions.undo(game, STARTER))
    assert (game.position, game.record.turns) == (before, [])
    assert not permissions.may_undo(game, STARTER)


def test_undo_buys_nobody_a_new_roll():
    game, die = game_of(computers={"blue": "greedy"}), LoadedDie(1, 6, 2, 4)
    roll(game, die)
    for _ in range(2):
        move(game, 0)
        while game.position.to_move == "blue":
            game.apply(permissions.computer_action(game, choose(game.position, "greedy"), die))
        assert game.record.turns[-1].dice == (6, 2)
        game.apply(permissions.undo(game, STARTER))
    assert die.faces == [4]


def test_a_move_cannot_be_taken_back_after_seeing_ones_next_roll():
    game, die = game_of(computers={"blue": "greedy"}), LoadedDie(1, 2, 4)
    roll(game, die)
    move(game, 0)
    for _ in range(2):
        game.apply(permissions.computer_action(game, choose(game.position, "greedy"), die))
    roll(game, die)
    with pytest.raises(RefusedError, match="no move to take back"):
        permissions.undo(game, STARTER)


def test_a_mistapped_face_of_a_real_die_can_be_put_right():
    game = game_of(real_die=True)
    game.apply(permissions.roll(game, STARTER, Die(), face=4))
    game.apply(permissions.undo(game, STARTER))
    assert game.position.dice == ()


def test_a_mistapped_face_can_still_be_put_right_after_the_move_but_no_earlier_turn():
    game = game_of(real_die=True)
    for faces in ([1], [6, 2]):
        for face in faces:
            game.apply(permissions.roll(game, STARTER, Die(), face))
        move(game, 0)
    for dice in [(6, 2), (6,), ()]:
        game.apply(permissions.undo(game, STARTER))
        assert (game.position.to_move, game.position.dice) == ("blue", dice)
    assert not permissions.may_undo(game, STARTER)


def test_a_game_at_its_limit_takes_no_more_actions():
    game = game_of()
    game.seq = MAX_ACTIONS - 1
    permissions.check_seq(game, game.seq)
    game.seq += 1
    with pytest.raises(RefusedError, match="50,000") as refusal:
        permissions.check_seq(game, game.seq)
    assert refusal.value.code == "game-too-long"


@pytest.mark.parametrize(("real_die", "face"), [(False, 6), (True, None)])
def test_the_kind_of_die_is_fixed_at_the_start(real_die, face):
    with pytest.raises(RefusedError) as refusal:
        permissions.roll(game_of(real_die=real_die), STARTER, Die(), face)
    assert refusal.value.code == "wrong-die"


def asked_to_undo():
    game = game_of(players="red blue green")
    game.apply(SeatGiven("blue", holder="b"))
    game.apply(SeatGiven("green", holder="g"))
    roll(game, LoadedDie(1))
    move(game, 0)
    game.apply(permissions.undo(game, STARTER))
    return game


@pytest.mark.parametrize(("holder", "kind"), [("g", "undo-refused"), (STARTER, "undo-withdrawn")])
def test_one_no_keeps_the_move(holder, kind):
    game = asked_to_undo()
    game.apply(permissions.answer_undo(game, "b", agrees=True))
    game.apply(permissions.answer_undo(game, holder, agrees=False))
    assert (len(game.record.turns), game.undo_awaits, game.last.kind) == (1, set(), kind)


def test_an_answer_outlasts_other_answers_to_its_own_request_alone():
    game = asked_to_undo()
    asked = game.seq
    game.apply(permissions.answer_undo(game, "b", agrees=True))
    permissions.check_seq(game, asked, is_answer=True)
    for seq, is_answer in ((asked, False), (asked - 1, True), (game.seq + 1, True)):
        with pytest.raises(RefusedError, match="the game is at action"):
            permissions.check_seq(game, seq, is_answer)


def test_undo_needs_every_other_device_to_agree():
    game = asked_to_undo()
    for holder, error in ((STARTER, RefusedError), ("stranger", ForbiddenError)):
        with pytest.raises(error):
            permissions.answer_undo(game, holder, agrees=True)
    game.apply(permissions.answer_undo(game, "b", agrees=True))
    assert len(game.record.turns) == 1
    game.apply(permissions.answer_undo(game, "g", agrees=True))
    assert (game.record.turns, game.position.dice) == ([], (1,))


def test_a_rematch_starts_clean_with_everyone_in_place():
    game = game_of("red 68 69, blue 3 4")
    game.apply(SeatGiven("blue", holder="b"))
    roll(game, LoadedDie(1))
    move(game, 68)
    setup = permissions.rematch(game, "b")
    again = Game(setup)
    for action in permissions.carried_seats(game, "g", setup):
        again.apply(action)
    assert (again.position.pairs, again.undo_point) == (((0, 0), (0, 0)), None)
    assert again.holders == {"red": STARTER, "blue": "b"}


def test_the_die_is_fair_and_repeats_only_when_seeded():
    def throws(die, count=60):
        return [die.roll() for _ in range(count)]

    counts = Counter(throws(Die(5), 60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.5  # Chi-squared at 0.001.
    assert throws(Die(5)) == throws(Die(5))
    assert throws(Die()) != throws(Die())
    assert (Die(5).chance() == Die(5).chance(), Die().chance() == Die().chance()) == (True, False)


def test_each_step_of_the_lesson_shows_its_rule():
    ends = {step.topic: step.views[-1] for step in lesson()}
    kinds = {name: [event.kind for event in view.last.events] for name, view in ends.items()}
    detours = {step.topic: [e.kind for e in step.detour[-1].last.events] for step in lesson() if step.detour}
    shown = {step.topic: [event.kind for event in step.shown[-1].last.events] for step in lesson()}
    assert list(ends)[:4] == ["move", "wave", "capture", "goal"]
    assert shown == kinds | {topic: detours[topic] for topic in ("wave", "spare")}
    assert not any(view.can_roll or view.moves for step in lesson() for view in step.shown)
    assert (kinds["wave"], detours["wave"][1]) == (["stepped"], "fell-in")
    assert (kinds["stop"][1], detours["stop"]) == ("captured", ["stepped"])
    assert (kinds["spare"], detours["spare"][1]) == (["stepped"], "captured")
    assert ends["downhill"].seats[1].marbles == (0, 13)
    assert ends["six"].seats[0].marbles == (0, 8)
    assert kinds["capture"][1] == "captured"
    assert "swept" in kinds["stone"]
    assert set(ends["double"].seats[0].marbles) & set(ends["double"].seats[1].marbles) == {9}
    assert [seat.marbles.count(13) for seat in ends["lake"].seats] == [1, 2]
    assert ends["goal"].winner == "red"
    for step in lesson():
        *taps, end = [view.can_roll or bool(view.moves) for view in step.views]
        assert (all(taps), end, step.views[-1].to_move, step.views[-1].can_undo) == (
            True,
            False,
            "red",
            False,
        )


def test_every_kind_of_action_is_stored_as_the_release_stored_it():
    lines = map(json.loads, (FIXTURES / "release-1.0.0" / "backup.jsonl").read_text("utf-8").splitlines())
    bodies = [body for line in lines for body, _ in line.get("actions", [])]
    bodies += (FIXTURES / "later-actions.jsonl").read_text("utf-8").splitlines()
    actions = list(map(parse_action, bodies))
    assert {action.kind for action in actions} == set(get_args(ActionKind))
    assert list(map(format_action, actions)) == bodies
