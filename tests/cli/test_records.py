import json

import pytest

from monte_rolla import Record
from tests.games import CASES, without


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_replay_gives_every_worked_case_and_goes_on_after_a_bad_one(cli, tmp_path):
    names = [f"{number}.txt" for number in range(len(CASES))]
    for name, case in zip(names, CASES, strict=True):
        (tmp_path / name).write_bytes(case["record"].encode())
    *replies, missing, folder = lines_of(cli("replay", *names, "none.txt", ".", "--json", status=1))
    for name, case, reply in zip(names, CASES, replies, strict=True):
        assert {"file": name, **case["expect"]}.items() <= reply.items()
        assert ("code" in reply) == ("line" in case["expect"])
    assert (missing["code"], missing["line"], folder["code"]) == ("unreadable", None, "unreadable")


def test_replay_tells_the_story_and_names_stay_text(cli, tmp_path):
    text = "Players: red blue\nRed name: [bold]Léa\x1b[2J\nStart: red 0 16, blue 14 18\nred 2 16"
    (tmp_path / "a.txt").write_text(text, "utf-8")
    story = cli("replay", "a.txt").stdout
    assert (
        "[bold]Léa [2J (red) rolls 2: from 16 to 18; throws blue; blue rolls down to the pond; blue is"
        in story
    )
    assert "Pond (0)  RBB" in story
    assert "\x1b" not in story


def test_analyse_is_exact_only_from_a_table_or_at_the_end_and_needs_no_numba(cli, tmp_path):
    records = [
        "red blue",
        "red blue green",
        "red blue\nRules: own-capture",
        "red blue green\nStart: red 68 69\nred 1 68",
    ]
    for number, text in enumerate(records):
        (tmp_path / str(number)).write_text(f"Players: {text}")
    replies = lines_of(cli("analyse", *"0123", "--json", command=without("numba", "numpy")))
    assert [reply["exact"] for reply in replies] == [True, False, False, True]
    assert replies[0]["win_chance"] == pytest.approx({"red": 0.52068, "blue": 0.47932}, abs=2e-5)
    assert replies[3]["win_chance"] == {"red": 1, "blue": 0, "green": 0}


def test_analyse_reviews_in_words_and_marks_estimates(cli, tmp_path):
    (tmp_path / "a.txt").write_text("Players: red blue green\nStart: red 1 20\nred 2 20\nblue 3")
    report = cli("analyse", "a.txt").stdout
    for expected in (
        "Turning points (estimated)",
        "better  from 1 to 3",
        "Best: from the pond to 3",
        "fair die",
    ):
        assert expected in report
    assert (
        lines_of(cli("analyse", "a.txt", "--json", "--review"))[0]["review"]["turning_points"][0]["turn"] == 1
    )


def test_a_game_in_the_terminal_is_saved_resumed_and_finished(cli, tmp_path):
    cli("play", "--board", "short", "--seed", 1, "--save", "g.txt", typed="r\n1\nnonsense\nr\nq\n")
    stopped = Record.read(tmp_path / "g.txt")
    assert (len(stopped.turns), len(stopped.position.dice)) == (2, 1)
    assert "exists" in cli("play", "--save", "g.txt", status=1).stderr
    assert "wins" in cli("play", "--resume", "g.txt", "--save", "g.txt", typed="1\nr\n" * 400).stdout
    finished = Record.read(tmp_path / "g.txt")
    assert finished.position.winner
    assert (finished.turns[:2], finished.turns[2].dice[0]) == (stopped.turns, stopped.position.dice[0])
