"""The rules as children get them, one card each, for the rule page and the printed sheet."""

from collections.abc import Iterable, Mapping
from typing import Literal

from monte_rolla.rules.options import Source

RuleCard = Literal["move", "six", "capture", "wave", "stone", "double", "lake", "sea"]
SOURCES: dict[RuleCard, tuple[Source, ...]] = {
    "move": ("sheet",),
    "six": ("sheet", "reviews", "ours"),
    "capture": ("sheet", "reviews"),
    "wave": ("reviews",),
    "stone": ("sheet", "reviews", "ours"),
    "double": ("sheet", "ours"),
    "lake": ("reviews", "ours"),
    "sea": ("sheet", "ours"),
}


def changing_option(card: RuleCard, options: Iterable[str], words: Mapping[str, str]) -> str | None:
    """An option changes a card if it has its own wording of it, under `rule.CARD.OPTION`."""
    return next((option for option in options if f"rule.{card}.{option}" in words), None)
