"""`monte_rolla` and `app` need nothing installed, so that they can run inside a browser."""

import os
import subprocess
import sys

from tests.games import ROOT

USE_EVERYTHING = """
import asyncio, importlib.util
from monte_rolla import Position, Record, analyse
from monte_rolla.app.devices import Device
from tests.app.asking import Asker
from tests.app.memory import memory_world

async def main():
    app, me = Asker(memory_world()), Device("me")
    await app.save_board(me, "mine", (await app.invent_board(me, "short")).line)
    seats = [{"colour": "red", "computer": "best"}, {"colour": "blue", "computer": "careful"}]
    view = await app.start_game(me, seats, "short")
    while not view.winner:
        await app.give_hint(me, view.id, view.seq)
        view = await app.act(me, view.id, "advance", view.seq)
    print(
        Record.parse((await app.export_game(me, view.id)).content.decode()).position.winner == view.winner,
        (await app.review_game(me, view.id)).exact, len((await app.list_games(me)).games),
        (await app.draw_scene(me, "short")).svg[:4], len(await app.read_lesson(me)),
        (await app.read_words(me, "fr"))["start"], (await app.read_catalogue(me)).boards[0],
        analyse(Position.start("red blue")).exact, importlib.util.find_spec("platformdirs"),
    )

asyncio.run(main())
"""


def test_the_library_and_the_app_work_with_the_standard_library_alone():
    environment = {name: value for name, value in os.environ.items() if name != "MONTE_ROLLA_HOME"}
    environment["PYTHONPATH"] = os.pathsep.join(map(str, (ROOT / "src", ROOT)))
    printed = subprocess.check_output(
        [sys.executable, "-S", "-c", USE_EVERYTHING], env=environment, text=True
    )
    assert printed == "True True 1 <svg 11 Jouer standard True None\n"
