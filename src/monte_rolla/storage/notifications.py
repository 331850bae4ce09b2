"""Messages between the server processes that share a PostgreSQL database. On SQLite there are none."""

import json
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, text

from monte_rolla.storage.database import Database

_CHANNEL = "monte_rolla"
_NOTIFY = text("SELECT pg_notify(:channel, :payload)")
# A notification holds under 8,000 bytes.
_IDS_A_MESSAGE = 200

Message = dict[str, Any]


class Notifications:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._process = secrets.token_hex(6)

    def announce(self, connection: Connection, game_ids: Sequence[str]) -> None:
        """Tell the others, when this transaction commits, that these games have changed."""
        for first in range(0, len(game_ids), _IDS_A_MESSAGE):
            self._notify(connection, {"changed": game_ids[first : first + _IDS_A_MESSAGE]})

    def send(self, messages: Sequence[Message]) -> None:
        with self._database.writing() as connection:
            for message in messages:
                self._notify(connection, message)

    def listen(self, stop: threading.Event, hear: Callable[[Message], None]) -> None:
        """Pass on others' messages until `stop`. `{"gap": True}` says that some may have been missed."""
        import psycopg

        address = self._database.url.set(drivername="postgresql").render_as_string(hide_password=False)
        while not stop.is_set():
            try:
                with psycopg.connect(address, autocommit=True, connect_timeout=5, keepalives_idle=10) as link:
                    link.execute(f"LISTEN {_CHANNEL}")
                    hear({"gap": True})
                    while not stop.is_set():
                        for notice in link.notifies(timeout=0.5):
                            message = json.loads(notice.payload)
                            if message["from"] != self._process:
                                hear(message)
            except psycopg.Error:
                stop.wait(0.5)

    def _notify(self, connection: Connection, message: Message) -> None:
        if self._database.is_postgres:
            payload = json.dumps({"from": self._process, **message})
            connection.execute(_NOTIFY, {"channel": _CHANNEL, "payload": payload})
