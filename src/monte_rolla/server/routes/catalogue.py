"""What the page is told before it starts: the catalogue, and its languages."""

from fastapi import APIRouter, Request

from monte_rolla.app.catalogue import Catalogue
from monte_rolla.server.services import app_of

router = APIRouter(tags=["page"])


@router.get("/catalogue")
async def show_catalogue(request: Request) -> Catalogue:
    """The levels, options, built-in boards and limits."""
    return app_of(request).catalogue()


@router.get("/languages")
async def list_languages(request: Request) -> dict[str, str]:
    """Each language's name for itself, by its code."""
    return app_of(request).languages()


@router.get("/languages/{code}")
async def show_words(code: str, request: Request) -> dict[str, str]:
    return app_of(request).words(code)
