"""What the page is told about itself: the catalogue, its languages and its links."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from monte_rolla.app.catalogue import Catalogue
from monte_rolla.links import Link
from monte_rolla.server.routes.links import link_to
from monte_rolla.server.services import app_of

router = APIRouter(tags=["page"])


@router.get("/catalogue")
async def show_catalogue(request: Request) -> Catalogue:
    """The levels, options, built-in boards and limits."""
    return app_of(request).catalogue()


@router.get("/link")
async def show_link(
    request: Request, path: Annotated[str, Query(max_length=1200, pattern="^/[!-~]*$")]
) -> Link:
    """One of the page's addresses, as another device can open it."""
    return link_to(request, path[1:])


@router.get("/languages")
async def list_languages(request: Request) -> dict[str, str]:
    """Each language's name for itself, by its code."""
    return app_of(request).languages()


@router.get("/languages/{code}")
async def show_words(code: str, request: Request) -> dict[str, str]:
    return app_of(request).words(code)
