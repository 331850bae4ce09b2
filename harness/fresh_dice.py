"""`monte-rolla`, with a die that starts afresh whenever a test changes the file `fresh-dice`.

Tests can then share a server, which is slow to start, and still get the same rolls in any order.
"""

import asyncio
import copy
import sys
from pathlib import Path

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monte_rolla.cli import main
from monte_rolla.play import die

COMMAND = (sys.executable, __file__)
SIGNAL_FILE = "fresh-dice"
_VARYING = ("accept-encoding", "range", "if-none-match", "if-modified-since")


class FreshDie:
    def __init__(self, seed: int | None) -> None:
        self._seed, self._dice = seed, dict[str, die.Die]()

    def roll(self) -> int:
        return self._current().roll()

    def chance(self) -> float:
        return self._current().chance()

    def _current(self) -> die.Die:
        return self._dice.setdefault(Path(SIGNAL_FILE).read_text(), die.Die(self._seed))


def remembering(files: ASGIApp) -> ASGIApp:
    """Answers a request that it has had before from memory."""
    replies: dict[tuple[object, ...], list[Message]] = {}

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        key = (scope["method"], scope["path"], *map(Headers(scope=scope).get, _VARYING))
        if key not in replies:
            messages: list[Message] = []

            async def note(message: Message) -> None:
                messages.append(message)

            # Told that the page has left, it would stop, and half a reply would be remembered.
            await files(scope, asyncio.Future, note)
            replies[key] = messages
        for message in replies[key]:
            await send(copy.deepcopy(message))

    return serve


if __name__ == "__main__":
    from monte_rolla.server import guard, pages, web_app

    vars(web_app)["Die"] = FreshDie
    # No file changes during the tests, and serving each anew would cost much of their time.
    guard.CACHED_PATHS += ("/static/",)
    serve_files = pages._files
    pages._files = lambda folder: remembering(serve_files(folder))
    main()
