"""A chapter of puzzles as cards to cut out, and a sheet of their answers."""

from collections import Counter

from monte_rolla.drawing.layout import lay_out
from monte_rolla.drawing.rule_pictures import die
from monte_rolla.drawing.scene import scene_of
from monte_rolla.drawing.svg import document
from monte_rolla.languages.script import script_of
from monte_rolla.printing.board_sheets import add_numbers, picture_of
from monte_rolla.printing.font import printable
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.puzzles.chapters import CHAPTERS, shipped
from monte_rolla.puzzles.puzzle import Puzzle
from monte_rolla.puzzles.solver import Branch, solutions_of

_ROWS = 2
_PADDING, _SIDE, _DIE = 4.0, 34.0, 13.0


def add_chapter(paper: Paper, chapter: int) -> None:
    """The first card says how to play."""
    words, idea = paper.words, CHAPTERS[chapter - 1].idea
    title = words["puzzles.chapter"].format(number=chapter, name=words[f"idea.{idea}"])
    puzzles = [each.puzzle for each in shipped().values() if each.chapter == chapter]
    labels = [f"{chapter}.{place}" for place in range(1, len(puzzles) + 1)]
    x, y = _start_card(paper, 0)
    width = paper.epw - 2 * _PADDING
    y = paper.paragraph(f"Monte Rolla · {title}", x, y, width, 20, bold=True) + 2
    y = (
        paper.paragraph(
            printable(script_of(str(paper.lang)).lines[f"puzzle.{idea}"]), x, y, width, 13, bold=True
        )
        + 3
    )
    for key in ("puzzles.how", "puzzles.rules", "puzzles.on-paper"):
        y = paper.paragraph(words[key], x, y, width, 12) + 3
    for place, (label, puzzle) in enumerate(zip(labels, puzzles, strict=True), 1):
        _add_card(paper, place, label, puzzle)
    y = paper.start_sheet(words["puzzles.answers"])
    y = paper.paragraph(title, MARGIN, y, paper.epw, 13, bold=True) + 1
    y = paper.paragraph(words["puzzles.answers.how"], MARGIN, y, paper.epw, 10) + 3
    row_height = min(24, (paper.h - MARGIN - y) / len(puzzles))
    for label, puzzle in zip(labels, puzzles, strict=True):
        paper.line(MARGIN, y, paper.w - MARGIN, y)
        paper.centred(label, MARGIN + 6, y + 12, 14)
        for turn, branch in enumerate(solutions_of(puzzle)[0]):
            _add_step(paper, branch, MARGIN + 30 + 29 * turn, y)
        y += row_height


def _start_card(paper: Paper, place: int) -> tuple[float, float]:
    """Gives the corner at which its content begins."""
    if not place % _ROWS:
        paper.add_page(orientation="P")
    top = MARGIN + place % _ROWS * paper.eph / _ROWS
    with paper.local_context(dash_pattern={"dash": 2, "gap": 2}):
        paper.rect(MARGIN, top, paper.epw, paper.eph / _ROWS)
    return MARGIN + _PADDING, top + _PADDING


def _add_card(paper: Paper, place: int, label: str, puzzle: Puzzle) -> None:
    x, y = _start_card(paper, place)
    width, height = paper.epw - _SIDE - 2 * _PADDING, paper.eph / _ROWS - 2 * _PADDING
    layout, scene = lay_out(puzzle.position.board), scene_of(puzzle.position.board)
    scale = min(width / layout.width, height / layout.height)
    left, top = x + (width - layout.width * scale) / 2, y + (height - layout.height * scale) / 2
    with paper.rect_clip(x, y, width, height):
        paper.drawing(picture_of(layout, numbers=True), left, top, scale)
        taken = Counter[int]()
        for colour, pair in puzzle.position.marbles.items():
            for space in pair:
                across, down = scene.places[space].slots[taken[space]]
                # A little up and to the right, to leave the space's number clear.
                paper.art(
                    f"{colour}-marble", left + (across + 6) * scale, top + (down - 12) * scale, 78 * scale
                )
                taken[space] += 1
        add_numbers(paper, layout, left, top, scale)
    middle = x + width + (_SIDE + _PADDING) / 2
    paper.centred(label, middle, y + 5, 20)
    paper.art("red-animal", middle, y + 22, 18)
    for index, face in enumerate(puzzle.dice):
        _add_die(paper, face, middle, y + 41 + (_DIE + 1.5) * index, _DIE)


def _add_step(paper: Paper, branch: Branch, x: float, y: float) -> None:
    origin, landing, _ = branch.move
    _add_die(paper, branch.face, x - 5 * bool(branch.carried), y + 8, 10)
    if branch.carried:
        paper.art("splash", x + 6, y + 8, 10)
    paper.centred(f"{origin} - {landing}", x, y + 18, 12)


def _add_die(paper: Paper, face: int, x: float, y: float, size: float) -> None:
    paper.drawing(document(die(face, (0, 0)), 60, 60), x, y, size / 60)
