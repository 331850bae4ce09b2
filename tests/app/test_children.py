"""Children, and the prizes that follow from their games."""

import json
import re
import sys
from dataclasses import asdict

import pytest

from monte_rolla.app import family_merging
from monte_rolla.app.backup_file import FamilyLine
from monte_rolla.app.family_rows import KINDS
from monte_rolla.app.limits import CHILDREN_A_DEVICE
from monte_rolla.app.stored_types import Handover
from monte_rolla.play.permissions import digest
from tests.app.playing import (
    GUEST,
    HOST,
    LOCAL,
    STRANGER,
    WON,
    file_of,
    finish,
    listed_ids,
    load,
    prizes_of,
    refused,
    saved,
    seat,
    step,
)

pytestmark = pytest.mark.anyio

LAST_MOVE = b"Players: red blue\nBoard: short\nX-Blue computer: greedy\nStart: red 33 34\nred 1"
TINY = "..../..../..../...."


async def family(app, device, *ids):
    for face, each in enumerate(ids):
        await app.add_child(device, each, face)


async def opened(app, device, record, **children):
    view = await app.import_game(device, record)
    await app.seat_children(device, view.id, [{"colour": c, "child": child} for c, child in children.items()])
    return view


async def won(app, device, child):
    return await step(app, device, await opened(app, device, LAST_MOVE, red=child))


def seats(**children):
    return [{"colour": colour, "child": child} for colour, child in children.items()]


async def test_a_child_is_added_once_changed_in_parts_and_seen_by_her_device_alone(app):
    await family(app, HOST, "lea", "noor")
    await app.change_child(HOST, "lea", name=" Léa\n", stage="starting")
    await app.change_child(HOST, "lea", helps=["counting"])
    await app.add_child(HOST, "lea", 9)
    lea, noor = (await app.list_children(HOST)).children
    assert (lea.face, lea.name, lea.helps, lea.stage, noor.id) == (0, "Léa", ["counting"], "starting", "noor")
    assert await prizes_of(app, STRANGER) == {}
    with refused("no-such-child"):
        await app.change_child(STRANGER, "lea", name="Mine")
    with refused("bad-request"):
        await app.add_child(HOST, "a/b", 0)


async def test_prizes_go_with_the_child_to_any_animal_and_into_a_rematch(app):
    await family(app, HOST, "lea", "noor")
    await finish(app, HOST, await app.start_game(HOST, seats(red="lea", blue=None), TINY))
    game = await finish(app, HOST, await app.start_game(HOST, seats(green="lea", red="noor"), TINY))
    await finish(app, HOST, await app.view_game(HOST, (await app.rematch(HOST, game.id)).rematch))
    assert await prizes_of(app, HOST) == {"lea": (3, []), "noor": (2, [])}


async def test_an_unplayed_game_is_not_reused_for_other_children(app):
    await family(app, HOST, "lea", "noor")
    first = await app.start_game(HOST, seats(red="lea", blue=None), TINY, reuse=True)
    assert (await app.start_game(HOST, seats(red="lea", blue=None), TINY, reuse=True)).id == first.id
    await finish(app, HOST, await app.start_game(HOST, seats(red="noor", blue=None), TINY, reuse=True))
    assert await prizes_of(app, HOST) == {"lea": (0, []), "noor": (1, [])}


async def test_prizes_follow_an_undo_even_against_an_older_backup_and_outlast_the_game(app, world):
    await family(app, HOST, "lea", "noor")
    record = b"Players: red blue green\nBoard: short\nX-Green computer: best\nX-Real die: yes\n"
    view = await opened(app, HOST, record + b"Start: red 30 34, blue 33 34", red="lea", blue="noor")

    async def turn(view, face):
        return await step(app, HOST, await app.act(HOST, view.id, "roll", view.seq, face=face))

    view = await turn(view, 4)
    assert await prizes_of(app, HOST) == {"lea": (1, ["best"]), "noor": (1, [])}
    before_the_undo = await saved(app, HOST)
    for _ in range(2):
        view = await app.act(HOST, view.id, "undo", view.seq)
    assert await prizes_of(app, HOST) == {"lea": (0, []), "noor": (0, [])}
    await turn(await turn(view, 2), 1)
    await app.delete_game(HOST, view.id)
    assert await world.families.seats_in(view.id) == []
    await load(app, HOST, before_the_undo)
    assert await prizes_of(app, HOST) == {"lea": (1, []), "noor": (1, ["best"])}


