"""The one die that people and computers share."""

import random


class Die:
    def __init__(self, seed: int | None = None) -> None:
        self._source = random.SystemRandom() if seed is None else random.Random(seed)
        # Computers break ties from a second stream, so that their choices cannot shift the rolls.
        self.chance = random.Random(None if seed is None else f"ties {seed}").random

    def roll(self) -> int:
        # Only `random()` gives the same numbers in every Python version.
        return 1 + int(self._source.random() * 6)
