import asyncio
import sys

import pytest

from monte_rolla.app import rooms
from monte_rolla.app.seats import HandoverSize, Invitation
from monte_rolla.app.stored import Handover
from monte_rolla.play.referee import digest
from monte_rolla.play.requests import UndoAnswer, UndoRequest
from tests.app.playing import GUEST, HOST, PEOPLE, STRANGER, WON, finish, listed_ids, refused, seat, step

pytestmark = pytest.mark.anyio


async def test_a_seat_is_offered_claimed_once_played_and_left(app):
    game = await app.games.start(HOST, PEOPLE)
    ticket = await app.seats.offer(HOST, game.id, "red")
    assert (await app.seats.offers(HOST, game.id), await app.seats.offers(GUEST, game.id)) == (
        {"red": ticket},
        {},
    )
    assert await app.seats.invitation(STRANGER, game.id, ticket) == Invitation("red", "open", game.id)
    rolled = await step(app, GUEST, await app.seats.claim(GUEST, game.id, ticket))
    with refused("bad-ticket"):
        await app.seats.claim(STRANGER, game.id, ticket)
    assert await listed_ids(app, GUEST) == [game.id]
    await app.seats.leave(GUEST, game.id)
    assert (await listed_ids(app, GUEST), (await app.games.view(HOST, game.id)).moves) == ([], rolled.moves)


async def test_each_device_sees_who_is_connected(app):
    game = await seat(app, await app.games.start(HOST, PEOPLE), "blue")
    async with app.games.listen(HOST, game.id) as listener:
        async with app.games.listen(GUEST, game.id):
            pass
        assert [listener.outbox.get_nowait().seats[1].connected for _ in range(3)] == [False, True, False]


async def test_a_device_that_polls_is_connected_until_it_stops(app, monkeypatch):
    monkeypatch.setattr(rooms, "POLLER_SECONDS", 0.01)
    game = await seat(app, await app.games.start(HOST, PEOPLE), "blue")
    async with app.games.listen(HOST, game.id) as listener:
        await app.games.view(GUEST, game.id, is_polling=True)
        assert [(await listener.outbox.get()).seats[1].connected for _ in range(3)] == [False, True, False]


async def test_two_answers_at_once_both_count(app):
    game = await app.games.import_record(HOST, b"Players: red blue green\nred 3 0")
    await seat(app, game, "blue")
    asked = await app.games.act(HOST, game.id, (await seat(app, game, "green", STRANGER)).seq, UndoRequest())
    await asyncio.gather(
        *(app.games.act(each, game.id, asked.seq, UndoAnswer(True)) for each in (GUEST, STRANGER))
    )
    assert (await app.games.view(HOST, game.id)).turns == 0


async def test_a_rematch_keeps_the_guests_seat_and_joins_its_list(app):
    game = await seat(app, await app.games.import_record(HOST, WON), "blue")
    again = await app.games.view(GUEST, (await app.games.rematch(GUEST, game.id)).rematch)
    assert ([each.mine for each in again.seats], again.starter) == ([False, True], False)
    assert set(await listed_ids(app, GUEST)) == {game.id, again.id}


async def finish_together(app, game_id):
    view = await app.games.view(HOST, game_id)
    while not view.winner:
        device = HOST if view.can_roll or view.moves else GUEST
        await step(app, device, await app.games.view(device, game_id))
        view = await app.games.view(HOST, game_id)


async def test_play_again_from_an_old_game_joins_the_one_that_is_being_played(app):
    first = await app.games.import_record(HOST, WON)
    ticket = await app.seats.offer(HOST, first.id, "blue")
    await app.seats.claim(GUEST, first.id, ticket)
    second = (await app.games.rematch(HOST, first.id)).rematch
    await finish_together(app, second)
    third = (await app.games.rematch(HOST, second)).rematch
    assert await app.seats.invitation(GUEST, first.id, ticket) == Invitation("blue", "mine", third)
    assert (await app.games.rematch(GUEST, first.id)).rematch == third

    await finish_together(app, third)
    fourth = (await app.games.rematch(GUEST, first.id)).rematch
    assert ((await app.games.rematch(HOST, third)).rematch, len(await listed_ids(app, HOST))) == (fourth, 4)


async def test_a_seat_offered_at_the_ending_holds_in_the_rematches(app):
    first = await app.games.import_record(HOST, WON)
    early = await app.seats.offer(HOST, first.id, "blue")
    second = await finish(
        app, HOST, await app.games.view(HOST, (await app.games.rematch(HOST, first.id)).rematch)
    )
    third = (await app.games.rematch(HOST, second.id)).rematch
    late = await app.seats.offer(HOST, second.id, "red")
    assert await app.seats.offers(HOST, third) == {"blue": early, "red": late}
    for device, game_id, ticket, mine in ((GUEST, first.id, early, 1), (STRANGER, second.id, late, 0)):
        taken = await app.seats.claim(device, game_id, ticket)
        assert (taken.id, taken.seats[mine].mine) == (third, True)
    with refused("bad-ticket"):
        await app.seats.claim(STRANGER, first.id, early)


async def test_putting_the_marbles_right_takes_every_device_along(app):
    wrong = await seat(app, await app.games.start(HOST, PEOPLE), "blue")
    record = b"Players: blue red\nStart: red 0 3, blue 0 4"
    with refused("not-starter"):
        await app.games.correct(GUEST, wrong.id, record)
    right = await app.games.correct(HOST, wrong.id, record)
    assert (await app.games.view(GUEST, wrong.id)).replaced
    followed = await app.games.latest(GUEST, wrong.id)
    assert (followed.id, followed.can_roll, followed.seats[0].marbles) == (right.id, True, (0, 4))
    assert right.id in await listed_ids(app, GUEST)

    await app.games.delete(HOST, right.id)
    assert not (await step(app, HOST, await app.games.latest(HOST, wrong.id))).replaced


async def test_taking_back_ones_own_request_to_undo_is_no_refusal(app):
    game = await seat(app, await app.games.import_record(HOST, b"Players: red blue\nred 3 0"), "blue")
    for device, kind in ((HOST, "undo-withdrawn"), (GUEST, "undo-refused")):
        asked = await app.games.act(HOST, game.id, game.seq, UndoRequest())
        game = await app.games.act(device, game.id, asked.seq, UndoAnswer(False))
        assert (game.last.kind, game.undo_request, game.turns) == (kind, None, 1)


@pytest.mark.skipif(sys.platform == "emscripten", reason="a site has no host to hand anything over")
async def test_a_handover_works_once_and_in_time(app, world, clock):
    game = await seat(app, await app.games.start(HOST, PEOPLE), "blue")
    board = await app.boards.save(HOST, "Peak", "short")
    for ticket in ("soon", "late"):
        await world.handovers.offer(
            digest(ticket), Handover([game.id], [board.id]), clock.now, clock.now + 60
        )
    assert (
        await app.seats.handover("soon")
        == await app.seats.claim_handover(GUEST, "soon")
        == HandoverSize(1, 1)
    )
    view = await app.games.view(GUEST, game.id)
    assert (view.starter, [each.mine for each in view.seats]) == (True, [True, True])
    assert (await app.boards.listed(GUEST), await listed_ids(app, HOST)) == ([board], [])
    with refused("bad-ticket"):
        await app.seats.claim_handover(HOST, "soon")
    clock.now += 60
    with refused("bad-ticket"):
        await app.seats.claim_handover(HOST, "late")
