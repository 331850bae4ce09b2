"""Pictures for a notebook: a numbered board, with a position and two choices if wanted."""

from collections import Counter

from monte_rolla.drawing.layout import lay_out
from monte_rolla.drawing.numbers import numbers
from monte_rolla.drawing.rule_pictures import arrow, die
from monte_rolla.drawing.scene import draw, scene_of
from monte_rolla.drawing.svg import area, art, box, document
from monte_rolla.rules import Board, Move, Position

_WIDTH_IN_PIXELS = 640
_BAND = 150
_PLAYED, _BEST = "#c2185b", "#1b1b1b"


def board_diagram(board: Board) -> str:
    return _diagram(board, "", 0)


def position_diagram(position: Position, *choices: Move | None) -> str:
    """A band below shows the mover or winner, and the dice. `choices` are the one played and the best."""
    scene, taken, parts = scene_of(position.board), Counter[int](), []
    for colour, pair in position.marbles.items():
        for space in pair:
            place = scene.places[space]
            marble = art(f"{colour}-marble", place.slots[taken[space] % len(place.slots)], place.size / 110)
            parts.append(f'<g data-colour="{colour}" data-space="{space}">{marble}</g>')
            taken[space] += 1
    y = scene.height + _BAND / 2
    parts.append(area(box(0, scene.height, scene.width, scene.height + _BAND), "#fffaf0"))
    parts.append(art(f"{position.winner or position.to_move}-animal", (90, y), 1.15))
    parts += [art("flag", (220, y + 10), 1.1)] if position.winner else []
    parts += [die(face, (230 + 110 * index, y), 1.7) for index, face in enumerate(position.dice)]
    for row, (move, label, tint) in enumerate(
        zip(choices, ("played", "best"), (_PLAYED, _BEST), strict=False)
    ):
        told = f"{move.origin}-{move.landing}{f' x {move.victim}' * bool(move.victim)}" if move else "roll on"
        place_text = (
            f'x="{scene.width - 40:.0f}" y="{y - 14 + 62 * row:.0f}" text-anchor="end" font-size="52"'
        )
        parts.append(f'<text {place_text} fill="{tint}">{label}: {told}</text>')
        if move:
            start, end = ((scene.places[s].x, scene.places[s].y - 30) for s in (move.origin, move.landing))
            parts += [arrow(start, end, 190, "#ffffff", 22, 3), arrow(start, end, 190, tint, 13, 3)]
    return _diagram(position.board, "".join(parts), _BAND)


def _diagram(board: Board, content: str, band: float) -> str:
    layout = lay_out(board)
    svg = document(draw(layout) + content + numbers(layout), layout.width, layout.height + band)
    return svg.replace("<svg ", f'<svg width="{_WIDTH_IN_PIXELS}" font-family="sans-serif" ', 1)
