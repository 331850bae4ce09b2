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
from monte_rolla.library.simulating import match_of, run_match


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
        match = match_of([computer(word) for word in words_of(players)], seed, board, rules)
        random.seed(match.seed)
        with progress_bar("Playing", games) as progress:
            result = run_match(match, games, threads, plain, progress)
    if as_json:
        losses = [
            {key: value for key, value in vars(loss).items() if key != "worst"}
            for loss in result.losses or ()
        ]
        print_json({**result, "losses": losses or None})
    else:
        _show(result)


def _show(result: Simulation) -> None:
    heads, games = ["Player", "Wins", "Share", "95% interval"], result.games
    rows = [
        [name, f"{wins:,}", f"{wins / games:.2%}", f"{low:.2%} to {high:.2%}"]
        for name, wins, (low, high) in zip(result.players, result.wins, result.intervals, strict=True)
    ]
    if result.losses:
        heads.append("Loss a decision")
        for row, loss in zip(rows, result.losses, strict=True):
            row.append(f"{100 * loss.mean:.2f} ± {100 * (loss.interval[1] - loss.mean):.2f}")
    print_table(heads, rows)
    if result.losses:
        weighed = result.losses[0].games
        first = f"the first {weighed:,} games" if games > weighed else "these games"
        console.print(f"A loss is in points of win chance, against perfect play, over {first}.")
    console.print(f"{games:,} games of {result.turns / games:.1f} turns on average, with seed {result.seed}.")
    console.print(f"{result.turns / result.seconds:,.0f} turns a second, in {result.engine}.")
