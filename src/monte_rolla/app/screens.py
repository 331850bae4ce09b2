"""The page's screens, listed once. Each has a module of its name in `web/screens`."""

import re
from typing import Literal
from urllib.parse import urlencode

Screen = Literal[
    "home", "lesson", "games", "boards", "editor", "game", "review", "grown-ups", "ruling", "walk", "station"
]
PATHS: dict[Screen, str] = {
    "home": "",
    "lesson": "lesson",
    "grown-ups": "grown-ups",
    "games": "games",
    "boards": "boards",
    "editor": "editor",
    "walk": "walk",
    "ruling": "referee",
    "station": "class",
    "game": "game/{id}",
    "review": "game/{id}/review",
}
"""From wherever the page is served."""


def link_path(screen: Screen, game_id: str = "", ticket: str = "", **query: str) -> str:
    """A screen's path, made to survive being sent in a chat."""
    path = PATHS[screen].format(id=game_id)
    if encoded := urlencode({key: text for key, text in query.items() if text}):
        # A chat drops a link's last punctuation, and strikes through what stands between `~~`.
        path += "?" + re.sub("~|[._-]$", lambda sign: f"%{ord(sign[0]):X}", encoded)
    # A browser never sends what follows '#', so a ticket stays out of a proxy's log.
    return f"{path}#{ticket}" if ticket else path
