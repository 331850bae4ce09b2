"""What the page draws: a board's scene, and the rules' pictures."""

from fastapi import APIRouter, Request, Response

from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import Scene
from monte_rolla.languages.rule_cards import RuleCard
from monte_rolla.server.routes.common import BoardQuery
from monte_rolla.server.services import app_of

router = APIRouter(tags=["pictures"])


class SvgResponse(Response):
    media_type = "image/svg+xml"


@router.get("/picture")
async def show_picture(request: Request, board: BoardQuery = "standard", shape: Shape = "wide") -> Scene:
    return await app_of(request).pictures.scene(board, shape)


@router.get("/picture.svg", response_class=SvgResponse)
async def show_svg(request: Request, board: BoardQuery = "standard") -> str:
    return (await app_of(request).pictures.scene(board)).svg


@router.get("/rule-pictures/{rule}", response_class=SvgResponse)
async def show_rule(rule: RuleCard, request: Request, option: str | None = None) -> str:
    return app_of(request).pictures.rule(rule, option)
