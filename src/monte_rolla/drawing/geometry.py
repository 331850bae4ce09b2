"""Points and curves. A curve is a list of points close enough to join with straight lines."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise

Point = tuple[float, float]
Curve = list[Point]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Point, b: Point) -> float:
    """The direction from `a` to `b`, in degrees."""
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def distances(curve: Sequence[Point]) -> list[float]:
    """How far along the curve each of its points lies."""
    return list(accumulate((math.dist(a, b) for a, b in pairwise(curve)), initial=0.0))


def along(curve: Sequence[Point], shares: Iterable[float]) -> Curve:
    """The points at these shares of the curve's length."""
    marks = distances(curve)
    points = []
    for share in shares:
        goal = share * marks[-1]
        index = min(max(bisect_left(marks, goal), 1), len(marks) - 1)
        span = marks[index] - marks[index - 1]
        points.append(between(curve[index - 1], curve[index], (goal - marks[index - 1]) / (span or 1)))
    return points


def evenly(curve: Sequence[Point], step: float) -> Curve:
    count = max(1, round(distances(curve)[-1] / step))
    return along(curve, (index / count for index in range(count + 1)))


def bezier(a: Point, b: Point, c: Point, d: Point, steps: int = 14) -> Curve:
    def at(t: float) -> Point:
        middle = between(b, c, t)
        return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t)

    return [at(step / steps) for step in range(steps + 1)]


def skyline(points: Iterable[Point]) -> Curve:
    """The convex outline over the points, left to right, where y grows upwards."""
    hull: Curve = []
    for x, y in sorted(points):
        while len(hull) > 1:
            (ax, ay), (bx, by) = hull[-2:]
            if (bx - ax) * (y - ay) < (by - ay) * (x - ax):
                break
            hull.pop()
        hull.append((x, y))
    return hull


def least(low: float, fits: Callable[[float], bool]) -> float:
    """A value that fits, within a few units of the least such value from `low` up."""
    step = 40.0
    high = low
    while not fits(high):
        low, high, step = high, high + step, step * 2
    while high - low > 4:
        middle = (low + high) / 2
        low, high = (low, middle) if fits(middle) else (middle, high)
    return high
