"""What the site fetches only when it is needed: solved tables, and libraries."""

import asyncio
import importlib
import io
import sys
import tempfile
import time
import warnings
import zipfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from monte_rolla.app.ports import QueueName
from monte_rolla.bots.table import OneTable, Table, TableError
from monte_rolla.qr_codes import qr_code
from monte_rolla.rules import Board, MonteRollaError, Position, Rules

LIBRARIES: dict[QueueName, str] = {"imports": "importing.zip", "prints": "printing.zip"}
QR_LIBRARY = "qr.zip"
SPARE_MODULES = "spare-modules.zip"
"""The part of the standard library that only those need."""
_TABLE_SECONDS = 8
"""After this long, play goes on by estimates until the table has come."""


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


Fetch = Callable[[str], Awaitable[JsBytes | None]]
"""A file of the site's `python` folder, or None if it cannot be had now."""


class SiteTables:
    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._downloads: dict[str, tuple[asyncio.Task[Table | None], float]] = {}

    async def for_game(self, position: Position) -> OneTable:
        board, rules = position.board, position.rules
        if not board.name or rules.words:
            return OneTable()
        download, deadline = self._downloads.get(board.name, (None, time.monotonic() + _TABLE_SECONDS))
        if download is None or (download.done() and not download.result()):
            download = asyncio.create_task(self._table(board, rules))
        self._downloads[board.name] = download, deadline
        if not download.done():
            await asyncio.wait([download], timeout=max(0, deadline - time.monotonic()))
        return OneTable(download.result() if download.done() else None)

    async def _table(self, board: Board, rules: Rules) -> Table | None:
        with suppress(TableError):
            if (file := await self._fetch(f"{board.name}.table")) is not None:
                return Table(file.to_bytes(), board, rules)
        return None


async def install_libraries(queue: QueueName, fetch: Fetch) -> None:
    if queue in LIBRARIES:
        await install_spare_modules(fetch)
        await _install(LIBRARIES[queue], fetch)
        # The PDF has no bitmaps.
        warnings.filterwarnings("ignore", "Pillow could not be imported")


async def qr_code_on_site(fetch: Fetch, url: str) -> str:
    await install_spare_modules(fetch)
    await _install(QR_LIBRARY, fetch)
    return await qr_code(url)


async def install_spare_modules(fetch: Fetch) -> None:
    folder = await _install(SPARE_MODULES, fetch)
    # These packages lie partly in each archive.
    for name in ("encodings", "html", "logging", "urllib"):
        if (part := str(folder / name)) not in (parts := importlib.import_module(name).__path__):
            parts.append(part)


async def _install(name: str, fetch: Fetch) -> Path:
    folder = Path(tempfile.gettempdir()) / Path(name).stem
    if str(folder) not in sys.path:
        if (archive := await fetch(name)) is None:
            raise MonteRollaError("offline", "a library has not been fetched yet")
        zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall(folder)
        sys.path.append(str(folder))
        importlib.invalidate_caches()
    return folder
