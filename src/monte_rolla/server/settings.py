"""What a host can choose, and the limits that protect a server."""

from dataclasses import dataclass

from monte_rolla.app.ports import World

DEFAULT_PORT = 8765
MAX_BODY = 16 * 1024
HEAVY = 15
"""The number of requests that a heavy one counts as."""
MAX_MESSAGE = 1024
BODY_SECONDS = 20
UPLOAD_RATE = 20 * 1024
"""Bytes of a body that earn it another second to arrive in."""
UPLOADS_AT_ONCE = 4
BURST_SECONDS = 10


@dataclass(frozen=True)
class Settings:
    seed: int | None = None
    lan: bool = False
    """Whether other devices can reach the server by this machine's addresses."""
    lan_url: str | None = None
    hosts: tuple[str, ...] = ()
    keep_days: float | None = None
    max_rate: int = 300
    """Requests a second from one address."""
    max_sockets: int = 5_000
    """In all; one address may hold a fifth of them."""
    max_games: int = World.max_games
