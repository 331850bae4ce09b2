"""Deleting a child, with all that is stored about her."""

from monte_rolla.app.board_ownership import NO_OWNER
from monte_rolla.app.family import Family
from monte_rolla.app.game_rooms import Rooms, replay
from monte_rolla.app.ports import EVERY_GAME, World
from monte_rolla.app.stored_types import StoredGame
from monte_rolla.record.text_lines import one_line


async def erase_child(world: World, rooms: Rooms, owners: list[str], child_id: str) -> None:
    """A game's set-up cannot be changed, so the games that hold her name go too. Others' prizes stay."""
    family = Family(world, owners)
    child = await family.child(child_id)
    seats = {(row.name, row.part) for row in await family.seats_of(child)}
    taken = {(row.name, row.part) for row in await family.rows("seat")}
    # A game from before children had ids has only her name to go by.
    names = {child.name, *(one_line(prizes.name) for prizes in child.old_prizes)}
    names -= {other.name for other in await family.children() if other.id != child.id}
    starters = {None if owner == NO_OWNER else owner for owner in owners}
    for game_id, _ in await world.games.listed(family.owner, None in starters, 0, EVERY_GAME):
        stored = await world.games.find(game_id)
        if (
            stored
            and stored.starter in starters
            and any(
                (game_id, colour) in seats or ((game_id, colour) not in taken and name in names)
                for colour, name in _names_in(stored)
            )
        ):
            await world.games.delete(game_id)
            rooms.close(game_id)
    if child.board and await family.is_hers_alone(child):
        for owner in owners:
            await world.boards.delete(owner, child.board)
    await family.forget(child)


def _names_in(unplayed: StoredGame) -> list[tuple[str, str]]:
    game = replay(unplayed)
    return [(colour, name) for colour, name in game.record.names.items() if name] if game else []
