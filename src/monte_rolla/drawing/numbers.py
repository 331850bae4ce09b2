"""The spaces' numbers, as badges that stay clear of the marbles."""

from monte_rolla.drawing.geometry import Point
from monte_rolla.drawing.layout import Layout
from monte_rolla.drawing.svg import INK, ellipse

BADGE_RADIUS, TYPE_SIZE = 29, 39


def badge_spots(layout: Layout) -> list[Point]:
    """By space. A badge sits on the lower edge of a basin, and on the lower left of any other space."""
    spots = []
    for space, (x, y) in enumerate(layout.spots):
        is_basin = layout.board.basins[space] == space
        half = layout.half_size(space)
        spots.append((x, y + half[1] - 14) if is_basin else (x - 0.62 * half[0], y + 31))
    return spots


def badges(layout: Layout) -> str:
    """Without their numbers, which paper sets in its own font."""
    return "".join(
        ellipse(spot, (BADGE_RADIUS, BADGE_RADIUS - 4), "#ffffff", INK, 2) for spot in badge_spots(layout)
    )


def numbers(layout: Layout) -> str:
    texts = (
        f'<text x="{x:.0f}" y="{y + TYPE_SIZE * 0.35:.0f}">{space}</text>'
        for space, (x, y) in enumerate(badge_spots(layout))
    )
    style = f'font-size="{TYPE_SIZE}" font-weight="600" text-anchor="middle" fill="{INK}"'
    return f"{badges(layout)}<g {style}>{''.join(texts)}</g>"
