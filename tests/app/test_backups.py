import json
from dataclasses import replace

import pytest

from monte_rolla.app import game_rooms
from monte_rolla.app.backup_file import BoardLine, BoardRow, GameLine, GameRow
from monte_rolla.app.backup_loading import Loaded
from monte_rolla.app.limits import BOARDS_A_DEVICE
from tests.app.asking import Asker
from tests.app.playing import (
    GUEST,
    HOST,
    LOCAL,
    PEOPLE,
    STRANGER,
    WON,
    boards_of,
    file_of,
    listed_ids,
    load,
    offer,
    refused,
    saved,
    seat,
    step,
)

pytestmark = pytest.mark.anyio

SETUP = {"headers": "Players: red blue", "computers": {}}
THREE, FOUR, MOVE = {"kind": "roll", "face": 3}, {"kind": "roll", "face": 4}, {"kind": "move", "origin": 0}


def game_line(*actions, setup=SETUP, game_id="g"):
    return GameLine(GameRow(game_id, json.dumps(setup), 0, None), [(json.dumps(a), 0) for a in actions], [])


def backup_of(*actions, **more):
    return file_of(game_line(*actions, **more))


def renamed(backup):
    """As release 1.1.0 would have copied its games: under ids that tell nothing."""
    items = [json.loads(line) for line in backup.splitlines()[1:-1]]
    rows = [GameRow(**{**item["game"], "id": item["game"]["id"][::-1]}) for item in items]
    return file_of(*(GameLine(row, item["actions"], []) for row, item in zip(rows, items, strict=True)))


async def played(app, device, steps, view=None):
    view = view or await app.start_game(device, PEOPLE)
    for _ in range(steps):
        view = await step(app, device, view)
    return view


async def test_the_device_that_loads_a_backup_owns_its_games_seats_and_boards_and_takes_nobodys(app):
    game = await seat(app, await played(app, HOST, 1), "blue")
    ticket = await offer(app, game.id, "red")
    board = await app.save_board(HOST, "Léa's", "short")
    backup = await saved(app, HOST)
    assert await load(app, STRANGER, backup) == Loaded(1, 1)
    assert await load(app, STRANGER, backup) == Loaded(kept=2, kept_boards=1)
    assert await load(app, GUEST, backup) == Loaded(boards=1, kept=1)

    (copy,) = [each.view for each in (await app.list_games(STRANGER)).games]
    assert (copy.starter, copy.dice, [each.mine for each in copy.seats]) == (True, game.dice, [True, True])
    assert [(each.name, each.line) for each in await boards_of(app, STRANGER)] == [("Léa's", board.line)]
    with refused("bad-ticket"):
        await app.claim_seat(GUEST, copy.id, ticket)
    assert (await listed_ids(app, HOST), await boards_of(app, HOST)) == ([game.id], [board])
    assert (await app.view_game(STRANGER, game.id)).watching
    assert (await app.view_game(GUEST, game.id)).seats[1].mine

    await app.change_seat(HOST, game.id, "blue", None)
    assert (await load(app, GUEST, backup)).games == 1


async def test_a_backup_brings_a_game_further_never_back_and_keeps_both_ways_of_a_fork(app):
    await load(app, HOST, backup_of(THREE))
    async with app.rooms.listening(HOST, "g") as listener:
        assert await load(app, HOST, backup_of(THREE, MOVE)) == Loaded(1)
        assert [listener.outbox.get_nowait().turns for _ in range(2)] == [0, 1]
    assert await load(app, HOST, backup_of(THREE)) == Loaded(kept=1)
    for owner in (None, HOST):
        assert await load(app, owner, backup_of(FOUR, MOVE)) == Loaded(1)
        assert await load(app, owner, backup_of(FOUR, MOVE)) == Loaded(kept=1)
    ends = sorted(each.view.seats[0].marbles for each in (await app.list_games(HOST)).games)
    assert (ends, len(await listed_ids(app, LOCAL))) == ([(0, 3), (0, 4)], 1)


