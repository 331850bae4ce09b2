"""Who is asking."""

import hmac
from dataclasses import dataclass, field
from functools import cached_property

from monte_rolla.play.game import STARTER
from monte_rolla.play.permissions import digest

CODE_LENGTH = 8
"""This much of its id names a device to the host."""


@dataclass(frozen=True)
class Device:
    """A browser, known by a random secret."""

    secret: str = field(repr=False)
    is_local: bool = False
    """Whether it is the server's own machine, which owns the games that have no starter."""

    @cached_property
    def id(self) -> str:
        """What is stored in place of the secret."""
        return digest(self.secret)

    def holder_in(self, starter: str | None) -> str:
        """What a game with this starter calls the device."""
        return STARTER if self.id == starter or (starter is None and self.is_local) else self.id

    def ticket(self, game_id: str, seq: int) -> str:
        """The secret of the invitation that it makes as this action: never stored, yet never lost."""
        return hmac.new(self.secret.encode(), f"{game_id} {seq}".encode(), "sha256").hexdigest()[:32]
