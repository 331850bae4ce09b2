import pytest

from monte_rolla.app import board_ownership
from tests.app.playing import GUEST, HOST, boards_of, refused

pytestmark = pytest.mark.anyio


async def test_boards_belong_to_their_device_and_the_latest_comes_first(app, clock):
    first = await app.save_board(HOST, " Léa's\nhill ", "…o/…./…./….")
    assert (first.name, first.line) == ("Léa's hill", "...o/..../..../....")
    clock.now += 1
    second = await app.save_board(HOST, "Peak", "short")
    with refused("no-such-board"):
        await app.change_board(GUEST, first.id, "taken", "short")
    await app.delete_board(GUEST, first.id)
    assert (await boards_of(app, HOST), await boards_of(app, GUEST)) == ([second, first], [])
    clock.now += 1
    changed = await app.change_board(HOST, first.id, "New", "standard")
    assert await boards_of(app, HOST) == [changed, second]
    await app.delete_board(HOST, second.id)
    assert await boards_of(app, HOST) == [changed]


async def test_a_board_needs_a_name_a_line_and_room(app):
    for name, line, code in (
        (" ", "short", "bad-request"),
        ("n" * 61, "short", "bad-request"),
        ("n", "./.", "bad-board"),
    ):
        with refused(code):
            await app.save_board(HOST, name, line)
    for number in range(board_ownership.BOARDS_A_DEVICE):
        last = await app.save_board(HOST, f"hill {number}", "short")
    # As after a lost reply.
    assert await app.save_board(HOST, f" {last.name}", "short") == last
    with refused("too-many-boards"):
        await app.save_board(HOST, "one more", "short")
