"""Where everything lies: four slopes joined into two mountains, sized to suit a screen or a sheet."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import product
from typing import Literal

from monte_rolla.drawing.geometry import Curve, Point, evenly, least, skyline
from monte_rolla.drawing.slope import RADIUS, RIVER_HALF_WIDTH, Slope, plan_stages, stage_heights
from monte_rolla.rules import Board

Shape = Literal["tall", "square", "wide", "panorama"]
ASPECTS: dict[Shape, float] = {"tall": 0.66, "square": 0.95, "wide": 1.3, "panorama": 1.85}

BASIN_HALF_WIDTH, BASIN_HALF_HEIGHT = 196.0, 100.0
_BASIN_LEVEL = -118.0
_PEAK = 165.0
_MARGIN = 16.0
_SIDE = 20.0
"""More room left and right, for the rings that the page draws round a marble."""
_BAND = 20.0

Disc = tuple[float, float, float]


@dataclass(frozen=True)
class Layout:
    """In picture units, with y growing downwards. One step along the path is about 100."""

    board: Board
    width: float
    height: float
    spots: tuple[Point, ...]
    """The middle of each space."""
    lake_half_width: float
    trails: tuple[Curve, ...]
    """The path over each mountain."""
    rivers: tuple[Curve, ...]
    """Each slope's river, from its spring to its basin."""
    entries: dict[int, Point]
    """Where a marble from each space enters the river."""
    bridges: Curve
    summits: Curve
    skylines: tuple[Curve, ...]

    def half_size(self, space: int) -> Point:
        kind = self.board.kinds[space]
        if kind in RADIUS:
            return RADIUS[kind], RADIUS[kind]
        return self.lake_half_width if kind == "lake" else BASIN_HALF_WIDTH, BASIN_HALF_HEIGHT


@lru_cache(maxsize=64)
def lay_out(board: Board, shape: Shape = "wide") -> Layout:
    """The layout with the largest spaces for this shape, with spare room spent on gentler or taller hills."""
    aspect = ASPECTS[shape]
    lean = 0.02 if shape == "tall" else 0.07
    plans = product((2, 3, 4, 5, 6, 8, 12), (1, 1.25))
    tried = {(longest, stretch): _compose(board, longest, lean, stretch) for longest, stretch in plans}
    longest, stretch = min(tried, key=lambda key: max(tried[key].width / aspect, tried[key].height))
    tight = tried[longest, stretch]
    spare = tight.height * aspect - tight.width
    if spare > 0:
        return _compose(board, longest, min(0.42, lean + spare / (4 * tight.height)), stretch)
    return _compose(board, longest, lean, min(1.35, stretch * tight.width / aspect / tight.height))


@dataclass
class _Placed:
    """A slope whose river's mouth is at `x`, facing right (1) or mirrored (-1)."""

    slope: Slope
    facing: int
    x: float = 0

    def at(self, point: Point) -> Point:
        return self.x + self.facing * point[0], point[1]

    def discs(self) -> list[Disc]:
        """Circles that cover the spaces, the path and the river."""
        slope = self.slope
        return [
            *((*self.at(spot), RADIUS[slope.board.kinds[space]]) for space, spot in slope.spots.items()),
            *((*self.at(point), 36) for point in evenly(slope.trail, 40)),
            *((*self.at(point), RIVER_HALF_WIDTH) for point in slope.river()),
        ]


def _clearance(left: list[Disc], right: list[Disc], gap: float) -> float:
    """How far `right` must shift to the right to stay `gap` clear of `left`."""

    def edge(discs: list[Disc], side: int) -> dict[int, float]:
        reach: dict[int, float] = {}
        for x, y, radius in discs:
            radius += gap / 2
            for band in range(round((y - radius) / _BAND), round((y + radius) / _BAND) + 1):
                rise = max(0, abs(band * _BAND - y) - _BAND / 2)
                extent = side * x + math.sqrt(max(0, radius**2 - rise**2))
                reach[band] = max(reach.get(band, -math.inf), extent)
        return reach

    ours, theirs = edge(left, 1), edge(right, -1)
    return max(ours[band] + theirs[band] for band in ours.keys() & theirs.keys())


