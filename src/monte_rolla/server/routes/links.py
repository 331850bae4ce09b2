"""Addresses for other devices to open."""

from dataclasses import dataclass

import segno
from fastapi import Request

from monte_rolla.server.addresses import host_name, is_loopback
from monte_rolla.server.services import services_of


@dataclass(frozen=True)
class Link:
    url: str
    qr: str
    """The URL as a QR code, in a `data:` URI."""
    reachable: bool
    """False if only the server's own machine can open it."""


def link_to(request: Request, path: str) -> Link:
    host = request.headers["host"]
    base, reachable = f"{request.scope['scheme']}://{host}", not is_loopback(host_name(host))
    if not reachable and (lan_url := services_of(request).settings.lan_url):
        base, reachable = lan_url, True
    url = f"{base}/{path}"
    return Link(url, segno.make_qr(url).svg_data_uri(scale=6, light="#fff"), reachable)
