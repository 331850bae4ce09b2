"""`monte_rolla` and all of `app` need nothing installed, so that they can run inside a browser."""

import os
import subprocess
import sys

from tests.games import ROOT

USE_EVERYTHING = """
import asyncio, importlib.util
from monte_rolla import Position, analyse
from monte_rolla.app import App, memory
from monte_rolla.app.devices import Device
from monte_rolla.app.games import NewPlayer
from monte_rolla.app.jobs import InlineJobs
from monte_rolla.app.ports import World
from monte_rolla.play.requests import AdvanceRequest
from monte_rolla.tables import TableFolders

async def main():
    games, boards, me = memory.MemoryGames(), memory.MemoryBoards(), Device("me")
    handovers = memory.MemoryHandovers(games, boards)
    app = App(World(games, boards, handovers, InlineJobs(), TableFolders()))
    line = await app.boards.surprise("short")
    await app.boards.save(me, "mine", line)
    players = [NewPlayer("red", "", "best"), NewPlayer("blue", "", "careful")]
    view = await app.games.start(me, players, "short")
    while not view.winner:
        await app.study.hint(view.id, view.seq)
        view = await app.games.act(me, view.id, view.seq, AdvanceRequest())
    await app.games.import_record(me, (await app.games.export_record(view.id)).text.encode())
    print(
        (await app.study.review(view.id)).exact, len((await app.games.listed(me)).games),
        (await app.pictures.scene("short")).svg[:4], app.pictures.rule("six")[:4], len(app.study.lesson()),
        app.words("fr")["start"], app.catalogue().boards[0], analyse(Position.start("red blue")).exact,
        importlib.util.find_spec("platformdirs"),
    )

asyncio.run(main())
"""


def test_the_library_and_the_app_work_with_the_standard_library_alone():
    environment = {name: value for name, value in os.environ.items() if name != "MONTE_ROLLA_HOME"}
    environment["PYTHONPATH"] = str(ROOT / "src")
    printed = subprocess.check_output(
        [sys.executable, "-S", "-c", USE_EVERYTHING], env=environment, text=True
    )
    assert printed == "True 2 <svg <svg 12 Jouer standard True None\n"
