"""The list of commands."""

import io
import logging
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

from monte_rolla.cli import (
    analyse,
    backup,
    board,
    host_commands,
    play,
    puzzles,
    replay,
    serve,
    simulate,
    site,
    solve,
)
from monte_rolla.cli.output import print_failure
from monte_rolla.rules import MonteRollaError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    site.site,
    play.play,
    replay.replay,
    analyse.analyse,
    simulate.simulate,
    solve.solve,
    puzzles.puzzles,
):
    app.command()(command)
for upkeep in (
    backup.backup,
    backup.restore,
    host_commands.saved,
    host_commands.hand_over,
    host_commands.forget,
):
    app.command(rich_help_panel="Looking after saved games")(upkeep)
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
    _prepare_streams()
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments.insert(0, "serve")
    try:
        try:
            app(arguments, prog_name="monte-rolla")
        finally:
            sys.stdout.flush()
    except MonteRollaError as error:
        _fail(error)
    except OSError as error:
        # What the output still holds would fail once more, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        message = f"cannot use {error.filename or 'the input or output'}: {error.strerror or error}"
        _fail(MonteRollaError("unusable", message))


def _prepare_streams() -> None:
    """A closed stream reads and writes as an empty one, and no character stops the program."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115, PTH123
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _fail(error: MonteRollaError) -> NoReturn:
    with suppress(OSError):
        print_failure(error)
    sys.exit(1)