def _mountain(board: Board, number: int, longest: int, lean: float, stretch: float) -> list[_Placed]:
    climb, descent = board.slopes[2 * number : 2 * number + 2]
    plans = [plan_stages(board, list(spaces), longest) for spaces in (climb, descent[::-1])]
    height = stretch * max(sum(stage_heights(stages)) for stages, _ in plans)
    up, down = _Placed(Slope(board, lean), 1), _Placed(Slope(board, lean), -1)
    sides = list(zip((up.slope, down.slope), plans, strict=True))
    for slope, (stages, _) in sides:
        slope.climb(stages, height)
    inset = up.slope.river_at(height)[0]
    apart = max(_clearance(up.discs(), down.discs(), 44), 2 * BASIN_HALF_WIDTH + 20)
    for slope, (_, run) in sides:
        reach = least(max(apart / 2 - inset, 110), partial(slope.fits_summit, run))
        slope.add_summit(run, reach)
        down.x += inset + reach
    return [up, down]


def _skyline(up: _Placed, down: _Placed) -> Curve:
    x, y = up.at(up.slope.trail[-1])
    corners = [(math.cos(a), math.sin(a)) for a in (math.radians(d) for d in (10, 50, 130, 170))]
    discs = up.discs() + down.discs()
    points = [(cx + (r + 34) * dx, cy + (r + 34) * dy) for cx, cy, r in discs for dx, dy in corners]
    left, right = min(points)[0], max(points)[0]
    return skyline([*points, (x, y + _PEAK), (left - 70, -60), (right + 70, -60)])


def _compose(board: Board, longest: int, lean: float, stretch: float) -> Layout:
    first, second = (_mountain(board, number, longest, lean, stretch) for number in (0, 1))
    placed = first + second
    near, far = ([disc for side in mountain for disc in side.discs()] for mountain in (first, second))
    shift = max(_clearance(near, far, 56), first[1].x + 220)
    for side in second:
        side.x += shift
    skylines = [_skyline(*first), _skyline(*second)]

    discs = near + [(x + shift, y, radius) for x, y, radius in far]
    left = min(-BASIN_HALF_WIDTH - 24, *(x - radius - _SIDE for x, _, radius in discs)) - _MARGIN
    right = (
        max(placed[3].x + BASIN_HALF_WIDTH + _SIDE, *(x + radius + _SIDE for x, _, radius in discs)) + _MARGIN
    )
    top = max(y for line in skylines for _, y in line) + _MARGIN

    def shown(point: Point) -> Point:
        return round(point[0] - left, 1), round(top - point[1], 1)

    def curve(side: _Placed, points: Curve) -> Curve:
        return [shown(side.at(point)) for point in points]

    spots = {space: shown(side.at(spot)) for side in placed for space, spot in side.slope.spots.items()}
    for basin, x in ((0, 0), (board.lake, (placed[1].x + placed[2].x) / 2), (board.sea, placed[3].x)):
        spots[basin] = shown((x, _BASIN_LEVEL))
    return Layout(
        board=board,
        width=round(right - left),
        height=round(top - _BASIN_LEVEL + BASIN_HALF_HEIGHT + _MARGIN),
        spots=tuple(spots[space] for space in range(board.sea + 1)),
        lake_half_width=(placed[2].x - placed[1].x) / 2 + 140,
        trails=tuple(curve(a, a.slope.trail) + curve(b, b.slope.trail)[-2::-1] for a, b in (first, second)),
        rivers=tuple(curve(side, side.slope.river()) for side in placed),
        entries={
            space: shown(side.at(side.slope.river_at(y)))
            for side in placed
            for space, y in side.slope.entries.items()
        },
        bridges=[point for side in placed for point in curve(side, side.slope.bridges)],
        summits=[shown(up.at(up.slope.trail[-1])) for up, _ in (first, second)],
        skylines=tuple([shown(point) for point in line] for line in skylines),
    )
