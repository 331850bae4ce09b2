import copy
import pickle
import re
import subprocess
import sys

import numpy as np
import pettingzoo
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot
from pettingzoo.test import api_test, seed_test

import monte_rolla.envs.openspiel  # noqa: F401
from monte_rolla import IllegalMoveError, Move, Position
from monte_rolla.envs.encoding import legal_actions
from monte_rolla.envs.pettingzoo import env
from tests.games import ROOT, rolled


# Its advice on agents' names and on dictionaries as observations does not fit a board game.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(("players", "rules"), [(2, "none"), (3, "always-reroll"), (4, "own-capture")])
def test_pettingzoo_conformance(players, rules):
    api_test(env(players, "short", rules), num_cycles=600)
    seed_test(lambda: env(players, "short", rules))


def test_the_environment_is_registered_and_cuts_long_games():
    game = pettingzoo.make("aec", "monte_rolla-v0", max_turns=3)
    game.reset(seed=1)
    with pytest.raises(IllegalMoveError, match="may take"):
        game.step(10)
    for _ in range(3):
        game.step(np.flatnonzero(game.last()[0]["action_mask"])[-1])
    assert game.last()[1:4] == (0, False, True)


def test_actions_name_the_marble_and_the_victim():
    assert legal_actions(rolled("red 1 10, blue 0 11, green 0 11", 1)) == {
        1: Move(1, 2),
        8: Move(10, 11, "blue"),
        9: Move(10, 11, "green"),
    }


@pytest.mark.parametrize(
    "params",
    [{}, {"players": 4, "board": "short", "own_capture": True}, {"always_reroll": True, "max_steps": 30}],
)
def test_openspiel_conformance(params):
    pyspiel.random_sim_test(pyspiel.load_game("python_monte_rolla", params), 3, serialize=True, verbose=False)


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_openspiel_game_starts_as_the_first_does(twin_of):
    twin = twin_of(
        pyspiel.load_game("python_monte_rolla", {"players": 3, "board": "short", "own_capture": True})
    )
    assert twin.new_initial_state().position == Position.start("red blue green", "short", "own-capture")


def test_openspiels_mcts_bot_plays_a_game():
    game, dice = pyspiel.load_game("python_monte_rolla(board=short)"), np.random.RandomState(1)
    bots = [mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, dice), random_state=dice)]
    bots.append(UniformRandomBot(1, dice))
    assert sorted(evaluate_bots.evaluate_bots(game.new_initial_state(), bots, dice)) == [-1, 1]


def test_the_example_trains_an_agent_that_beats_random():
    printed = subprocess.check_output([sys.executable, ROOT / "examples" / "train_agent.py"], text=True)
    assert int(re.search(r"won (\d+) of 500", printed)[1]) > 330
