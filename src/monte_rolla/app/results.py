"""What an action means for the children in its game. It is stored with the action, or not at all."""

from dataclasses import replace

from monte_rolla.app.errors import no_such_game
from monte_rolla.app.family_rows import Result, Seating, TakenBack, item_in, row_of
from monte_rolla.app.game_ids import kin_of
from monte_rolla.app.game_room import Room
from monte_rolla.app.ports import World
from monte_rolla.app.stored_types import FamilyRow, StoredGame
from monte_rolla.bots import LEVELS
from monte_rolla.play.actions import Action, Moved, Rolled, Undone, format_action, parse_action
from monte_rolla.play.game import STARTER
from monte_rolla.play.permissions import digest
from monte_rolla.rules import Colour


async def rows_caused_by(
    world: World, room: Room, action: Action, following: StoredGame | None
) -> list[FamilyRow]:
    """The results of a winning move, their taking back, or the seats in the game that follows."""
    position = room.game.position
    is_taken_back = isinstance(action, Undone) and position.winner
    winner = (
        position.play(position.find_move(action.origin, action.victim))[0].winner
        if isinstance(action, Moved)
        else None
    )
    if not (winner or is_taken_back or following):
        return []
    seats: list[tuple[str, Seating]] = [(r.owner, item_in(r)) for r in await world.families.seats_in(room.id)]
    if following:
        return [row_of(owner, replace(seat, game=following.id)) for owner, seat in seats]
    if not seats:
        return []
    if is_taken_back:
        ending = await _ending(world, room)
        return [row_of(owner, TakenBack(ending)) for owner in {owner for owner, _ in seats}]
    ending, robots = await _ending(world, room, action), room.game.computers.values()
    beaten = [level for level in LEVELS if level in robots]
    return [
        row_of(owner, Result(seat.child, kin_of(room.id), ending, beaten * (seat.colour == winner)))
        for owner, seat in seats
        if seat.child and _holds(room, owner, seat.colour)
    ]


def _holds(room: Room, owner: str, colour: Colour) -> bool:
    holder = room.game.holders.get(colour)
    return holder == owner or (holder == STARTER and room.starter in (owner, None))


async def _ending(world: World, room: Room, *last: Action) -> str:
    """The same on every device that has the game, whoever sat where."""
    if (stored := await world.games.load(room.id)) is None:
        raise no_such_game()
    actions = [*map(parse_action, stored.actions[: room.game.seq]), *last]
    play = [format_action(action) for action in actions if isinstance(action, Rolled | Moved | Undone)]
    return digest("\n".join([kin_of(room.id), *play]))[:32]
