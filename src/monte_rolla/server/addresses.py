"""The names and addresses by which this server may be reached."""

import ipaddress
import re
import socket
from functools import cache

import ifaddr

from monte_rolla.server.settings import Settings

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun")


def host_name(header: str) -> str | None:
    """A `Host` header without its port, or None if it is malformed."""
    match = _HOST.fullmatch(header.lower())
    return (match["v6"] or match["name"].rstrip(".")) if match else None


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str | None) -> bool:
    address = _address(name or "")
    return name == "localhost" or bool(address and address.is_loopback)


def is_known_host(name: str | None, settings: Settings) -> bool:
    if is_loopback(name) or name in settings.hosts:
        return True
    if name is None or not settings.lan:
        return False
    # A page from elsewhere can point its own name here, but cannot pose as a private address.
    address = _address(name)
    return not address.is_global if address else name in _own_names()


@cache
def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    return name, f"{name.partition('.')[0]}.local"


def home_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first. Sends nothing."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]
