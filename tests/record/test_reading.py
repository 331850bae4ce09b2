import pytest
from hypothesis import given
from hypothesis import strategies as st

from monte_rolla import Record, RecordError
from monte_rolla.record import record as record_module
from tests.games import CASES

CLEAN = """Board: ....~...2.../..../..../...o
Players: red blue green
Rules: own-capture always-reroll
Start: red 0 1, blue 0 2
Red name: Léa
red 6+2 0-8
blue 6+2 0-8 x red
green 6
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_cases(case):
    expect = case["expect"]
    if "line" in expect:
        with pytest.raises(RecordError) as fault:
            Record.parse(case["record"])
        assert fault.value.line == expect["line"]
        return
    record = Record.parse(case["record"])
    position = record.position
    assert {colour: list(pair) for colour, pair in position.marbles.items()} == expect["marbles"]
    assert (position.to_move, position.winner) == (expect["to_move"], expect["winner"])
    assert (len(record.turns), list(position.dice)) == (expect["turns"], expect.get("dice", []))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("red", "RED"),
        ("o\n", "O\n"),
        (" ", " \t "),
        (" ", "\u00a0"),
        (" ", "\u202f"),
        ("+", " + "),
        ("-", " - "),
        ("-", "–"),
        ("-", "—"),
        ("...", "…"),
        ("/", " / "),
        (" x ", " × "),
        (" x ", "×"),
        (":", " :"),
        ("blue 6", "Blue : 6"),
        ("red 6", "red:6"),
        ("red blue green", "red, blue,green"),
        ("capture always", "capture, always"),
        ("0 1, blue", "0, 1 blue"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n"),
        ("6+2", "8"),
        ("0-8\n", "0 # note: lucky\n"),
        ("Board", "# a comment: here\nBoard"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_file_reads_like_a_clean_one(clean, typed, encoding):
    assert clean in CLEAN
    assert str(Record.parse(CLEAN.replace(clean, typed).encode(encoding))) == str(Record.parse(CLEAN))


def test_windows_1252_and_big_endian_utf_16():
    typed = CLEAN.replace("...", "…").replace("0-8", "0–8")
    for data in (typed.encode("cp1252"), ("\ufeff" + typed).encode("utf-16-be")):
        assert str(Record.parse(data)) == str(Record.parse(CLEAN))


@pytest.mark.parametrize("title", ["Sunday", "Red's first game", "Game 3", "2026-12-25", "Redmond cup"])
def test_a_title_is_kept(title):
    assert Record.parse(f"\n{title}\nPlayers: red blue").title == title


P = "Players: red blue\n"


@pytest.mark.parametrize(
    ("text", "code", "line", "cause"),
    [
        (P + "Bord: short", "unknown-header", 2, "did you mean 'Board'"),
        (P + "Red nmae: Léa", "unknown-header", 2, "did you mean 'Red name'"),
        (P + "Red: Léa", "unknown-header", 2, "did you mean"),
        (P + "players: red green", "repeated-header", 2, "line 1"),
        (P + "Green name: Léa", "bad-name", 2, "not playing"),
        (P + "Red name: " + "a" * 101, "name-too-long", 2, "100"),
        (P + "Rules: none own-capture", "bad-rules", 2, "none alone"),
        (P + "Rules: own-captur", "bad-rules", 2, "did you mean"),
        (P + "Future: x\nFormat: 2", "newer-format", 3, "upgrade"),
        (P + "Format: one", "bad-format", 2, "whole number"),
        (P + "Start: red 0 40\nOops: 1\nBoard: short", "bad-start", 2, "no space 40"),
        (P + "Start: red 0 5\nBoard: ./.", "bad-board", 3, "4 slopes"),
        (P + "Start: red 3 3", "bad-start", 2, "cannot hold 2"),
        (P + "Start: red 69 69", "bad-start", 2, "already won"),
        (P + "Start: red 3", "bad-start", 2, "two spaces"),
        (P + "Start: red 1 2, red 3 4", "bad-start", 2, "twice"),
        (P + "Second title", "bad-line", 2, "colon"),
        ("Players: red red", "bad-players", 1, "twice"),
        ("Players: red", "bad-players", 1, "2 to 4"),
        ("Players: red bleu", "unknown-colour", 1, "did you mean 'blue'"),
        ("Board: short", "no-players", None, "Players"),
        ("red 3 0", "no-players", 1, "Players"),
        (P + "rde 3 0", "unknown-colour", 2, "did you mean 'red'"),
        (P + "red 3 0\nNote: late", "late-header", 3, "before the first turn"),
        (P + "red 3\n\nblue 2 0", "unfinished-turn", 2, "last turn"),
        (P + "red 3 7", "no-such-marble", 2, "red has no marble on 7"),
        (P + "red 3 0 x blue", "wrong-victim", 2, "no blue"),
        (P + "red 3 0-0", "wrong-landing", 2, "lands on 3, not 0"),
        (P + "red 0 0", "bad-dice", 2, "not a roll"),
        (P + "red 6+ # oh", "bad-dice", 2, "not a roll"),
        (P + "red 6+7 0", "bad-dice", 2, "1 to 6"),
        (P + "red ３ 0", "bad-turn", 2, "not a turn"),
        (P + "red 3 " + "9" * 5000, "bad-turn", 2, "not a turn"),
        (P + "red " + "6+" * 100 + "1 0", "too-many-dice", 2, "100"),
        (P + "red 999999999 0", "too-many-dice", 2, "100"),
        (P + "Note: a\x0bb\u2028c\nblue 1 0", "wrong-player", 3, "red's turn"),
        (P.encode("utf-16-le"), "not-text", None, "plain text"),
        (b"\xff\xfea", "not-text", None, "UTF-16"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_the_first_fault_has_a_line_a_code_and_a_cause(text, code, line, cause):
    with pytest.raises(RecordError, match=cause) as fault:
        Record.parse(text)
    assert (fault.value.code, fault.value.line) == (code, line)


def test_a_megabyte_of_turns_replays():
    record = Record.parse(P + "red 5 0-5\nblue 5 0-5\n" * 50_000)
    assert len(record.turns) == 100_000


def test_too_many_turns_are_refused(monkeypatch):
    monkeypatch.setattr(record_module, "MAX_TURNS", 3)
    with pytest.raises(RecordError, match="at most 3 turns") as fault:
        Record.parse(P + "red 5 0\nblue 5 0\n" * 2)
    assert fault.value.line == 5


def test_a_huge_file_is_refused_without_reading_it_whole(tmp_path):
    huge = tmp_path / "huge.txt"
    with huge.open("wb") as file:
        file.truncate(1024**4)  # Sparse, and far more than memory could hold.
    with pytest.raises(RecordError, match="at most 4 MiB"):
        Record.read(huge)


@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.text(max_size=5) | st.text("\n:#+-x 06", max_size=5))
def test_damage_gives_a_record_or_a_printable_fault(at, cut, junk):
    try:
        written = str(Record.parse(CLEAN[:at] + junk + CLEAN[at + cut :]))
    except RecordError as fault:
        assert str(fault).isprintable()
    else:
        assert str(Record.parse(written)) == written
