import pytest

from monte_rolla.rules import NAMED_BOARDS
from tests.app.playing import HOST, refused

pytestmark = pytest.mark.anyio


async def test_the_page_is_told_of_itself(app):
    assert (await app.read_catalogue(HOST)).lines == NAMED_BOARDS
    assert ((await app.list_languages(HOST))["fr"], (await app.read_words(HOST, "fr"))["start"]) == (
        "Français",
        "Jouer",
    )
    assert [step.topic for step in await app.read_lesson(HOST)][:2] == ["move", "wave"]
    assert (await app.read_script(HOST, "fr")).colours["green"] == "verte"
    link = await app.make_link(HOST, "/editor?board=short")
    assert (link.url, link.qr[:18]) == ("http://tablet.test/editor?board=short", "data:image/svg+xml")
    with refused("bad-request"):
        await app.make_link(HOST, "@other.test")


async def test_a_board_is_read_invented_checked_and_drawn(app):
    line = (await app.read_board(HOST, "…o/…./…./….")).line
    scene = await app.draw_scene(HOST, line)
    assert (line, len(scene.places), (await app.draw_board(HOST, line)).content) == (
        "...o/..../..../....",
        19,
        scene.svg.encode(),
    )
    assert (await app.draw_rule(HOST, "six")).content.startswith(b"<svg")
    assert (await app.check_board(HOST, (await app.invent_board(HOST, "short")).line)).warnings == []


async def test_a_board_is_printed_after_its_notes(app):
    assert (await app.print_notes(HOST, "/".join(["." * 30] * 4), name="山")).caveats == [
        "small-counters",
        "name-left-out",
    ]
    pdf = await app.print_board(HOST, "short", sheet="rules")
    assert (pdf.name, pdf.content[:4]) == ("monte-rolla-rules.pdf", b"%PDF")
