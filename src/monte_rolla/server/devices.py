"""A device is known by a random secret in a cookie that scripts cannot read. Only its digest is kept."""

import re
import secrets

from starlette.requests import HTTPConnection

from monte_rolla.app.devices import Device
from monte_rolla.server.addresses import host_name, is_loopback

COOKIE = "monte_rolla_device"
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_LIFETIME = 400 * 86_400
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip")
_FILES = re.compile(r"^/(static|art|api/picture|api/rule-pictures)|/(record|print)$|\.(?!json$)")


def identify(connection: HTTPConnection) -> tuple[Device, bool, str | None]:
    """The device, whether it is new, and a `Set-Cookie` value if so, or to renew one with a page."""
    is_new = not _SECRET.fullmatch(connection.cookies.get(COOKIE, ""))
    secret = secrets.token_urlsafe(32) if is_new else connection.cookies[COOKIE]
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
    return Device(secret, is_local), is_new, cookie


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
