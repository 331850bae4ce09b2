import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from monte_rolla import Move, Position, Record, SetupError
from tests.games import FIXTURES, random_game, rolled, starts


@given(starts, st.integers(), st.booleans())
def test_a_record_survives_writing_and_reading(start, seed, unfinished):
    record = random_game(start, seed)
    if unfinished and record.position.can_roll:
        record.roll(6)
    again = Record.parse(str(record))
    assert (again.start, again.turns, again.position) == (record.start, record.turns, record.position)


def test_format_1_opens_whole_and_is_written_back_unchanged():
    path = FIXTURES / "record-format-1.txt"
    record = Record.read(path)
    assert record.position.marbles == {"red": (0, 12), "blue": (0, 8), "green": (0, 1)}
    assert record.notes == [("Date", "2026-12-25"), ("Note", "one # two"), ("Note", "b"), ("X-Table", "4")]
    assert str(record) == path.read_text("utf-8")


@given(st.text(max_size=60))
@example("Léa\nRules: own-capture\r\x1b[2J\x9b\u2028red 3 0")
def test_users_text_adds_no_line_and_no_control_code(text):
    record = Record(Position.start("red blue"), {"red": text})
    record.notes, record.title = [("Note", text)], text
    written = str(record)
    again = Record.parse(written)
    assert (again.start, again.turns, len(again.notes)) == (record.start, [], 1)
    assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for c in written.replace("\n", ""))
    assert len(written.splitlines()) == written.count("\n")


def test_a_note_cannot_pose_as_another_header():
    record = Record(Position.start("red blue"))
    record.notes.append(("Rules", "own-capture"))
    with pytest.raises(SetupError):
        str(record)


def test_an_unnamed_victim_is_written():
    record = Record(rolled("red 0 1, blue 0 2"))
    record.roll(1)
    record.play(Move(1, 2))
    assert str(record.turns[0]) == "red 1 1-2 x blue"


@pytest.mark.parametrize("title", ["Final: Léa and Noor", "red wins", "# 1", "Board=short", "X-Title: a"])
def test_any_title_comes_back(title):
    record = Record(Position.start("red blue"))
    record.title, record.notes = title, [("X-Title", "a note")]
    again = Record.parse(str(record))
    assert (again.title, again.notes) == (title, record.notes)


def test_numbers_of_other_types_are_kept_as_plain_ones():
    record = Record(Position.start("red blue", marbles={"blue": np.array([7, 2])}))
    record.roll(np.int64(3))
    record.play(Move(0.0, 3.0))
    assert repr((record.position.pairs, record.turns[0].dice)) == "(((0, 3), (2, 7)), (3,))"
    assert str(record).endswith("Start: blue 2 7\n\nred 3 0-3\n")


def test_no_options_are_written_as_none():
    assert "\nRules: none\n" in str(Record(Position.start("red blue")))
