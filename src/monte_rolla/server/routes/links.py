"""Addresses for other devices to open."""

from fastapi import Request

from monte_rolla.links import Link, link_with_code
from monte_rolla.server.addresses import host_name, is_loopback
from monte_rolla.server.services import services_of


def link_to(request: Request, path: str) -> Link:
    host = request.headers["host"]
    base, reachable = f"{request.scope['scheme']}://{host}", not is_loopback(host_name(host))
    if not reachable and (lan_url := services_of(request).settings.lan_url):
        base, reachable = lan_url, True
    return link_with_code(f"{base}/{path}", reachable)
