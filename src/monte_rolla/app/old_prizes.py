"""The shells and medals of release 1.1.0, which counted them by animal and gave a child no id.

The same count can arrive more than once, and from different days: in the browser, and in any old backup.
"""

from dataclasses import dataclass
from typing import Annotated

from monte_rolla.app.input_checks import Within
from monte_rolla.app.limits import TYPED_NAME
from monte_rolla.app.stored_types import Id
from monte_rolla.bots import LEVELS, Level
from monte_rolla.rules import Colour

GAMES_REMEMBERED = 60
MOST_SHELLS = 1_000_000


@dataclass(frozen=True)
class OldPrizes:
    """What one animal had won, at one moment on one device."""

    colour: Colour
    name: Annotated[str, Within(0, TYPED_NAME)]
    shells: Annotated[int, Within(0, MOST_SHELLS)]
    medals: Annotated[list[Level], Within(0, len(LEVELS))]
    games: Annotated[list[Id], Within(0, GAMES_REMEMBERED)]
    """The device's latest finished games, whoever played them. They tell one family from another."""


def is_same_child(one: OldPrizes, other: OldPrizes) -> bool:
    if one.name != other.name or not _is_same_count(one, other):
        return False
    # With no name to go by, two devices that share only their first game may be a host's and a guest's.
    shared = len({*one.games} & {*other.games})
    return bool(one.name) or shared > 1 or shared == min(len(one.games), len(other.games))


def old_shells(counts: list[OldPrizes]) -> int:
    """Two moments of one count are not added. Where it went on apart on two devices, both ways are."""
    total, seen = 0, list[OldPrizes]()
    for count in sorted(counts, key=lambda each: (-each.shells, -len(each.games), each.games)):
        if larger := [each for each in seen if _is_same_count(each, count)]:
            known = {game for each in larger for game in each.games}
            since = next((age for age, game in enumerate(reversed(count.games)) if game in known), 0)
            # Nothing says whether she played those games, so she is taken to have.
            total += min(since, count.shells)
        else:
            total += count.shells - max((_shared(each, count) for each in seen), default=0)
        seen.append(count)
    return total


def _shared(one: OldPrizes, other: OldPrizes) -> int:
    """Shells beyond a device's games came from a file or from long ago, so the other count may have them."""
    if not one.name or (one.name, one.colour) != (other.name, other.colour):
        return 0
    unexplained = max(each.shells - len(each.games) for each in (one, other))
    return max(0, min(unexplained, one.shells, other.shells))


def _is_same_count(one: OldPrizes, other: OldPrizes) -> bool:
    if one.colour != other.colour:
        return False
    if not (one.games and other.games):
        return (one.games, one.shells, one.medals) == (other.games, other.shells, other.medals)
    # A host and a guest remember a game that they shared, so one game in common proves nothing.
    return one.games[0] == other.games[0] or any(
        len(later.games) == GAMES_REMEMBERED and later.games[0] in earlier.games
        for earlier, later in ((one, other), (other, one))
    )
