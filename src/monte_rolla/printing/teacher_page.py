"""A teacher's page: an activity of twenty minutes, and a blank grid for noting how each child counts."""

from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.rules import COLOURS

_STEPS = (("together", 4, "swan"), ("play", 11, "red-marble"), ("guess", 3, "stone"), ("talk", 2, "frog"))
"""Each one's words, minutes and picture."""
_SKILLS = ("die", "one-each", "start", "stop", "ahead")
_CHILDREN, _HEAD, _NAME, _SKILL = 14, 17.0, 38.0, 21.5


def add_teacher_page(paper: Paper) -> None:
    words, right = paper.words, paper.w - MARGIN
    y = paper.start_sheet(words["teacher"])
    for place, colour in enumerate(reversed(COLOURS)):
        paper.art(f"{colour}-animal", right - 5 - 10 * place, MARGIN + 4, 10)
    y = paper.paragraph(words["teacher.aim"], MARGIN, y, paper.epw, 11, bold=True) + 1
    y = paper.paragraph(words["teacher.before"], MARGIN, y, paper.epw, 10) + 3
    for step, minutes, picture in _STEPS:
        paper.art(picture, MARGIN + 6, y + 6, 11)
        title = f"{words[f'teacher.{step}']} · {words['sitting.minutes'].format(minutes=minutes)}"
        below = paper.paragraph(title, MARGIN + 15, y, paper.epw - 15, 11, bold=True)
        y = (
            max(y + 12, paper.paragraph(words[f"teacher.{step}.how"], MARGIN + 15, below, paper.epw - 15, 10))
            + 2
        )
    y = paper.paragraph(words["teacher.grid"], MARGIN, y + 1, paper.epw, 12, bold=True)
    _grid(paper, paper.paragraph(words["teacher.grid.how"], MARGIN, y, paper.epw, 9) + 2)


def _grid(paper: Paper, top: float) -> None:
    """It takes the rest of the page."""
    columns = {"seat.name": _NAME, **{f"teacher.skill.{skill}": _SKILL for skill in _SKILLS}}
    columns["teacher.notes"] = paper.epw - sum(columns.values())
    x, height = MARGIN, paper.h - MARGIN - top
    for key, width in columns.items():
        paper.paragraph(paper.words[key], x + 1.2, top + 1.2, width - 2, 8, bold=True)
        paper.rect(x, top, width, height)
        x += width
    for row in range(_CHILDREN):
        y = top + _HEAD + row * (height - _HEAD) / _CHILDREN
        paper.line(MARGIN, y, x, y)
