"""The page and its files, served as they are."""

import asyncio
import mimetypes
from pathlib import Path
from urllib.parse import quote

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.convertors import StringConvertor, register_url_convertor

from monte_rolla.app.screens import PATHS
from monte_rolla.server.errors import RESPONSES
from monte_rolla.server.services import services_of

_PACKAGE = Path(__file__).parents[2]
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class _Slashes(StringConvertor):
    regex = "/+"


register_url_convertor("slashes", _Slashes())


def has_mountain() -> bool:
    """Whether the package's build could fetch three.js."""
    return (_PACKAGE / "web" / "vendor" / "three.js").is_file()


def add_pages(app: FastAPI) -> None:
    # Python asks the system, and other programs leave wrong answers in the Windows registry.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @app.get("/healthz", tags=["server"], responses=RESPONSES)
    async def health(request: Request) -> dict[str, bool]:
        """200 while the database answers, and 503 when it does not."""
        await asyncio.to_thread(services_of(request).database.check_alive)
        return {"ready": True}

    # Its addresses start from wherever the page is served, which for a server is the root.
    index = (_PACKAGE / "web" / "index.html").read_text("utf-8").replace('="./', '="/')

    async def page() -> HTMLResponse:
        return HTMLResponse(index)

    async def plain_address(request: Request) -> RedirectResponse:
        """For a link that was joined with a slash too many."""
        path, query = (
            quote(request.scope["path"].lstrip("/")),
            request.scope["query_string"].decode("latin-1"),
        )
        return RedirectResponse(f"/{path}?{query}" if query else f"/{path}")

    for path in PATHS.values():
        for address, answer in ((f"/{path}", page), (f"/{{more:slashes}}{path}", plain_address)):
            app.add_api_route(address, answer, methods=["GET", "HEAD"], include_in_schema=False)
    for path, folder in (("/static", "web"), ("/art", "drawing/art")):
        app.mount(path, StaticFiles(directory=_PACKAGE / folder))
