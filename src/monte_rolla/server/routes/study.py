"""Hints during a game, and its review."""

from fastapi import APIRouter, Request

from monte_rolla.play import referee
from monte_rolla.server.routes.common import Id, while_wanted
from monte_rolla.server.services import services_of
from monte_rolla.study.hints import Hint, hint_for
from monte_rolla.study.review import Review, review_of

router = APIRouter(tags=["study"])


@router.get("/games/{game_id}/hint")
async def show_hint(game_id: Id, seq: int, request: Request) -> Hint:
    """The best choice for whoever is to act, at the action number that the device saw."""
    services = services_of(request)
    async with services.rooms.acting(game_id, seq) as room:
        position = room.game.position
    if position.winner:
        raise referee.RefusedError("game-over", "the game is over")
    return await services.workers.run("turns", hint_for, position)


@router.get("/games/{game_id}/review")
async def show_review(game_id: Id, request: Request) -> Review:
    record = (await services_of(request).rooms.current(game_id)).record_as_it_stands()
    return await while_wanted(request, "studies", review_of, record)
