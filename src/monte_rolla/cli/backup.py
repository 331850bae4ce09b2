"""Backing up and restoring saved games. Both are safe while a server runs."""

import sys
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.cli.files import FileKind, writing
from monte_rolla.cli.options import DatabaseOption
from monte_rolla.cli.output import console
from monte_rolla.rules import MonteRollaError


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for the standard output.")],
    database: DatabaseOption = None,
) -> None:
    """Write all games and boards to one file."""
    from monte_rolla.app.backup_file import OPENING
    from monte_rolla.storage.backup import write_backup
    from monte_rolla.storage.database import Database

    # The database closes first, since closing it is the last check that the backup is sound.
    with (
        writing(file, FileKind("a backup", OPENING), mode=0o600) as stream,
        closing(Database(database, read_only=True)) as opened,
    ):
        counts = write_backup(opened, stream)
    name = "the backup" if str(file) == "-" else file
    console.print(f"Wrote {name}. Games: {counts['game']:,}. Boards: {counts['board']:,}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or - for the standard input.")],
    database: DatabaseOption = None,
) -> None:
    """Add a backup's games and boards to a database of either kind. Nothing there is overwritten."""
    from monte_rolla.storage.database import Database
    from monte_rolla.storage.restore import restore_backup

    try:
        source = nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb")
        with source as stream, closing(Database(database)) as opened:
            counts = restore_backup(opened, stream)
    except OSError as error:
        raise MonteRollaError("unreadable", f"cannot read {file}: {error.strerror or error}") from None
    console.print(
        f"Games restored: {counts['game']:,}, and already there: {counts['kept']:,}. "
        f"Boards restored: {counts['board']:,}."
    )
    if counts["game"] or counts["board"]:
        console.print("Each belongs to the browser that made it. To give them to another, run:")
        console.print("  monte-rolla hand-over --all")
