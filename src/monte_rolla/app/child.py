"""A child as a device knows her, and how two entries turn out to be the same child."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Annotated, Literal

from monte_rolla.app.errors import LimitError
from monte_rolla.app.gifts import HatChoice
from monte_rolla.app.input_checks import Within
from monte_rolla.app.limits import FACES, TYPED_NAME
from monte_rolla.app.old_prizes import OldPrizes, is_same_child
from monte_rolla.app.stored_types import Id
from monte_rolla.bots import Level
from monte_rolla.drawing.scene import Look

Help = Literal["count-aloud", "counting", "roll-on", "forced", "head-start"]
Stage = Literal["starting", "knows", "challenge"]
Face = Annotated[int, Within(0, FACES - 1)]
ChildName = Annotated[str, Within(0, TYPED_NAME)]

FIRST_MOUNTAIN = ".o.o~./.~o.o./..2.o./.~.oo."
"""Every child's own, until she changes it. Its stones lie under waves, ready for a cascade."""

_MOST_JOINED = 200


@dataclass(frozen=True)
class StageEntry:
    """What one picture on the grown-ups' page sets for a child."""

    name: Stage
    helps: list[Help]
    robot: Level


STAGES = [
    StageEntry("starting", ["count-aloud", "roll-on", "forced", "head-start"], "friendly"),
    StageEntry("knows", [], "greedy"),
    StageEntry("challenge", [], "best"),
]


@dataclass(frozen=True)
class Child:
    id: Id
    face: Face
    added: int
    """Her place in the device's list."""
    name: ChildName = ""
    helps: Annotated[list[Help], Within(0, 5)] | None = None
    """None until a grown-up has chosen."""
    stage: Stage | None = None
    other_ids: list[Id] = field(default_factory=list)
    """Those of the entries that were joined to this one. Results and seats keep the id that they had."""
    old_prizes: list[OldPrizes] = field(default_factory=list)
    hat: HatChoice | None = None
    """None until she has chosen."""
    board: Id | None = None
    """The saved board that is her own mountain."""
    look: Look | None = None

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.other_ids}


def joined(kept: Child, other: Child) -> Child:
    """The other entry only fills in what the kept one lacks."""
    both = replace(
        kept,
        name=kept.name or other.name,
        helps=other.helps if kept.helps is None else kept.helps,
        stage=kept.stage or other.stage,
        hat=kept.hat or other.hat,
        board=kept.board or other.board,
        look=kept.look or other.look,
        other_ids=sorted((kept.ids | other.ids) - {kept.id}),
        old_prizes=[*kept.old_prizes, *(each for each in other.old_prizes if each not in kept.old_prizes)],
    )
    if max(len(both.other_ids), len(both.old_prizes)) > _MOST_JOINED:
        raise LimitError("too-many-children", f"a child can be joined with at most {_MOST_JOINED} others")
    return both


def with_child(children: list[Child], new: Child) -> list[Child]:
    """The list with her in it once. A name or a face is never taken for proof that two are one."""
    same = [child for child in children if _is_same(child, new)]
    return in_order([*(child for child in children if child not in same), reduce(joined, [*same, new])])


def in_order(children: Iterable[Child]) -> list[Child]:
    return sorted(children, key=lambda child: (child.added, child.id))


def _is_same(one: Child, other: Child) -> bool:
    return bool(one.ids & other.ids) or any(
        is_same_child(mine, theirs) for mine in one.old_prizes for theirs in other.old_prizes
    )
