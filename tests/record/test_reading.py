import pytest
from hypothesis import given
from hypothesis import strategies as st

from monte_rolla import Record, RecordError
from monte_rolla.languages import all_words
from monte_rolla.record import record as record_module
from monte_rolla.rules import COLOURS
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
        ("Start: red", "Start: red:"),
        ("\nblue", "\n\ufeff\u200b\nblue"),
        ("green 6", "green 6 # Note: the last"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \n\n"),
        ("6+2", "8"),
        ("0-8\n", "0 # note: lucky\n"),
        ("Board", "# a comment: here\nBoard"),
        ("green 6", "# green 5\ngreen 6"),
        *(("\n", f"\n# a comment{end}") for end in "\v\f\x85\u2028\u2029"),
        *(("\n", end) for end in "\v\f\x85\u2028\u2029"),
        *(("\nblue", f"\n{number}blue") for number in ("2. ", "2) ", "(2) ", "2\t", "2: ", "2 – ", "2.")),
        *(("green", word) for word in ("Vert", "groen", "GRÜN", "gruen", "grun", "gru\u0308n")),
        ("red", "rouge"),
        ("Red name", "Rood name"),
        *(("Players", word) for word in ("Joueurs ", "Spelers", "SPIELER")),
        *(("Board", word) for word in ("Mountain", "Montagne", "Plateau", "Berg")),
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


@pytest.mark.parametrize(
    "title",
    [
        *(
            "Sunday",
            "Red's first game",
            "Game 3",
            "2026-12-25",
            "Redmond cup",
            "Board-game night",
            "Mountain race with Grandma",
            "Montagne du dimanche",
            "Spelers van groep 3",
            "Start-up",
            "Start's over",
            "Start’s over",
            "Too short",
        ),
        *("Rot gegen Blau", "3 red marbles", "Bored on Sunday", "Smart move", "1/2/3/4"),
    ],
)
def test_a_title_is_kept(title):
    assert Record.parse(f"\n{title}\nPlayers: red blue").title == title


P = "Players: red blue\n"


@pytest.mark.parametrize(
    ("line", "header"),
    [
        *((line, "Board") for line in ("Board=short", "Board;short", "Board,short", "Board-short")),
        *((line, "Board") for line in ("Plateau court", "Bord short", "Board：short", '"Board" short')),
        *((line, "Board") for line in ("short", "Course ..~./.o../..../....", "Berg klein")),
        *((line, "Rules") for line in ("Rules=none", "Rule own-capture", "With always-reroll")),
        *(
            (line, "Board")
            for line in ("Boardshort", "Plateau-court", "Plateau très court", "Berg de kleine")
        ),
        *((line, "Board") for line in ("Montagne courte", "Mountain = the little hill")),
        *((line, "Rules") for line in ("Rule own capture", "Regles=calm_waves")),
        ("Start=red 0 14", "Start"),
        ("Strat red 0 14", "Start"),
        ("Red_name=Léa", "Red name"),
        ("Joueurs rouge bleu", "Players"),
    ],
)
def test_a_header_without_its_colon_is_no_title(line, header):
    with pytest.raises(RecordError, match=f"the header {header}, which needs a colon") as fault:
        Record.parse(f"{line}\n{P}")
    assert (fault.value.code, fault.value.line) == ("bad-line", 1)


@pytest.mark.parametrize("language", all_words())
@pytest.mark.parametrize("board", ["standard", "short"])
def test_a_record_may_be_typed_in_the_pages_words(language, board):
    words = all_words()[language]
    colours = [words[f"colour.{colour}"] for colour in COLOURS]
    record = Record.parse(
        f"{words['check.players']} : {' '.join(colours)}\n{words['board']} : {words[f'board.{board}']}\n"
        f"1. {colours[0]} 4 0-4\n2. {colours[1]} 4 0-4 x {colours[0]}"
    )
    assert (record.start.players, record.start.board.name) == (COLOURS, board)
    assert list(map(str, record.turns)) == ["red 4 0-4", "blue 4 0-4 x red"]


def test_a_comment_that_only_mentions_a_colour_hides_no_turn():
    assert Record.parse(P + "# red wins\n# round 1").turns == []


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
        (P + "Start: 3 4", "bad-start", 2, "does not fit a start"),
        (P + "Board: shrot", "bad-board", 2, "did you mean 'short'"),
        (P + "Rules: onw-captrue", "bad-rules", 2, "did you mean 'own-capture'"),
        (P + "Rules: onw-catprue", "bad-rules", 2, "is not a rule; use"),
        (P + "Oops: 1\nRed: 2 3\nFormat: 1", "unknown-header", 2, "Oops"),
        ("red, then blue\n" + P, "no-players", 1, "before its turns"),
        ("Player red blue\n" + P, "bad-line", 1, "the header Players"),
        (P + "Start: red 0 10, blue 11 11\nred 1 10-12 x blue", "wrong-landing", 3, "lands on 11"),
        (P + "Start: red 1 2, red 3 4", "bad-start", 2, "twice"),
        (P + "Second title", "bad-line", 2, "colon"),
        ("Players: red red", "bad-players", 1, "twice"),
        ("Players: red", "bad-players", 1, "2 to 4"),
        ("Players: red bleue", "unknown-colour", 1, "did you mean 'blue'"),
        ("Players: red jaun", "unknown-colour", 1, "did you mean 'jaune'"),
        ("Players: red grey", "unknown-colour", 1, "the colours are"),
        ("Players: red rouge", "bad-players", 1, "red is listed twice"),
        (P + "Start: red 1 2, rouge 3 4", "bad-start", 2, "red is placed twice"),
        (P + "Plataeu: short", "unknown-header", 2, "did you mean 'Plateau'"),
        (P + "Planet: short", "unknown-header", 2, "is not a header; use Players"),
        ("Final: Léa\n" + P, "unknown-header", 1, "A title has no colon"),
        (P + "Joueurs: rouge vert", "repeated-header", 2, "line 1"),
        (P + "red 3 0\nPlateau: petite", "late-header", 3, "before the first turn"),
        (P + "Joueurs 2", "bad-line", 2, "the header Players"),
        (P + "#1 red 4 0-4\n#2 blue 3 0-3", "commented-turns", 2, "starts a comment"),
        ("Format: 1\n" + P + "# 1. rouge 4 0", "commented-turns", 3, "starts a comment"),
        ("1. rouge 4 0-4\n" + P, "no-players", 1, "before its turns"),
        (P + "1. rde 3 0", "unknown-colour", 2, "did you mean 'red'"),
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
        (P + "Note: a\x0b\u2028blue 1 0", "wrong-player", 4, "red's turn"),
        (P.encode("utf-16-le"), "not-text", None, "plain text"),
        (b"red \x81", "not-text", None, "UTF-16"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_the_first_fault_has_a_line_a_code_and_a_cause(text, code, line, cause):
    with pytest.raises(RecordError, match=cause) as fault:
        Record.parse(text)
    assert (fault.value.code, fault.value.line) == (code, line)


def test_what_is_just_within_a_limit_is_read():
    record = Record.parse(f"{P}Red name: {'a' * 100}\nDATE : today\nred {'6+' * 99}1 0")
    assert (len(record.names["red"]), len(record.turns[0].dice), record.notes) == (
        100,
        100,
        [("Date", "today")],
    )


def test_a_missing_file_has_its_code(tmp_path):
    with pytest.raises(RecordError, match="No such file") as fault:
        Record.read(tmp_path / "none.txt")
    assert (fault.value.code, fault.value.line) == ("unreadable", None)


def test_a_megabyte_of_turns_replays():
    record = Record.parse(P + "red 5 0-5\nblue 5 0-5\n" * 50_000)
    assert len(record.turns) == 100_000


def test_too_many_turns_are_refused(monkeypatch):
    monkeypatch.setattr(record_module, "MAX_TURNS", 3)
    with pytest.raises(RecordError, match="at most 3 turns") as fault:
        Record.parse(P + "red 5 0\nblue 5 0\n" * 2)
    assert (fault.value.code, fault.value.line) == ("too-many-turns", 5)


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
