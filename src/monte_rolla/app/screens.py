"""The page's screens, listed once. `web/main.js` knows the module of each.

A name is part of the static site's addresses, so it never changes.
"""

from typing import Literal

Screen = Literal[
    "home",
    "lesson",
    "games",
    "boards",
    "editor",
    "game",
    "review",
    "grown-ups",
    "ruling",
    "walk",
    "station",
    "puzzles",
    "puzzle",
    "build",
]
PATHS: dict[Screen, str] = {
    "home": "",
    "lesson": "lesson",
    "puzzles": "puzzles",
    "puzzle": "puzzle/{id}",
    "build": "build",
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


def link_path(screen: Screen, game_id: str = "", ticket: str = "") -> str:
    # A browser never sends what follows '#', so a ticket stays out of a proxy's log.
    return f"/{PATHS[screen].format(id=game_id)}#{ticket}"
