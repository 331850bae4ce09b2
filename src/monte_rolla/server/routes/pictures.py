"""What the page draws: a board's picture, the rules' pictures and the lesson's scenes."""

import asyncio

from fastapi import APIRouter, Request, Response

from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.picture import Picture, picture_of
from monte_rolla.drawing.vignettes import Rule, vignette
from monte_rolla.play.lesson import Scene, lesson
from monte_rolla.rules import Board
from monte_rolla.server.routes.common import BoardQuery
from monte_rolla.server.services import services_of

router = APIRouter(tags=["pictures"])

_PICTURES_KEPT = 100


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.get("/picture")
async def show_picture(request: Request, board: BoardQuery = "standard", shape: Shape = "wide") -> Picture:
    """Devices that ask for the same picture share one drawing of it."""
    services, parsed = services_of(request), Board.parse(board)
    key = (parsed.line, shape)
    drawing = services.pictures.pop(key, None)
    if drawing is None or (drawing.done() and drawing.exception()):
        drawing = asyncio.create_task(services.workers.run("pictures", picture_of, parsed, shape))
    services.pictures[key] = drawing
    if len(services.pictures) > _PICTURES_KEPT:
        services.pictures.popitem(last=False)
    return await asyncio.shield(drawing)


@router.get("/picture.svg", response_class=SvgResponse)
async def show_svg(request: Request, board: BoardQuery = "standard") -> str:
    return (await show_picture(request, board)).svg


@router.get("/rule-pictures/{rule}", response_class=SvgResponse)
async def show_rule(rule: Rule) -> str:
    return vignette(rule)


@router.get("/lesson")
async def show_lesson() -> list[Scene]:
    return lesson()
