"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.rules import NAMED_BOARDS
from monte_rolla.rules.options import OPTIONS

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
BoardOption = Annotated[str, typer.Option("--board", help=f"{', '.join(NAMED_BOARDS)}, or a board line.")]
RulesOption = Annotated[
    str, typer.Option("--rules", help=f"Any of {', '.join(OPTIONS)}, joined by commas; or none.")
]
SeedOption = Annotated[int | None, typer.Option("--seed", help="Make the dice repeatable.")]
ThreadsOption = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Threads to use.", show_default="all cores")
]
RecordFiles = Annotated[list[str], typer.Argument(metavar="FILE...", help="Game records.")]
OutputFile = Annotated[Path, typer.Option("--output", "-o", help="The file to write.")]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="MONTE_ROLLA_DATABASE",
        help="postgresql://USER@HOST/NAME or sqlite:///FILE. The default is SQLite in the data folder.",
    ),
]
