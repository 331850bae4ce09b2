"""A game as its list of turns, and the text that people read and type."""

from monte_rolla.record.errors import RecordError
from monte_rolla.record.record import Record
from monte_rolla.record.turns import Turn

__all__ = ["Record", "RecordError", "Turn"]
