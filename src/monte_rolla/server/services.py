"""What the routes of one server share."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from monte_rolla.drawing.picture import Picture
from monte_rolla.play.die import Die
from monte_rolla.server.peers import Peers
from monte_rolla.server.rooms import Rooms
from monte_rolla.server.settings import Settings
from monte_rolla.server.workers import Workers
from monte_rolla.storage.database import Database


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    rooms: Rooms
    peers: Peers
    die: Die
    workers: Workers = field(default_factory=Workers)
    pictures: OrderedDict[tuple[str, str], "asyncio.Task[Picture]"] = field(default_factory=OrderedDict)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
