import asyncio
from dataclasses import replace

import pytest

from monte_rolla import Record
from monte_rolla.app import game_rooms
from monte_rolla.app.requests.games import Tidied
from monte_rolla.app.stored_types import Entry, StoredGame
from tests.app.asking import Asker
from tests.app.playing import (
    GUEST,
    HOST,
    PEOPLE,
    STRANGER,
    WON,
    finish,
    listed_ids,
    refused,
    seat,
    step,
)

pytestmark = pytest.mark.anyio


async def test_a_game_is_played_stored_exported_and_reviewed(app, world):
    players = [{"colour": "green", "name": "Léa"}, {"colour": "red", "computer": "best"}]
    over = await finish(app, HOST, await app.start_game(HOST, players, "short"))
    assert await Asker(world).view_game(HOST, over.id) == over
    export = await app.export_game(HOST, over.id)
    assert export.name.startswith("monte-rolla-2026-12-2")
    assert Record.parse(export.content.decode()).position.winner == over.winner
    again = await app.import_game(GUEST, export.content)
    assert (again.seats, again.turns) == (over.seats, over.turns)
    history, review = await app.list_turns(HOST, over.id), await app.review_game(HOST, over.id)
    assert list(history.turns[-1].marbles.values()) == [each.marbles for each in over.seats]
    assert (review.exact, len(review.chances), review.players[1].choices) == (True, over.turns + 1, 0)


async def test_of_requests_that_race_one_counts_also_between_two_apps_on_one_store(app, world):
    game, other = await app.start_game(HOST, PEOPLE), Asker(world)
    await other.view_game(HOST, game.id)
    asks = (each.act(HOST, game.id, "roll", 0) for each in (app, other, app, other))
    answers = await asyncio.gather(*asks, return_exceptions=True)
    assert sorted(getattr(answer, "code", "") for answer in answers) == ["", "stale", "stale", "stale"]
    assert await app.view_game(HOST, game.id) == await other.view_game(HOST, game.id)


async def test_a_refused_request_stores_nothing(app, world):
    game = await app.start_game(HOST, PEOPLE)
    for device, fields, code in (
        (HOST, {"kind": "move", "origin": 0}, "must-roll"),
        (HOST, {"kind": "roll", "face": 6}, "wrong-die"),
        (HOST, {"kind": "undo"}, "nothing-to-undo"),
        (GUEST, {"kind": "roll"}, "watching"),
        (HOST, {"kind": "move"}, "bad-request"),
        (HOST, {"kind": "roll", "origin": 0}, "bad-request"),
        (HOST, {"kind": "undo", "face": 1}, "bad-request"),
    ):
        with refused(code):
            await app.act(device, game.id, seq=0, **fields)
    assert (await world.games.load(game.id)).actions == []


async def test_an_undo_and_a_hint(app):
    rolled = await app.import_game(HOST, b"Players: red blue\nStart: red 1 20\nred 2")
    moved = await step(app, HOST, rolled)
    with refused("stale"):
        await app.give_hint(HOST, rolled.id, rolled.seq)
    undone = await app.act(HOST, moved.id, "undo", moved.seq)
    assert (undone.moves, (await app.give_hint(HOST, undone.id, undone.seq)).reason) == (
        rolled.moves,
        "avoids-wave",
    )


async def test_a_listener_hears_each_change_and_the_end(app):
    game = await app.start_game(HOST, PEOPLE)
    watching = app.watch_game(GUEST, game.id)
    first, rolled = await anext(watching), await step(app, HOST, game)
    with refused("not-starter"):
        await app.delete_game(GUEST, game.id)
    await app.delete_game(HOST, game.id)
    second = await anext(watching)
    assert (first.seq, second.dice, second.watching) == (0, rolled.dice, True)
    with refused("no-such-game"):
        await anext(watching)
    with refused("no-such-game"):
        await app.view_game(HOST, game.id)


async def test_a_listener_that_never_reads_is_cut_off(app):
    game = await app.start_game(HOST, PEOPLE)
    async with app.rooms.listening(GUEST, game.id) as listener:
        for _ in range(70):
            game = await step(app, HOST, game)
        heard = [listener.outbox.get_nowait() for _ in range(listener.outbox.qsize())]
    assert (len(heard), heard[-1]) == (65, "behind")


async def test_a_log_that_has_been_put_back_is_noticed(app, world):
    early = await step(app, HOST, await app.start_game(HOST, PEOPLE))
    backup = await world.games.load(early.id)
    late = await step(app, HOST, await step(app, HOST, early))
    await world.games.delete(early.id)
    await world.games.create(backup)
    with refused("stale"):
        await step(app, HOST, late)
    assert await app.view_game(HOST, early.id) == early


