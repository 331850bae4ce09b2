import json
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from monte_rolla import (
    Board,
    MonteRollaError,
    Move,
    Position,
    Record,
    Rules,
    analyse,
    choose,
    simulate,
    solve,
)
from tests.games import ROOT

START = Position.start("red blue")
ROLLED = START.roll(3)


async def awaited(position): ...


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: simulate(choose, 5), "players must be a list"),
        (lambda: simulate(["best", 3], 5), "a player must be a level's name or a function, not the int 3"),
        (lambda: simulate(["best", lambda: None], 5), "a function of one argument"),
        (lambda: simulate(["best", awaited], 5), "not the async function awaited(position)"),
        (lambda: simulate(["best", Move], 5), "not the class Move"),
        (lambda: simulate(["best"] * 2, "5"), "games must be a whole number, not the str '5'"),
        (lambda: simulate(["best"] * 2, 1e3), "games must be a whole number"),
        (lambda: simulate(["best"] * 2, True), "games must be a whole number"),
        (lambda: simulate(["best"] * 2, 5, "short"), "seed must be"),
        (lambda: simulate(["best"] * 2, 5, board=None), "a board must be"),
        (lambda: solve(rules=["own-capture"]), "rules must be"),
        (lambda: analyse(Record(START)), "position must be a Position"),
        (lambda: choose("best", ROLLED), "position must be"),
        (lambda: choose(START, 3), "level must be one of random"),
        (lambda: choose(START, "best", 42), "chance must be a function"),
        (lambda: Position.start(2), "players must be colours"),
        (lambda: Position.start([0, 1]), "a colour must be text"),
        (lambda: Position.start("red blue", Rules()), "a board must be"),
        (lambda: Position.start("red blue", marbles=[(0, 1), (0, 2)]), "marbles must be like"),
        (lambda: Position.start("red blue", marbles={"red": 4}), "red's marbles must be two spaces"),
        (lambda: ROLLED.play((0, 3)), "move must be a Move"),
        (lambda: Record(ROLLED.board), "position must be a Position"),
        (lambda: Record(START, ["Al", "Jo"]), "names must be like"),
        (lambda: Record(START, {"red": 3}), "names must be like"),
        (lambda: simulate({"best": choose, "random": choose}, 5), "players must be a list"),
        (lambda: Position.start("red blue", marbles=np.zeros((2, 2))), "marbles must be like"),
        (lambda: Record(START).play(None), "move must be a Move"),
        (lambda: Record.parse(Path("game.txt")), "Record.read takes a file's name"),
        (lambda: Record.read(b"Players: red blue"), "Record.parse takes its contents"),
        (lambda: Board(None), "line must be text"),
        (lambda: Rules("calm-waves"), "Rules.parse reads names"),
    ],
)
def test_a_wrong_type_fails_at_once_and_says_what_is_wanted(call, cause):
    with pytest.raises(TypeError) as raised:
        call()
    assert isinstance(raised.value, MonteRollaError)
    assert cause in str(raised.value)


def test_a_space_given_as_text_is_not_taken_for_a_missing_marble():
    with pytest.raises(MonteRollaError, match="the str '0': a space is a whole number"):
        ROLLED.find_move("0")


def test_choices_are_the_movers_chance_after_each_move_and_after_rolling():
    six = Position.start("blue red", marbles={"blue": (2, 9), "red": (8, 14)}).roll(6)
    standing = analyse(six)
    assert set(standing.choices) == {None, *six.legal_moves()}
    for move in six.legal_moves():
        assert standing.choices[move] == pytest.approx(
            analyse(six.play(move)[0]).win_chance["blue"], abs=2e-5
        )
    rolled_on = sum(analyse(six.roll(face)).win_chance["blue"] for face in range(1, 7)) / 6
    assert standing.choices[None] == pytest.approx(rolled_on)
    assert next(iter(standing.choices.items())) == (choose(six), standing.win_chance["blue"])
    assert analyse(START).choices == {None: analyse(START).win_chance["red"]}
    assert json.loads(json.dumps(asdict(standing))).keys() == {"win_chance", "exact"}


def test_solve_stores_a_table_that_the_other_functions_use(home):
    game = {"board": "..../..../..~./..o.", "rules": "own-capture"}
    assert not analyse(Position.start("red blue", **game)).exact
    solved = solve(**game)
    assert {"positions", "first_player_wins", "residual", "seconds"} <= dict(solved).keys()
    assert Path(solved.table).parent == home / "tables"
    standing = analyse(Position.start("red blue", **game))
    assert (standing.exact, standing.win_chance["red"]) == (
        True,
        pytest.approx(solved.first_player_wins, 1e-4),
    )
    assert simulate("best random", 5, **game).losses[0].mean == 0


def test_a_position_and_a_board_draw_themselves():
    position = Position.start("red blue green", "short", marbles={"red": (0, 6), "blue": (6, 34)}).roll(4)
    marbles = ElementTree.fromstring(position._repr_svg_()).findall(".//*[@data-colour]")
    drawn = [(marble.get("data-colour"), int(marble.get("data-space"))) for marble in marbles]
    assert drawn == [(colour, space) for colour, pair in position.marbles.items() for space in pair]
    assert len({marble[0].get("transform") for marble in marbles}) == 6
    numbers = ElementTree.fromstring(position.board._repr_svg_()).findall(".//{*}text")
    assert [number.text for number in numbers] == list(map(str, range(35)))


def test_the_example_notebook_ranks_its_bot_and_draws_its_worst_mistake():
    notebook = NotebookClient(nbformat.read(ROOT / "examples" / "own_bot.ipynb", 4)).execute()
    *_, ranking, mistake, choices = (cell.outputs for cell in notebook.cells if cell.cell_type == "code")
    names = [line.split()[0] for line in "".join(part.text for part in ranking).splitlines()]
    assert (names[0], names[-1], "dry_feet" in names) == ("best", "random", True)
    assert "played: " in mistake[0].data["image/svg+xml"]
    assert "%" in choices[0].text
