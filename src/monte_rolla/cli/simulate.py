import random
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from monte_rolla.bots import LEVELS
from monte_rolla.cli.options import AsJson, BoardOption, RulesOption, SeedOption, ThreadsOption
from monte_rolla.cli.output import console, print_json, print_table, progress_bar
from monte_rolla.cli.players import OWN_BOTS, computer, words_of
from monte_rolla.library.results import Simulation
from monte_rolla.library.simulating import match_of, new_seed, run_match
from monte_rolla.study.decision_losses import Loss


def simulate(
    players: Annotated[
        str, typer.Option(help=f"2 to 4 of {', '.join(LEVELS)}, with commas. {OWN_BOTS}")
    ] = "best,greedy",
    games: Annotated[int, typer.Option(min=1, max=10**12, help="How many games.")] = 1000,
    seed: SeedOption = None,
    board: BoardOption = "standard",
    rules: RulesOption = "none",
    threads: ThreadsOption = None,
    plain: Annotated[bool, typer.Option("--plain", help="Use plain Python, even if Numba is there.")] = False,
    as_json: AsJson = False,
) -> None:
    """Have computers play each other. The seats rotate from game to game."""
    # What a bot prints stays out of the results.
    with redirect_stdout(sys.stderr):
        # Before the bots are imported, which may draw their first numbers.
        random.seed(seed := new_seed() if seed is None else seed)
        match = match_of([computer(word) for word in words_of(players)], seed, board, rules)
        with progress_bar("Playing", games) as progress:
            result = run_match(match, games, threads, plain, progress)
    if as_json:
        losses = [
            {key: value for key, value in loss.items() if key != "worst"} for loss in result.losses or ()
        ]
        print_json({**result, "losses": losses or None})
    else:
        _show(result)


def _show(result: Simulation) -> None:
    games = result.games
    rows = (
        [name, f"{wins:,}", f"{wins / games:.2%}", f"{low:.2%} to {high:.2%}"]
        for name, wins, (low, high) in zip(result.players, result.wins, result.intervals, strict=True)
    )
    print_table(["Player", "Wins", "Share", "95% interval"], rows)
    played = f"{games:,} {'games' if games > 1 else 'game'}"
    console.print(f"{played} of {result.turns / games:.1f} turns on average, with seed {result.seed}.")
    console.print(f"{result.turns / result.seconds:,.0f} turns a second, in {result.engine}.")
    if result.losses:
        _show_losses(result.players, result.losses, games)
    elif len(result.players) == 2:
        console.print("To see losses against perfect play, first `solve` this board with these rules.")


def _show_losses(names: list[str], losses: list[Loss], games: int) -> None:
    weighed = losses[0].games

    def points(mean: float, interval: tuple[float, float], digits: int) -> str:
        return f"{100 * mean:.{digits}f}" + f" ± {100 * (interval[1] - mean):.{digits}f}" * (weighed > 1)

    rows = (
        [name, points(loss.mean, loss.interval, 2), points(loss.a_game, loss.a_game_interval, 1)]
        for name, loss in zip(names, losses, strict=True)
    )
    print_table(["Player", "Loss a decision", "Loss a game"], rows)
    over = f", over the first {weighed:,} games" * (games > weighed)
    console.print(f"Points of win chance, against perfect play{over}.")
