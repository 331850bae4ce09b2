"""One slope, laid out upwards from its river's mouth at (0, 0), with the summit to the right.

The river runs down the middle, and its stones and waves lie on it. The dry spaces between two of them form
a hairpin, out from the river and back, on alternate banks. A long run is split by a footbridge. Each hairpin
has its own band of heights, which is why the path cannot cross itself on any board.
"""

import math
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from monte_rolla.drawing.geometry import Curve, Point, along, bezier, distances, least
from monte_rolla.rules import Board, Kind

RADIUS: dict[Kind, float] = {"meadow": 42, "stone": 45, "wave": 45, "double": 60}
RIVER_HALF_WIDTH = 30
_BRIDGE_RADIUS = 34
_GAP = 20
_SHORE = 58
_TOP_RUN = 2
_SUMMIT_RISE = 215


@dataclass
class Stage:
    """Dry spaces, then the place where the path meets the river: a space, or None for a footbridge."""

    dry: list[int]
    crossing: int | None


def plan_stages(board: Board, spaces: list[int], longest: int) -> tuple[list[Stage], list[int]]:
    """Cut a slope's spaces, listed from the basin up, into stages and the last run to the summit."""
    stages: list[Stage] = []

    def close(run: list[int], crossing: int | None) -> None:
        parts = max(1, math.ceil(len(run) / longest))
        cuts = [math.ceil(len(run) * part / parts) for part in range(parts + 1)]
        stages.extend(Stage(run[a:b], crossing if b == len(run) else None) for a, b in pairwise(cuts))

    run: list[int] = []
    for space in spaces:
        if board.kinds[space] in ("stone", "wave"):
            close(run, space)
            run = []
        else:
            run.append(space)
    if len(run) > _TOP_RUN + 1:
        close(run[:-_TOP_RUN], None)
        run = run[-_TOP_RUN:]
    return stages, run


def stage_heights(stages: list[Stage]) -> list[float]:
    """The least height of each stage."""
    heights = [146.0 + 4 * len(stage.dry) if stage.dry else 104.0 for stage in stages]
    heights[0] = heights[0] + _SHORE if stages[0].dry else _SHORE + 14
    return heights


@dataclass
class Slope:
    board: Board
    lean: float
    spots: dict[int, Point] = field(default_factory=dict)
    entries: dict[int, float] = field(default_factory=dict)
    """The height at which a marble from each space enters the river."""
    bridges: Curve = field(default_factory=list)
    trail: Curve = field(default_factory=list)
    height: float = 0
    _radius: float = _BRIDGE_RADIUS
    _last_crossing: float = math.inf

    def river_at(self, y: float) -> Point:
        # Above the last crossing the river bends away, to leave room for the path to the summit.
        return self.lean * y + 13 * math.sin(y / 62) - 0.5 * max(0, y - self._last_crossing), y

    def river(self) -> Curve:
        """From the spring down into the basin."""
        top = self.height + 96
        return [self.river_at(top - step * 20) for step in range(int(top + 70) // 20 + 1)]

    def climb(self, stages: list[Stage], height: float) -> None:
        """Lay the stages so that the last crossing is at `height`."""
        heights, self._last_crossing = stage_heights(stages), height
        side = -1 if sum(bool(stage.dry) for stage in stages) % 2 else 1
        self.trail = [(side * 70 if stages[0].dry else 0, -70)]
        for stage, top in zip(stages, accumulate(h * height / sum(heights) for h in heights), strict=True):
            radius = _BRIDGE_RADIUS if stage.crossing is None else self._radius_of(stage.crossing)
            if stage.dry:
                self._add_hairpin(stage.dry, top, radius, side)
                side = -side
            if stage.crossing is None:
                self.bridges.append(self.river_at(top))
            else:
                self.spots[stage.crossing], self.entries[stage.crossing] = self.river_at(top), top
            self.trail.append(self.river_at(top))
            self.height, self._radius = top, radius

    def fits_summit(self, run: list[int], reach: float) -> bool:
        curve = self._summit_curve(reach)
        spots = self._spread(run, curve, 2)
        # The other slope's spaces begin just past the summit.
        return spots is not None and all(
            curve[-1][0] - x >= self._radius_of(space) + 6 for space, (x, _) in zip(run, spots, strict=True)
        )

    def add_summit(self, run: list[int], reach: float) -> None:
        """Lead the path from the last crossing to a summit that lies `reach` to the right of it."""
        curve = self._summit_curve(reach)
        self._keep(run, self._spread(run, curve, 2) or [], self.height + 70)
        self.trail += curve[1:]

    def _summit_curve(self, reach: float) -> Curve:
        x, y = self.river_at(self.height)
        top = y + _SUMMIT_RISE
        return bezier((x, y), (x + 0.75 * reach, y + 30), (x + 0.1 * reach, top), (x + reach, top))

    def _add_hairpin(self, run: list[int], top: float, end_radius: float, side: int) -> None:
        bottom = self.height or _SHORE

        def curve(reach: float) -> Curve:
            return [(self.river_at(y)[0] + side * x, y) for x, y in _hairpin(bottom, top, reach)]

        shortest = min(84 + 0.3 * (top - bottom - 146), 132)
        best = curve(least(shortest, lambda reach: self._spread(run, curve(reach), end_radius) is not None))
        spots = self._spread(run, best, end_radius) or []
        self._keep(run, spots, (bottom + top) / 2)
        if not self.height:
            # The path leaves the basin straight for its first space, not along the shore.
            best = [spots[0], spots[0], *(point for point in best if point[1] > spots[0][1] + 1)]
        self.trail += best[1:-1]

    def _spread(self, run: list[int], curve: Curve, end_radius: float) -> Curve | None:
        """The run's spaces along the curve, or None if they would touch each other or the river."""
        radii = [self._radius, *map(self._radius_of, run), end_radius]
        steps = [a + b + _GAP for a, b in pairwise(radii)]
        if distances(curve)[-1] < sum(steps):
            return None
        spots = along(curve, [mark / sum(steps) for mark in accumulate(steps[:-1])])
        stops = [curve[0], *spots, curve[-1]]
        apart = all(math.dist(a, b) >= s - 5 for (a, b), s in zip(pairwise(stops), steps, strict=True))
        dry = all(
            abs(x - self.river_at(y)[0]) >= (RIVER_HALF_WIDTH + radius + 8) * math.hypot(1, self.lean + 0.2)
            for (x, y), radius in zip(spots, radii[1:], strict=False)
        )
        return spots if apart and dry else None

    def _keep(self, run: list[int], spots: Curve, entry: float) -> None:
        self.spots.update(zip(run, spots, strict=True))
        self.entries.update(dict.fromkeys(run, entry))

    def _radius_of(self, space: int) -> float:
        return RADIUS[self.board.kinds[space]]


def _hairpin(bottom: float, top: float, reach: float) -> Curve:
    """Out and back, always rising: two slanted legs and a round bend."""
    bend = min(reach, 0.52 * (top - bottom))
    slant = min(0.3 * (top - bottom - 132), 0.3 * (reach - bend))
    middle, half = (bottom + top) / 2, (top - bottom) / 2 - slant
    angles = (math.pi * (step / 12 - 0.5) for step in range(13))
    turn = [(reach - bend + bend * math.cos(a), middle + half * math.sin(a)) for a in angles]
    return [(0, bottom), *turn, (0, top)] if reach > bend else turn
