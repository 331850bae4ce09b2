import secrets
from dataclasses import asdict
from typing import Annotated

import typer

from monte_rolla.bots import LEVELS, parse_level
from monte_rolla.cli.options import AsJson, BoardOption, RulesOption, SeedOption, ThreadsOption
from monte_rolla.cli.output import console, print_json, print_table, progress_bar
from monte_rolla.rules import Board, Rules
from monte_rolla.rules.colours import check_player_count
from monte_rolla.rules.normalising import listed
from monte_rolla.study import simulation
from monte_rolla.study.matches import Batch, Match, interval, plain_batch
from monte_rolla.tables import installed_tables


def simulate(
    players: Annotated[
        str, typer.Option(help=f"2 to 4 of {', '.join(LEVELS)}, with commas.")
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
    levels = tuple(map(parse_level, listed(players)))
    check_player_count(len(levels))
    seed = secrets.randbelow(10**9) if seed is None else seed
    match = Match(Board.parse(board), Rules.parse(rules), levels, seed, installed_tables())
    with progress_bar("Playing", games) as progress:
        engine, batch, threads = _engine(match, threads, plain)
        tally = simulation.simulate(batch, games, threads, progress)
    if as_json:
        print_json({**asdict(tally), "seed": seed, "engine": engine})
        return
    rows = (
        (level, f"{wins:,}", f"{wins / games:.2%}", "{:.2%} to {:.2%}".format(*interval(wins, games)))
        for level, wins in zip(levels, tally.wins, strict=True)
    )
    print_table(["Player", "Wins", "Share", "95% interval"], rows)
    console.print(f"{games:,} games of {tally.turns / games:.1f} turns on average, with seed {seed}.")
    console.print(f"{tally.turns / tally.seconds:,.0f} turns a second, in {engine}.")


def _engine(match: Match, threads: int | None, plain: bool) -> tuple[str, Batch, int]:
    if not plain:
        try:
            from monte_rolla.solver.compiling import THREADS
            from monte_rolla.solver.games import kernel_batch
        except ImportError:
            pass
        else:
            return "numba", kernel_batch(match), threads or THREADS
    return "python", plain_batch(match), 1
