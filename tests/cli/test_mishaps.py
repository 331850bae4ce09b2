"""A slip, a full disk or a closed stream costs nothing, and shows no traceback."""

import os
import sys

import pytest

from harness.servers import COMMAND
from monte_rolla import Record
from monte_rolla.storage.database import Database

posix = pytest.mark.skipif(sys.platform != "linux", reason="it uses a shell and Linux's devices")


def shell(redirection):
    return ("sh", "-c", f'"$@" {redirection}', "sh", *COMMAND)


@pytest.mark.parametrize("command", ["board draw", "board print --board short", "solve --board short"])
def test_no_command_writes_over_the_database_or_another_kind_of_file(cli, home, tmp_path, command):
    Database().close()
    (tmp_path / "game.txt").write_text("Players: red blue")
    for path in (home / "games.sqlite", tmp_path / "game.txt"):
        before = path.read_bytes()
        assert "choose another name" in cli(*command.split(), "-o", path, status=1).stderr
        assert path.read_bytes() == before


def test_a_picture_replaces_a_picture_and_never_the_databases_log(cli, home, tmp_path):
    Database().close()
    cli("board", "draw", "-o", home / "games.sqlite-wal", status=1)
    (tmp_path / "half.svg").write_text("cut sh")
    for name in ("picture", "picture", "half.svg"):
        cli("board", "draw", "--board", "short", "-o", name)
    assert (tmp_path / "half.svg").read_text() == cli("board", "draw", "--board", "short", "-o", "-").stdout


def test_a_game_is_saved_under_an_odd_name_after_names_that_fail(cli, tmp_path):
    names = ["a\0b", "x" * 5000, "none/a.txt", "~noor.txt"]
    cli("play", "--players", "person,random,best", "--seed", 1, typed="\n".join(["r", "1", "q", *names, ""]))
    assert len(Record.read(tmp_path / "~noor.txt").turns) == 3
    assert "wins" in cli("play", "--resume", "~noor.txt", typed="r\n1\n" * 600).stdout


@posix
def test_a_game_whose_file_stops_taking_it_can_be_saved_elsewhere(cli, tmp_path):
    (tmp_path / "stick").mkdir()
    typing = "echo r; echo 1; until grep -qs '^red 1 0' stick/g.txt; do sleep 0.1; done; mv stick gone"
    command = ("sh", "-c", f'({typing}; echo r; echo kept.txt) | "$@"', "sh", *COMMAND)
    flags = ("--players", "person,person", "--seed", 1, "--save", "stick/g.txt")
    assert "cannot write" in cli("play", *flags, status=1, command=command).stderr
    assert str(Record.read(tmp_path / "kept.txt").turns[0]) == "red 1 0-1"


@posix
@pytest.mark.parametrize("command", ["replay a.txt", "replay a.txt --json", "board draw -o -", "--version"])
def test_a_full_output_is_named(cli, tmp_path, command):
    (tmp_path / "a.txt").write_text("Players: red blue\nred 3 0")
    message = cli(*command.split(), status=1, command=shell(">/dev/full")).stderr
    assert message == f"Error: cannot use the input or output: {os.strerror(28)}\n"


@posix
@pytest.mark.parametrize("closed", ["<&-", ">&-", "<&- >&- 2>&-"])
def test_play_stops_at_a_closed_stream(cli, closed):
    assert cli("play", command=shell(closed)).stderr == ""


@posix
@pytest.mark.parametrize("module", ["typer", "monte_rolla.storage.database"])
def test_ctrl_c_while_the_program_loads_or_works_is_quiet(cli, module):
    script = f"""import signal, sys
sys.addaudithook(lambda e, args: e == "import" and args[0] == "{module}" and signal.raise_signal(2))
from monte_rolla.cli import main
main()"""
    assert cli("saved", status=130, command=(sys.executable, "-c", script)).stderr.strip() == ""
