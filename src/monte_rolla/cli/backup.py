"""Backing up and restoring saved games. Both are safe while a server runs."""

import asyncio
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from monte_rolla.cli.files import FileKind, writing
from monte_rolla.cli.options import DatabaseOption
from monte_rolla.cli.output import console, print_note, progress_bar
from monte_rolla.rules import MonteRollaError, quoted

if TYPE_CHECKING:
    from monte_rolla.app.backup_loading import Loaded
    from monte_rolla.storage.database import Database


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for the standard output.")],
    database: DatabaseOption = None,
) -> None:
    """Write all children, games and boards to one file."""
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
    console.print(
        f"Wrote {name}. Games: {counts['game']:,}. Boards: {counts['board']:,}. "
        f"Children: {counts['child']:,}."
    )


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or - for the standard input.")],
    database: DatabaseOption = None,
) -> None:
    """Add what a backup holds to a database of either kind. Nothing there is overwritten."""
    from monte_rolla.storage.database import Database

    try:
        with _rereadable(file) as stream, closing(Database(database)) as opened:
            loaded = asyncio.run(_load(opened, stream))
    except OSError as error:
        raise MonteRollaError("unreadable", f"cannot read {file}: {error.strerror or error}") from None
    console.print(
        f"Games restored: {loaded.games:,}, and already there: {loaded.kept - loaded.kept_boards:,}. "
        f"Boards restored: {loaded.boards:,}. Children restored: {loaded.children:,}."
    )
    if loaded.games or loaded.boards or loaded.children:
        console.print(
            "Each belongs to the browser that made it, or to this machine's if a page saved the file."
        )
        console.print("To give them to another, run:\n  monte-rolla hand-over --all")
    if loaded.damaged:
        names = ", ".join(map(quoted, loaded.damaged_ids)) + ", ..." * (
            loaded.damaged > len(loaded.damaged_ids)
        )
        print_note(f"left out, since they do not open: {loaded.damaged:,} ({names})")
    if loaded.causes:
        left = f"Games left: {loaded.games_left:,}. Boards left: {loaded.boards_left:,}"
        left += f". Children left: {loaded.children_left:,}" * bool(loaded.children_left)
        message = f"{'; '.join(loaded.causes.values())}. {left}. Restoring again adds them"
        raise MonteRollaError("restore-stopped", message)


@contextmanager
def _rereadable(file: Path) -> Iterator[IO[bytes]]:
    """A backup is read twice, so what comes through a pipe is copied first."""
    from monte_rolla.app.backup_file import OPENING_SIZE, check_opening

    with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as stream:
        check_opening(start := stream.read(OPENING_SIZE))
        if stream.seekable():
            yield stream
            return
        with tempfile.TemporaryFile() as copy:
            copy.write(start)
            shutil.copyfileobj(stream, copy)
            yield copy


async def _load(database: "Database", stream: IO[bytes]) -> "Loaded":
    from monte_rolla.app.backup_loading import load
    from monte_rolla.app.game_rooms import Rooms
    from monte_rolla.app.inline_jobs import InlineJobs
    from monte_rolla.server.world import sql_world

    with sql_world(database, InlineJobs()) as (world, _):
        counts = load(world, Rooms(world), None, stream)
        loaded = await anext(counts)
        with progress_bar("Restoring", total := loaded.games_left) as show:
            async for loaded in counts:
                show(total - loaded.games_left)
                database.give_way()
    return loaded
