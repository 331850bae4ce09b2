"""The lesson, rulings, hints during a game, and its turns and review."""

from fastapi import APIRouter, Request
from pydantic import Field

from monte_rolla.app.study import History
from monte_rolla.play.lesson import LessonStep
from monte_rolla.rules import MAX_DICE
from monte_rolla.server.routes.common import Id, while_wanted
from monte_rolla.server.routes.games import NewGame
from monte_rolla.server.services import app_of
from monte_rolla.study.hints import Hint
from monte_rolla.study.review import Review
from monte_rolla.study.ruling import Ruling

router = APIRouter(tags=["study"])


class RulingQuestion(NewGame):
    marbles: dict[str, list[int]] = Field({}, description="Two spaces by colour. The rest are in the pond.")
    dice: list[int] = Field([], max_length=MAX_DICE, description="What the first of the seats has rolled.")


@router.post("/ruling")
async def show_ruling(asked: RulingQuestion, request: Request) -> Ruling:
    """Each move that a position allows or forbids, with its rules. Nothing is stored."""
    return app_of(request).study.ruling(
        asked.players(), asked.marbles, asked.dice, asked.board, asked.rules, asked.real_die
    )


@router.get("/lesson")
async def show_lesson(request: Request) -> list[LessonStep]:
    return app_of(request).study.lesson()


@router.get("/games/{game_id}/hint")
async def show_hint(game_id: Id, seq: int, request: Request) -> Hint:
    """The best choice for whoever is to act, at the action number that the device saw."""
    return await app_of(request).study.hint(game_id, seq)


@router.get("/games/{game_id}/turns")
async def list_turns(game_id: Id, request: Request) -> History:
    return await app_of(request).study.history(game_id)


@router.get("/games/{game_id}/review")
async def show_review(game_id: Id, request: Request) -> Review:
    return await while_wanted(request, app_of(request).study.review(game_id))
