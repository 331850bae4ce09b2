import asyncio
import sys

import pytest

from monte_rolla.app import game_rooms
from monte_rolla.app.requests.seats import Invitation
from monte_rolla.app.requests.take_hand_over import HandoverSize
from monte_rolla.app.stored_types import Handover
from monte_rolla.play.permissions import digest
from tests.app.playing import (
    GUEST,
    HOST,
    PEOPLE,
    STRANGER,
    WON,
    boards_of,
    finish,
    listed_ids,
    offer,
    refused,
    seat,
    step,
    ticket_in,
)

pytestmark = pytest.mark.anyio


async def tickets(app, device, game_id):
    return {colour: ticket_in(link) for colour, link in (await app.list_offers(device, game_id)).items()}


async def test_a_seat_is_offered_claimed_once_played_and_left(app):
    game = await app.start_game(HOST, PEOPLE)
    ticket = await offer(app, game.id, "red")
    assert (await tickets(app, HOST, game.id), await tickets(app, GUEST, game.id)) == (
        {"red": ticket},
        {},
    )
    assert await app.read_invitation(STRANGER, game.id, ticket) == Invitation("red", "open", game.id)
    rolled = await step(app, GUEST, await app.claim_seat(GUEST, game.id, ticket))
    with refused("bad-ticket"):
        await app.claim_seat(STRANGER, game.id, ticket)
    assert await listed_ids(app, GUEST) == [game.id]
    await app.leave_game(GUEST, game.id)
    assert (await listed_ids(app, GUEST), (await app.view_game(HOST, game.id)).moves) == ([], rolled.moves)


async def test_each_device_sees_who_is_connected(app):
    game = await seat(app, await app.start_game(HOST, PEOPLE), "blue")
    async with app.rooms.listening(HOST, game.id) as listener:
        async with app.rooms.listening(GUEST, game.id):
            pass
        assert [listener.outbox.get_nowait().seats[1].connected for _ in range(3)] == [False, True, False]


async def test_a_device_that_polls_is_connected_until_it_stops(app, monkeypatch):
    monkeypatch.setattr(game_rooms, "POLLER_SECONDS", 0.01)
    game = await seat(app, await app.start_game(HOST, PEOPLE), "blue")
    async with app.rooms.listening(HOST, game.id) as listener:
        await app.view_game(GUEST, game.id, polling=True)
        assert [(await listener.outbox.get()).seats[1].connected for _ in range(3)] == [False, True, False]


async def test_two_answers_at_once_both_count(app):
    game = await app.import_game(HOST, b"Players: red blue green\nred 3 0")
    await seat(app, game, "blue")
    asked = await app.act(HOST, game.id, "undo", (await seat(app, game, "green", STRANGER)).seq)
    await asyncio.gather(*(app.act(each, game.id, "agree", asked.seq) for each in (GUEST, STRANGER)))
    assert (await app.view_game(HOST, game.id)).turns == 0


async def test_a_rematch_keeps_the_guests_seat_and_joins_its_list(app):
    game = await seat(app, await app.import_game(HOST, WON), "blue")
    again = await app.view_game(GUEST, (await app.rematch(GUEST, game.id)).rematch)
    assert ([each.mine for each in again.seats], again.starter) == ([False, True], False)
    assert set(await listed_ids(app, GUEST)) == {game.id, again.id}


async def finish_together(app, game_id):
    view = await app.view_game(HOST, game_id)
    while not view.winner:
        device = HOST if view.can_roll or view.moves else GUEST
        await step(app, device, await app.view_game(device, game_id))
        view = await app.view_game(HOST, game_id)


async def test_play_again_from_an_old_game_joins_the_one_that_is_being_played(app):
    first = await app.import_game(HOST, WON)
    ticket = await offer(app, first.id, "blue")
    await app.claim_seat(GUEST, first.id, ticket)
    second = (await app.rematch(HOST, first.id)).rematch
    await finish_together(app, second)
    third = (await app.rematch(HOST, second)).rematch
    assert await app.read_invitation(GUEST, first.id, ticket) == Invitation("blue", "mine", third)
    assert (await app.rematch(GUEST, first.id)).rematch == third

    await finish_together(app, third)
    fourth = (await app.rematch(GUEST, first.id)).rematch
    assert ((await app.rematch(HOST, third)).rematch, len(await listed_ids(app, HOST))) == (fourth, 4)


async def test_a_seat_offered_at_the_ending_holds_in_the_rematches(app):
    first = await app.import_game(HOST, WON)
    early = await offer(app, first.id, "blue")
    second = await finish(app, HOST, await app.view_game(HOST, (await app.rematch(HOST, first.id)).rematch))
    third = (await app.rematch(HOST, second.id)).rematch
    late = await offer(app, second.id, "red")
    assert await tickets(app, HOST, third) == {"blue": early, "red": late}
    for device, game_id, ticket, mine in ((GUEST, first.id, early, 1), (STRANGER, second.id, late, 0)):
        taken = await app.claim_seat(device, game_id, ticket)
        assert (taken.id, taken.seats[mine].mine) == (third, True)
    with refused("bad-ticket"):
        await app.claim_seat(STRANGER, first.id, early)


async def test_putting_the_marbles_right_takes_every_device_along(app):
    wrong = await seat(app, await app.start_game(HOST, PEOPLE), "blue")
    record = b"Players: blue red\nStart: red 0 3, blue 0 4"
    with refused("not-starter"):
        await app.correct_game(GUEST, wrong.id, record)
    right = await app.correct_game(HOST, wrong.id, record)
    assert (await app.view_game(GUEST, wrong.id)).replaced
    followed = await app.latest_game(GUEST, wrong.id)
    assert (followed.id, followed.can_roll, followed.seats[0].marbles) == (right.id, True, (0, 4))
    assert right.id in await listed_ids(app, GUEST)

    await app.delete_game(HOST, right.id)
    assert not (await step(app, HOST, await app.latest_game(HOST, wrong.id))).replaced


async def test_taking_back_ones_own_request_to_undo_is_no_refusal(app):
    game = await seat(app, await app.import_game(HOST, b"Players: red blue\nred 3 0"), "blue")
    for device, kind in ((HOST, "undo-withdrawn"), (GUEST, "undo-refused")):
        asked = await app.act(HOST, game.id, "undo", game.seq)
        game = await app.act(device, game.id, "refuse", asked.seq)
        assert (game.last.kind, game.undo_request, game.turns) == (kind, None, 1)


@pytest.mark.skipif(sys.platform == "emscripten", reason="a site has no host to hand anything over")
async def test_a_handover_works_once_and_in_time(app, world, clock):
    game = await seat(app, await app.start_game(HOST, PEOPLE), "blue")
    board = await app.save_board(HOST, "Peak", "short")
    for ticket in ("soon", "late"):
        await world.handovers.offer(
            digest(ticket), Handover([game.id], [board.id]), clock.now, clock.now + 60
        )
    assert (
        await app.read_handover(GUEST, "soon")
        == await app.claim_handover(GUEST, "soon")
        == HandoverSize(1, 1, 0)
    )
    view = await app.view_game(GUEST, game.id)
    assert (view.starter, [each.mine for each in view.seats]) == (True, [True, True])
    assert (await boards_of(app, GUEST), await listed_ids(app, HOST)) == ([board], [])
    with refused("bad-ticket"):
        await app.claim_handover(HOST, "soon")
    clock.now += 60
    with refused("bad-ticket"):
        await app.claim_handover(HOST, "late")
