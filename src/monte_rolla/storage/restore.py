"""Adding a backup to a database, while games go on in it."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import IO, BinaryIO

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from monte_rolla.app.backup_file import BoardLine, GameLine, lines_of, read_backup
from monte_rolla.storage.database import Database
from monte_rolla.storage.errors import StorageError
from monte_rolla.storage.games import action_rows
from monte_rolla.storage.notifications import Notifications
from monte_rolla.storage.schema import actions, boards, games, guests

# Few enough that a live move hardly waits. A game or board weighs as much as this many actions.
_ACTIONS_A_COMMIT, _LINE_WEIGHT = 2_000, 50
_PIPE_IN_MEMORY = 64 * 1024**2


def restore_backup(database: Database, file: BinaryIO) -> Counter[str]:
    """Add what the database lacks, and change nothing that it holds. A game comes whole or not at all."""
    counts = Counter[str]()
    with ExitStack() as stack:
        checked: IO[bytes] = file
        lines = lines_of(file)
        if not file.seekable():
            checked = stack.enter_context(tempfile.SpooledTemporaryFile(_PIPE_IN_MEMORY))
            lines = _copied(lines, checked)
        start = checked.tell()
        # Read it through first, so that a damaged backup restores nothing.
        for _ in read_backup(lines):
            pass
        checked.seek(start)
        for batch in _batches(read_backup(checked)):
            try:
                with database.writing() as connection:
                    counts.update([_restore(database, connection, line) for line in batch])
            except (StorageError, IntegrityError) as error:
                cause = error if isinstance(error, StorageError) else "a game was deleted as it was restored"
                advice = "What came before is restored, and restoring again adds the rest"
                raise StorageError("restore-stopped", f"{cause}. {advice}") from None
            database.give_way()
    return counts


def _copied(lines: Iterable[bytes], copy: IO[bytes]) -> Iterator[bytes]:
    for line in lines:
        copy.write(line)
        yield line


def _batches(lines: Iterable[GameLine | BoardLine]) -> Iterator[list[GameLine | BoardLine]]:
    batch, weight = [], 0
    for line in lines:
        batch.append(line)
        weight += _LINE_WEIGHT + (len(line.actions) if isinstance(line, GameLine) else 0)
        if weight >= _ACTIONS_A_COMMIT:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _restore(database: Database, connection: Connection, line: GameLine | BoardLine) -> str:
    """Gives what to count it as."""
    if isinstance(line, BoardLine):
        added = connection.execute(database.insert_new(boards).returning(boards.c.id), vars(line.board))
        return "board" if added.first() else "kept board"
    game_id = line.game.id
    is_new = connection.execute(database.insert_new(games).returning(games.c.id), vars(line.game)).first()
    own = select(actions.c.body).where(actions.c.game == game_id, actions.c.seq > 0)
    held = list(connection.scalars(own.order_by(actions.c.seq)))
    rows = list(action_rows(game_id, line.actions))
    goes_further = len(rows) > len(held) and held == [row["body"] for row in rows[: len(held)]]
    if goes_further:
        connection.execute(actions.insert(), rows[len(held) :])
    if not (is_new or goes_further):
        return "kept"
    Notifications(database).announce(connection, [game_id])
    for device in line.guests:
        connection.execute(database.insert_new(guests), {"game": game_id, "device": device})
    return "game"
