"""Asking `app` as a page does: by a request's name, with input that has been through JSON."""

import io
import json

from monte_rolla.app import App
from monte_rolla.app.call_context import Origin
from monte_rolla.app.requests import REQUESTS

ORIGIN = Origin("http://tablet.test", reachable=True)


class Asker:
    """Has a method for each request. It takes the device, and then the fields, in order or by name."""

    def __init__(self, world):
        self.app = App(world)
        self.rooms = self.app.rooms

    def __getattr__(self, name):
        def ask(device, *in_order, **named):
            fields = dict(zip(REQUESTS[name].fields, in_order, strict=False)) | named
            return self.app.ask(name, {key: _sent(value) for key, value in fields.items()}, device, ORIGIN)

        return ask


def _sent(value):
    return io.BytesIO(value) if isinstance(value, bytes) else json.loads(json.dumps(value))
