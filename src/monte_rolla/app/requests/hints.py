"""Advice during a game."""

from monte_rolla.app.call_context import Call
from monte_rolla.app.requests.input_types import Seq
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.stored_types import Id
from monte_rolla.play.permissions import RefusedError
from monte_rolla.study.hints import Hint, hint_for


@request("GET", "/games/{game_id}/hint", "queued")
async def give_hint(call: Call, game_id: Id, seq: Seq) -> Hint:
    """The best choice for whoever is to act."""
    async with call.rooms.acting(game_id, seq) as room:
        position = room.game.position
    if position.winner:
        raise RefusedError("game-over", "the game is over")
    return await call.world.jobs.run("turns", hint_for, position, await call.world.tables.for_game(position))
