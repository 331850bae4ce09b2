"""The `FamilyStore` on IndexedDB."""

from collections.abc import Sequence
from typing import cast

from monte_rolla.app.stored_types import FamilyRow, RowKind
from monte_rolla.browser.key_values import Change, KeyValues


def _key(row: FamilyRow) -> str:
    return f"families/{row.kind}/{row.name}/{row.part}/{row.owner}/"


async def additions(stored: KeyValues, rows: Sequence[FamilyRow]) -> list[Change]:
    """The changes that add those rows whose keys are free."""
    return [
        Change(key, None, row.body)
        for key, row in {_key(r): r for r in rows}.items()
        if not await stored.count(key)
    ]


async def seat_removals(stored: KeyValues, game_id: str) -> list[Change]:
    return [Change(key, body, None) for key, body in (await stored.read(f"families/seat/{game_id}/")).items()]


class SiteFamilies:
    def __init__(self, stored: KeyValues) -> None:
        self._stored = stored

    async def listed(self, owner: str, kind: RowKind) -> list[FamilyRow]:
        return [row for row in await self._rows(f"families/{kind}/") if row.owner == owner]

    async def seats_in(self, game_id: str) -> list[FamilyRow]:
        return await self._rows(f"families/seat/{game_id}/")

    async def count_children(self) -> int:
        return await self._stored.count("families/child/")

    async def add(self, rows: Sequence[FamilyRow]) -> None:
        while (changes := await additions(self._stored, rows)) and not await self._stored.commit(changes):
            pass

    async def put(self, row: FamilyRow) -> None:
        await self._write({_key(row): row.body})

    async def delete(self, rows: Sequence[FamilyRow]) -> None:
        await self._write(dict.fromkeys(map(_key, rows)))

    async def _write(self, bodies: dict[str, str | None]) -> None:
        while not await self._stored.commit(
            [Change(key, (await self._stored.read(key)).get(key), body) for key, body in bodies.items()]
        ):
            pass

    async def _rows(self, prefix: str) -> list[FamilyRow]:
        found = ((key.split("/"), body) for key, body in (await self._stored.read(prefix)).items())
        return [
            FamilyRow(owner, cast(RowKind, kind), name, part, body)
            for (_, kind, name, part, owner, _), body in found
        ]
