"""A toy library's sheet for the real box: its loans, its contents to tick on return, and its rules."""

from monte_rolla.drawing import vignettes
from monte_rolla.drawing.svg import document
from monte_rolla.languages.rule_cards import GROUNDS
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.printing.rule_sheet import closing, opening, rule_card
from monte_rolla.rules import COLOURS, Rules

_LOANS, _ROW, _HEAD = 8, 8.5, 19.0
_DATE, _TICK, _GUTTER = 19.0, 12.5, 5.0


def add_lending_sheet(paper: Paper, rules: Rules) -> None:
    words, right = paper.words, paper.w - MARGIN
    y = paper.start_sheet(words["print.sheet.lending"])
    paper.rect(right - 44, MARGIN - 1, 44, 11)
    paper.paragraph(words["paper.box-number"], right - 42.5, MARGIN - 0.5, 40, 8)
    y = paper.paragraph(
        f"{words['paper.contents']} {words['paper.small-parts']}", MARGIN, y + 1, paper.epw, 9.5
    )
    y = opening(paper, _loans(paper, y + 2) + 5, 9.5) + 2
    cards, width = list(GROUNDS), (paper.epw - _GUTTER) / 2
    for pair in zip(cards[::2], cards[1::2], strict=True):
        places = ((MARGIN, y, width), (right - width, y, width))
        y = 2 + max(rule_card(paper, card, rules, at, 35, 9.3) for card, at in zip(pair, places, strict=True))
    closing(paper, rules, y, words["paper.box-credit"])


def _loans(paper: Paper, top: float) -> float:
    """A row for each loan, and a column to tick for each thing in the box."""
    words = paper.words
    contents = [("board", 1, "paper.board"), *((f"{c}-marble", 3, f"colour.{c}") for c in COLOURS)]
    contents += [("die", 1, "paper.die"), ("", 1, "rules")]
    fields = {
        "borrower": paper.epw - 3 * _DATE - len(contents) * _TICK,
        "lent": _DATE,
        "due": _DATE,
        "back": _DATE,
    }
    x, bottom = MARGIN, top + _HEAD + _LOANS * _ROW
    for name, width in fields.items():
        paper.paragraph(words[f"paper.{name}"], x + 1.5, top + _HEAD - 9, width - 2, 9, bold=True)
        paper.line(x, top, x, bottom)
        x += width
    for picture, count, name in contents:
        middle = x + _TICK / 2
        _thing(paper, picture, middle, top + 5.5)
        paper.centred(f"{count} ×", middle, top + 12.3, 9)
        paper.centred(words[name], middle, top + 16.2, min(7.5, 64 / len(words[name])))
        paper.line(x, top, x, bottom)
        for loan in range(_LOANS):
            paper.rect(middle - 2, top + _HEAD + (loan + 0.5) * _ROW - 2, 4, 4)
        x += _TICK
    for loan in range(_LOANS):
        paper.line(MARGIN, top + _HEAD + loan * _ROW, x, top + _HEAD + loan * _ROW)
    paper.rect(MARGIN, top, paper.epw, bottom - top)
    return bottom


def _thing(paper: Paper, picture: str, x: float, y: float) -> None:
    if picture == "die":
        paper.drawing(document(vignettes.die(3, (0, 0)), 100, 100), x, y, 0.13)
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
