"""The page and its files, served as they are."""

import mimetypes
from pathlib import Path
from urllib.parse import quote

from starlette.convertors import StringConvertor, register_url_convertor
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from monte_rolla.app.screens import PATHS
from monte_rolla.languages.startup_notices import with_notices

_PACKAGE = Path(__file__).parents[1]
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".mp3": "audio/mpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class _Slashes(StringConvertor):
    regex = "/+"


register_url_convertor("slashes", _Slashes())


def has_mountain() -> bool:
    """Whether the package's build could fetch three.js."""
    return (_PACKAGE / "web" / "vendor" / "three.js").is_file()


def page_routes() -> list[BaseRoute]:
    # Python asks the system, and other programs leave wrong answers in the Windows registry.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    # Its addresses start from wherever the page is served, which for a server is the root.
    index = with_notices((_PACKAGE / "web" / "index.html").read_text("utf-8")).replace('="./', '="/')

    async def page(_: Request) -> HTMLResponse:
        return HTMLResponse(index)

    async def plain_address(request: Request) -> RedirectResponse:
        """For a link that was joined with a slash too many."""
        path, query = (
            quote(request.scope["path"].lstrip("/")),
            request.scope["query_string"].decode("latin-1"),
        )
        return RedirectResponse(f"/{path}?{query}" if query else f"/{path}")

    return [
        *(Route(f"/{path}", page) for path in PATHS.values()),
        *(Route(f"/{{more:slashes}}{path}", plain_address) for path in PATHS.values()),
        Mount("/static", _files(_PACKAGE / "web")),
        Mount("/art", _files(_PACKAGE / "drawing" / "art")),
    ]


def _files(folder: Path) -> ASGIApp:
    """The page is many small files. Unlike a game's replies, they are worth compressing."""
    return GZipMiddleware(StaticFiles(directory=folder), minimum_size=300)
