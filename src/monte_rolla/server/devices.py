"""A device is known by a random secret in a cookie that scripts cannot read. Only its digest is kept."""

import hmac
import re
import secrets
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from monte_rolla.play.game import STARTER
from monte_rolla.play.referee import digest
from monte_rolla.server.addresses import host_name, is_loopback

COOKIE = "monte_rolla_device"
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_LIFETIME = 400 * 86_400
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")
_FILES = re.compile(r"^/(static|art|api/picture|api/rule-pictures)|/(record|print)$|\.(?!json$)")


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    secret: str = field(repr=False)
    is_new: bool
    """Whether it came without a cookie."""
    is_local: bool
    """Whether it is the server's own machine."""

    def holder_in(self, starter: str | None) -> str:
        """What a game with this starter calls the device."""
        return STARTER if self.id == starter or (starter is None and self.is_local) else self.id

    def ticket(self, game_id: str, seq: int) -> str:
        """The secret of the invitation that it makes as this action: never stored, yet never lost."""
        return hmac.new(self.secret.encode(), f"{game_id} {seq}".encode(), "sha256").hexdigest()[:32]


def identify(connection: HTTPConnection) -> tuple[Device, str | None]:
    """The device, and a `Set-Cookie` value if it is new or is opening a page, which renews its cookie."""
    secret = connection.cookies.get(COOKIE, "")
    is_new = not _SECRET.fullmatch(secret)
    if is_new:
        secret = secrets.token_urlsafe(32)
    headers = connection.headers
    is_local = (
        bool(connection.client and is_loopback(connection.client.host))
        and is_loopback(host_name(headers.get("host", "")))
        and not any(name in headers for name in _PROXY_HEADERS)
    )
    cookie = None
    if (is_new or "text/html" in headers.get("accept", "")) and not _may_lack_its_cookie(connection):
        secure = "; Secure" if connection.scope["scheme"] in ("https", "wss") else ""
        cookie = f"{COOKIE}={secret}; Max-Age={_LIFETIME}; Path=/; HttpOnly; SameSite=Lax{secure}"
    return Device(digest(secret), secret, is_new, is_local), cookie


def _may_lack_its_cookie(connection: HTTPConnection) -> bool:
    """Browsers leave it off other sites' requests, and some off pictures, scripts and downloads.

    A new cookie would then replace the real one. Plain http has no `Sec-Fetch` headers, so the path counts.
    """
    headers = connection.headers
    purpose = headers.get("sec-fetch-dest", "empty")
    return (
        bool(_FILES.search(connection.scope["path"]))
        or headers.get("accept", "").startswith("image/")
        or purpose not in ("document", "empty")
        or (headers.get("sec-fetch-site") == "cross-site" and purpose != "document")
    )


def device_of(connection: HTTPConnection) -> Device:
    device: Device = connection.scope["device"]
    return device
