"""What the site fetches only when a job needs it: solved tables, and the PDF's libraries."""

import asyncio
import importlib
import io
import sys
import tempfile
import time
import warnings
import zipfile
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from monte_rolla.bots.table import Table
from monte_rolla.rules import Board, MonteRollaError, Rules
from monte_rolla.tables import TableFolders

T = TypeVar("T")

PRINTING = "printing.zip"
_TABLE_SECONDS = 8
"""After this long, play goes on by estimates until the table has come."""


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


Fetch = Callable[[str], Awaitable[JsBytes | None]]
"""A file of the site's `python` folder, or None if it cannot be had now."""


class _TableNeededError(Exception):
    def __init__(self, file_name: str) -> None:
        self.file_name = file_name


def _folder() -> Path:
    return Path(tempfile.gettempdir())


@dataclass(frozen=True)
class SiteTables:
    """A job cannot wait for a download, so it stops at a table that is not here yet, and is run again."""

    may_stop: bool = True

    def find(self, board: Board, rules: Rules) -> Table | None:
        file_name = f"{board.name}.table"
        if self.may_stop and board.name and not rules.words and not (_folder() / file_name).exists():
            raise _TableNeededError(file_name)
        return TableFolders((_folder(),)).find(board, rules)

    def has_faulty(self, board: Board, rules: Rules) -> bool:
        return TableFolders((_folder(),)).has_faulty(board, rules)


class Downloads:
    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._tables: dict[str, tuple[asyncio.Task[None], float]] = {}

    async def run(self, job: Callable[..., T], arguments: Sequence[object]) -> T:
        try:
            return job(*arguments)
        except _TableNeededError as needed:
            await self._wait_for_table(needed.file_name)
        return job(*(SiteTables(False) if isinstance(each, SiteTables) else each for each in arguments))

    async def install_printing(self) -> None:
        if (folder := str(_folder() / "printing")) in sys.path:
            return
        if (archive := await self._fetch(PRINTING)) is None:
            raise MonteRollaError("offline", "the PDF's libraries have not been fetched yet")
        zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall(folder)
        sys.path.append(folder)
        importlib.invalidate_caches()
        # The PDF has no bitmaps.
        warnings.filterwarnings("ignore", "Pillow could not be imported")

    async def _wait_for_table(self, file_name: str) -> None:
        download, deadline = self._tables.get(file_name, (None, time.monotonic() + _TABLE_SECONDS))
        if download is None or download.done():
            download = asyncio.create_task(self._fetch_table(file_name))
        self._tables[file_name] = download, deadline
        await asyncio.wait([download], timeout=max(0, deadline - time.monotonic()))

    async def _fetch_table(self, file_name: str) -> None:
        if (table := await self._fetch(file_name)) is not None:
            (_folder() / file_name).write_bytes(table.to_bytes())
