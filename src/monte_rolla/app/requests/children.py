"""The children of a device, their prizes, and which of them plays which animal in a game."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from monte_rolla.app.board_ownership import owners_of
from monte_rolla.app.call_context import Call
from monte_rolla.app.child import Child, ChildName, Face, Help, Stage
from monte_rolla.app.child_deletion import erase_child
from monte_rolla.app.devices import CODE_LENGTH
from monte_rolla.app.errors import MissingError
from monte_rolla.app.family import ChildView, Family
from monte_rolla.app.gifts import HatChoice
from monte_rolla.app.input_checks import Within
from monte_rolla.app.old_prizes import OldPrizes
from monte_rolla.app.own_mountain import keep_mountain
from monte_rolla.app.requests.input_types import BoardName, BoardText
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.stored_types import Id
from monte_rolla.drawing.scene import Look
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import Colour

Helps = Annotated[list[Help], Within(0, 5)]


@dataclass(frozen=True)
class Children:
    children: list[ChildView]
    device: str
    """Its code, as `monte-rolla saved` shows it. It changes if the browser loses its cookie."""


@dataclass(frozen=True)
class ChildSeat:
    colour: Colour
    child: Id | None
    """None for a guest or a grown-up."""


@dataclass(frozen=True)
class ChildSeats:
    seats: list[ChildSeat]


@request("GET", "/children")
async def list_children(call: Call) -> Children:
    return Children(await Family.of(call.world, call.device).views(), call.device.id[:CODE_LENGTH])


@request("POST", "/children")
async def add_child(call: Call, id: Id, face: Face, old_prizes: OldPrizes | None = None) -> None:
    """The page makes the id, so that it need not wait. Adding her again changes nothing."""
    child = Child(id, face, 0, old_prizes=[old_prizes] if old_prizes else [])
    await Family.of(call.world, call.device).take(child)


@request("PUT", "/children/{child_id}")
async def change_child(
    call: Call,
    child_id: Id,
    face: Face | None = None,
    name: ChildName | None = None,
    helps: Helps | None = None,
    stage: Stage | None = None,
    hat: HatChoice | None = None,
    look: Look | None = None,
) -> None:
    """What is left out stays as it is, so that one tab undoes nothing of another's."""
    changes = {
        "face": face,
        "name": name and one_line(name),
        "helps": helps,
        "stage": stage,
        "hat": hat,
        "look": look,
    }
    given = {part: value for part, value in changes.items() if value is not None}
    await Family.of(call.world, call.device).change(child_id, **given)


@request("PUT", "/children/{child_id}/mountain")
async def save_mountain(call: Call, child_id: Id, name: BoardName, line: BoardText) -> None:
    """It becomes a saved board of this name, unless she has one."""
    await keep_mountain(call.world, Family.of(call.world, call.device), child_id, name, line)


@request("POST", "/children/{child_id}/join")
async def join_children(call: Call, child_id: Id, other: Id) -> None:
    """Two entries are one child. She keeps the first one's face and name, and the prizes of both."""
    await Family.of(call.world, call.device).join(child_id, other)


@request("DELETE", "/children/{child_id}", "long")
async def delete_child(call: Call, child_id: Id) -> None:
    """With her results, her mountain, and the saved games that hold her name."""
    with suppress(MissingError):
        await erase_child(call.world, call.rooms, owners_of(call.device), child_id)


@request("POST", "/games/{game_id}/children")
async def seat_children(
    call: Call, game_id: Id, seats: Annotated[list[ChildSeat], Within(0, 4)]
) -> ChildSeats:
    """Say who plays this device's seats, where nobody has been named. Gives all that have been."""
    family, room = Family.of(call.world, call.device), await call.rooms.current(game_id)
    async with room.lock:
        held = await family.seats_in(game_id)
        own = [colour for colour, holder in room.game.holders.items() if holder == room.holder(call.device)]
        new = {each.colour: each.child for each in seats if each.colour in own and each.colour not in held}
        if new and not room.game.position.winner:
            await family.seat(game_id, new)
            held = await family.seats_in(game_id)
    return ChildSeats([ChildSeat(colour, held[colour]) for colour in own if colour in held])
