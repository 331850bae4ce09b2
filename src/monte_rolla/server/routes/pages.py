"""The page and its files, served as they are."""

from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

import monte_rolla

_PACKAGE = Path(monte_rolla.__file__).parent
_SCREENS = ("/", "/lesson", "/games", "/boards", "/editor", "/game/{game_id}", "/game/{game_id}/review")


def add_pages(app: FastAPI) -> None:
    @app.get("/healthz", tags=["server"])
    async def health() -> dict[str, bool]:
        return {"ready": True}

    async def page() -> FileResponse:
        return FileResponse(_PACKAGE / "web" / "index.html")

    for path in _SCREENS:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    for path, folder in (("/static", "web"), ("/art", "drawing/art")):
        app.mount(path, StaticFiles(directory=_PACKAGE / folder))
