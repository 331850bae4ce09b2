"""What a device can ask for in play. `permissions` turns it into an action, or refuses it."""

from dataclasses import dataclass

from monte_rolla.rules import Colour


@dataclass(frozen=True)
class RollRequest:
    face: int | None = None
    """Only in a game with a real die."""


@dataclass(frozen=True)
class MoveRequest:
    origin: int
    victim: Colour | None = None


@dataclass(frozen=True)
class AdvanceRequest:
    """Let the computer whose turn it is take its next action."""


@dataclass(frozen=True)
class UndoRequest:
    pass


@dataclass(frozen=True)
class UndoAnswer:
    agrees: bool


PlayRequest = RollRequest | MoveRequest | AdvanceRequest | UndoRequest | UndoAnswer
