"""Group commit: actions that arrive during one commit share the next, and its one wait for the disk."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from monte_rolla.app.stored_types import Entry
from monte_rolla.storage.games import SqlGames


class Writer:
    def __init__(self, store: SqlGames) -> None:
        self._store = store
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None
        # A thread of its own, so that a crowd of readers cannot keep a move waiting.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")

    async def append(self, entry: Entry) -> bool:
        """True once the entry is safely stored; False if another got there first."""
        result: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, result))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return await asyncio.shield(result)

    def close(self) -> None:
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                stored = await loop.run_in_executor(self._thread, self._store.append, [e for e, _ in batch])
            except Exception as error:
                for _, result in batch:
                    result.set_exception(error)
            else:
                for (_, result), is_stored in zip(batch, stored, strict=True):
                    result.set_result(is_stored)
