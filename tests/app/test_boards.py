import pytest

from monte_rolla.app import boards
from tests.app.playing import GUEST, HOST, refused

pytestmark = pytest.mark.anyio


async def test_boards_belong_to_their_device_and_the_latest_comes_first(app, clock):
    first = await app.boards.save(HOST, " Léa's\nhill ", "…o/…./…./….")
    assert (first.name, first.line) == ("Léa's hill", "...o/..../..../....")
    clock.now += 1
    second = await app.boards.save(HOST, "Peak", "short")
    with refused("no-such-board"):
        await app.boards.change(GUEST, first.id, "taken", "short")
    await app.boards.delete(GUEST, first.id)
    assert (await app.boards.listed(HOST), await app.boards.listed(GUEST)) == ([second, first], [])
    clock.now += 1
    changed = await app.boards.change(HOST, first.id, "New", "standard")
    assert await app.boards.listed(HOST) == [changed, second]
    await app.boards.delete(HOST, second.id)
    assert await app.boards.listed(HOST) == [changed]


async def test_a_board_needs_a_name_a_line_and_room(app):
    for name, line, code in (
        (" ", "short", "bad-request"),
        ("n" * 61, "short", "bad-request"),
        ("n", "./.", "bad-board"),
    ):
        with refused(code):
            await app.boards.save(HOST, name, line)
    for number in range(boards.BOARDS_A_DEVICE):
        last = await app.boards.save(HOST, f"hill {number}", "short")
    # As after a lost reply.
    assert await app.boards.save(HOST, f" {last.name}", "short") == last
    with refused("too-many-boards"):
        await app.boards.save(HOST, "one more", "short")
