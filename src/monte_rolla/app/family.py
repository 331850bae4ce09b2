"""One owner's children, their seats in games, and the prizes that follow from their results."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from monte_rolla.app.board_ownership import owners_of
from monte_rolla.app.child import Child, Help, Stage, in_order, joined, with_child
from monte_rolla.app.devices import Device
from monte_rolla.app.errors import LimitError, MissingError
from monte_rolla.app.family_rows import Result, Seating, Solved, item_in, row_of
from monte_rolla.app.game_ids import kin_of
from monte_rolla.app.gifts import HatChoice
from monte_rolla.app.limits import CHILDREN_A_DEVICE, FACES, SOLVED_A_DEVICE
from monte_rolla.app.old_prizes import old_shells
from monte_rolla.app.ports import World
from monte_rolla.app.stored_types import FamilyRow, RowKind, SavedBoard
from monte_rolla.bots import LEVELS, Level
from monte_rolla.drawing.scene import Look
from monte_rolla.puzzles.chapters import shipped
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import Colour


@dataclass(frozen=True)
class ChildView:
    id: str
    face: int
    name: str
    helps: list[Help]
    stage: Stage | None
    other_ids: list[str]
    """Those that she had before she was joined with another entry."""
    shells: int
    """One for each game finished."""
    medals: list[Level]
    """One for each robot beaten."""
    pearls: int
    """One for each puzzle solved."""
    puzzles: list[str]
    """The shipped ones among those."""
    hat: HatChoice | None
    """None until she has chosen. Then she wears her newest."""
    mountain: str | None
    """The line of her own, once she has changed it."""
    look: Look | None


class Family:
    def __init__(self, world: World, owners: list[str]) -> None:
        """It reads what all these owners have, and writes as the first."""
        self._world, self._store, self.owners, self.owner = world, world.families, owners, owners[0]

    @classmethod
    def of(cls, world: World, device: Device) -> "Family":
        return cls(world, owners_of(device))

    async def rows(self, *kinds: RowKind) -> list[FamilyRow]:
        return [
            row for kind in kinds for owner in self.owners for row in await self._store.listed(owner, kind)
        ]

    async def children(self) -> list[Child]:
        own_first = [
            child
            for owner in self.owners
            for child in in_order(map(item_in, await self._store.listed(owner, "child")))
        ]
        return reduce(with_child, own_first, list[Child]())

    async def child(self, child_id: str) -> Child:
        if child := _find(await self.children(), child_id):
            return child
        raise MissingError("no-such-child", "this device has no such child; she may have been deleted")

    async def views(self) -> list[ChildView]:
        taken_back = {row.name for row in await self.rows("taken-back")}
        results = [item_in(row) for row in await self.rows("result") if row.part not in taken_back]
        solved = await self.rows("solved")
        lines: dict[str | None, str] = {board.id: board.line for board in await self.boards()}
        return [
            _view(child, results, _solved_by(child, solved), lines.get(child.board))
            for child in await self.children()
        ]

    async def boards(self) -> list[SavedBoard]:
        return [board for owner in self.owners for board in await self._world.boards.listed(owner)]

    async def is_hers_alone(self, child: Child) -> bool:
        """Two children's mountains of one name and line come out of a backup as one board."""
        return [each.board for each in await self.children()].count(child.board) == 1

    async def solved_by(self, child_id: str | None) -> set[str]:
        child = _find(await self.children(), child_id)
        return _solved_by(child, await self.rows("solved")) if child else set()

    async def note_solved(self, child_id: str | None, puzzle_id: str) -> None:
        """A child who has been deleted meanwhile counts as a guest."""
        if not (child := _find(await self.children(), child_id)):
            return
        if len(await self.rows("solved")) >= SOLVED_A_DEVICE:
            raise LimitError("too-many-results", f"a device keeps at most {SOLVED_A_DEVICE:,} solved puzzles")
        await self._store.add([row_of(self.owner, Solved(child.id, puzzle_id))])

    async def take(self, new: Child) -> bool:
        """Add her, or fill in the entry that is hers. True if she is new here."""
        before = await self.children()
        place = 1 + max((child.added for child in before), default=0)
        # A child who cannot read finds herself by her face alone.
        taken = {child.face for child in before}
        face = next((each for each in (new.face, *range(FACES)) if each not in taken), new.face)
        after = with_child(before, replace(new, face=face, added=place, name=one_line(new.name)))
        if is_new := len(after) > len(before):
            await self._check_limits(len(before))
        await self._store_changes(before, after)
        return is_new

    async def change(self, child_id: str, **changes: Any) -> None:
        await self._store.put(row_of(self.owner, replace(await self.child(child_id), **changes)))

    async def join(self, kept_id: str, other_id: str) -> None:
        both = [await self.child(kept_id), await self.child(other_id)]
        await self._store_changes(both, [joined(*both)])

    async def seats_in(self, game_id: str) -> dict[Colour, str | None]:
        rows = [row for row in await self._store.seats_in(game_id) if row.owner in self.owners]
        return {seat.colour: seat.child for seat in map(item_in, rows)}

    async def seat(self, game_id: str, children: dict[Colour, str | None]) -> None:
        """A seat that has somebody keeps her. A child who has been deleted meanwhile counts as a guest."""
        known = await self.children()
        seats = [
            Seating(game_id, colour, child if _find(known, child) else None)
            for colour, child in children.items()
        ]
        await self._store.add([row_of(self.owner, seat) for seat in seats])

    async def forget(self, child: Child) -> None:
        """Her results, her seats and her entry, in one commit."""
        hers = [row for row in await self.rows("child", "result", "solved") if row.name in child.ids]
        await self._store.delete([*hers, *await self.seats_of(child)])

    async def seats_of(self, child: Child) -> list[FamilyRow]:
        return [row for row in await self.rows("seat") if item_in(row).child in child.ids]

    async def _store_changes(self, before: list[Child], after: list[Child]) -> None:
        for child in after:
            if child not in before:
                await self._store.put(row_of(self.owner, child))
        # If this is never reached, the next reading joins them again by their ids.
        if absorbed := [child for child in before if child.id not in {each.id for each in after}]:
            await self._store.delete([row_of(self.owner, child) for child in absorbed])

    async def _check_limits(self, own: int) -> None:
        if own >= CHILDREN_A_DEVICE:
            raise LimitError("too-many-children", f"a device keeps at most {CHILDREN_A_DEVICE} children")
        if await self._store.count_children() >= (most := max(self._world.max_games, CHILDREN_A_DEVICE)):
            raise LimitError("too-many-children", f"this server keeps at most {most:,} children")


def _find(children: list[Child], child_id: str | None) -> Child | None:
    return next((child for child in children if child_id in child.ids), None)


def _solved_by(child: Child, rows: list[FamilyRow]) -> set[str]:
    ids = child.ids
    return {row.part for row in rows if row.name in ids}


def _view(child: Child, results: list[Result], solved: set[str], mountain: str | None) -> ChildView:
    ids, old = child.ids, child.old_prizes
    own = [result for result in results if result.child in ids]
    counted = {kin_of(game) for prizes in old for game in prizes.games}
    shells = old_shells(old) + len({result.ending for result in own if result.game not in counted})
    beaten = set().union(*(result.beaten for result in own), *(prizes.medals for prizes in old))
    medals = [level for level in LEVELS if level in beaten]
    helps, puzzles = child.helps or [], [each for each in shipped() if each in solved]
    return ChildView(
        child.id,
        child.face,
        child.name,
        helps,
        child.stage,
        child.other_ids,
        shells,
        medals,
        len(solved),
        puzzles,
        child.hat,
        mountain,
        child.look,
    )
