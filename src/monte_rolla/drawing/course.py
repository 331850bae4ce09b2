"""The parts that matter to play: the path, the rivers, the basins and every space."""

import math

from monte_rolla.drawing.geometry import Curve, Point, between, evenly, heading
from monte_rolla.drawing.layout import Layout
from monte_rolla.drawing.slope import RIVER_HALF_WIDTH
from monte_rolla.drawing.svg import (
    DEEP_WATER,
    INK,
    WATER,
    area,
    art,
    artwork,
    ellipse,
    group,
    line,
    smooth,
    straight,
)

_ONWARDS = "M-15 0H14M2 -13L15 0L2 13"
_LIP = "M27 -29.5L59 0L27 29.5"
_RIPPLE = "M-6 -17Q14 0 -6 17Q2 0 -6 -17"
_ARROW = "M17 0L-3 -14V-5H-17V5H-3V14"
_PATH, _PATH_EDGE = "#fdbb5c", "#8f5429"


def trails(layout: Layout) -> str:
    data = "".join(smooth(evenly(trail, 26)) for trail in layout.trails)
    return line(data, _PATH_EDGE, 44) + line(data, _PATH, 37)


def rivers(layout: Layout, for_paper: bool) -> str:
    """Each river with its pools, and ripples that bow downstream. Paper needs black arrows in their place."""
    data = "".join(map(smooth, layout.rivers))
    wet = [layout.spots[s] for s, kind in enumerate(layout.board.kinds) if kind in ("stone", "wave")]
    parts = [line(data, DEEP_WATER, 2 * RIVER_HALF_WIDTH)]
    parts += [ellipse(spot, (58, 56), DEEP_WATER) for spot in wet]
    parts.append(line(data, WATER, 2 * RIVER_HALF_WIDTH - 8))
    parts += [ellipse(spot, (54, 52), WATER) for spot in wet]
    sign = area(_ARROW, INK) if for_paper else area(_RIPPLE, "#ffffff", "#ffffff", 2)
    for river in layout.rivers:
        parts.append(art("spring", river[0], 0.8))
        parts += _current(river[2:-5], wet + layout.bridges, sign)
    parts += _planks(layout)
    parts += [art("bridge", bridge) for bridge in layout.bridges]
    return "".join(parts)


def _planks(layout: Layout) -> list[str]:
    """Where the path goes straight up or down the river, it keeps to one side on planks."""
    dry = [kind in ("meadow", "double") for kind in layout.board.kinds]
    # Over a summit, the path leaves the river.
    spaces = (s for s in range(layout.board.sea) if s + 1 not in layout.board.past_summits)
    steps = [layout.spots[s : s + 2] for s in spaces if not (dry[s] or dry[s + 1])]
    data = "".join(straight([(x + 24, y) for x, y in step]) for step in steps)
    return [line(data, _PATH_EDGE, 24), line(data, _PATH, 17)] if data else []


def _current(river: Curve, crossings: Curve, sign: str) -> list[str]:
    signs = []
    last = (math.inf, math.inf)
    points = evenly(river, 8)
    for point, ahead in zip(points, points[2:], strict=False):
        if math.dist(point, last) > 64 and all(math.dist(point, at) > 68 for at in crossings):
            signs.append(group(sign, point, angle=heading(point, ahead)))
            last = point
    return signs


def spaces(layout: Layout, for_paper: bool) -> str:
    """One element for each space, with `data-space` and `data-kind`. A lip or an arrow leads on."""
    parts = []
    trail = [point for stretch in layout.trails for point in evenly(stretch, 22)]
    for space, kind in enumerate(layout.board.kinds):
        spot = layout.spots[space]
        if kind in ("pond", "lake", "sea"):
            shape = ellipse((0, 0), layout.half_size(space), WATER, None if kind == "sea" else DEEP_WATER)
        else:
            shape = artwork(kind)
        parts.append(group(shape, spot, extra=f' data-space="{space}" data-kind="{kind}"'))
        if for_paper and kind in ("meadow", "double", "stone"):
            arrow = line(_ONWARDS, INK if kind == "stone" else "#8a5c22", 7)
            parts.append(group(arrow, spot, angle=_onwards(trail, spot)))
        elif kind == "meadow":
            lip = area(f"{_LIP}L20 0", "#fffbe6") + line(_LIP, "#6b451c", 4)
            parts.append(group(lip + ellipse((0, 0), (27, 27), "#fbe3b0"), spot, angle=_onwards(trail, spot)))
    return "".join(parts)


def _onwards(trail: Curve, spot: Point) -> float:
    """The direction in which the path leaves a space."""
    nearest = min(range(len(trail)), key=lambda index: math.dist(trail[index], spot))
    return heading(spot, trail[min(nearest + 3, len(trail) - 1)])


def landmarks(layout: Layout) -> str:
    """What tells the basins apart, and the arrows that show the way out of the pond and the lake."""
    board = layout.board
    (pond_x, y), (lake_x, _), (sea_x, _) = (layout.spots[basin] for basin in (0, board.lake, board.sea))
    parts = [line(smooth(river[-4:]), WATER, 2 * RIVER_HALF_WIDTH - 8) for river in layout.rivers]
    parts += [
        art("lily", (pond_x - 186, y + 70), 0.8),
        art("lily", (pond_x + 200, y + 66), 0.85),
        art("frog", (pond_x + 202, y + 40), 0.72),
        art("frog", (pond_x - 186, y - 62), 0.6),
        art("reeds", (lake_x - layout.lake_half_width + 34, y + 30), 0.95),
        art("swan", (lake_x + layout.lake_half_width - 62, y + 28), 0.85),
        line(f"M{sea_x - 150:.0f} {y + 50:.0f}" + "q15 22 30 0" * 10, "#ffffff", 5),
        art("flag", (sea_x + 168, y - 104), 1.5),
        art("starfish", (sea_x - 204, y + 74), 0.55),
    ]
    # Across the lake, from where the path comes in to where it goes on.
    across = evenly([(trail[end][0], y - 52) for trail, end in zip(layout.trails, (-1, 0), strict=True)], 96)
    parts += [art("way-out", point, 0.46) for point in across[1:-1]]
    for basin, trail in zip((0, board.lake), layout.trails, strict=True):
        parts.append(_way_out(trail[0], layout.spots[basin + 1]))
    return "".join(parts)


def signposts(layout: Layout) -> str:
    """Paper has no slope, so a sign shows each river's basin, and a line parts the slopes at each summit."""
    board, parts = layout.board, []
    emblems = {0: "frog", board.lake: "swan", board.sea: "flag"}
    for river, slope in zip(layout.rivers, board.slopes, strict=True):
        sign = ellipse((0, 0), (44, 44), "#ffffff", INK, 5) + art(
            emblems[board.basins[slope.start]], (0, 0), 0.62
        )
        parts.append(group(sign, (river[0][0], river[0][1] - 18)))
    for x, y in layout.summits:
        parts.append(line("".join(f"M{x:.0f} {y + drop:.0f}v16" for drop in range(-20, 150, 30)), INK, 6))
    return "".join(parts)


def _way_out(shore: Point, first: Point) -> str:
    tip = between(first, shore, min(1, 74 / math.dist(first, shore)))
    return art("way-out", tip, 0.95, heading(shore, first))
