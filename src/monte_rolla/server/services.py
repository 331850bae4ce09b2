"""What the routes of one server share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from starlette.requests import HTTPConnection

from monte_rolla.app import App
from monte_rolla.app.call_context import Origin
from monte_rolla.server.addresses import host_name, is_loopback
from monte_rolla.server.limits import RateLimit, UploadLimit
from monte_rolla.server.settings import Settings
from monte_rolla.server.workers import Workers
from monte_rolla.storage.database import Database


@dataclass(frozen=True)
class Services:
    app: App
    settings: Settings
    database: Database
    workers: Workers
    rate: RateLimit
    uploads: UploadLimit = field(default_factory=UploadLimit)

    def ask(self, connection: HTTPConnection, name: str, fields: Mapping[str, object]) -> Any:
        host, lan_url = connection.headers["host"], self.settings.lan_url
        origin = Origin(f"{connection.scope['scheme']}://{host}", not is_loopback(host_name(host)))
        reachable = Origin(lan_url, True) if lan_url and not origin.reachable else origin
        return self.app.ask(name, fields, connection.scope["device"], reachable)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
