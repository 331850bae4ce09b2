"""Devices play, win shells, save and load in any order: on two servers, by the page and by `restore`."""

import asyncio
import json
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, rule

from monte_rolla import MonteRollaError
from monte_rolla.app import game_rooms
from monte_rolla.app.devices import Device
from monte_rolla.app.game_ids import kin_of
from monte_rolla.play.die import Die
from tests.app.asking import Asker
from tests.app.memory import memory_world
from tests.app.playing import load, prizes_of, saved, step

LIMIT = 7
DEVICES = [Device("a", is_local=True), Device("b")]
BROWSERS = st.tuples(st.integers(0, 1), st.sampled_from(DEVICES))
CHILDREN = ["lea", "noor", "tom"]
ONE_STEP = {"which-1": {"face": 3, "origin": 17}, "sweep-1": {"face": 1, "origin": 14}}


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
        # The model: each browser's children, the endings that each has won, and those that were undone.
        self.known, self.won, self.undone = defaultdict(set), defaultdict(set), defaultdict(set)
        self.solved, self.in_file = defaultdict(set), {}

    @property
    def models(self):
        return self.known, self.won, self.undone, self.solved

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

    @rule(at=BROWSERS, board=st.sampled_from(["short", "standard"]), pair=st.permutations(CHILDREN))
    def start(self, at, board, pair):
        for child in pair[:2]:
            self.wait(self.apps[at[0]].add_child(at[1], child, 0))
            self.known[at].add(child)
        seats = [{"colour": "red", "child": pair[0]}, {"colour": "blue", "child": pair[1]}]
        self.attempt(self.apps[at[0]].start_game(at[1], seats, board))

    def ending_of(self, at, view):
        stored = self.wait(self.apps[at[0]].app.world.games.load(view.id))
        return kin_of(view.id), *(body for body in stored.actions if json.loads(body)["kind"] in PLAY)

    def children_in(self, at, view):
        return {each.child for each in self.wait(self.apps[at[0]].seat_children(at[1], view.id, [])).seats}

    @invariant()
    def each_child_has_exactly_her_own_shells(self):
        for at in product((0, 1), DEVICES):
            kept = [child for child, ending in self.won[at] if ending not in self.undone[at]]
            prizes = self.wait(prizes_of(self.apps[at[0]], at[1]))
            assert prizes == {child: (kept.count(child), []) for child in self.known[at]}

    @rule(at=BROWSERS, child=st.sampled_from(CHILDREN), puzzle=st.sampled_from(list(ONE_STEP)))
    def solve(self, at, child, puzzle):
        self.wait(self.apps[at[0]].play_puzzle(at[1], puzzle, [ONE_STEP[puzzle]], child))
        self.solved[at] |= {(child, puzzle)} if child in self.known[at] else set()

    @invariant()
    def each_child_has_exactly_her_own_pearls(self):
        for at in product((0, 1), DEVICES):
            children = self.wait(self.apps[at[0]].list_children(at[1])).children
            assert {(child.id, each) for child in children for each in child.puzzles} == self.solved[at]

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
            ending = self.ending_of(at, view)
            if self.attempt(app.act(device, view.id, "undo", view.seq)) and view.winner:
                self.undone[at].add(ending)
        elif what == "again":
            self.attempt(app.rematch(device, view.id))
        elif what == "delete":
            self.wait(app.delete_game(device, view.id))
        elif not view.winner:
            for _ in range(what):
                view = view if view.winner else self.wait(step(app, device, view))
            if view.winner:
                children = self.children_in(at, view)
                assert len(children) == 2
                self.won[at] |= {(child, self.ending_of(at, view)) for child in children}

    @rule(target=files, at=BROWSERS)
    def save(self, at):
        backup = self.wait(saved(self.apps[at[0]], at[1]))
        again = self.wait(load(self.apps[at[0]], at[1], backup))
        assert (again.games, again.boards, again.damaged, again.causes) == (0, 0, 0, {})
        self.in_file[backup] = [set(each[at]) for each in self.models]
        return backup

    @rule(at=BROWSERS, backup=files)
    def load_a_file(self, at, backup):
        self.take_in(at[0], at[1], [at[1]], backup)

    @rule(server=st.integers(0, 1), backup=files)
    def restore(self, server, backup):
        self.take_in(server, None, DEVICES, backup)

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
        for model, part in zip(self.models, self.in_file[backup], strict=True):
            model[server, device or DEVICES[0]] |= part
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