async def test_an_imported_game_counts_only_if_it_is_finished_here_and_a_seat_keeps_its_child(app):
    await family(app, HOST, "lea", "noor")
    await opened(app, HOST, WON, red="lea")
    view = await opened(app, HOST, LAST_MOVE, red="lea", blue="noor")
    told = await app.seat_children(HOST, view.id, seats(red="noor"))
    assert list(map(asdict, told.seats)) == seats(red="lea")
    await step(app, HOST, view)
    await won(app, HOST, "lea")
    assert await prizes_of(app, HOST) == {"lea": (2, ["greedy"]), "noor": (0, [])}


async def test_a_guests_device_keeps_its_own_childs_prizes_though_it_never_sees_the_end(app):
    await family(app, HOST, "lea", "noor")
    await family(app, GUEST, "tom")
    await family(app, STRANGER, "eve")
    game = await opened(
        app, HOST, LAST_MOVE.replace(b"X-Blue computer: greedy\n", b""), red="lea", blue="noor"
    )
    game = await seat(app, game, "blue")
    await app.seat_children(GUEST, game.id, seats(red="tom", blue="tom"))
    await app.seat_children(STRANGER, game.id, seats(red="eve"))
    await step(app, HOST, await app.view_game(HOST, game.id))
    assert [await prizes_of(app, device) for device in (HOST, GUEST, STRANGER)] == [
        {"lea": (1, []), "noor": (0, [])},
        {"tom": (1, [])},
        {"eve": (0, [])},
    ]


async def test_ten_and_one_and_one_make_twelve_and_nobody_gets_anothers(app):
    await family(app, HOST, "lea")
    await app.change_child(HOST, "lea", name="Léa", helps=["counting"])
    for _ in range(10):
        await won(app, HOST, "lea")
    await family(app, GUEST, "namesake")
    await app.change_child(GUEST, "namesake", name="Léa")
    assert (await load(app, GUEST, await saved(app, HOST))).children == 1
    await app.change_child(GUEST, "lea", helps=[])
    for device in (HOST, GUEST):
        await won(app, device, "lea")
    for source, target in [(HOST, GUEST), (GUEST, HOST)] * 2:
        await load(app, target, await saved(app, source))
    for device, helps in ((HOST, ["counting"]), (GUEST, [])):
        assert await prizes_of(app, device) == {"lea": (12, ["greedy"]), "namesake": (0, [])}
        assert [c.helps for c in (await app.list_children(device)).children if c.id == "lea"] == [helps]


async def test_an_unfinished_game_travels_with_its_children(app):
    await family(app, HOST, "lea")
    await opened(app, HOST, LAST_MOVE, red="lea")
    await load(app, GUEST, await saved(app, HOST))
    await step(app, GUEST, (await app.list_games(GUEST)).games[0].view)
    await load(app, HOST, await saved(app, GUEST))
    assert await prizes_of(app, HOST) == await prizes_of(app, GUEST) == {"lea": (1, ["greedy"])}


