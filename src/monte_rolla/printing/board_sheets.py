"""The board on paper: whole on one sheet, or in tiles at a size for real marbles."""

import math
from itertools import product

from monte_rolla.drawing.layout import ASPECTS, Layout, lay_out
from monte_rolla.drawing.numbers import TYPE_SIZE, badge_spots, badges
from monte_rolla.drawing.scene import draw
from monte_rolla.drawing.svg import document
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.rules import Board

MARBLE = 16
TILED_SCALE = 0.285
"""Millimetres to a picture unit at which a double takes two marbles side by side."""

_FOOT = 13.0
_RULER = 50.0

Way = tuple[Layout, str, float, float]
"""A layout on one way up of the paper, with the width and height that the sheet leaves it."""


def _ways(upright: tuple[float, float], board: Board) -> list[Way]:
    short, long = (side - 2 * MARGIN for side in upright)
    rooms = (("P", short, long - _FOOT), ("L", long, short - _FOOT))
    return [(lay_out(board, shape), *room) for shape, room in product(ASPECTS, rooms)]


def picture_of(layout: Layout, numbers: bool) -> str:
    return document(draw(layout, for_paper=True) + badges(layout) * numbers, layout.width, layout.height)


def add_numbers(paper: Paper, layout: Layout, left: float, top: float, scale: float) -> None:
    for space, (x, y) in enumerate(badge_spots(layout)):
        # A number on a seam is set on both sheets, and one on another sheet is left to it.
        if 0 < left + x * scale < paper.w and 0 < top + y * scale < paper.h:
            paper.centred(str(space), left + x * scale, top + y * scale, TYPE_SIZE * scale * paper.k)


def _scale(way: Way) -> float:
    return min(way[2] / way[0].width, way[3] / way[0].height)


def counter_size(upright: tuple[float, float], board: Board, tiled: bool) -> int:
    """The diameter of the counters that fit, two to a double."""
    return MARBLE if tiled else min(MARBLE, math.floor(78 * max(map(_scale, _ways(upright, board)))))


def add_one_sheet(paper: Paper, board: Board, numbers: bool) -> None:
    layout, orientation, width, height = way = max(_ways(paper.upright, board), key=_scale)
    scale = _scale(way)
    paper.add_page(orientation=orientation)
    left, top = MARGIN + (width - layout.width * scale) / 2, MARGIN + (height - layout.height * scale) / 2
    with paper.rect_clip(MARGIN, MARGIN, width, height):
        paper.drawing(picture_of(layout, numbers), left, top, scale)
        if numbers:
            add_numbers(paper, layout, left, top, scale)
    paper.rect(MARGIN, MARGIN, width, height)
    paper.label(MARGIN, MARGIN + height + 1.2, width, 13)
    paper.paragraph(paper.words["paper.legend"], MARGIN, MARGIN + height + 7, width, 8.5)


def add_tiles(paper: Paper, board: Board, numbers: bool) -> None:
    def grid_of(way: Way) -> tuple[int, int]:
        return math.ceil(way[0].width * TILED_SCALE / way[2]), math.ceil(way[0].height * TILED_SCALE / way[3])

    layout, orientation, width, height = way = min(
        _ways(paper.upright, board), key=lambda each: math.prod(grid_of(each))
    )
    columns, rows = grid_of(way)
    picture = picture_of(layout, numbers)
    left = MARGIN + (columns * width - layout.width * TILED_SCALE) / 2
    top = MARGIN + (rows * height - layout.height * TILED_SCALE) * 0.6
    for row, column in product(range(rows), range(columns)):
        paper.add_page(orientation=orientation)
        with paper.rect_clip(MARGIN, MARGIN, width, height):
            paper.drawing(picture, left - column * width, top - row * height, TILED_SCALE)
            if numbers:
                add_numbers(paper, layout, left - column * width, top - row * height, TILED_SCALE)
        paper.rect(MARGIN, MARGIN, width, height)
        for share in (0.04, 0.96):
            x, y = MARGIN + share * width, MARGIN + share * height
            edges = ((x, MARGIN), (x, MARGIN + height), (MARGIN, y), (MARGIN + width, y))
            for edge, is_seam in zip(edges, (row, row < rows - 1, column, column < columns - 1), strict=True):
                if is_seam:
                    _alignment_mark(paper, *edge)
        _tile_foot(paper, MARGIN + height + 4.5, (columns, rows), (column, row))


def _alignment_mark(paper: Paper, x: float, y: float) -> None:
    paper.set_fill_color(255)
    paper.circle(x, y, 2.5, "DF")
    paper.line(x - 3.5, y, x + 3.5, y)
    paper.line(x, y - 3.5, x, y + 3.5)


def _tile_foot(paper: Paper, y: float, grid: tuple[int, int], place: tuple[int, int]) -> None:
    """A map of the tiles, how to join them, and a ruler that shows if the printer has shrunk the page."""
    cell = 9 / max(grid)
    for column, row in product(*map(range, grid)):
        paper.set_fill_color(0 if (column, row) == place else 255)
        paper.rect(MARGIN + column * cell, y + row * cell, cell, cell, "DF")
    text = paper.words["paper.tile"].format(row=place[1] + 1, column=place[0] + 1)
    width = paper.epw - _RULER - 18
    paper.label(MARGIN + 12, paper.paragraph(text, MARGIN + 12, y - 1, width, 8), width, 9)
    end = paper.w - MARGIN
    paper.line(end - _RULER, y + 2, end, y + 2)
    for x in (end - _RULER, end):
        paper.line(x, y + 0.5, x, y + 3.5)
    paper.paragraph(f"{_RULER:.0f} mm", end - _RULER / 2 - 4, y + 3, 20, 8)
