import json
import os
import re
import socket
import subprocess
from contextlib import ExitStack, suppress
from xml.etree import ElementTree

import pytest

from harness.devices import Device
from harness.servers import COMMAND, Server, wait_until
from monte_rolla.server.addresses import home_addresses
from monte_rolla.server.settings import DEFAULT_PORT
from tests.games import without


def test_version_and_help(cli):
    assert re.fullmatch(r"monte-rolla \d+\.\d+\.\d+\n", cli("--version").stdout)
    assert all(command in cli("--help").stdout for command in ("serve", "replay", "board"))


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("replay", 2, "FILE"),
        ("simulate --games 0", 2, "games"),
        ("simulate --players best", 1, "2 to 4 players"),
        ("simulate --players best,clever", 1, "'clever' is not a computer player"),
        ("solve --board ./.", 1, "4 slopes"),
        ("solve --board short --output none/t", 1, "cannot write"),
        ("board print --output a.pdf --language xx", 1, "use de, en, fr, nl"),
        ("serve --keep-days 0", 1, "above 0"),
        ("serve --port 0 --database mysql://here", 1, "sqlite:///FILE"),
    ],
)
def test_bad_input_is_1_and_wrong_usage_is_2(cli, arguments, status, cause):
    assert cause in cli(*arguments.split(), status=status).stderr


def test_simulate_gives_one_result_with_and_without_the_extra(cli):
    arguments = (
        "simulate",
        "--players",
        "best,random,greedy",
        "--games",
        30,
        "--seed",
        5,
        "--board",
        "short",
    )
    fast, plain = (
        json.loads(cli(*arguments, "--json", command=c).stdout) for c in (COMMAND, without("numba"))
    )
    assert (fast["engine"], plain["engine"]) == ("numba", "python")
    assert (fast["games"], fast["wins"], fast["turns"]) == (30, plain["wins"], plain["turns"])
    assert "95% interval" in cli(*arguments).stdout


def test_a_solved_board_is_analysed_exactly(cli, tmp_path):
    solved = json.loads(
        cli("solve", "--board", "short", "--rules", "always-reroll,own-capture", "--json").stdout
    )
    (tmp_path / "a.txt").write_text("Players: blue red\nBoard: short\nRules: own-capture always-reroll")
    judged = json.loads(cli("analyse", "a.txt", "--json").stdout)
    assert (solved["positions"], judged["exact"]) == (195_014, True)
    assert judged["win_chance"]["blue"] == pytest.approx(solved["first_player_wins"], abs=2e-5)


def test_solve_says_how_to_get_its_extra(cli):
    assert "pip install '.[solver]'" in cli("solve", status=1, command=without("numba")).stderr


def test_board_commands(cli, tmp_path):
    line = cli("board", "surprise", "--size", "short", "--seed", 1).stdout.strip()
    check = json.loads(cli("board", "check", "--board", line, "--json", command=without("numba")).stdout)
    assert (check["warnings"], [trial["players"] for trial in check["trials"]]) == ([], [2, 3, 4])
    assert "plays well" in cli("board", "check", "--board", line).stdout
    cli("board", "draw", "--board", "short", "--output", "b.svg")
    assert len(ElementTree.parse(tmp_path / "b.svg").findall(".//*[@data-space]")) == 35
    notes = cli("board", "print", "--name", "山", "--output", "b.pdf").stderr.splitlines()
    assert [note[:29] for note in notes] == ["Note: The counters are only 8", "Note: The font lacks some let"]
    assert (tmp_path / "b.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(os.name == "nt", reason="the stand-in browser is a shell script")
def test_the_bare_command_finds_a_free_port_and_opens_a_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}')
    browser.chmod(0o755)
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        process = subprocess.Popen(
            COMMAND, env={**os.environ, "BROWSER": str(browser)}, stdout=subprocess.PIPE, text=True
        )
        stack.callback(process.terminate)
        wait_until(lambda: opened.exists() and opened.read_text(), "the browser")
    printed = process.communicate()[0]
    assert f"Port {DEFAULT_PORT} is taken" in printed
    assert f"ready at {opened.read_text().strip()}" in printed


def test_a_chosen_port_that_is_taken_is_an_error(cli, home):
    with Server(home) as server:
        assert "is taken" in cli("serve", "--port", server.port, status=1).stderr


def test_lan_shows_its_address_and_hands_it_out_in_links(home):
    # It listens everywhere, but is only ever asked on loopback.
    with Server(home, "--lan") as server, Device(server.url) as device:
        wait_until(lambda: "Ctrl+C" in server.log.read_text(), "the announcement")
        link, printed = device.call("GET", "/link?path=/"), server.log.read_text()
    if home_addresses():
        assert link["url"] == f"http://{home_addresses()[0]}:{server.port}/"
        assert link["url"].rstrip("/") in printed
        assert "█" in printed
    else:
        assert (link["reachable"], "on no network" in printed) == (False, True)