async def test_a_damaged_game_is_listed_as_such_and_can_be_deleted(app, world):
    await world.games.create(StoredGame("g", "{}", HOST.id))
    assert await world.games.append(Entry("g", 1, "nonsense"))
    with refused("game-damaged"):
        await app.view_game(HOST, "g")
    assert [game.view for game in (await app.list_games(HOST)).games] == [None]
    await app.delete_game(HOST, "g")
    assert await listed_ids(app, HOST) == []


async def test_play_again_joins_the_rematch_until_that_is_deleted_or_over(app):
    game = await app.import_game(HOST, WON)

    async def rematch():
        return await app.view_game(HOST, (await app.rematch(HOST, game.id)).rematch)

    first = await rematch()
    assert await rematch() == first
    await app.delete_game(HOST, first.id)
    await finish(app, HOST, await rematch())
    assert (await rematch()).turns == 0


async def test_games_are_listed_latest_first_in_pages_past_seats_that_were_taken_back(app, clock):
    own = []
    for number in range(27):
        clock.now += 1
        game = await app.start_game(GUEST if number < 13 else HOST, PEOPLE)
        if number < 13:
            own.insert(0, game.id)
        else:
            await seat(app, game, "blue")
            await app.change_seat(HOST, game.id, "blue", None)
    first = await app.list_games(GUEST)
    second = await app.list_games(GUEST, first.next)
    assert ([game.id for game in first.games + second.games], len(second.games), second.next) == (
        own,
        1,
        None,
    )


async def test_games_expire_from_their_last_action(app, clock):
    _, resumed = [await app.start_game(HOST, PEOPLE) for _ in range(2)]
    clock.now += 40 * 86_400
    await step(app, HOST, resumed)
    await app.rooms.expire(30)
    assert await listed_ids(app, HOST) == [resumed.id]


async def test_the_number_of_games_is_limited(world):
    app = Asker(replace(world, max_games=1))
    await app.start_game(HOST, PEOPLE)
    with refused("too-many-games"):
        await app.start_game(GUEST, PEOPLE)


async def test_a_rematch_keeps_head_starts_and_lets_any_player_begin(app, world):
    players = [{"colour": "red"}, {"colour": "blue", "computer": "greedy"}]
    found = await app.find_head_start(HOST, players, "waterfall", helped=["red"])
    players[0] = {"colour": "red", "head_start": found.marbles["red"]}
    over = await finish(app, HOST, await app.start_game(HOST, players, "waterfall"))
    with refused("no-such-seat"):
        await app.rematch(HOST, over.id, "green")
    again = await app.view_game(HOST, (await Asker(world).rematch(HOST, over.id, "blue")).rematch)
    assert [(each.colour, each.marbles) for each in again.seats] == [
        ("blue", (0, 0)),
        ("red", tuple(found.marbles["red"])),
    ]
    with refused("bad-start"):
        await app.start_game(HOST, [{"colour": "red", "head_start": (0, 7)}, players[1]], "waterfall")
    with refused("bad-request"):
        await app.find_head_start(HOST, players, helped=["blue"])


async def test_play_takes_the_place_of_a_last_game_in_which_nothing_was_done(app, clock):
    async def play(players=PEOPLE):
        clock.now += 1
        return await app.start_game(HOST, players, reuse=True)

    first = await play()
    assert (await play()).id == first.id
    other = await play(PEOPLE[::-1])
    assert await listed_ids(app, HOST) == [other.id]
    async with app.rooms.listening(STRANGER, other.id):
        begun = await step(app, HOST, await play())
    clock.now += 1
    entered = await app.import_game(HOST, b"Players: red blue\nStart: red 0 3")
    last = await play()
    assert await listed_ids(app, HOST) == [last.id, entered.id, begun.id, other.id]
    assert (await app.start_game(HOST, PEOPLE)).id != last.id


async def test_finished_games_are_deleted_by_age_and_no_others(app, clock):
    old = [await app.import_game(HOST, WON) for _ in range(13)]
    await seat(app, old[0], "blue")
    kept = [await step(app, HOST, await app.start_game(HOST, PEOPLE))]
    clock.now += 86_400
    kept.append(await app.import_game(HOST, WON))
    clock.now += 29 * 86_400
    assert [count async for count in app.delete_finished(GUEST, 0)][-1] == Tidied(0, 0)
    counts = [count async for count in app.delete_finished(HOST, 30)]
    assert ([count.unseen for count in counts], counts[-1].deleted) == ([14, 2, 0], 13)
    assert await listed_ids(app, HOST) == [game.id for game in reversed(kept)]


async def test_the_list_tells_of_the_limit_well_before_it_is_met(app, monkeypatch):
    assert game_rooms.GAMES_A_DEVICE == 10_000
    monkeypatch.setattr(game_rooms, "GAMES_A_DEVICE", 10)
    for room in (*[None] * 7, 2, 1, 0):
        await app.start_game(HOST, PEOPLE)
        assert (await app.list_games(HOST)).room == room
    assert (await app.list_games(GUEST)).room is None
