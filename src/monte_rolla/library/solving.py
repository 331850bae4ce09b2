"""Solving a game, and storing its table."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO

from monte_rolla.extras import missing_extra
from monte_rolla.folders import replacing
from monte_rolla.library.results import Solved
from monte_rolla.rules import Board, Position, Rules
from monte_rolla.tables import table_path


def solve(board: Board | str = "standard", rules: Rules | str = "none") -> Solved:
    """Solve the two-player game afresh. `choose`, `analyse` and `simulate` then use its table."""
    start = Position.start("red blue", board, rules)
    path = table_path(start.board, start.rules)
    return solve_into(path, replacing(path, make_folder=True), start.board, start.rules)


def solve_into(
    path: Path,
    target: AbstractContextManager[BinaryIO],
    board: Board,
    rules: Rules,
    threads: int | None = None,
    progress: Callable[[float], None] = lambda _: None,
) -> Solved:
    """`target` opens `path`."""
    try:
        from monte_rolla.solver import solving
        from monte_rolla.solver.compiling import THREADS
        from monte_rolla.solver.packing import packed_table
    except ImportError:
        raise missing_extra("solving", "solver") from None
    # The file is opened first, so that a folder that cannot be written is found before the work.
    with target as file:
        found = solving.solve(board, rules, threads or THREADS, progress)
        file.write(packed_table(found))
    return Solved(found.positions, found.first_player_wins, found.residual, found.seconds, str(path))
