"""Head starts against the kernel: is the chance shown the true one, and is the rung the fairest?"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from statistics import fmean, median
from typing import TypeVar

from monte_rolla import Position
from monte_rolla.bots import Level
from monte_rolla.bots.levels import parse_level
from monte_rolla.rules import COLOURS, STANDARD
from monte_rolla.rules.marbles import Marbles
from monte_rolla.solver.numba_games import kernel_batch
from monte_rolla.study.board_check import check_of
from monte_rolla.study.head_start import even_head_start, starts_for
from monte_rolla.study.matches import Match
from monte_rolla.tables import TableFolders

T = TypeVar("T")

GAMES = 20_000
ALLOWED = 0.04
CHILDREN: dict[str, Level] = {"helped": "random", "older": "greedy"}
OWN_BOARD = "..o.2..~..../.~.oo..~../..2.o.~...../..~.o..."
SET_UPS = [
    *(
        (board, "none", seats)
        for board in ("standard", "short", "waterfall", "glacier")
        for seats in (
            "helped older",
            "helped friendly",
            "helped careful",
            "helped best",
            "helped older friendly",
            "older helped best",
            "helped older older",
        )
    ),
    ("standard", "always-reroll", "helped best"),
    ("standard", "own-capture", "helped best"),
    ("standard", "calm-waves", "helped friendly"),
    ("standard", "none", "helped helped older careful"),
    ("standard", "none", "helped older older best"),
    ("short", "always-reroll", "older helped friendly"),
    ("short", "calm-waves", "helped best"),
    ("short", "none", "helped helped best"),
    ("short", "none", "helped older friendly friendly"),
    ("waterfall", "own-capture", "helped older careful"),
    ("waterfall", "none", "helped best best best"),
    ("glacier", "always-reroll", "helped older friendly best"),
    (OWN_BOARD, "none", "helped best"),
    (OWN_BOARD, "none", "older helped friendly"),
]


def timed(job: Callable[..., T], *arguments: object) -> tuple[T, float]:
    began = time.process_time()
    return job(*arguments), time.process_time() - began


def from_cold(job: Callable[..., T], *arguments: object) -> tuple[T, float]:
    """In a new process, which has read no table yet."""
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(timed, job, *arguments).result()


def check(board: str, rules: str, seats: Sequence[str], yardstick: float) -> tuple[float, ...]:
    """The errors of the two chances, the distance from fair and the best rung's, and the time taken."""
    position, tables = Position.start(COLOURS[: len(seats)], board, rules), TableFolders()
    seated = dict(zip(position.players, seats, strict=True))
    helped = [colour for colour, who in seated.items() if who == "helped"]
    computers = {colour: parse_level(who) for colour, who in seated.items() if who not in CHILDREN}
    levels = tuple(CHILDREN.get(who) or parse_level(who) for who in seats)
    match, fair = Match(position.board, position.rules, levels, 2, tables), 1 / len(seats)

    @cache
    def true_chance(start: Marbles) -> float:
        wins, _ = kernel_batch(match, start)(0, GAMES)
        return fmean(won for won, who in zip(wins, seats, strict=True) if who == "helped") / GAMES

    found, seconds = from_cold(even_head_start, position, computers, helped, tables)
    starts = starts_for(position, helped)
    pairs = (found.marbles.get(colour, [0, 0]) for colour in position.players)
    given = tuple((rear, front) for rear, front in pairs)
    # The chance rises along the ladder, so the best rung lies where it passes the fair share.
    rung, step = starts.index(given), 1 if true_chance(given) < fair else -1
    passed = [true_chance(given)]
    while 0 <= rung + step < len(starts) and (passed[-1] - fair) * step < 0:
        rung += step
        passed.append(true_chance(starts[rung]))
    least = min(abs(chance - fair) for chance in passed)
    print(
        f"{position.board.name or 'own':9} {rules:13} {' '.join(seats):30} {given[seats.index('helped')]!s:8}"
        f" shown {found.chance:5.1%}, true {passed[0]:5.1%}, best rung off by {least:4.1%};"
        f" without {found.chance_without:5.1%}, true {true_chance(starts[0]):5.1%};"
        f" time {seconds / yardstick:.1f}",
        flush=True,
    )
    without = found.chance_without - true_chance(starts[0])
    return found.chance - passed[0], without, abs(passed[0] - fair), least, seconds / yardstick


def main() -> None:
    _, yardstick = from_cold(check_of, STANDARD)
    results = [check(board, rules, seats.split(), yardstick) for board, rules, seats in SET_UPS]
    errors, errors_without, misses, leasts, times = zip(*results, strict=True)
    for name, each in (("chance shown", errors), ("chance without", errors_without)):
        sizes = [abs(error) for error in each]
        print(f"{name} less true: mean {fmean(each):+.1%}, size {fmean(sizes):.1%}, worst {max(sizes):.1%}")
    allowed = [miss for miss, least in zip(misses, leasts, strict=True) if least <= ALLOWED]
    print(
        f"within {ALLOWED:.0%} of fair: {sum(miss <= ALLOWED for miss in allowed)} of the {len(allowed)}"
        f" that have such a rung, out of {len(results)}; mean {fmean(allowed):.1%}, worst {max(allowed):.1%}"
    )
    print(
        f"time, in checks of standard ({yardstick:.2f} s): median {median(times):.1f}, most {max(times):.1f}"
    )


if __name__ == "__main__":
    main()
