"""What the routes of one server share."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from monte_rolla.app import App
from monte_rolla.server.settings import Settings
from monte_rolla.server.workers import Workers
from monte_rolla.storage.database import Database


@dataclass(frozen=True)
class Services:
    app: App
    settings: Settings
    database: Database
    workers: Workers


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def app_of(connection: HTTPConnection) -> App:
    return services_of(connection).app
