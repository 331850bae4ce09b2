"""Small pieces of SVG text. Only flat colours and plain shapes, so that the PDF can use them too."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise

from monte_rolla.drawing.geometry import Point, between

INK = "#3d3226"
DEEP_WATER = "#14568a"
WATER = "#62c3f0"


def _xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def straight(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(_xy, points))


def box(left: float, top: float, right: float, bottom: float) -> str:
    return straight([(left, top), (right, top), (right, bottom), (left, bottom)])


def smooth(points: Sequence[Point]) -> str:
    """Path data that rounds off each corner."""
    bends = "".join(f"Q{_xy(a)} {_xy(between(a, b, 0.5))}" for a, b in pairwise(points[1:]))
    return f"M{_xy(points[0])}{bends}L{_xy(points[-1])}"


def line(data: str, colour: str, width: float, extra: str = "") -> str:
    return (
        f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"'
        f' stroke-linecap="round" stroke-linejoin="round"{extra}/>'
    )


def _paint(fill: str, outline: str | None, width: float) -> str:
    stroke = f' stroke="{outline}" stroke-width="{width}" stroke-linejoin="round"' if outline else ""
    return f'fill="{fill}"{stroke}'


def area(data: str, fill: str, outline: str | None = None, width: float = 4) -> str:
    return f'<path d="{data}Z" {_paint(fill, outline, width)}/>'


def ellipse(middle: Point, half: Point, fill: str, outline: str | None = None, width: float = 4) -> str:
    place = f'cx="{middle[0]:.0f}" cy="{middle[1]:.0f}" rx="{half[0]:.0f}" ry="{half[1]:.0f}"'
    return f"<ellipse {place} {_paint(fill, outline, width)}/>"


def group(content: str, at: Point, scale: float = 1, angle: float = 0, extra: str = "") -> str:
    turned = f" rotate({angle:.0f})" if angle else ""
    scaled = f" scale({scale:.2f})" if scale != 1 else ""
    return f'<g{extra} transform="translate({_xy(at)}){turned}{scaled}">{content}</g>'


def document(content: str, width: float, height: float, origin: Point = (0, 0)) -> str:
    box = f"{_xy(origin)} {width:.0f} {height:.0f}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'


@cache
def artwork(name: str) -> str:
    """The shapes of a file in `art/`. Each is drawn around (0, 0), about 100 across."""
    text = (files("monte_rolla.drawing") / "art" / f"{name}.svg").read_text("utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")].replace("\n", "")


def art(name: str, at: Point, scale: float = 1, angle: float = 0) -> str:
    return group(artwork(name), at, scale, angle)
