"""A toy library's two pages: one goes home in the real box, and one, with borrowers' names, never does."""

from monte_rolla.drawing import rule_pictures
from monte_rolla.drawing.svg import document
from monte_rolla.languages.rule_cards import SOURCES
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.printing.rule_sheet import closing, opening, rule_card
from monte_rolla.rules import COLOURS, Rules

_LOANS, _ROW, _HEAD = 22, 9.5, 19.0
_DATE, _TICK = 19.0, 12.5
_CONTENTS = (
    ("board", 1, "paper.board"),
    *((f"{colour}-marble", 3, f"colour.{colour}") for colour in COLOURS),
    ("die", 1, "paper.die"),
    ("", 1, "rules"),
)
"""Each thing's picture, count and name."""


def add_lending_pages(paper: Paper, rules: Rules) -> None:
    _add_box_page(paper, rules)
    # Printed on both sides, an even page is the back of the one before.
    if paper.page % 2:
        paper.add_page(orientation="P")
        paper.paragraph(paper.words["paper.blank"], MARGIN, MARGIN, paper.epw, 8)
    y = _start(paper, "paper.loans")
    _loans(paper, paper.paragraph(paper.words["paper.loans.how"], MARGIN, y, paper.epw, 10.5, bold=True) + 2)


def _start(paper: Paper, title: str) -> float:
    """Both pages carry the box's number, which ties them together."""
    y, right = paper.start_sheet(paper.words[title]), paper.w - MARGIN
    paper.rect(right - 44, MARGIN - 1, 44, 11)
    paper.paragraph(paper.words["paper.box-number"], right - 42.5, MARGIN - 0.5, 40, 8)
    return y + 1


def _add_box_page(paper: Paper, rules: Rules) -> None:
    words = paper.words
    y = _start(paper, "paper.box")
    y = paper.paragraph(f"{words['paper.contents']} {words['paper.small-parts']}", MARGIN, y, paper.epw, 10.5)
    paper.rect(MARGIN, y + 2, paper.epw, _HEAD + 1)
    _contents(paper, MARGIN, y + 2.5, paper.epw / len(_CONTENTS))
    y = opening(paper, y + _HEAD + 8, 10.5) + 3
    for card in SOURCES:
        y = rule_card(paper, card, rules, (MARGIN, y, paper.epw), 44, 11.5) + 1.6
    closing(paper, rules, y, words["paper.box-credit"])


def _contents(paper: Paper, left: float, top: float, width: float) -> None:
    """The things in the box, side by side, each in a column of this width."""
    for column, (picture, count, key) in enumerate(_CONTENTS):
        middle, name = left + (column + 0.5) * width, paper.words[key]
        _thing(paper, picture, middle, top + 5.5)
        paper.centred(f"{count} ×", middle, top + 12.3, 9)
        paper.centred(name, middle, top + 16.2, min(7.5, 5.1 * width / len(name)))


def _loans(paper: Paper, top: float) -> None:
    """A row for each loan, and a column to tick for each thing in the box."""
    fields = {
        "borrower": paper.epw - 3 * _DATE - len(_CONTENTS) * _TICK,
        "lent": _DATE,
        "due": _DATE,
        "back": _DATE,
    }
    x, bottom = MARGIN, top + _HEAD + _LOANS * _ROW
    for name, width in fields.items():
        paper.paragraph(paper.words[f"paper.{name}"], x + 1.5, top + _HEAD - 9, width - 2, 9, bold=True)
        paper.line(x, top, x, bottom)
        x += width
    _contents(paper, x, top, _TICK)
    for _ in _CONTENTS:
        paper.line(x, top, x, bottom)
        for loan in range(_LOANS):
            paper.rect(x + _TICK / 2 - 2, top + _HEAD + (loan + 0.5) * _ROW - 2, 4, 4)
        x += _TICK
    for loan in range(_LOANS):
        paper.line(MARGIN, top + _HEAD + loan * _ROW, x, top + _HEAD + loan * _ROW)
    paper.rect(MARGIN, top, paper.epw, bottom - top)


def _thing(paper: Paper, picture: str, x: float, y: float) -> None:
    if picture == "die":
        paper.drawing(document(rule_pictures.die(3, (0, 0)), 100, 100), x, y, 0.13)
    elif picture == "board":
        paper.polygon(
            [(x - 4.5, y + 3.5), (x - 1.5, y - 3.5), (x + 0.7, y + 1), (x + 2, y - 1), (x + 4.5, y + 3.5)]
        )
    elif picture:
        paper.art(picture, x, y, 8)
    else:
        paper.rect(x - 2.8, y - 3.8, 5.6, 7.6)
        for row in (-2, -0.6, 0.8, 2.2):
            paper.line(x - 1.7, y + row, x + 1.7, y + row)
