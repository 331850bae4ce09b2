"""Reading the family that release 1.1.0 put on a backup's last line. It is outside the checksum."""

import re
from typing import Any, get_args

from monte_rolla.app.child import Child, Help
from monte_rolla.app.limits import TYPED_NAME
from monte_rolla.app.old_prizes import GAMES_REMEMBERED, MOST_SHELLS, OldPrizes
from monte_rolla.app.stored_types import ID_PATTERN
from monte_rolla.bots import LEVELS
from monte_rolla.play.permissions import digest
from monte_rolla.rules import COLOURS


def old_children(family: object) -> list[Child]:
    """A child for each animal that has anything of hers, even if a robot sat there last."""
    ids = [each for each in _part(family, "rewarded", list) if isinstance(each, str)]
    games = [each for each in ids if re.fullmatch(ID_PATTERN, each)][-GAMES_REMEMBERED:]
    children = []
    for place, (colour, member) in enumerate(zip(COLOURS, _part(family, "members", list), strict=False)):
        prizes = OldPrizes(
            colour,
            _part(member, "name", str)[:TYPED_NAME],
            min(max(0, _part(member, "shells", int)), MOST_SHELLS),
            [level for level in LEVELS if level in _part(member, "medals", list)],
            games,
        )
        helps = [each for each in get_args(Help) if each in _part(member, "helps", list)]
        if prizes.name or prizes.shells or prizes.medals or (helps and _part(member, "who", str) == "person"):
            child_id = digest(ascii(prizes))[:32]
            children.append(Child(child_id, place, place, prizes.name, helps or None, old_prizes=[prizes]))
    return children


def _part(whole: object, name: str, kind: type) -> Any:
    """What does not fit counts as empty, as it did in that release."""
    value = whole.get(name) if isinstance(whole, dict) else None
    return value if type(value) is kind else kind()
