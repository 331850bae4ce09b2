"""The list of commands."""

import io
import logging
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from monte_rolla.cli import analyse, board, keeping, play, replay, serve, simulate, solve
from monte_rolla.cli.output import print_error
from monte_rolla.rules import MonteRollaError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve.serve, play.play, replay.replay, analyse.analyse, simulate.simulate, solve.solve):
    app.command()(command)
for keeper in (keeping.backup, keeping.restore, keeping.forget):
    app.command(rich_help_panel="Looking after saved games")(keeper)
app.add_typer(board.app, name="board")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"monte-rolla {version('monte-rolla')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Monte Rolla, a marble race over a mountain. With no command, it opens the game in a browser."""


def run() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="monte-rolla")
    except MonteRollaError as error:
        print_error(str(error))
        sys.exit(1)
