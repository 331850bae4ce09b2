"""Checks on every request and socket before a route sees it. Plain ASGI, so that sockets cannot slip by."""

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monte_rolla.server.addresses import host_name, is_known_host
from monte_rolla.server.devices import identify
from monte_rolla.server.errors import refusal
from monte_rolla.server.limits import RateLimit, SocketLimit
from monte_rolla.server.settings import Settings

# Artwork is drawn afresh on every turn, and a day-old frog does no harm. Code must match the server.
CACHED_PATHS: tuple[str, ...] = ("/art/", "/static/pictures/")
# Some versions of Safari do not count a page's own sockets as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self' {sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_FILES = ("/static/", "/art/")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, rate: RateLimit) -> None:
        self._app, self._settings, self._rate = app, settings, rate
        self._sockets = SocketLimit(settings.max_sockets)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        address = connection.client.host if connection.client else ""
        if refused := self._check_sender(connection, address):
            await refused(scope, receive, send)
            return
        scope["device"], scope["is_new_device"], cookie = identify(connection)
        if scope["type"] == "websocket":
            await self._socket(scope, receive, send, address)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_headers_for(connection, cookie)]
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _check_sender(self, connection: HTTPConnection, address: str) -> Response | None:
        host = connection.headers.get("host", "").lower()
        if not is_known_host(host_name(host), self._settings):
            return refusal(400, "unknown-host", "this server has another name; its host can add --allow-host")
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return refusal(403, "foreign-origin", "requests from other sites are refused")
        # A page is many small files, and a room of tablets opens it together.
        if wait := self._rate.spend(address, 0.1 if connection.scope["path"].startswith(_FILES) else 1):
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


def _headers_for(connection: HTTPConnection, cookie: str | None) -> list[tuple[bytes, bytes]]:
    host, path = connection.headers["host"], connection.scope["path"]
    is_cached = path.startswith(CACHED_PATHS)
    headers = [
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
        (b"cache-control", b"private, max-age=86400" if is_cached else b"private, no-cache"),
    ]
    # A policy governs a document. On the page's many scripts and styles it would be a tenth of their weight.
    if not (path.startswith(_FILES) and path.endswith((".js", ".css"))):
        policy = _POLICY.format(sockets=f"ws://{host} wss://{host}")
        headers.append((b"content-security-policy", policy.encode("latin-1")))
    return [*headers, (b"set-cookie", cookie.encode())] if cookie else headers