async def test_games_that_go_back_and_forth_do_not_multiply(app):
    games = [await played(app, HOST, steps) for steps in (0, 0, 0, 1, 2, 2, 5, 9, 40, 40)]
    await load(app, GUEST, await saved(app, HOST))
    there = next(each.view for each in (await app.list_games(GUEST)).games if each.view.seq == 9)
    await played(app, GUEST, 6, there)
    await played(app, HOST, 6, games[7])
    for _ in range(3):
        for source, target in ((GUEST, HOST), (HOST, GUEST)):
            await load(app, target, await saved(app, source))
            assert len(await listed_ids(app, target)) == 11


async def test_a_game_is_known_by_its_content_under_any_id(app):
    for steps in (0, 0, 3):
        await played(app, HOST, steps)
    long = await played(app, HOST, 40)
    earlier = renamed(await saved(app, HOST))
    await played(app, HOST, 4, long)
    later = renamed(await saved(app, HOST))
    assert await load(app, HOST, earlier) == Loaded(kept=4)

    await load(app, GUEST, await saved(app, HOST))
    await load(app, STRANGER, earlier)
    assert await load(app, GUEST, later) == Loaded(kept=4)
    assert await load(app, STRANGER, await saved(app, HOST)) == Loaded(1, kept=3)
    assert sorted(each.view.seq for each in (await app.list_games(STRANGER)).games) == [0, 0, 3, 44]


async def test_another_short_game_is_not_taken_for_the_start_of_a_held_one(app):
    await load(app, HOST, backup_of(THREE, MOVE, FOUR))
    assert await load(app, HOST, backup_of(THREE, game_id="other")) == Loaded(1)
    assert await load(app, HOST, file_of(*(game_line(game_id=name) for name in "xyz"))) == Loaded(3)


async def test_a_robot_that_took_a_seat_travels_with_its_game(app):
    game = await app.change_seat(HOST, (await played(app, HOST, 2)).id, "blue", "greedy")
    await load(app, GUEST, await saved(app, HOST))
    await app.change_seat(HOST, game.id, "blue", None)
    await app.change_seat(HOST, game.id, "red", "random")
    assert await load(app, GUEST, await saved(app, HOST)) == Loaded(1)
    (copy,) = (await app.list_games(GUEST)).games
    assert [each.computer for each in copy.view.seats] == ["random", None]


async def test_a_copys_rematch_is_its_own(app, world):
    game = await app.import_game(HOST, WON)
    theirs = (await app.rematch(HOST, game.id)).rematch
    backup = await saved(app, HOST)
    await load(app, GUEST, backup)
    copy = next(each.view for each in (await app.list_games(GUEST)).games if each.view.winner)
    # Release 1.1.0 left the link in its copies.
    await world.games.create(replace(await world.games.load(game.id), id="old", starter=GUEST.id))
    for game_id in (copy.id, "old"):
        rematch = (await app.rematch(GUEST, game_id)).rematch
        assert (rematch != theirs, (await app.view_game(GUEST, rematch)).starter) == (True, True)


async def test_play_that_does_not_fit_after_a_rematch_comes_as_a_copy(app):
    game = await app.import_game(HOST, WON)
    await load(app, GUEST, await saved(app, HOST))
    await app.rematch(HOST, game.id)
    (copy,) = await listed_ids(app, GUEST)
    await app.act(GUEST, copy, "undo", game.seq)
    assert await load(app, HOST, await saved(app, GUEST)) == Loaded(1)
    assert [each.view is not None for each in (await app.list_games(HOST)).games] == [True] * 3


async def test_a_pages_backup_is_restored_to_the_servers_own_machine(app, world):
    game = await seat(app, await played(app, HOST, 1), "blue")
    board = await app.save_board(HOST, "Léa's", "short")
    backup = await saved(app, HOST)
    assert await load(app, None, backup) == Loaded(kept=2, kept_boards=1)
    await app.delete_game(HOST, game.id)
    await app.delete_board(HOST, board.id)

    assert await load(app, None, backup) == Loaded(1, 1)
    assert [each.mine for each in (await app.view_game(LOCAL, game.id)).seats] == [True, True]
    assert (await boards_of(app, LOCAL), await boards_of(app, STRANGER)) == ([board], [])
    assert (await app.change_board(LOCAL, board.id, "Noor's", "short")).id == board.id
    await app.delete_board(LOCAL, board.id)
    assert await boards_of(app, LOCAL) == []


