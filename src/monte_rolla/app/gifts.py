"""What shells and pearls open, in a fixed order. No gift changes play."""

from dataclasses import dataclass
from typing import Literal, get_args

Hat = Literal[
    "party",
    "straw",
    "bobble",
    "pirate",
    "flowers",
    "chef",
    "ears",
    "wizard",
    "propeller",
    "viking",
    "top-hat",
    "unicorn",
]
Scenery = Literal[
    "duck",
    "toadstools",
    "rabbit",
    "balloon",
    "windmill",
    "hedgehog",
    "whale",
    "tent",
    "rainbow",
    "cow",
    "castle",
    "dragon",
]
HatChoice = Literal[Hat, "none"]

PEARLS_A_SHELL = 2
"""A puzzle takes far less time than a game."""

_SHELLS = (1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 18, 21, 24, 27, 30, 33, 36, 39, 42, 45, 48, 52, 56, 60)


@dataclass(frozen=True)
class Gift:
    name: Literal[Hat, Scenery]
    kind: Literal["hat", "scenery"]
    shells: int
    """It is open to a child whose prizes are worth this many."""


GIFTS = [
    gift
    for hat, scenery, first, second in zip(
        get_args(Hat), get_args(Scenery), _SHELLS[::2], _SHELLS[1::2], strict=True
    )
    for gift in (Gift(hat, "hat", first), Gift(scenery, "scenery", second))
]
