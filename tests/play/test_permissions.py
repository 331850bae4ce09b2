"""Who may do what, and what each device is then shown."""

import pytest

from monte_rolla import MonteRollaError, Move
from monte_rolla.play import permissions
from monte_rolla.play.actions import (
    Moved,
    RematchStarted,
    Rolled,
    SeatGiven,
    SeatOffered,
    Setup,
    format_action,
)
from monte_rolla.play.die import Die
from monte_rolla.play.game import STARTER, DamagedError, Game, Step
from monte_rolla.play.view import MovePreview, PendingUndo, Seat, View, view_of
from monte_rolla.rules import Event

HEADERS = (
    "Players: red blue green\nRed name: Léa\nBoard: short\nRules: own-capture\nStart: red 33 34, blue 0 1"
)


def shared_game(*actions, real_die=False):
    """The starter is red and about to win, a guest is blue, and green is a computer."""
    game = Game(Setup(HEADERS, {"green": "careful"}, real_die))
    game.apply(permissions.offer(game, STARTER, "blue", "secret"))
    game.apply(permissions.claim(game, "guest", "secret"))
    for action in actions:
        game.apply(action)
    return game


ROLL, WIN = Rolled(1), Moved(33)


@pytest.mark.parametrize(
    ("actions", "ask", "code"),
    [
        ([], lambda game: permissions.roll(game, "guest", Die()), "not-your-turn"),
        ([], lambda game: permissions.roll(game, "stranger", Die()), "watching"),
        ([ROLL], lambda game: permissions.move(game, "guest", 33), "not-your-turn"),
        ([ROLL], lambda game: permissions.move(game, STARTER, 33, "blue"), "wrong-victim"),
        ([ROLL, WIN], lambda game: permissions.roll(game, STARTER, Die()), "game-over"),
        ([], lambda game: permissions.computer_to_act(game, STARTER), "no-computer-turn"),
        ([], lambda game: permissions.computer_to_act(game, "stranger"), "watching"),
        ([ROLL, WIN], lambda game: permissions.computer_to_act(game, STARTER), "no-computer-turn"),
        ([ROLL, WIN], lambda game: permissions.undo(game, "guest"), "nothing-to-undo"),
        ([ROLL, WIN], lambda game: permissions.undo(game, "stranger"), "watching"),
        (
            [ROLL, WIN, RematchStarted("x")],
            lambda game: permissions.undo(game, STARTER),
            "nothing-to-undo",
        ),
        ([], lambda game: permissions.answer_undo(game, "guest", False), "nothing-to-answer"),
        ([], lambda game: permissions.offer(game, "guest", "red", "s"), "not-starter"),
        ([], lambda game: permissions.offer(game, STARTER, "yellow", "s"), "no-such-seat"),
        ([], lambda game: permissions.reseat(game, "guest", "blue", "best"), "not-starter"),
        ([], lambda game: permissions.claim(game, "stranger", "secret"), "bad-ticket"),
        ([], lambda game: permissions.claim(game, "guest", "guess"), "bad-ticket"),
        ([], lambda game: permissions.rematch(game, "guest"), "not-over"),
        ([ROLL, WIN], lambda game: permissions.rematch(game, "stranger"), "watching"),
        ([], lambda game: permissions.check_seq(game, 1), "stale"),
    ],
)
def test_each_refusal_has_its_code(actions, ask, code):
    with pytest.raises(MonteRollaError) as refusal:
        ask(shared_game(*actions))
    assert refusal.value.code == code


def test_a_real_die_cannot_be_tapped_twice_or_end_a_turn_on_its_hundredth_six():
    six = Rolled(6, by_hand=True)
    assert permissions.roll(shared_game(*[six] * 98, real_die=True), STARTER, Die(), 6) == six
    assert permissions.roll(shared_game(*[six] * 99, real_die=True), STARTER, Die(), 5).face == 5
    for actions, code in (([six] * 99, "too-many-dice"), ([ROLL], "cannot-roll")):
        with pytest.raises(MonteRollaError) as refusal:
            permissions.roll(shared_game(*actions, real_die=True), STARTER, Die(), 6)
        assert refusal.value.code == code


