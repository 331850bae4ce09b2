"""Random four-player games against OpenSpiel's `maedn`, run wholly in C++. The two games differ."""

import time
from statistics import median

import pyspiel

from monte_rolla.rules import STANDARD, Rules
from monte_rolla.solver.compiling import THREADS
from monte_rolla.solver.numba_games import kernel_batch
from monte_rolla.study.matches import Batch, Match, plain_batch
from monte_rolla.study.simulation import play_out
from monte_rolla.tables import installed_tables


def peer_rate(games: int = 4000) -> float:
    game = pyspiel.load_game("maedn", {"players": 4})
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]
    turns, seconds = 0, 0.0
    for seed in range(games):
        state = game.new_initial_state()
        began = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - began
        # A turn there is a roll and then a move or a pass.
        turns += state.move_number() // 2
    return turns / seconds


def own_rate(batch: Batch, games: int, threads: int) -> float:
    tally = play_out(batch, games, threads)
    return tally.turns / tally.seconds


def main() -> None:
    match = Match(STANDARD, Rules(), ("random",) * 4, 1, installed_tables())
    kernel, plain = kernel_batch(match), plain_batch(match)
    rounds = [
        (
            peer_rate(),
            own_rate(plain, 1000, 1),
            own_rate(kernel, 500_000, 1),
            own_rate(kernel, 1_000_000, THREADS),
        )
        for _ in range(5)
    ]
    rates = [median(column) for column in zip(*rounds, strict=True)]
    names = ("maedn, 1 core", "plain Python", "kernel, 1 core", f"kernel, {THREADS} cores")
    for name, rate in zip(names, rates, strict=True):
        print(f"{name:16} {rate / 1e6:6.2f} million turns a second, {rate / rates[0]:5.1f} times maedn")


if __name__ == "__main__":
    main()
