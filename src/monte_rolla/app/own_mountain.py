"""A child's own mountain. It is a saved board like any other, whose id her entry holds."""

from dataclasses import replace

from monte_rolla.app.board_ownership import check_board_limit, checked_board, new_board_id, same_board
from monte_rolla.app.family import Family
from monte_rolla.app.ports import World


async def keep_mountain(world: World, family: Family, child_id: str, name: str, line: str) -> None:
    """`name` is for her first. After that it keeps the one that it has, which a grown-up may have changed."""
    child, board = await family.child(child_id), checked_board(new_board_id(), name, line)
    boards = await family.boards()
    hers = next((each for each in boards if each.id == child.board), None)
    if hers and hers.line == board.line:
        return
    if hers and await family.is_hers_alone(child):
        for owner in family.owners:
            await world.boards.change(owner, replace(hers, line=board.line), world.now())
        return
    # A reply may have been lost between these two steps.
    if not (same := same_board(board, boards)):
        check_board_limit(boards)
        await world.boards.add(family.owner, board, world.now())
    await family.change(child.id, board=(same or board).id)
