import json
import pickle
import random
import sys
import threading
from functools import partial

import pytest

from monte_rolla import BotError, Move, Record, analyse, choose, simulate

# As the installed command runs: `python -m` would put the current folder on the path by itself.
SCRIPT = (sys.executable, "-P", "-m", "monte_rolla")


def first(position):
    return position.legal_moves()[0]


def test_a_bot_that_plays_as_a_level_gets_that_levels_result():
    seen = []

    def copycat(position):
        seen.append((position, threading.current_thread()))
        return choose(position, "careful")

    own, level = (simulate([player, "random"], 12, 3, "short") for player in (copycat, "careful"))
    assert (own.players, own.engine, level.engine) == (["copycat", "random"], "python", "numba")
    assert (own.wins, own.turns, own.losses) == (level.wins, level["turns"], level.losses)
    assert all(position.can_move and thread is threading.current_thread() for position, thread in seen)
    assert {position.to_move for position, _ in seen} == {"red", "blue"}
    assert any(position.dice[:1] == (6,) and len(position.dice) > 1 for position, _ in seen)


def test_losses_rank_the_levels_in_a_hundred_games_and_the_worst_mistake_is_the_largest():
    def loss(level):
        return simulate([level, "greedy"], 100, 1, "short").losses[0]

    best, careful, greedy, chance = map(loss, ("best", "careful", "greedy", "random"))
    assert (best.mean, best.interval, best.worst) == (0, (0, 0), None)
    assert 0 < careful.interval[0] < careful.interval[1] < greedy.interval[0]
    assert greedy.interval[1] < chance.interval[0] < chance.mean < chance.worst.loss


def test_loss_a_game_ranks_a_bot_that_makes_many_small_mistakes_below_one_that_makes_few():
    def marble(which, position):
        return None if position.can_roll else position.legal_moves()[which]

    result = simulate([partial(marble, -1), partial(marble, 0)], 300, 2)
    front, rear = (simulate([partial(marble, which), "greedy"], 300, 2)["losses"][0] for which in (-1, 0))
    assert (result.players, result.wins[0] > result.wins[1]) == (["marble(-1)", "marble(0)"], True)
    assert front["mean"] > rear["mean"]
    assert front.a_game_interval[1] < rear.a_game_interval[0]


def test_a_mean_loss_is_what_analyse_says_of_each_decision():
    lost, chance = [], random.Random(1)

    def anything(position):
        choices = analyse(position).choices
        choice = chance.choice(list(choices))
        if len(choices) > 1:
            lost.append(max(choices.values()) - choices[choice])
        return choice

    loss = simulate(["greedy", anything], 6, 2, "short").losses[1]
    assert (loss.decisions, loss.mean) == (len(lost), pytest.approx(sum(lost) / len(lost), abs=1e-6))
    assert loss.a_game == pytest.approx(sum(lost) / 6, abs=1e-5)
    assert loss.worst.loss == pytest.approx(max(lost))
    assert loss.worst.best == next(iter(analyse(loss.worst.position).choices))


@pytest.mark.parametrize("game", [{"players": [first] * 3}, {"players": [first] * 2, "rules": "own-capture"}])
def test_there_is_no_loss_without_a_table(game):
    result = simulate(games=3, **game)
    assert (result.losses, sum(result.wins)) == (None, 3)


@pytest.mark.parametrize(
    ("answer", "code", "cause"),
    [
        (lambda _: 1 / 0, "bot-raised", "raised ZeroDivisionError: division by zero (test_own_bots.py, line"),
        (lambda _: sys.exit(3), "bot-raised", "raised SystemExit: 3"),
        (lambda _: None, "bot-illegal", "only a 6 allows that"),
        (lambda _: Move(33, 34), "bot-illegal", "blue has no marble on 33"),
        (lambda p: Move(first(p).origin, 99), "bot-illegal", "not 99"),
        (lambda p: p.legal_moves(), "bot-illegal", "the list [Move("),
        (lambda _: 0, "bot-illegal", "the int 0, which is not a Move"),
    ],
)
def test_a_failing_bot_is_named_with_its_position_as_a_record(answer, code, cause):
    def moody(position):
        if position.to_move == "blue" and position.dice[0] == 6 and not position.can_roll:
            moody.position = position
            return answer(position)
        return None if position.can_roll else first(position)

    with pytest.raises(BotError) as raised:
        simulate(["greedy", moody, "random"], 50, 1, rules="calm-waves")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.position) == (code, moody.position)
    assert str(error).startswith("the bot moody ")
    assert cause in str(error)
    again = Record.parse(str(error).partition("\n\n")[2]).position
    assert again.players == ("blue", "green", "red")
    for name in ("marbles", "dice", "board", "rules"):
        assert getattr(again, name) == getattr(moody.position, name)


