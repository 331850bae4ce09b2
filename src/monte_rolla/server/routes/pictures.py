"""What the page draws: a board's picture, and the lesson's scenes."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.picture import Picture, picture_of
from monte_rolla.play.lesson import Scene, lesson
from monte_rolla.rules import Board
from monte_rolla.server.routes.common import BoardQuery
from monte_rolla.server.services import services_of

router = APIRouter(tags=["pictures"])

_PICTURES_KEPT = 100
_PICTURE = TypeAdapter(Picture)


@router.get("/picture", response_model=Picture)
async def show_picture(request: Request, board: BoardQuery = "standard", shape: Shape = "wide") -> Response:
    services, parsed = services_of(request), Board.parse(board)
    key = (parsed.line, shape)
    picture = services.pictures.pop(key, None)
    if picture is None:
        picture = _PICTURE.dump_json(await services.workers.run("pictures", picture_of, parsed, shape))
    services.pictures[key] = picture
    if len(services.pictures) > _PICTURES_KEPT:
        services.pictures.popitem(last=False)
    return Response(picture, media_type="application/json")


@router.get("/lesson")
async def show_lesson() -> list[Scene]:
    return lesson()
