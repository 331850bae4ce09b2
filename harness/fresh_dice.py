"""`monte-rolla`, with a die that starts afresh whenever a test changes the file `fresh-dice`.

Tests can then share a server, which is slow to start, and still get the same rolls in any order.
"""

import sys
from pathlib import Path

from monte_rolla.cli import main
from monte_rolla.play import die

COMMAND = (sys.executable, __file__)
SIGNAL_FILE = "fresh-dice"


class FreshDie:
    def __init__(self, seed: int | None) -> None:
        self._seed, self._dice = seed, dict[str, die.Die]()

    def roll(self) -> int:
        return self._current().roll()

    def chance(self) -> float:
        return self._current().chance()

    def _current(self) -> die.Die:
        return self._dice.setdefault(Path(SIGNAL_FILE).read_text(), die.Die(self._seed))


if __name__ == "__main__":
    from monte_rolla.server import guard, web_app

    vars(web_app)["Die"] = FreshDie
    # No file changes during a test, and asking after each at every reload costs a sixth of its time.
    guard.CACHED_PATHS += ("/static/",)
    main()
