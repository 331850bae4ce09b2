"""Boards, positions and whole games for tests."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

from monte_rolla import Board, Position, Record, Rules
from monte_rolla.rules import COLOURS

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


rule_sets = st.builds(Rules, st.booleans(), st.booleans())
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
