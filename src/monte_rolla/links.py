"""An address for another device to open."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Link:
    url: str
    qr: str
    """The URL as a QR code, in a `data:` URI."""
    reachable: bool
    """False if only this machine can open it."""


def link_with_code(url: str, reachable: bool) -> Link:
    # Late, since it would slow the start of the static site, which seldom needs it.
    import segno

    return Link(url, segno.make_qr(url).svg_data_uri(scale=6, light="#fff"), reachable)