def test_a_chosen_victim_is_stored_for_people_and_computers():
    game = Game(Setup("Players: red blue green\nStart: red 0 10, blue 0 11, green 0 11", {}))
    game.apply(ROLL)
    stored = Moved(10, victim="green")
    assert permissions.move(game, STARTER, 10, "green") == stored
    assert [move.victim for move in view_of("g", game, STARTER, set()).moves] == [None, "blue", "green"]
    assert permissions.computer_action(game, Move(10, 11, "green"), Die()) == stored
    assert format_action(stored) == '{"kind":"move","origin":10,"victim":"green"}'


def test_an_invitation_is_open_to_guests_until_one_takes_it():
    game = shared_game()
    game.apply(permissions.offer(game, STARTER, "red", "second"))
    assert game.offers["red"].seq == game.seq == 3
    asks = ((STARTER, "second"), ("other", "second"), ("guest", "secret"))
    answers = [("red", "own"), ("red", "open"), ("blue", "mine")]
    assert [permissions.invitation(game, *ask) for ask in asks] == answers
    assert [permissions.claim(game, *ask) for ask in asks] == [
        None,
        SeatGiven("red", holder="other"),
        None,
    ]
    assert permissions.give_up_seats(game, "guest") == [SeatGiven("blue")]


def test_a_computer_waits_while_an_undo_is_asked_for():
    game = Game(Setup("Players: red blue green", {"blue": "careful"}))
    for action in (SeatGiven("green", holder="guest"), ROLL, Moved(0)):
        game.apply(action)
    assert (permissions.computer_to_act(game, "guest"), view_of("g", game, "guest", set()).can_advance) == (
        "careful",
        True,
    )
    assert not view_of("g", game, "stranger", set()).can_advance
    game.apply(permissions.undo(game, STARTER))
    with pytest.raises(MonteRollaError, match="no computer"):
        permissions.computer_to_act(game, "guest")
    views = [view_of("g", game, holder, set()) for holder in (STARTER, "guest")]
    assert [view.undo_request for view in views] == [
        PendingUndo("red", False, True),
        PendingUndo("red", True, False),
    ]
    assert not any(view.can_advance or view.can_undo for view in views)


def test_a_rematch_keeps_the_board_rules_names_computers_and_die():
    setup = permissions.rematch(shared_game(ROLL, WIN, real_die=True), "guest")
    again = Game(setup)
    assert (again.position.board.name, str(again.position.rules)) == ("short", "own-capture")
    assert (again.record.names, again.computers, again.real_die) == (
        {"red": "Léa"},
        {"green": "careful"},
        True,
    )


def test_a_view_holds_all_that_its_device_needs():
    game = shared_game(ROLL, SeatOffered("green", ticket="t"))
    win = (Event("stepped", "red", 33, 34), Event("arrived", "red", 33, 34), Event("won", "red", 34, 34))
    assert view_of("g", game, STARTER, set()) == View(
        id="g", seq=4, board=game.position.board.line, rules=("own-capture",), real_die=False,
        has_head_starts=False,
        seats=[
            Seat("red", "Léa", (33, 34), None, mine=True, connected=True, offered=False),
            Seat("blue", "", (0, 1), None, mine=False, connected=False, offered=False),
            Seat("green", "", (0, 0), "careful", mine=False, connected=True, offered=True),
        ],
        to_move="red", dice=(1,), turns=0, winner=None, photo_finish=False, last=Step("offer", "red"),
        can_roll=False, moves=[MovePreview(33, 34, None, win)], can_advance=False, can_undo=False,
        undo_request=None, starter=True, watching=False, rematch=None, replaced=False,
    )  # fmt: skip
    guests = view_of("g", game, "guest", {STARTER})
    assert (guests.moves, guests.starter, guests.seats[0].connected) == ([], False, True)
    assert [view_of("g", shared_game(), holder, set()).can_roll for holder in (STARTER, "guest")] == [
        True,
        False,
    ]

    game.apply(WIN)
    over = view_of("g", game, STARTER, set())
    assert (over.winner, over.last, over.turns, over.can_undo) == ("red", Step("move", "red", win), 1, True)
    game.apply(RematchStarted("next"))
    assert view_of("g", game, "stranger", set()).rematch == "next"


@pytest.mark.parametrize(
    "body", ['{"kind":"undo"}', '{"kind":"dance"}', '{"kind":"move","origin":0}', "{", "[]"]
)
def test_an_action_that_does_not_fit_makes_a_stored_game_damaged(body):
    with pytest.raises(DamagedError) as error:
        Game.from_stored(Setup(HEADERS, {}).to_json(), [body])
    assert error.value.code == "game-damaged"
