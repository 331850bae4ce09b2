"""Text under keys, changed all or nothing: the little that the site's stores ask of a browser."""

import json
from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple, Protocol

from monte_rolla.rules import MonteRollaError

_CAUSES = {
    "storage-blocked": "this browser does not let the game store anything",
    "storage-full": "this browser has no room left for the game",
    "storage-newer": "the saved games are from a newer Monte Rolla",
}


class BrowserStorageError(MonteRollaError):
    """The browser's storage could not be used. What it held before is unchanged."""


class Change(NamedTuple):
    key: str
    before: str | None
    """What the key must still hold."""
    after: str | None


class JsKeyValues(Protocol):
    """`web/backend/worker/indexed-db.js`. Each answer is JSON, with a `result` or a `problem`."""

    def read(self, prefix: str) -> Awaitable[str]: ...

    def count(self, prefix: str) -> Awaitable[str]: ...

    def commit(self, changes: str) -> Awaitable[str]: ...


class KeyValues:
    """IndexedDB. After `stop_saving`, changes lie over it in memory, until the page closes."""

    def __init__(self, indexed_db: JsKeyValues) -> None:
        self._indexed_db = indexed_db
        self._unsaved: dict[str, str | None] | None = None

    def stop_saving(self) -> None:
        self._unsaved = self._unsaved or {}

    async def read(self, prefix: str) -> dict[str, str]:
        """All whose keys begin so, in the keys' order."""
        answer = json.loads(await self._indexed_db.read(prefix))
        if self._unsaved is None:
            return dict(_checked(answer)["result"])
        over = {key: text for key, text in self._unsaved.items() if key.startswith(prefix)}
        both = dict(answer.get("result", ())) | over
        return {key: text for key in sorted(both) if (text := both[key]) is not None}

    async def count(self, prefix: str) -> int:
        if self._unsaved is None:
            return int(_checked(json.loads(await self._indexed_db.count(prefix)))["result"])
        return len(await self.read(prefix))

    async def commit(self, changes: Sequence[Change]) -> bool:
        """True once all are safely stored. False, with none stored, if a key has changed meanwhile."""
        if self._unsaved is None:
            return bool(_checked(json.loads(await self._indexed_db.commit(json.dumps(changes))))["result"])
        if any(self._unsaved.get(key, before) != before for key, before, _ in changes):
            return False
        self._unsaved.update({key: after for key, _, after in changes})
        return True


def _checked(answer: dict[str, Any]) -> dict[str, Any]:
    if code := answer.get("problem"):
        raise BrowserStorageError(code, _CAUSES[code])
    return answer
