"""A board as data for a page: where its spaces and rivers lie, and its flat picture as SVG."""

import math
from dataclasses import dataclass
from typing import Literal

from monte_rolla.drawing import course, scenery
from monte_rolla.drawing.geometry import Curve, Point, evenly
from monte_rolla.drawing.layout import Layout, Shape, lay_out
from monte_rolla.drawing.numbers import numbers
from monte_rolla.drawing.svg import document
from monte_rolla.puzzles.chapters import BOARDS
from monte_rolla.rules import NAMED_BOARDS, Board, Kind

Look = Literal["alpine", "autumn", "jungle", "winter"]
_LOOKS: dict[str, Look] = {
    **dict.fromkeys(
        (NAMED_BOARDS["waterfall"], BOARDS["b"], BOARDS["c"], BOARDS["f"], BOARDS["g"]), "jungle"
    ),
    **dict.fromkeys((NAMED_BOARDS["glacier"], BOARDS["k"], BOARDS["h"]), "winter"),
    **dict.fromkeys((NAMED_BOARDS["short"], BOARDS["d"], BOARDS["m"], BOARDS["n"]), "autumn"),
}


@dataclass(frozen=True)
class Place:
    kind: Kind
    x: float
    y: float
    half: Point
    """Half its width and height."""
    slots: Curve
    """Where each marble that the space can hold lies."""
    size: float
    """A marble's diameter here."""
    river: int | None
    entry: int | None
    """The point of that river at which a marble from here enters it."""


@dataclass(frozen=True)
class Scene:
    svg: str
    width: float
    height: float
    places: list[Place]
    rivers: list[Curve]
    trails: list[Curve]
    """The path over each mountain, from shore to shore."""
    bridges: Curve
    summits: Curve
    look: Look
    numbers: str
    """A picture of the spaces' numbers, to lay over the other."""


def draw(layout: Layout, for_paper: bool = False) -> str:
    """The picture's shapes. Paper gets no sky and pale hills, black arrows, and signposts."""
    layers = [
        "" if for_paper else scenery.sky(layout),
        scenery.mountains(layout),
        scenery.veil() if for_paper else "",
        scenery.lowland(layout),
        scenery.wildlife(layout),
        course.trails(layout),
        course.rivers(layout, for_paper),
        course.spaces(layout, for_paper),
        course.landmarks(layout),
        course.signposts(layout) if for_paper else "",
    ]
    return "".join(layers)


def svg_of(board: Board, shape: Shape = "wide") -> str:
    layout = lay_out(board, shape)
    return document(draw(layout), layout.width, layout.height)


def scene_of(board: Board, shape: Shape = "wide") -> Scene:
    layout = lay_out(board, shape)
    rivers, trails = ([_evenly(curve) for curve in curves] for curves in (layout.rivers, layout.trails))
    places = [_place(layout, rivers, space) for space in range(board.sea + 1)]
    svg, look = svg_of(board, shape), _LOOKS.get(board.line, "alpine")
    size = layout.width, layout.height
    numbered = document(numbers(layout), *size)
    return Scene(svg, *size, places, rivers, trails, layout.bridges, layout.summits, look, numbered)


def _evenly(curve: Curve) -> Curve:
    return [(round(x, 1), round(y, 1)) for x, y in evenly(curve, 16)]


def _place(layout: Layout, rivers: list[Curve], space: int) -> Place:
    kind, (x, y), half = layout.board.kinds[space], layout.spots[space], layout.half_size(space)
    if space not in layout.entries:
        slots: list[Point] = [(x + dx, y + dy) for dx in (-41, 41, -123, 123) for dy in (-34, 46)]
        return Place(kind, x, y, half, slots, 84, None, None)
    river = next(number for number, slope in enumerate(layout.board.slopes) if space in slope)
    entry = min(range(len(rivers[river])), key=lambda i: math.dist(rivers[river][i], layout.entries[space]))
    if kind == "double":
        return Place(kind, x, y, (74, 44), [(x - 37, y), (x + 37, y)], 78, river, entry)
    return Place(kind, x, y, half, [(x, y)], 100, river, entry)
