"""The head start that evens a race, found by playing it many times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from monte_rolla.bots import Level
from monte_rolla.bots.levels import table_for
from monte_rolla.bots.lone_marble_figures import survey_of
from monte_rolla.bots.table import TableSource
from monte_rolla.rules import Board, Colour, Position, Rules
from monte_rolla.rules.marbles import Marbles
from monte_rolla.study.head_start_trials import Trials

Pair = tuple[int, int]

_YOUNGER: Level = "random"
_OLDER: Level = "greedy"
_NEAR_ENOUGH = 0.94
"""A child who wins this much of a fair share gets no head start."""
_BATCH = 10
_MOST_WORK, _WANTED_ERROR = 160_000, 0.012
"""The games end at whichever comes first. A unit of work is a turn of `random` or `greedy`."""
_WORK_WITHOUT, _ERROR_WITHOUT = 20_000, 0.022
"""The chance with no head start is only shown, in tenths, so it needs fewer games."""


@dataclass(frozen=True)
class HeadStart:
    marbles: dict[Colour, list[int]]
    """Where each helped child starts. It is empty if the race is even without."""
    chance: float
    """How often a helped child then wins."""
    chance_without: float


def even_head_start(
    position: Position, computers: Mapping[Colour, Level], helped: Sequence[Colour], tables: TableSource
) -> HeadStart:
    """A helped child is taken to choose at random, and any other child to play as `greedy` does."""
    board, rules, colours = position.board, position.rules, position.players
    levels = [computers.get(colour, _YOUNGER if colour in helped else _OLDER) for colour in colours]
    seats = {colours.index(colour) for colour in helped}
    trials = Trials(board, rules, levels, seats, table_for(levels, board, rules, tables))
    starts = starts_for(position, helped)
    rung = _fairest(trials, starts, len(seats), 1 / len(colours))
    chance, without = (
        min(1.0, max(0.0, each.chance)) / len(seats) for each in trials.estimates([starts[rung], starts[0]])
    )
    marbles = {colour: list(starts[rung][colours.index(colour)]) for colour in helped} if rung else {}
    return HeadStart(marbles, chance, without)


def starts_for(position: Position, helped: Sequence[Colour]) -> list[Marbles]:
    """Where everyone starts, for each rung of the ladder."""
    ladder = _ladder(position.board, position.rules)
    shares = (_shared_out(position.board, ladder[rung::-1], helped) for rung in range(len(ladder)))
    return [tuple(share.get(colour, (0, 0)) for colour in position.players) for share in shares]


def _fairest(trials: Trials, starts: list[Marbles], children: int, fair: float) -> int:
    """Play a few games at a time on the rung that looks fairest, until its chance is known well enough."""
    error = 1.0
    while error > _ERROR_WITHOUT and trials.work < _WORK_WITHOUT:
        trials.play(starts[0], _BATCH)
        error = trials.estimates(starts[:1])[0].error / children
    rung = 0
    while True:
        found = trials.estimates(starts)
        misses = [abs(each.chance / children - fair) for each in found]
        nearest, error = misses.index(min(misses)), found[rung].error / children
        to_spare = found[0].chance / children - _NEAR_ENOUGH * fair
        if to_spare >= 0:
            rung = 0
        # Games tell most about their own rung, so it is only left for one that is clearly better.
        elif rung == 0 or misses[rung] > misses[nearest] + error / 2:
            rung = nearest
        # The clearer it is that no head start is needed, the fewer games it takes to be sure.
        wanted = max(_WANTED_ERROR, min(_ERROR_WITHOUT, to_spare))
        if found[rung].error / children <= wanted or trials.work >= _MOST_WORK:
            return rung
        trials.play(starts[rung], _BATCH)


def _ladder(board: Board, rules: Rules) -> list[Pair]:
    """From none to the largest: one marble goes up to the lake, then the other, then the first goes on."""
    dry = [space for space, kind in enumerate(board.kinds) if kind not in ("stone", "wave", "sea")]
    climb = [space for space in dry if 0 < space <= board.lake]
    pairs = [(0, space) for space in climb] + [(space, board.lake) for space in climb]
    pairs += [(board.lake, space) for space in dry if space > board.lake]
    turns = survey_of(board, rules).lone_turns
    return [(0, 0), *sorted(pairs, key=lambda pair: -turns[pair[0]] - turns[pair[1]])]


def _shared_out(board: Board, wanted: list[Pair], helped: Sequence[Colour]) -> dict[Colour, Pair]:
    """Each child gets the first pair that still has room. The last is the pond, which always has."""
    marbles: dict[Colour, Pair] = {}
    for colour in helped:
        taken = [space for pair in marbles.values() for space in pair]
        marbles[colour] = next(p for p in wanted if all(taken.count(s) < board.capacity[s] for s in p))
    return marbles
