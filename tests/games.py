"""Boards, positions and whole games for tests."""

import json
import random
import sys
from pathlib import Path

from hypothesis import strategies as st

from monte_rolla import Board, Position, Record, Rules
from monte_rolla.rules import COLOURS
from monte_rolla.rules.options import OPTIONS

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
CASES = [json.loads(line) for line in (FIXTURES / "cases.jsonl").read_text("utf-8").splitlines()]


def _at_most_six_waves(slope):
    *first, rest = slope.split("~", 6)
    return "~".join([*first, rest.replace("~", "o")])


def boards(longest=30):
    alphabets = st.sampled_from([".2o~", "......2o~", ".o", ".2", "2~o"])
    slopes = st.tuples(alphabets, st.integers(4, longest)).flatmap(
        lambda pick: st.lists(st.sampled_from(pick[0]), min_size=pick[1], max_size=pick[1])
    )
    lines = st.lists(slopes.map("".join).map(_at_most_six_waves), min_size=4, max_size=4)
    return lines.map("/".join).map(Board)


rule_sets = st.builds(Rules, *[st.booleans()] * len(OPTIONS))
player_lists = st.permutations(COLOURS).flatmap(lambda c: st.sampled_from([c[:2], c[:3], c[:4]]))
starts = st.builds(Position.start, player_lists, boards(), rule_sets)


def random_game(start, seed, most_turns=150):
    chance, record = random.Random(seed), Record(start)
    while record.position.winner is None and len(record.turns) < most_turns:
        position = record.position
        if position.can_roll and (not position.can_move or chance.random() < 0.5):
            record.roll(chance.randint(1, 6))
        else:
            record.play(chance.choice(position.legal_moves()))
    return record


def rolled(start, *dice, rules="none", board="standard"):
    """A position from text like 'red 0 7, blue 0 9', with dice on the table."""
    players = " ".join(part.split()[0] for part in start.split(","))
    position = Record.parse(f"Players: {players}\nBoard: {board}\nRules: {rules}\nStart: {start}").position
    for face in dice:
        position = position.roll(face)
    return position


def without(*modules):
    """The command, as it runs where these modules are not installed."""
    hide = f"import sys; sys.modules.update(dict.fromkeys({modules!r}))"
    return (sys.executable, "-c", f"{hide}; from monte_rolla.cli import main; main()")


def one_step(position, chance_to_roll):
    """The mover's chance by `Position` alone, given each next player's chance before their roll."""

    def moving(move):
        after = position.play(move)[0]
        return after.winner == position.to_move if after.winner else 1 - chance_to_roll(after)

    options = [moving(move) for move in position.legal_moves()]
    if position.can_roll:
        # Twelve sixes in a row are too rare to tell.
        faces = range(1, 7 if len(position.dice) < 12 else 6)
        options.append(sum(one_step(position.roll(face), chance_to_roll) for face in faces) / len(faces))
    return max(options)
