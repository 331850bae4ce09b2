"""Playing a puzzle, and the pearl that it is worth."""

import pytest

from tests.app.playing import GUEST, HOST, load, refused, saved

pytestmark = pytest.mark.anyio

SOLUTION = [{"face": 3, "origin": 19}, {"face": 4, "origin": 18}]


async def pearls_of(app, device):
    return {child.id: (child.pearls, child.puzzles) for child in (await app.list_children(device)).children}


async def test_the_trail_is_listed_and_a_chapter_prints(app):
    trail = await app.list_puzzles(HOST)
    assert (len(trail), trail[1].id, trail[1].dice, trail[-1].chapter) == (60, "which-2", (3, 4), 7)
    assert (await app.print_puzzles(HOST, 2)).content[:4] == b"%PDF"


async def test_each_step_offers_the_dice_that_are_left_and_knows_which_moves_are_good(app):
    first = await app.play_puzzle(HOST, "which-2", [])
    assert [(each.face, [move.origin for move in each.moves], each.good) for each in first.choices] == [
        (3, [18, 19], [19]),
        (4, [18, 19], [18]),
    ]
    astray = await app.play_puzzle(HOST, "which-2", [{"face": 4, "origin": 19}])
    assert (astray.outcome, astray.dice, astray.choices[0].good) == ("open", (3,), [])
    lost = await app.play_puzzle(HOST, "which-2", [{"face": 4, "origin": 19}, {"face": 3, "origin": 18}])
    assert (lost.outcome, lost.choices, lost.view.seats[0].marbles) == ("out-of-dice", [], (21, 22))
    assert (await app.play_puzzle(HOST, "spare-1", [{"face": 6, "origin": 14}])).outcome == "rival-home"


async def test_a_solve_is_one_pearl_for_that_child_however_often(app):
    for face, child in enumerate(("lea", "noor")):
        await app.add_child(HOST, child, face)
    await app.play_puzzle(HOST, "which-2", SOLUTION[:1], "noor")
    for device, child in ((HOST, "lea"), (HOST, "lea"), (HOST, None), (HOST, "gone"), (GUEST, "noor")):
        assert (await app.play_puzzle(device, "which-2", SOLUTION, child)).outcome == "solved"
    assert await pearls_of(app, HOST) == {"lea": (1, ["which-2"]), "noor": (0, [])}


async def test_pearls_go_through_a_backup_and_a_join_and_leave_with_their_child(app):
    for device, child in ((HOST, "lea"), (GUEST, "again")):
        await app.add_child(device, child, 0)
        await app.play_puzzle(device, "which-2", SOLUTION, child)
    await app.play_puzzle(GUEST, "which-1", [{"face": 3, "origin": 17}], "again")
    for _ in range(2):
        await load(app, HOST, await saved(app, GUEST))
    await app.join_children(HOST, "lea", "again")
    assert await pearls_of(app, HOST) == {"lea": (2, ["which-1", "which-2"])}
    await app.delete_child(HOST, "lea")
    assert b"which" not in await saved(app, HOST)


async def test_a_made_puzzle_is_played_by_its_id_and_is_worth_a_pearl(app):
    await app.add_child(HOST, "lea", 0)
    made, steps = await app.make_puzzle(HOST, 3, "lea"), []
    while (view := await app.play_puzzle(HOST, made.id, steps, "lea")).choices:
        choice = next(each for each in view.choices if each.good)
        steps.append({"face": choice.face, "origin": choice.good[0]})
    assert (len(steps), await pearls_of(app, HOST)) == (3, {"lea": (1, [])})


async def test_what_is_no_puzzle_or_no_step_is_refused(app):
    for name in ("which-99", "made-j-1200-1"):
        with refused("no-such-puzzle"):
            await app.play_puzzle(HOST, name, [])
    with refused("no-such-die"):
        await app.play_puzzle(HOST, "which-2", SOLUTION[:1] * 2)
