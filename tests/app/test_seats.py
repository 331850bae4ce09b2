import asyncio
import sys

import pytest

from monte_rolla.app import rooms
from monte_rolla.app.seats import HandoverSize, Invitation
from monte_rolla.app.stored import Handover
from monte_rolla.play.referee import digest
from monte_rolla.play.requests import UndoAnswer, UndoRequest
from tests.app.playing import GUEST, HOST, PEOPLE, STRANGER, WON, listed_ids, refused, seat, step

pytestmark = pytest.mark.anyio


async def test_a_seat_is_offered_claimed_once_played_and_left(app):
    game = await app.games.start(HOST, PEOPLE)
    ticket = await app.seats.offer(HOST, game.id, "red")
    assert (await app.seats.offers(HOST, game.id), await app.seats.offers(GUEST, game.id)) == (
        {"red": ticket},
        {},
    )
    assert await app.seats.invitation(STRANGER, game.id, ticket) == Invitation("red", "open")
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
