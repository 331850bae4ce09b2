"""Checks on every request and socket before a route sees it. Plain ASGI, so that sockets cannot slip by."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monte_rolla.app.limits import MAX_BACKUP
from monte_rolla.server.addresses import host_name, is_known_host
from monte_rolla.server.devices import identify
from monte_rolla.server.errors import refusal
from monte_rolla.server.limits import RateLimit, SocketLimit
from monte_rolla.server.settings import (
    BODY_SECONDS,
    MAX_BODY,
    MAX_IMPORT,
    UPLOAD_RATE,
    UPLOADS_AT_ONCE,
    Settings,
)

# Some versions of Safari do not count a page's own sockets as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_COSTLY = (
    "/import",
    "/review",
    "/check",
    "/surprise",
    "/print",
    "/notes",
    "/turns",
    "/head-start",
    "/backup",
    "/correct",
    "/delete-finished",
    "/api/link",
)
_LARGE_BODIES = {"/api/games/import": MAX_IMPORT}
_UPLOAD = ("POST", "/api/backup")
"""Too large to hold in memory: its route reads it piece by piece."""
_FILES = ("/static/", "/art/")
_NEEDS_COOKIE = "x-needs-cookie"
"""The page sends it with every change, having been given a cookie when it loaded."""


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._rate = RateLimit(settings.max_rate)
        self._sockets = SocketLimit(settings.max_sockets)
        self._uploads = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        address = connection.client.host if connection.client else ""
        if refused := self._check_sender(connection, address):
            await refused(scope, receive, send)
            return
        scope["device"], is_new, cookie = identify(connection)
        if scope["type"] == "websocket":
            await self._socket(scope, receive, send, address)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_headers_for(connection, cookie)]
            await send(message)

        is_upload = (scope["method"], scope["path"]) == _UPLOAD
        body = _Body(
            connection, receive, MAX_BACKUP if is_upload else _LARGE_BODIES.get(scope["path"], MAX_BODY)
        )
        try:
            body.check_size()
            if is_new and _NEEDS_COOKIE in connection.headers:
                await body.read(keep=False)
                refused = refusal(403, "no-cookie", "this browser keeps no cookie, so it could own nothing")
                await refused(scope, receive, send_with_headers)
            elif is_upload:
                await self._upload(scope, body, send_with_headers)
            else:
                await self._app(scope, _replaying(await body.read(), receive), send_with_headers)
        except _BodyError as error:
            if error.reply:
                error.reply.headers["Connection"] = "close"
                await error.reply(scope, receive, send)

    async def _upload(self, scope: Scope, body: "_Body", send: Send) -> None:
        if self._uploads >= UPLOADS_AT_ONCE:
            await body.read(keep=False)
            raise _BodyError(
                refusal(429, "too-many-requests", "the server is busy; try again in a moment", 10)
            )
        self._uploads += 1
        try:
            await self._app(scope, body.receive, send)
        finally:
            self._uploads -= 1

    def _check_sender(self, connection: HTTPConnection, address: str) -> Response | None:
        host = connection.headers.get("host", "").lower()
        if not is_known_host(host_name(host), self._settings):
            return refusal(400, "unknown-host", "this server has another name; its host can add --allow-host")
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return refusal(403, "foreign-origin", "requests from other sites are refused")
        if wait := self._rate.spend(address, _cost(connection.scope["path"])):
            return refusal(429, "too-many-requests", "too many requests from this address", wait=wait)
        return None

    async def _socket(self, scope: Scope, receive: Receive, send: Send, address: str) -> None:
        if not self._sockets.take(address):
            await refusal(429, "too-many-sockets", "too many devices are connected", wait=10)(
                scope, receive, send
            )
            return

        async def receive_within_rate() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive" and self._rate.spend(address):
                return {"type": "websocket.disconnect", "code": 1008}
            return message

        try:
            await self._app(scope, receive_within_rate, send)
        finally:
            self._sockets.release(address)


def _cost(path: str) -> float:
    """A page is many small files, and a room of tablets opens it together."""
    return 0.1 if path.startswith(_FILES) else 15 if path.endswith(_COSTLY) else 1


def _headers_for(connection: HTTPConnection, cookie: str | None) -> list[tuple[bytes, bytes]]:
    host = connection.headers["host"]
    # Artwork is drawn afresh on every turn, and a day-old frog does no harm. Code must match the server.
    is_artwork = connection.scope["path"].startswith(("/art/", "/static/pictures/"))
    headers = [
        (b"content-security-policy", _POLICY.format(sockets=f"ws://{host} wss://{host}").encode("latin-1")),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
        (b"cache-control", b"private, max-age=86400" if is_artwork else b"private, no-cache"),
    ]
    return [*headers, (b"set-cookie", cookie.encode())] if cookie else headers


class _BodyError(Exception):
    def __init__(self, reply: Response | None) -> None:
        self.reply = reply
        """None if the client has gone."""


class _Body:
    """A request's body, held to its limits of size and time as it arrives."""

    def __init__(self, connection: HTTPConnection, receive: Receive, limit: int) -> None:
        self._receive, self._limit = receive, limit
        self._stated, self._size = int(connection.headers.get("content-length", "0")), 0
        self._began, self._is_whole = asyncio.get_running_loop().time(), False

    def check_size(self) -> None:
        if max(self._stated, self._size) > self._limit:
            raise _BodyError(
                refusal(413, "too-large", f"this request may hold at most {self._limit // 1024} KiB")
            )

    async def receive(self) -> Message:
        if self._is_whole:
            return await self._receive()
        earned = self._size / UPLOAD_RATE if self._limit == MAX_BACKUP else 0
        try:
            # However much has come, a request that stalls is given up.
            async with asyncio.timeout(BODY_SECONDS), asyncio.timeout_at(self._began + BODY_SECONDS + earned):
                message = await self._receive()
        except TimeoutError:
            raise _BodyError(
                refusal(408, "too-slow", f"a request must arrive within {BODY_SECONDS} seconds")
            ) from None
        if message["type"] != "http.request":
            raise _BodyError(None)
        self._size += len(message.get("body", b""))
        self._is_whole = not message.get("more_body")
        self.check_size()
        return message

    async def read(self, keep: bool = True) -> bytes:
        """A refused one is read to its end too: a browser reports an earlier reply as a broken line."""
        body = bytearray()
        while not self._is_whole:
            piece = (await self.receive()).get("body", b"")
            body += piece if keep else b""
        return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
