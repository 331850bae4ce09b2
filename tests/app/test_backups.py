import json
from dataclasses import replace

import pytest

from monte_rolla.app import App
from monte_rolla.app.backup_file import BoardLine, BoardRow, GameLine, GameRow, format_backup
from monte_rolla.app.backups import Loaded
from monte_rolla.app.limits import MAX_BACKUP
from tests.app.playing import GUEST, HOST, PEOPLE, STRANGER, listed_ids, refused, seat, step

pytestmark = pytest.mark.anyio

SETUP = {"headers": "Players: red blue", "computers": {}}


async def saved(app, device):
    return (await app.backups.save(device)).text.encode()


def backup_of(*actions, setup=SETUP, game_id="g"):
    line = GameLine(GameRow(game_id, json.dumps(setup), 0, None), [(json.dumps(a), 0) for a in actions], [])
    return b"".join(format_backup([line]))


async def test_the_device_that_loads_a_backup_owns_its_games_seats_and_boards_and_takes_nobodys(app):
    game = await seat(app, await step(app, HOST, await app.games.start(HOST, PEOPLE)), "blue")
    ticket = await app.seats.offer(HOST, game.id, "red")
    board = await app.boards.save(HOST, "Léa's", "short")
    backup = await saved(app, HOST)
    assert await app.backups.load(STRANGER, backup) == Loaded(1, 1, 0, 0)
    assert await app.backups.load(STRANGER, backup) == Loaded(0, 0, 2, 0)

    (copy,) = [each.view for each in (await app.games.listed(STRANGER)).games]
    assert (copy.starter, copy.dice, [each.mine for each in copy.seats]) == (True, game.dice, [True, True])
    assert [(each.name, each.line) for each in await app.boards.listed(STRANGER)] == [("Léa's", board.line)]
    with refused("bad-ticket"):
        await app.seats.claim(GUEST, copy.id, ticket)
    assert (await listed_ids(app, HOST), await app.boards.listed(HOST)) == ([game.id], [board])
    assert (await app.games.view(STRANGER, game.id)).watching
    assert (await app.games.view(GUEST, game.id)).seats[1].mine


async def test_a_backup_brings_a_game_further_never_back_and_keeps_both_ways_of_a_fork(app):
    three, four, move = (
        {"kind": "roll", "face": 3},
        {"kind": "roll", "face": 4},
        {"kind": "move", "origin": 0},
    )
    await app.backups.load(HOST, backup_of(three))
    async with app.games.listen(HOST, "g") as listener:
        assert await app.backups.load(HOST, backup_of(three, move)) == Loaded(1, 0, 0, 0)
        assert [listener.outbox.get_nowait().turns for _ in range(2)] == [0, 1]
    assert await app.backups.load(HOST, backup_of(three)) == Loaded(0, 0, 1, 0)
    assert await app.backups.load(HOST, backup_of(four, move)) == Loaded(1, 0, 0, 0)
    ends = sorted(each.view.seats[0].marbles for each in (await app.games.listed(HOST)).games)
    assert ends == [(0, 3), (0, 4)]


async def test_what_cannot_be_played_is_left_out(app):
    for backup in (
        backup_of({"kind": "move", "origin": 0}),
        backup_of({"kind": "roll", "face": 2.0}),
        backup_of({"kind": "seat", "colour": "green"}),
        backup_of({"kind": "seat", "colour": "red", "computer": "os:system"}),
        backup_of({"kind": "rematch", "game": "../x"}),
        backup_of([]),
        backup_of(setup={**SETUP, "computers": {"red": "wizard"}}),
        backup_of(setup={**SETUP, "headers": 7}),
        backup_of(setup={**SETUP, "real_die": "no"}),
        b"".join(format_backup([BoardLine(BoardRow("b", "", "Hill", "./.", 0))])),
    ):
        assert await app.backups.load(HOST, backup) == Loaded(0, 0, 0, 1)
    assert await app.backups.load(HOST, backup_of(game_id="a/b")) == Loaded(1, 0, 0, 0)
    assert [game_id.isalnum() for game_id in await listed_ids(app, HOST)] == [True]


async def test_a_bad_file_loads_nothing_and_the_limits_hold(app, world):
    for backup, code in (
        (backup_of()[:-9], "backup-damaged"),
        (b"Players: red blue", "not-a-backup"),
        (backup_of().ljust(MAX_BACKUP + 1), "too-large"),
    ):
        with refused(code):
            await app.backups.load(HOST, backup)
    with refused("too-many-games"):
        await App(replace(world, max_games=0)).backups.load(HOST, backup_of())
    assert await listed_ids(app, HOST) == []
    assert (await app.backups.load(HOST, b"\xef\xbb\xbf" + backup_of().replace(b"\n", b"\r\n"))).games == 1