async def test_two_that_are_one_are_joined_here_and_wherever_the_file_goes(app):
    await family(app, HOST, "lea", "again")
    await app.change_child(HOST, "again", name="Léa")
    await won(app, HOST, "again")
    await finish(app, HOST, await app.start_game(HOST, seats(red="lea", blue="again"), TINY))
    apart = await saved(app, HOST)
    await load(app, GUEST, apart)
    await app.join_children(HOST, "lea", "again")
    await load(app, HOST, apart)
    await load(app, GUEST, await saved(app, HOST))
    for device in (HOST, GUEST):
        (child,) = (await app.list_children(device)).children
        assert (child.id, child.name, child.shells, child.medals) == ("lea", "Léa", 2, ["greedy"])


async def test_a_deleted_child_leaves_nothing_and_takes_nothing_of_her_sisters(app):
    await family(app, HOST, "lea", "noor")
    await app.change_child(HOST, "lea", name="Leonie")
    named = [{"colour": "red", "child": "lea", "name": "Leo"}, {"colour": "blue", "child": "noor"}]
    await finish(app, HOST, await app.start_game(HOST, named, TINY))
    await app.import_game(HOST, b"Players: red blue\nRed name: Leonie")
    unnamed = await app.start_game(HOST, seats(red="lea", blue="noor"), TINY)
    for _ in range(2):
        await app.delete_child(HOST, "lea")
    await finish(app, HOST, unnamed)
    assert (await prizes_of(app, HOST), await listed_ids(app, HOST)) == ({"noor": (2, [])}, [unnamed.id])
    assert re.findall(b'"lea"|Leo', await saved(app, HOST)) == []


async def test_the_forty_first_child_is_refused_and_a_load_says_whom_it_left(app, monkeypatch):
    await family(app, GUEST, "tom")
    await won(app, GUEST, "tom")
    for number in range(CHILDREN_A_DEVICE):
        await app.add_child(HOST, f"c{number}", 0)
    with refused("too-many-children"):
        await app.add_child(HOST, "more", 0)
    count = await load(app, HOST, await saved(app, GUEST))
    assert (count.games, count.children, count.children_left, [*count.causes]) == (
        1,
        0,
        1,
        ["too-many-children"],
    )
    await app.delete_child(HOST, "c0")
    with monkeypatch.context() as patched:
        patched.setattr(family_merging, "RESULTS_A_DEVICE", 0)
        assert [*(await load(app, HOST, await saved(app, GUEST))).causes] == ["too-many-results"]
    await load(app, HOST, await saved(app, GUEST))
    assert (await prizes_of(app, HOST))["tom"] == (1, ["greedy"])


async def test_children_lie_under_the_checksum_and_a_malformed_one_is_left_out(app):
    await family(app, HOST, "lea")
    with refused("backup-damaged"):
        await load(app, GUEST, (await saved(app, HOST)).replace(b'"face":0', b'"face":1'))
    count = await load(app, GUEST, file_of(*(FamilyLine(kind, "", {"id": 7}) for kind in KINDS)))
    assert (count.damaged, await prizes_of(app, GUEST)) == (5, {})


async def test_restore_gives_a_pages_children_to_the_servers_own_machine(app):
    await family(app, HOST, "lea")
    await won(app, HOST, "lea")
    await load(app, None, await saved(app, HOST))
    await won(app, LOCAL, "lea")
    await app.change_child(LOCAL, "lea", name="Léa")
    assert (await prizes_of(app, LOCAL), await prizes_of(app, GUEST)) == ({"lea": (2, ["greedy"])}, {})
    await app.delete_child(LOCAL, "lea")
    assert await prizes_of(app, LOCAL) == {}


@pytest.mark.skipif(sys.platform == "emscripten", reason="a site has no host to hand anything over")
async def test_a_hand_over_moves_children_with_their_prizes_and_seats(app, world):
    await family(app, HOST, "lea")
    await won(app, HOST, "lea")
    game = await opened(app, HOST, LAST_MOVE, red="lea")
    await app.play_puzzle(HOST, "which-1", [{"face": 3, "origin": 17}], "lea")
    await world.handovers.offer(digest("secret"), Handover([game.id], [], [HOST.id]), 0, 2**36)
    assert (await app.read_handover(GUEST, "secret")).children == 1
    await app.claim_handover(GUEST, "secret")
    await step(app, GUEST, game)
    assert (await prizes_of(app, GUEST), await prizes_of(app, HOST)) == ({"lea": (2, ["greedy"])}, {})
    assert (await app.list_children(GUEST)).children[0].puzzles == ["which-1"]


