"""A child's own mountain, her hat, and marbles that are dropped into a river."""

import pytest

from tests.app.playing import GUEST, HOST, load, refused, saved

pytestmark = pytest.mark.anyio

FIRST, SECOND, THIRD = "o.../..../..../....", "oo../..../..../....", "ooo./..../..../...."
HOPELESS = "o" * 24 + "~" * 6
STEEP = ".o.o~./.~o.o./..2.o./.~.oo."


async def mountains(app, device):
    return {child.id: child.mountain for child in (await app.list_children(device)).children}


async def boards(app, device):
    return sorted((board.name, board.line) for board in (await app.list_boards(device)).boards)


async def building(app, device, **lines):
    for face, (child, line) in enumerate(lines.items()):
        await app.add_child(device, child, face)
        await app.save_mountain(device, child, "Mine", line)


async def test_it_is_one_saved_board_that_a_grown_up_can_change_and_rename(app):
    await building(app, HOST, lea=FIRST)
    await app.save_mountain(HOST, "lea", "Mine", SECOND)
    (board,) = (await app.list_boards(HOST)).boards
    assert (board.name, board.line) == ("Mine", SECOND)
    await app.change_board(HOST, board.id, "Léa's", THIRD)
    assert await mountains(app, HOST) == {"lea": THIRD}
    await app.save_mountain(HOST, "lea", "Mine", FIRST)
    assert await boards(app, HOST) == [("Léa's", FIRST)]
    with refused("bad-board"):
        await app.save_mountain(HOST, "lea", "Mine", "../..")
    with refused("no-such-child"):
        await app.save_mountain(GUEST, "lea", "Mine", SECOND)


async def test_two_children_with_the_same_mountain_never_change_or_delete_each_others(app):
    await building(app, HOST, lea=FIRST, noor=FIRST, tom=FIRST)
    await app.save_mountain(HOST, "lea", "Mine", SECOND)
    await app.delete_child(HOST, "tom")
    assert await mountains(app, HOST) == {"lea": SECOND, "noor": FIRST}
    await app.delete_child(HOST, "lea")
    assert await boards(app, HOST) == [("Mine", FIRST)]


async def test_it_travels_in_a_backup_with_her_look_and_hat_and_a_second_version_is_kept_beside_it(app):
    await building(app, HOST, lea=FIRST, noor=SECOND)
    await app.change_child(HOST, "lea", hat="pirate", look="winter")
    file = await saved(app, HOST)
    for _ in range(2):
        await load(app, GUEST, file)
    lea, _ = (await app.list_children(GUEST)).children
    assert (lea.hat, lea.look) == ("pirate", "winter")
    assert await mountains(app, GUEST) == {"lea": FIRST, "noor": SECOND}

    await app.save_mountain(GUEST, "lea", "Mine", THIRD)
    await load(app, HOST, await saved(app, GUEST))
    assert await mountains(app, HOST) == {"lea": FIRST, "noor": SECOND}
    assert [line for _, line in await boards(app, HOST)] == [FIRST, SECOND, THIRD]


async def test_a_backup_gives_her_back_a_mountain_that_was_deleted(app):
    await building(app, HOST, lea=FIRST)
    file = await saved(app, HOST)
    await app.delete_board(HOST, (await app.list_boards(HOST)).boards[0].id)
    assert await mountains(app, HOST) == {"lea": None}
    await load(app, HOST, file)
    assert await mountains(app, HOST) == {"lea": FIRST}


async def test_a_full_device_refuses_only_her_first(app, monkeypatch):
    await building(app, HOST, lea=FIRST)
    monkeypatch.setattr("monte_rolla.app.board_ownership.BOARDS_A_DEVICE", 1)
    await app.save_mountain(HOST, "lea", "Mine", SECOND)
    with refused("too-many-boards"):
        await building(app, HOST, noor=THIRD)


@pytest.mark.parametrize(
    ("marbles", "space", "riders", "after"),
    [
        ({"blue": [2, 4]}, 5, ["red 5", "blue 4", "blue 2"], {"red": (0, 0), "blue": (0, 0)}),
        ({"blue": [2, 4]}, 3, ["red 3", "blue 2"], {"red": (0, 0), "blue": (0, 4)}),
        ({"blue": [2, 4]}, 4, ["blue 4", "blue 2"], {"red": (0, 0), "blue": (0, 0)}),
        ({"red": [1, 23], "blue": [0, 22]}, 21, ["blue 21", "red 23"], {"red": (1, 26), "blue": (22, 26)}),
    ],
)
async def test_a_dropped_marble_sweeps_the_stones_below_it_and_nothing_else(
    app, marbles, space, riders, after
):
    drop = await app.drop_marble(HOST, STEEP, marbles, space)
    assert [
        f"{each.colour} {each.space}" for each in drop.events if each.kind in ("fell-in", "swept")
    ] == riders
    assert {colour: drop.after[colour] for colour in after} == after


async def test_no_marble_is_dropped_into_a_basin_or_past_the_sea(app):
    for space in (-1, 0, 13, 26, 99):
        with refused("bad-request"):
            await app.drop_marble(HOST, STEEP, {}, space)


@pytest.mark.parametrize(
    ("board", "slope"),
    [
        (STEEP, None),
        (f"{HOPELESS}/..../{HOPELESS[12:]}/....", 0),
        (f"..../..../{HOPELESS}/....", 2),
    ],
)
async def test_the_slope_to_mend_is_the_climb_that_makes_a_game_drag(app, board, slope):
    assert (await app.find_mending(HOST, board, 4)).slope == slope


async def test_the_gifts_come_in_one_order_from_the_first_game_to_the_sixtieth(app):
    gifts = (await app.read_catalogue(HOST)).gifts
    shells = [gift.shells for gift in gifts]
    assert (len({gift.name for gift in gifts}), shells[0], shells[-1]) == (24, 1, 60)
    assert shells == sorted(set(shells))
