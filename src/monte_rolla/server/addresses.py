"""The names and addresses by which this server may be reached."""

import ipaddress
import re
import socket
from functools import cache

import ifaddr

from monte_rolla.server.settings import Settings

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]{1,5})?")
# The names of Linux and macOS, then words from the names and descriptions of Windows.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|veth|virbr|lx[cd]br|vmnet|vbox|vnic|bridge[0-9]{3}|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tunnel|tailscale|zerotier|wireguard|bluetooth|loopback"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan")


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


def is_loopback_url(url: str) -> bool:
    return is_loopback(host_name(url.partition("://")[2].partition("/")[0]))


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
        # On Windows an adapter's `nice_name` is its description, and its address has the short name.
        (_unlikelihood(ip.ip, [adapter.nice_name.lower(), ip.nice_name.lower()]), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for _, address in sorted(found)]


def _unlikelihood(address: str, names: list[str]) -> tuple[bool, ...]:
    return (
        any(map(_VIRTUAL.search, names)),
        # At home that is the router. A computer has it on a network of its own making.
        address.endswith(".1"),
        not any(map(_WIRELESS.search, names)),
        not address.startswith("192.168."),
    )
