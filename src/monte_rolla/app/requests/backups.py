"""All of one device's children, games and boards, as a file."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from datetime import date
from typing import IO, Annotated

from monte_rolla.app.backup_file import BackupWriter, BoardLine, BoardRow, FamilyLine, GameLine, GameRow, Line
from monte_rolla.app.backup_loading import Loaded, load
from monte_rolla.app.board_ownership import NO_OWNER, boards_of
from monte_rolla.app.call_context import Call
from monte_rolla.app.family import Family
from monte_rolla.app.family_rows import RESULT_KINDS, row_of
from monte_rolla.app.input_checks import Within
from monte_rolla.app.limits import MAX_BACKUP
from monte_rolla.app.ports import EVERY_GAME
from monte_rolla.app.requests.request_table import File, request

_PIECE = 256 * 1024


@request("GET", "/backup", "long", media="text/plain")
async def save_backup(call: Call) -> File:
    """It names no owner: restored by command, it belongs to the server's own machine."""
    return File(_pieces(call), f"monte-rolla-{date.fromtimestamp(call.world.now())}.jsonl")


@request("POST", "/backup", "long")
async def load_backup(
    call: Call, backup: Annotated[IO[bytes], Within(0, MAX_BACKUP)]
) -> AsyncGenerator[Loaded, None]:
    """Take in what a backup holds as this device's own. Nothing is overwritten."""
    async with aclosing(load(call.world, call.rooms, call.device, backup)) as counts:
        async for count in counts:
            yield count


async def _pieces(call: Call) -> AsyncGenerator[bytes, None]:
    writer = BackupWriter()
    piece = bytearray(writer.opening)
    async for line in _lines(call):
        piece += writer.line(line)
        if len(piece) >= _PIECE:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece) + writer.seal()


async def _lines(call: Call) -> AsyncIterator[Line]:
    """The latest games come first, so a load that meets a limit leaves the oldest."""
    world, device, now = call.world, call.device, call.world.now()
    # Boards come before the children whose mountains they are.
    for age, board in enumerate(await boards_of(world.boards, device)):
        yield BoardLine(BoardRow(board.id, NO_OWNER, board.name, board.line, max(0, now - age)))
    family = Family.of(world, device)
    children = [row_of(NO_OWNER, child) for child in await family.children()]
    for row in (*children, *await family.rows(*RESULT_KINDS)):
        yield FamilyLine(row.kind, NO_OWNER, json.loads(row.body))
    for game_id, played in await world.games.listed(device.id, device.is_local, 0, EVERY_GAME):
        if game := await world.games.load(game_id):
            yield GameLine(
                GameRow(game_id, game.setup, played, None), [(body, played) for body in game.actions], []
            )
    for row in await family.rows("seat"):
        yield FamilyLine(row.kind, NO_OWNER, json.loads(row.body))
