"""Devices play, save and load in any order: on two servers, through the page and through `restore`."""

import asyncio
import json
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, rule

from monte_rolla import MonteRollaError
from monte_rolla.app import game_rooms
from monte_rolla.app.devices import Device
from monte_rolla.play.die import Die
from tests.app.asking import Asker
from tests.app.memory import memory_world
from tests.app.playing import PEOPLE, load, saved, step

LIMIT = 7
BROWSERS = st.tuples(st.integers(0, 1), st.sampled_from([Device("a", is_local=True), Device("b")]))


def new_app(seed):
    return Asker(replace(memory_world(), die=Die(seed)))


def work_in(backup):
    """Each game as its set-up and its play, and each board, read without the product's help."""
    items = [json.loads(line) for line in backup.splitlines()[1:-1]]
    games = [
        (item["game"]["setup"], *(body for body, _ in item["actions"] if json.loads(body)["kind"] in PLAY))
        for item in items
        if "game" in item
    ]
    return games, {(item["board"]["name"], item["board"]["line"]) for item in items if "board" in item}


PLAY = ("roll", "move", "undo")


def missing(games, among):
    return [game for game in games if not any(other[: len(game)] == game for other in among)]


class Devices(RuleBasedStateMachine):
    files = Bundle("files")

    def __init__(self):
        super().__init__()
        self.apps, self.loop = [new_app(1), new_app(2)], asyncio.new_event_loop()
        self.limit = patch.object(game_rooms, "GAMES_A_DEVICE", LIMIT)
        self.limit.start()

    def teardown(self):
        self.limit.stop()
        self.loop.close()

    def wait(self, work):
        return self.loop.run_until_complete(work)

    def attempt(self, work):
        try:
            return self.wait(work)
        except MonteRollaError as error:
            if error.code not in ("too-many-games", "nothing-to-undo", "not-over"):
                raise

    def work_of(self, server, device):
        return work_in(self.wait(saved(self.apps[server], device)))

    @rule(at=BROWSERS, board=st.sampled_from(["short", "standard"]))
    def start(self, at, board):
        self.attempt(self.apps[at[0]].start_game(at[1], PEOPLE, board))

    @rule(at=BROWSERS, name=st.sampled_from("xy"), board=st.sampled_from(["short", "glacier"]))
    def build(self, at, name, board):
        self.wait(self.apps[at[0]].save_board(at[1], name, board))

    @rule(
        at=BROWSERS,
        pick=st.integers(0, LIMIT),
        what=st.sampled_from([1, 2, 40, 400, "undo", "again", "delete"]),
    )
    def play(self, at, pick, what):
        app, device = self.apps[at[0]], at[1]
        # By what they hold, since ids are random.
        views = sorted((each.view for each in self.wait(app.list_games(device)).games), key=lambda v: v.seq)
        if not views:
            return
        view = views[pick % len(views)]
        if what == "undo":
            self.attempt(app.act(device, view.id, "undo", view.seq))
        elif what == "again":
            self.attempt(app.rematch(device, view.id))
        elif what == "delete":
            self.wait(app.delete_game(device, view.id))
        else:
            for _ in range(what):
                view = view if view.winner else self.wait(step(app, device, view))

    @rule(target=files, at=BROWSERS)
    def save(self, at):
        backup = self.wait(saved(self.apps[at[0]], at[1]))
        again = self.wait(load(self.apps[at[0]], at[1], backup))
        assert (again.games, again.boards, again.damaged, again.causes) == (0, 0, 0, {})
        return backup

    @rule(at=BROWSERS, backup=files)
    def load_a_file(self, at, backup):
        self.take_in(at[0], at[1], [at[1]], backup)

    @rule(server=st.integers(0, 1), backup=files)
    def restore(self, server, backup):
        self.take_in(server, None, [Device("a", is_local=True), Device("b")], backup)

    @rule(one=BROWSERS, other=BROWSERS)
    def exchange(self, one, other):
        """Once each has the other's, carrying files to and fro changes nothing."""
        sizes = []
        for source, target in [(one, other), (other, one)] * 3:
            self.load_a_file(target, self.save(source))
            sizes.append([len(self.work_of(*each)[0]) for each in (one, other)])
        assert sizes[1] == sizes[-1]

    def take_in(self, server, device, owners, backup):
        def held():
            work = [self.work_of(server, owner) for owner in owners]
            return [game for games, _ in work for game in games], set().union(*(boards for _, boards in work))

        (games, boards), before = work_in(backup), held()
        count = self.wait(load(self.apps[server], device, backup))
        after = held()
        assert not missing(before[0], after[0])
        assert before[1] | boards == after[1]
        assert len(missing(games, after[0])) <= count.games_left
        assert count.games + count.kept - count.kept_boards + count.games_left == len(games)
        assert len(before[0]) <= len(after[0]) <= len(before[0]) + count.games
        assert bool(count.games_left) == bool(count.causes) <= (len(after[0]) >= LIMIT)
        assert count.damaged == 0

        twice = self.wait(load(self.apps[server], device, backup))
        assert (twice.games, twice.boards) == (0, 0)
        assert (Counter(held()[0]), held()[1]) == (Counter(after[0]), after[1])


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=60, stateful_step_count=25, deadline=None)
