"""The course: its spaces, slopes and rivers."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from monte_rolla.rules.arguments import wrong_type
from monte_rolla.rules.errors import SetupError, quoted
from monte_rolla.rules.normalising import plain
from monte_rolla.rules.spelling import suggestion

Kind = Literal["pond", "lake", "sea", "meadow", "double", "stone", "wave"]

MIN_SLOPE, MAX_SLOPE, MAX_WAVES = 4, 30, 6
SYMBOLS: dict[str, Kind] = {".": "meadow", "2": "double", "o": "stone", "~": "wave"}
NAMED_BOARDS = {
    "standard": "....~.....2..oo......~.2/..~...o..~../...~...2.oo...~../...~...o...~..",
    "short": "..~..2.o../..~.o../..~.o.../..o.~..",
    "waterfall": ".ooo.o~./.~~.oooo/.ooo.o~./.~~.oooo",
    "glacier": "...2..2../.~..o~.oo../.2.....2./.~o~...oo.",
}
_ALL_MARBLES = 8
_CAPACITY: dict[Kind, int] = {"meadow": 1, "stone": 1, "double": 2, "wave": 0}


@dataclass(frozen=True)
class Board:
    """A valid board line. Spaces are numbered along the path, from the pond (0) to the sea."""

    line: str
    is_calm: bool = field(default=False, repr=False)
    """Whether its waves play as meadows. `Rules.applied_to` sets it."""

    def __post_init__(self) -> None:
        if not isinstance(self.line, str):
            raise wrong_type("a board's line", "text", self.line)
        slopes = self.line.split("/", 4)
        if len(slopes) != 4:
            count = self.line.count("/") + 1
            message = f"a board has 4 slopes separated by '/', not {count}"
            raise SetupError("bad-board", message).detailed(fault="slopes", count=count)
        for number, slope in enumerate(slopes, 1):
            _check_slope(number, slope)

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Read a board's name, or a board line as a person would type it."""
        if not isinstance(text, str):
            raise wrong_type("a board", "a name like 'short', or a board line", text)
        line = plain(text).replace(" ", "")
        if "/" not in line and line not in NAMED_BOARDS and not set(line or "?") <= set(SYMBOLS):
            hint = suggestion(line, NAMED_BOARDS) or f"; use {', '.join(NAMED_BOARDS)} or a board line"
            raise SetupError("bad-board", f"no board is called {quoted(line)}{hint}")
        return cls(NAMED_BOARDS.get(line, line))

    def __str__(self) -> str:
        return self.line

    def _repr_svg_(self) -> str:
        # Notebooks look for this method, and only they make the rules reach up to `drawing`.
        from monte_rolla.drawing.notebook_pictures import board_diagram

        return board_diagram(self)

    @property
    def name(self) -> str | None:
        return next((name for name, line in NAMED_BOARDS.items() if line == self.line), None)

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """The kind of each space, by its number."""
        one, two, three, four = ([SYMBOLS[symbol] for symbol in slope] for slope in self.line.split("/"))
        return ("pond", *one, *two, "lake", *three, *four, "sea")

    @cached_property
    def lake(self) -> int:
        return self.kinds.index("lake")

    @cached_property
    def sea(self) -> int:
        return len(self.kinds) - 1

    @cached_property
    def slopes(self) -> tuple[range, ...]:
        """The spaces of each of the four slopes, in path order."""
        one, _, three, _ = map(len, self.line.split("/"))
        past_first, past_second = 1 + one, self.lake + 1 + three
        return (
            range(1, past_first),
            range(past_first, self.lake),
            range(self.lake + 1, past_second),
            range(past_second, self.sea),
        )

    @property
    def past_summits(self) -> tuple[int, int]:
        """The first space of each descent. No marble ever goes back from there."""
        return self.slopes[1].start, self.slopes[3].start

    @cached_property
    def capacity(self) -> tuple[int, ...]:
        """How many marbles each space holds. One that lands where there is none falls into the river."""
        capacity: dict[Kind, int] = {**_CAPACITY, "wave": _CAPACITY["meadow"]} if self.is_calm else _CAPACITY
        return tuple(capacity.get(kind, _ALL_MARBLES) for kind in self.kinds)

    @cached_property
    def basins(self) -> tuple[int, ...]:
        """Where the river carries a marble from each space. A basin gives itself."""
        basins = list(range(self.sea + 1))
        for slope, basin in zip(self.slopes, (0, self.lake, self.lake, self.sea), strict=True):
            basins[slope.start : slope.stop] = [basin] * len(slope)
        return tuple(basins)

    @cached_property
    def stones_below(self) -> tuple[tuple[int, ...], ...]:
        """For each space, the stones strictly between it and its basin, the nearest to the basin first."""
        return tuple(
            tuple(s for s in range(basin, space, 1 if basin < space else -1) if self.kinds[s] == "stone")
            for space, basin in enumerate(self.basins)
        )


def _check_slope(number: int, slope: str) -> None:
    def fault(kind: str, message: str, **details: str | int) -> SetupError:
        error = SetupError("bad-board", f"slope {number} has {message}")
        return error.detailed(fault=kind, slope=number, **details)

    for symbol in slope[: MAX_SLOPE + 1]:
        if symbol not in SYMBOLS:
            shown = quoted(symbol)
            raise fault("symbol", f"{shown}; a space is one of . 2 o ~", symbol=shown[1:-1])
    if not MIN_SLOPE <= (count := len(slope)) <= MAX_SLOPE:
        message = f"{count} spaces; it needs {MIN_SLOPE} to {MAX_SLOPE}"
        raise fault("length", message, count=count, least=MIN_SLOPE, most=MAX_SLOPE)
    if (count := slope.count("~")) > MAX_WAVES:
        raise fault("waves", f"{count} waves; the most is {MAX_WAVES}", count=count, most=MAX_WAVES)


STANDARD = Board.parse("standard")
