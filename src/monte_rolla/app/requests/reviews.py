"""Looking back at a game."""

from monte_rolla.app.call_context import Call
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.stored_types import Id
from monte_rolla.play.history import History, history_of
from monte_rolla.study.review import Review, review_of


@request("GET", "/games/{game_id}/turns", "heavy")
async def list_turns(call: Call, game_id: Id) -> History:
    # A copy, since the game goes on meanwhile.
    record = (await call.rooms.current(game_id)).game.record.copy()
    return await call.world.jobs.run("replays", history_of, record)


@request("GET", "/games/{game_id}/review", "heavy")
async def review_game(call: Call, game_id: Id) -> Review:
    record = (await call.rooms.current(game_id)).game.record.copy()
    return await call.world.jobs.run(
        "studies", review_of, record, await call.world.tables.for_game(record.start)
    )
