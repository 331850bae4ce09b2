"""Fit the weights of `best`'s judge by self-play, and write them into the package.

    python scripts/fit_judge.py PLAYERS [--with-table] [--rounds N]

Each round plays games with the present weights, and fits the judge to TD(lambda) returns with Adam.
"""

import argparse
import json
import random
from itertools import combinations
from pathlib import Path

import numpy as np

from monte_rolla import bots
from monte_rolla.bots.features import A_SEAT
from monte_rolla.bots.fitted_judge import weights_file
from monte_rolla.rules import STANDARD, Board, Rules
from monte_rolla.solver.compiling import Array, uncached
from monte_rolla.solver.numba_games import BEST, RANDOM, stream_of, take_turn
from monte_rolla.solver.numba_judges import SCRATCH, Knowledge, fill_features, knowledge_of
from monte_rolla.solver.numba_moves import Course, course_of, packed
from monte_rolla.tables import installed_tables

HIDDEN = 64
TURNS_A_BOARD = 8_000
BOARDS_A_ROUND = 40
LAMBDA = 0.4
EXPLORING = 7
"""One turn in this many is random, to reach positions that good play avoids. Nothing is learnt across it."""
BATCH = 1024


@uncached
def self_play(
    course: Course, known: Knowledge, start: int, players: int, seed: int, features: Array, winners: Array
) -> None:
    """Note each position's features, and who won on that turn, counted from its mover."""
    marbles, seat, stream, scratch = start, 0, stream_of(np.uint64(seed), 0), np.zeros(SCRATCH)
    for turn in range(len(features)):
        fill_features(course, known, marbles, players, seat, features[turn])
        level = BEST if turn % EXPLORING else RANDOM
        marbles, winner, stream = take_turn(course, known, level, marbles, players, seat, stream, scratch)
        winners[turn] = (winner - seat) % players if winner >= 0 else -1
        marbles, seat = (start, 0) if winner >= 0 else (marbles, (seat + 1) % players)


@uncached
def returns(chances: Array, winners: Array) -> Array:
    targets, players = chances.copy(), chances.shape[1]
    for turn in range(len(targets) - 2, -1, -1):
        for seat in range(players if turn % EXPLORING else 0):
            later = (1 - LAMBDA) * chances[turn + 1, seat - 1] + LAMBDA * targets[turn + 1, seat - 1]
            targets[turn, seat] = later if winners[turn] < 0 else winners[turn] == seat
    return targets


def forward(weights: list[Array], features: Array) -> tuple[Array, Array]:
    values = np.hstack([features, np.maximum(0, features @ weights[0].T)])
    scores = values @ weights[1].T
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return values, odds / odds.sum(axis=1, keepdims=True)


def any_game(chance: random.Random) -> tuple[Board, Rules]:
    """Half the games are on `standard`, where most are played."""
    rules = Rules(chance.random() < 0.15, chance.random() < 0.15)
    if (pick := chance.random()) < 0.6:
        return STANDARD if pick < 0.5 else Board.parse("short"), rules
    shares = [1, 0.3 * chance.random(), 0.5 * chance.random(), 0.35 * chance.random()]
    slopes = ["".join(chance.choices(".2o~", shares, k=chance.randint(4, 26))) for _ in range(4)]
    return Board("/".join(slope.replace("~", ".", max(0, slope.count("~") - 6)) for slope in slopes)), rules


def fit(players: int, has_table: bool, rounds: int) -> list[Array]:
    chance, shuffler = random.Random(players), np.random.default_rng(players)
    duels = [seat for duel in combinations(range(players), 2) for seat in duel] if has_table else []
    inputs = A_SEAT * players + 2 + len(duels)
    weights = [shuffler.normal(0, inputs**-0.5, (HIDDEN, inputs)), np.zeros((players, inputs + HIDDEN))]
    weights[1][range(players), range(0, A_SEAT * players, A_SEAT)] = not has_table
    weights[1][duels, range(inputs - len(duels), inputs)] = 2
    weights = [layer.astype(np.float32) for layer in weights]
    means, squares = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    games = [any_game(chance) for _ in range(600)]
    if has_table:
        games = [(Board.parse(name), Rules()) for name in ["standard"] * 170 + ["short"] * 30]
    tables = {game: installed_tables().find(*game) if has_table else None for game in games}
    prepared = {
        game: (course_of(*game), knowledge_of(*game, players, table)) for game, table in tables.items()
    }
    for number in range(rounds):
        all_features, all_targets = [], []
        for course, known in map(prepared.__getitem__, chance.sample(games, BOARDS_A_ROUND)):
            known = known._replace(hidden=weights[0].astype(float), output=weights[1].astype(float))
            features, winners = np.zeros((TURNS_A_BOARD, inputs)), np.zeros(TURNS_A_BOARD, np.int64)
            self_play(
                course, known, packed(((0, 0),) * players), players, chance.getrandbits(60), features, winners
            )
            all_features.append(features.astype(np.float32))
            all_targets.append(returns(forward(weights, all_features[-1])[1], winners))
        features, targets = np.vstack(all_features), np.vstack(all_targets)
        rate = 0.003 * (1 - number / rounds) ** 2 + 2e-5
        for rows in np.array_split(shuffler.permutation(len(features)), len(features) // BATCH):
            values, chances = forward(weights, features[rows])
            errors = (chances - targets[rows]) / len(rows)
            back = errors @ weights[1][:, inputs:] * (values[:, inputs:] > 0)
            for layer, slope in enumerate((back.T @ values[:, :inputs], errors.T @ values)):
                means[layer] += 0.1 * (slope - means[layer])
                squares[layer] += 0.01 * (slope * slope - squares[layer])
                weights[layer] -= rate * means[layer] / (np.sqrt(squares[layer]) + 1e-8)
        print(f"{players} players, round {number + 1} of {rounds}", end="\r", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("players", type=int, choices=(2, 3, 4))
    parser.add_argument("--with-table", action="store_true", help="for boards with a two-player table")
    parser.add_argument("--rounds", type=int, default=400)
    chosen = parser.parse_args()
    layers = [
        layer.astype(float).round(4).tolist()
        for layer in fit(chosen.players, chosen.with_table, chosen.rounds)
    ]
    path = Path(bots.__file__).parent / weights_file(chosen.players, chosen.with_table)
    path.write_text(json.dumps(layers, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