def old_backup(games, *members):
    *lines, seal = file_of().splitlines()
    family = {"members": members, "rewarded": list(games)}
    return b"\n".join([*lines, json.dumps(json.loads(seal) | {"family": family}).encode()])


async def shells_by_name(app, device):
    return [(child.name, child.shells) for child in (await app.list_children(device)).children]


async def test_a_family_of_release_1_1_0_comes_through_once_even_a_child_under_a_robot(app):
    lea = {"who": "person", "name": "Léa", "shells": 3, "medals": ["best"], "helps": ["counting"]}
    backup = old_backup(
        "abc", lea, {"who": "computer", "name": "Noor", "shells": 1}, {"helps": ["forced"]}, 7
    )
    for owner, device in ((HOST, HOST), (None, LOCAL)):
        assert [(await load(app, owner, backup)).children for _ in range(2)] == [2, 0]
        first, _ = (await app.list_children(device)).children
        assert (first.medals, first.helps) == (["best"], ["counting"])
        assert await shells_by_name(app, device) == [("Léa", 3), ("Noor", 1)]


@pytest.mark.parametrize(
    ("counts", "shells"),
    [
        ([("abc", 3), ("abcde", 5)], [5]),
        ([("abc", 1), ("abcde", 1)], [1]),
        ([("abcdefghijX", 11), ("abcdefghijY", 11)], [12]),
        ([([f"g{n}" for n in range(5, 65)], 65), ([f"g{n}" for n in range(30)], 30)], [65]),
        ([("abc", 3), ("xyz", 3)], [3, 3]),
        ([("abS", 3), ("Sx", 2)], [2, 3]),
        ([("Sabcd", 5), ("Sxy", 3)], [3, 5]),
        ([("abcdefghijkX", 11), ("abcdefghijkY", 11)], [12]),
    ],
    ids=[
        "later",
        "sat-out",
        "two-tablets",
        "long-after",
        "two-families",
        "host-and-guest",
        "first-shared",
        "sister",
    ],
)
async def test_old_counts_of_one_child_are_not_added_and_those_of_two_are_not_merged(app, counts, shells):
    for device, order in ((HOST, counts), (GUEST, counts[::-1])):
        for games, count in order * 2:
            await load(app, device, old_backup(games, {"shells": count}))
        assert sorted(each for _, each in await shells_by_name(app, device)) == shells


@pytest.mark.parametrize(
    ("other", "shells"),
    [(("xy", 12), 12), (([f"g{n}" for n in range(60)], 75), 75), (("xy", 2), 12)],
    ids=["copied-by-a-file", "long-after", "won-apart"],
)
async def test_joining_two_old_counts_adds_only_what_was_won_apart(app, other, shells):
    for games, count in (("abcdefghij", 10), other):
        await load(app, HOST, old_backup(games, {"name": "Léa", "shells": count}))
    first, second = (await app.list_children(HOST)).children
    assert first.face != second.face
    await app.join_children(HOST, first.id, second.id)
    assert await shells_by_name(app, HOST) == [("Léa", shells)]


async def test_the_browsers_own_old_family_and_its_old_backup_are_one(app):
    old = {"colour": "red", "name": "Léa", "shells": 4, "medals": [], "games": list("abcd")}
    await app.add_child(HOST, "from-the-page", 5, old)
    await load(app, HOST, old_backup("abc", {"name": "Léa", "shells": 3}))
    await won(app, HOST, "from-the-page")
    assert await shells_by_name(app, HOST) == [("Léa", 5)]
