"""Backing up, restoring and deleting saved games. Each is safe while a server runs."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.cli.options import DatabaseOption
from monte_rolla.cli.output import console
from monte_rolla.folders import replacing
from monte_rolla.rules import MonteRollaError, quoted


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")], database: DatabaseOption = None
) -> None:
    """Write all games and boards to one file."""
    from monte_rolla.storage.backup import may_replace, write_backup
    from monte_rolla.storage.database import Database

    if not may_replace(file):
        raise MonteRollaError("file-exists", f"{file} exists and is not a backup; choose another name")
    with closing(Database(database, must_exist=True)) as opened, replacing(file, mode=0o600) as stream:
        counts = write_backup(opened, stream)
    console.print(f"Wrote {file}. Games: {counts['game']:,}. Boards: {counts['board']:,}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], database: DatabaseOption = None) -> None:
    """Add a backup's games and boards to a database of either kind. Nothing there is overwritten."""
    from monte_rolla.storage.backup import restore_backup
    from monte_rolla.storage.database import Database

    try:
        with file.open("rb") as stream, closing(Database(database)) as opened:
            counts = restore_backup(opened, stream)
    except OSError as error:
        raise MonteRollaError("unreadable", f"cannot read {file}: {error.strerror or error}") from None
    console.print(
        f"Games restored: {counts['game']:,}, and already there: {counts['kept']:,}. "
        f"Boards restored: {counts['board']:,}."
    )


def forget(
    game: Annotated[str, typer.Argument(help="The game's address, or its id.")],
    database: DatabaseOption = None,
) -> None:
    """Delete one game, whichever device started it."""
    from monte_rolla.storage.database import Database
    from monte_rolla.storage.games import GameStore

    game_id = game.partition("#")[0].rpartition("/game/")[2].partition("/")[0]
    with closing(Database(database, must_exist=True)) as opened:
        if not (game_id.isascii() and GameStore(opened).delete(game_id)):
            raise MonteRollaError("no-such-game", f"there is no game {quoted(game_id)}")
    console.print("The game is deleted.")
