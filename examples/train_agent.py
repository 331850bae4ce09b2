"""Train an agent by REINFORCE in the PettingZoo environment, and try it against `random`.

It scores each choice by where it lands and how far it takes each side.
"""

import numpy as np

from monte_rolla.envs.encoding import legal_actions
from monte_rolla.envs.pettingzoo import env

game, dice = env(board="short"), np.random.default_rng(0)
SPACES = game.unwrapped.position.board.sea + 1
weights = np.zeros(SPACES + 3)


def features(position, move):
    """Where the move lands, how far each side gets, and whether it is to roll on."""
    row = np.zeros_like(weights)
    if move is None:
        row[-1] = 1
        return row
    gains = np.sum(position.play(move)[0].pairs, axis=1) - np.sum(position.pairs, axis=1)
    row[[move.landing, -3, -2]] = 1, gains[position.seat] / 6, gains[1 - position.seat] / 6
    return row


def play(number):
    """One game. Gives the agent's reward, and the direction that makes its choices likelier."""
    game.reset(seed=number)
    learner, result, gradient = game.agents[number % 2], 0, np.zeros_like(weights)
    for agent in game.agent_iter():
        seen, reward, is_over, is_cut, _ = game.last()
        if is_over or is_cut:
            result += reward * (agent == learner)
            game.step(None)
        elif agent == learner:
            position = game.unwrapped.position
            actions = legal_actions(position)
            rows = np.array([features(position, move) for move in actions.values()])
            odds = np.exp(rows @ weights - max(rows @ weights))
            pick = dice.choice(len(rows), p=odds / odds.sum())
            gradient += rows[pick] - odds @ rows / odds.sum()
            game.step(list(actions)[pick])
        else:
            game.step(dice.choice(np.flatnonzero(seen["action_mask"])))
    return result, gradient


for number in range(1500):
    reward, gradient = play(number)
    weights += 0.03 * reward * gradient

wins = sum(play(number)[0] > 0 for number in range(10_000, 10_500))
print(f"The agent won {wins} of 500 games against random.")
