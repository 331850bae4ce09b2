"""The landscape behind the game. It runs on past the picture's edges, to fill a screen of any shape."""

import math
import random
from itertools import pairwise

from monte_rolla.drawing.geometry import Curve, Point, between, evenly
from monte_rolla.drawing.layout import Layout
from monte_rolla.drawing.svg import DEEP_WATER, WATER, area, art, box, line, smooth, straight

_FAR = 6000
_EDGE = "#6aa65a"
_GRASS, _SHADE = "#b4dd7f", "#8cc56c"


def ground_level(layout: Layout) -> float:
    return layout.skylines[0][0][1]


def sky(layout: Layout) -> str:
    ground, width = ground_level(layout), layout.width
    hills = [(x, ground * (0.62 if step % 2 else 0.86)) for step, x in enumerate(range(-2700, _FAR, 380))]
    hills = [point for point in hills if point[0] < width - 300]
    shore = [(width + 440, ground - 240), (width + 440, ground + 9), (-_FAR, ground + 9)]
    valley = (layout.summits[0][0] + layout.summits[1][0]) / 2
    return "".join(
        [
            f'<g class="sky">{area(box(-_FAR, -_FAR, _FAR, ground + 9), "#cdeefb")}</g>',
            f'<g class="sun">{art("sun", (width - 130, 125), 2.1)}</g>',
            art("cloud", (valley, 110), 1.9),
            art("cloud", (60, 90), 1.5),
            art("cloud", (-380, 330), 2.2),
            art("cloud", (width * 0.35, -260), 2.4),
            art("cloud", (width + 330, 340), 1.7),
            area(smooth([*hills, shore[0]]) + straight(shore).replace("M", "L"), "#b5dfd0"),
        ]
    )


def mountains(layout: Layout) -> str:
    ground = ground_level(layout)
    pairs = list(zip(layout.skylines, layout.summits, strict=True))
    # The lower mountain stands in front.
    pairs.sort(key=lambda pair: pair[1][1])
    return "".join(_mountain(outline, summit, ground + 30) for outline, summit in pairs)


def _mountain(outline: Curve, summit: Point, foot: float) -> str:
    top = min(range(len(outline)), key=lambda index: outline[index][1])
    peak = outline[top]
    left, right = _rugged(outline[top::-1]), _rugged(outline[top:])
    ridge = [(x + (26 if i % 2 else -14) * (i > 0), y) for i, (x, y) in enumerate(_down(peak, foot))]
    feet = [(right[-1][0], foot), (left[-1][0], foot)]
    return "".join(
        [
            area(straight([*left[::-1], *right, *feet]), _GRASS),
            area(straight([*right, feet[0], *ridge[::-1]]), _SHADE),
            _cap(left, right, summit[1] + 150, "#c5c3de", 44),
            _cap(left, right, peak[1] + 74, "#ffffff", 24),
            line(straight([*left[::-1], *right]), _EDGE, 4),
        ]
    )


def _down(peak: Point, foot: float) -> Curve:
    return evenly([peak, (peak[0], foot)], 170)


def _rugged(flank: Curve) -> Curve:
    """A flank from the peak down, with ledges that only ever bulge outwards."""
    points = evenly(flank, 70)
    side = 1 if flank[-1][0] > flank[0][0] else -1
    bulges = (0, 0, 16, 2, 8, 22, 4)
    return [(x + side * bulges[i % 7], y - bulges[i % 7] / 2 * (i < 8)) for i, (x, y) in enumerate(points)]


def _cap(left: Curve, right: Curve, level: float, fill: str, teeth: float) -> str:
    """The part of a mountain above `level`, with a jagged hem."""

    def above(flank: Curve) -> Curve:
        kept = [flank[0]]
        for a, b in pairwise(flank):
            if b[1] >= level:
                return [*kept, between(a, b, (level - a[1]) / (b[1] - a[1]))]
            kept.append(b)
        return kept

    west, east = above(left), above(right)
    hem = evenly([east[-1], west[-1]], teeth * 1.7)[1:-1]
    jagged = [(x, y + (0 if index % 2 else teeth)) for index, (x, y) in enumerate(hem)]
    return area(straight([*west[::-1], *east, *jagged]), fill)


def lowland(layout: Layout) -> str:
    """The meadow around the pond and the lake, then the beach and the open sea."""
    ground = ground_level(layout)
    x, y = layout.spots[-1]
    half, _ = layout.half_size(layout.board.sea)

    knolls = [(x, ground - (64 if step % 2 else 6)) for step, x in enumerate(range(-_FAR, _FAR, 260))]
    knolls = [point for point in knolls if point[0] < x]

    def coast(out: float) -> str:
        bay = [(x - half - out, _FAR), (x - half - out, y + 130), (x - half - out - 14, y - 100 - out)]
        shore = [(x + half + 330, y - 104 - out), (x + half + 460, y - 298), (x + half + 460, y - 298)]
        return smooth([*bay, *shore]) + f"L{_FAR} {y - 298:.0f}L{_FAR} {_FAR}"

    return "".join(
        [
            area(smooth(knolls) + f"L{_FAR} {_FAR}L{-_FAR} {_FAR}", "#c8e891"),
            area(coast(44), "#fbe7a8"),
            area(coast(0), WATER, DEEP_WATER),
            line(f"M{x - 110:.0f} {y + 190:.0f}" + "q20 28 40 0" * 4, "#ffffff", 6),
            line(f"M{x + half + 290:.0f} {y + 70:.0f}" + "q20 28 40 0" * 4, "#ffffff", 6),
            art("boat", (x + half + 170, y - 20), 1.5),
        ]
    )


def veil() -> str:
    """Pales all that lies under it. That saves ink, and sets the rivers off in black and white."""
    return f'<path d="{box(-_FAR, -_FAR, _FAR, _FAR)}Z" fill="#ffffff" fill-opacity=".55"/>'


def wildlife(layout: Layout) -> str:
    """Trees, flowers and a few sheep, wherever they are well clear of the game."""
    chance = random.Random(layout.board.line)
    taken = [(spot, 58.0) for spot in layout.spots]
    taken += [(point, 36.0) for curve in (*layout.trails, *layout.rivers) for point in evenly(curve, 50)]
    ground = ground_level(layout)
    kinds = [("fir", 52), ("flowers", 30), ("fir", 44), ("sheep", 44), ("flowers", 30), ("tree", 50)]
    drawn: list[tuple[float, str]] = []
    for _ in range(420):
        point = (chance.random() * layout.width, chance.random() * (ground - 110))
        name, size = kinds[len(drawn) % len(kinds)]
        if _on_grass(layout, point) and all(math.dist(point, at) > room + size for at, room in taken):
            taken.append((point, size + 70))
            drawn.append((point[1], art(name, point, size / 52)))
    beyond = [(-170, -40, "tree"), (-330, 60, "fir"), (-140, 150, "sheep"), (120, 300, "flowers")]
    beyond += [(round(layout.width * 0.45), 290, "sheep"), (round(layout.width * 0.25), 380, "flowers")]
    drawn += [(y, art(name, (x, ground + y), 1.2)) for x, y, name in beyond]
    return "".join(text for _, text in sorted(drawn))


def _on_grass(layout: Layout, point: Point) -> bool:
    x, y = point
    for outline, summit in zip(layout.skylines, layout.summits, strict=True):
        for a, b in pairwise(outline):
            if a[0] <= x < b[0] and y > max(between(a, b, (x - a[0]) / (b[0] - a[0]))[1], summit[1] + 200):
                return True
    return False
