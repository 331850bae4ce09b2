from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.bots.table import MAGIC
from monte_rolla.cli.files import FileKind, writing
from monte_rolla.cli.options import AsJson, BoardOption, RulesOption, ThreadsOption
from monte_rolla.cli.output import console, print_json, progress_bar
from monte_rolla.folders import replacing
from monte_rolla.library.solving import solve_into
from monte_rolla.rules import Board, Rules
from monte_rolla.tables import table_path

_TABLE = FileKind("a solved table", MAGIC, ".table")


def solve(
    board: BoardOption = "standard",
    rules: RulesOption = "none",
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the table here, not in the data folder.")
    ] = None,
    threads: ThreadsOption = None,
    as_json: AsJson = False,
) -> None:
    """Solve the two-player game, and store its table for perfect play and exact reviews."""
    game = Board.parse(board), Rules.parse(rules)
    path = output or table_path(*game)
    target = writing(path, _TABLE) if output else replacing(path, make_folder=True)
    with progress_bar("Solving", 1) as progress:
        solution = solve_into(path, target, *game, threads, progress)
    if as_json:
        print_json(dict(solution))
        return
    console.print(
        f"Solved {solution.positions:,} positions in {solution.seconds:.1f} s, "
        f"to a residual of {solution.residual:.0e}."
    )
    console.print(f"With perfect play, the first player wins {solution.first_player_wins:.4%}.")
    console.print(f"The table is in {path}.")
