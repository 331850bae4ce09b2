"""Everything that a user can ask for, whether through the server or through a browser's own worker.

It needs only the standard library, and is handed all that touches the outside as a `World`.
"""

from collections.abc import Mapping
from typing import Any

from monte_rolla.app.call_context import Call, Origin
from monte_rolla.app.devices import Device
from monte_rolla.app.game_rooms import Rooms
from monte_rolla.app.ports import World
from monte_rolla.app.requests import REQUESTS
from monte_rolla.app.scene_cache import Scenes


class App:
    def __init__(self, world: World) -> None:
        self.world, self.rooms, self._scenes = world, Rooms(world), Scenes(world.jobs)

    def ask(self, name: str, fields: Mapping[str, object], device: Device, origin: Origin) -> Any:
        """Check a request's fields, and begin it. Await the result, or iterate it if it has many answers."""
        return REQUESTS[name].begin(Call(self.world, self.rooms, self._scenes, device, origin), fields)