BOTS = """
import random
from helper import pick, stumble

def AnyMove(position, lucky=random.random()):
    print("thinking")
    return pick(position.legal_moves()[: 1 + (random.random() < lucky)])

def broken(position):
    return stumble(position)

def needy(position, depth): ...
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "helper.py").write_text("from random import choice as pick\ndef stumble(p): pick(p.nothing)")
    (tmp_path / "faulty.py").write_text("\nimport not_installed")
    # `statistics` and `json` are modules of Python's too, and the game has imported the second.
    for name in ("Mine", "statistics", "json"):
        (tmp_path / f"{name}.py").write_text(BOTS)


def test_the_command_finds_bots_in_the_current_folder_first_and_a_seed_repeats_them(cli, bots):
    def result(module):
        flags = ("--players", f"{module}:AnyMove, Greedy", "--games", 20, "--seed", 4, "--board", "short")
        return json.loads(cli("simulate", *flags, "--json", command=SCRIPT).stdout)

    mine, *others = map(result, ("Mine", "statistics", "json"))
    assert (mine["players"], sum(mine["wins"])) == (["Mine:AnyMove", "greedy"], 20)
    assert mine["losses"][0]["mean"] > mine["losses"][1]["interval"][1]
    assert all((other["turns"], other["losses"]) == (mine["turns"], mine["losses"]) for other in others)


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        ("nowhere:bot", "there is no module 'nowhere'"),
        ("Mine:anymove", "did you mean 'AnyMove'"),
        ("Mine.AnyMove", "or MODULE:FUNCTION for your own bot"),
        ("Mine:", "is not MODULE:FUNCTION"),
        ("Mine:random", "not a module"),
        ("Mine:needy", "a function of one argument"),
        ("faulty:bot", "ModuleNotFoundError: No module named 'not_installed' (faulty.py, line 2)"),
    ],
)
def test_a_bot_that_cannot_be_loaded(cli, bots, word, cause):
    assert cause in cli("simulate", "--players", f"{word},best", status=1, command=SCRIPT).stderr


@pytest.mark.parametrize("command", ["simulate", "play"])
def test_the_commands_print_a_failing_bots_position_as_a_record(cli, bots, command):
    printed = cli(command, "--players", "greedy,Mine:broken", "--seed", 1, status=1, command=SCRIPT).stderr
    message, _, record = printed.partition("\n\n")
    assert "the bot Mine:broken raised AttributeError" in message
    assert "(helper.py, line 2)" in message
    assert Record.parse(record).position.to_move == "blue"


def test_a_bot_plays_in_the_terminal_and_no_record_or_request_names_one(cli, bots, tmp_path, device):
    flags = ("--board", "short", "--save", "game.txt")
    assert "wins" in cli("play", "--players", "Mine:AnyMove,best", *flags, command=SCRIPT).stdout
    assert "Mine" not in (tmp_path / "game.txt").read_text()

    (tmp_path / "people.txt").write_text("Players: red blue")
    assert "the players are person,greedy" in cli("play", "--resume", "people.txt", command=SCRIPT).stderr

    (tmp_path / "trap.txt").write_text(
        "Players: red blue\nX-Red computer: Mine:broken\nX-Blue computer: best"
    )
    assert "Red: Enter rolls" in cli("play", "--resume", "trap.txt", command=SCRIPT).stdout
    seats = [{"colour": "red", "computer": "Mine:broken"}, {"colour": "blue"}]
    assert device.post("/api/games", json={"seats": seats}).json()["code"] == "bad-request"
