"""Games' ids. A copy's begins with the `kin` of the original, so all copies of a game know each other."""

import re

from monte_rolla.play.permissions import digest

_COPY = re.compile("copy([0-9a-f]{12})[0-9a-f]{16}")


def kin_of(game_id: str) -> str:
    return copy[1] if (copy := _COPY.fullmatch(game_id)) else digest(game_id)[:12]


def copy_id(game_id: str, starter: str | None, number: int) -> str:
    return f"copy{kin_of(game_id)}{digest(f'{starter} {game_id} {number}')[:16]}"