async def test_what_cannot_be_played_is_left_out_and_named(app):
    for backup in (
        backup_of({"kind": "move", "origin": 0}),
        backup_of({"kind": "roll", "face": 2.0}),
        backup_of({"kind": "roll"}),
        backup_of({"kind": "seat", "colour": "green"}),
        backup_of({"kind": "seat", "colour": "red", "computer": "os:system"}),
        backup_of({"kind": "rematch", "game": "../x"}),
        backup_of([]),
        backup_of(setup={**SETUP, "computers": {"red": "wizard"}}),
        backup_of(setup={**SETUP, "headers": 7}),
        backup_of(setup={**SETUP, "real_die": "no"}),
        file_of(BoardLine(BoardRow("g", "", "Hill", "./.", 0))),
    ):
        for owner in (HOST, None):
            assert await load(app, owner, backup) == Loaded(damaged=1, damaged_ids=["g"])
    assert await load(app, HOST, backup_of(game_id="a/b")) == Loaded(1)
    assert [game_id.isalnum() for game_id in await listed_ids(app, HOST)] == [True]


async def test_a_bad_file_loads_nothing_and_a_resaved_one_loads_whole(app):
    for backup, code in (
        (backup_of()[:-9], "backup-damaged"),
        (backup_of().replace(b"red", b"r\xffd"), "backup-damaged"),
        (b"Players: red blue", "not-a-backup"),
        (b"", "not-a-backup"),
    ):
        with refused(code):
            await load(app, HOST, backup)
    assert await listed_ids(app, HOST) == []
    for owner, line_end in ((HOST, b"\r\n"), (GUEST, b"\r"), (None, b" \n\n")):
        resaved = b"\xef\xbb\xbf" + backup_of(game_id=line_end.hex()).replace(b"\n", line_end)
        assert await load(app, owner, resaved) == Loaded(1)


async def test_a_load_that_meets_a_limit_adds_what_fits_and_counts_what_it_left(app, world, monkeypatch):
    monkeypatch.setattr(game_rooms, "GAMES_A_DEVICE", 55)
    boards = [BoardLine(BoardRow(f"b{n}", "", f"Hill {n}", "short", 0)) for n in range(BOARDS_A_DEVICE + 2)]
    backup = file_of(*(game_line(game_id=f"g{number}") for number in range(120)), *boards)
    counts = [count async for count in app.load_backup(HOST, backup)]
    assert [count.games_left for count in counts[:4]] == [120, 70, 65, 65]
    assert counts[-1] == Loaded(55, BOARDS_A_DEVICE, games_left=65, boards_left=2, causes=counts[-1].causes)
    assert list(counts[-1].causes) == ["too-many-games", "too-many-boards"]

    monkeypatch.setattr(game_rooms, "GAMES_A_DEVICE", 1000)
    full = await load(Asker(replace(world, max_games=100)), HOST, backup)
    assert (full.games, full.games_left, "this server" in full.causes["too-many-games"]) == (45, 20, True)
    assert ((await load(app, HOST, backup)).games, await world.games.count()) == (20, 120)


async def test_two_owners_games_under_one_id_are_both_restored(app, world):
    lines = [GameLine(replace(game_line().game, starter=owner.id), [], []) for owner in (HOST, GUEST)]
    assert await load(app, None, file_of(*lines)) == Loaded(2)
    assert [len(await listed_ids(app, owner)) for owner in (HOST, GUEST)] == [1, 1]


async def test_two_loads_of_one_file_at_once_add_it_once(app, world):
    backup = file_of(*(game_line(THREE, game_id=f"g{number}") for number in range(3)))

    class Overtaken:
        """Between finding what is missing and storing it, the other load runs."""

        async def run(self, queue, job, *arguments):
            if queue == "studies":
                await load(app, HOST, backup)
            return job(*arguments)

    assert await load(Asker(replace(world, jobs=Overtaken())), HOST, backup) == Loaded(kept=3)
    assert await world.games.count() == 3
