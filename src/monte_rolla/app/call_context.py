"""What each request's handler is given: the application's parts, and who is asking."""

from dataclasses import dataclass

from monte_rolla.app.devices import Device
from monte_rolla.app.game_rooms import Rooms
from monte_rolla.app.ports import World
from monte_rolla.app.scene_cache import Scenes


@dataclass(frozen=True)
class Origin:
    """Where another device finds the game."""

    url: str
    reachable: bool
    """False if only this machine can open it."""


@dataclass(frozen=True)
class Link:
    url: str
    qr: str
    """The URL as a QR code, in a `data:` URI."""
    reachable: bool


@dataclass(frozen=True)
class Call:
    world: World
    rooms: Rooms
    scenes: Scenes
    device: Device
    origin: Origin

    async def link(self, path: str) -> Link:
        url = self.origin.url + path
        return Link(url, await self.world.qr_code(url), self.origin.reachable)
