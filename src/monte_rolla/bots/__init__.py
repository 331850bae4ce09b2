"""Computer players. They see a position and nothing else: no future roll, and no die of their own."""

from monte_rolla.bots.levels import LEVELS, Level, parse_level

__all__ = ["LEVELS", "Level", "parse_level"]
