"""Taking in another family's rows, from a backup or a hand-over. It is a union."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from monte_rolla.app.board_ownership import NO_OWNER
from monte_rolla.app.child import Child
from monte_rolla.app.errors import LimitError
from monte_rolla.app.family import Family
from monte_rolla.app.family_rows import RESULT_KINDS, Item, Result, Seating, Solved, row_of
from monte_rolla.app.game_ids import kin_of
from monte_rolla.app.limits import RESULTS_A_DEVICE
from monte_rolla.app.ports import EVERY_GAME, World
from monte_rolla.app.stored_types import FamilyRow


class FamilyMerger:
    """For one owner. Children must come before their results, and games before their seats."""

    def __init__(self, world: World, family: Family, is_local: bool) -> None:
        self._world, self.family, self._is_local = world, family, is_local or family.owner == NO_OWNER
        self._held: set[tuple[str, str, str]] | None = None
        self._games: dict[str, list[str]] | None = None

    async def take(self, items: Iterable[Item]) -> None:
        """Results and seats. Those of a child who was left out are left out too."""
        known = {each for child in await self.family.children() for each in child.ids}
        rows = []
        for item in items:
            if isinstance(item, Result | Solved | Seating) and item.child and item.child not in known:
                continue
            if isinstance(item, Seating):
                rows += [self._row(replace(item, game=each)) for each in await self._copies_of(item.game)]
            elif not isinstance(item, Child):
                rows += await self._if_new(self._row(item))
        await self._world.families.add(rows)

    def _row(self, item: Item) -> FamilyRow:
        return row_of(self.family.owner, item)

    async def _if_new(self, row: FamilyRow) -> list[FamilyRow]:
        if self._held is None:
            self._held = {each.key for each in await self.family.rows(*RESULT_KINDS)}
        if row.key in self._held:
            return []
        if len(self._held) >= RESULTS_A_DEVICE:
            raise LimitError("too-many-results", f"a device keeps at most {RESULTS_A_DEVICE:,} results")
        self._held.add(row.key)
        return [row]

    async def _copies_of(self, game_id: str) -> list[str]:
        if self._games is None:
            self._games = defaultdict(list)
            for each, _ in await self._world.games.listed(self.family.owner, self._is_local, 0, EVERY_GAME):
                self._games[kin_of(each)].append(each)
        return self._games.get(kin_of(game_id), [])
