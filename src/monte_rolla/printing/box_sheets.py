"""The rest of the box: the rule sheet, the counters and the contents checklist."""

from monte_rolla.drawing import vignettes
from monte_rolla.drawing.svg import document
from monte_rolla.languages.rule_cards import GROUNDS, changing_option
from monte_rolla.printing.board_sheets import MARBLE
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.rules import COLOURS, Board, Rules
from monte_rolla.rules.options import OPTIONS

_PICTURE_WIDTH = 53.0
_LOANS = 8


def add_rules(paper: Paper, rules: Rules) -> None:
    words = paper.words
    y = paper.paragraph(words["rule.start"], MARGIN, paper.start_sheet(words["rules"]), paper.epw, 10.5) + 3
    scale = _PICTURE_WIDTH / vignettes.WIDTH
    height = vignettes.HEIGHT * scale
    for card in GROUNDS:
        option = changing_option(card, rules.words, words)
        text = words[f"rule.{card}.{option}" if option else f"rule.{card}"]
        with paper.rect_clip(MARGIN, y, _PICTURE_WIDTH, height):
            paper.drawing(vignettes.vignette(card, option), MARGIN, y, scale)
        paper.rect(MARGIN, y, _PICTURE_WIDTH, height)
        paper.paragraph(text, MARGIN + _PICTURE_WIDTH + 4, y + 0.5, paper.epw - _PICTURE_WIDTH - 4, 11.5)
        y += height + 1.6
    heading = paper.paragraph(words["paper.by-hand"], MARGIN + 3, y + 3, paper.epw - 6, 11, bold=True)
    end = paper.paragraph(words["paper.by-hand.how"], MARGIN + 3, heading, paper.epw - 6, 10) + 2
    paper.rect(MARGIN, y + 1, paper.epw, end - y - 1)
    y = end + 2
    for key, is_on in (("rule.option", True), ("paper.variants", False)):
        if names := [words[f"option.{name}"] for name in OPTIONS if (name in rules.words) == is_on]:
            y = paper.paragraph(words[key].format(option=" · ".join(names)), MARGIN, y, paper.epw, 9)
    paper.paragraph(words["credit"], MARGIN, y + 1.5, paper.epw, 7.5)


def add_counters(paper: Paper, diameter: int, caveats: list[str]) -> None:
    """Two counters to play with, and a larger third that shows whose colour it is."""
    words = paper.words
    top = paper.start_sheet(words["paper.counters"])
    y = (
        paper.paragraph(
            words["paper.counters.how"].format(size=f"{diameter:.0f}"), MARGIN, top, paper.epw, 11
        )
        + 22
    )
    for colour in COLOURS:
        paper.paragraph(words[f"colour.{colour}"], MARGIN, y - 3, 28, 13, bold=True)
        for x, size in ((50, diameter), (76, diameter), (106, 1.5 * MARBLE)):
            paper.art(f"{colour}-marble", x, y, size)
            _cutting_line(paper, x, y, size)
        paper.art(f"{colour}-animal", 152, y, 27)
        _cutting_line(paper, 152, y, 36)
        y += 44
    y -= 20
    for caveat in caveats:
        y = paper.paragraph(caveat, MARGIN, y, paper.epw, 11, bold=True) + 2


def _cutting_line(paper: Paper, x: float, y: float, diameter: float) -> None:
    with paper.local_context(dash_pattern={"dash": 1, "gap": 0.8}):
        paper.circle(x, y, diameter / 2)


def add_checklist(paper: Paper, board: Board) -> None:
    words = paper.words
    y = paper.start_sheet(words["paper.checklist"])
    paper.label(MARGIN, y, paper.epw, 14)
    y = paper.paragraph(words["paper.checklist.how"], MARGIN, y + 8, paper.epw, 11) + 6
    marbles = [(f"{c}-marble", words["paper.marbles"].format(colour=words[f"colour.{c}"])) for c in COLOURS]
    items = [("", words["paper.date"]), ("fir", words["paper.board"]), *marbles]
    items += [("die", words["paper.die"]), ("", words["paper.rule-sheet"])]
    first_box, row_height = paper.w - MARGIN - _LOANS * 14, 15
    for picture, label in items:
        if picture == "die":
            paper.drawing(document(vignettes.die(3, (0, 0)), 100, 100), MARGIN + 7, y + row_height / 2, 0.17)
        elif picture:
            paper.art(picture, MARGIN + 7, y + row_height / 2, 11)
        paper.paragraph(label, MARGIN + 16, y + 5, first_box - MARGIN - 17, 11)
        paper.rect(MARGIN, y, first_box - MARGIN, row_height)
        for loan in range(_LOANS):
            paper.rect(first_box + 14 * loan, y, 14, row_height)
        y += row_height
    y = paper.paragraph(words["paper.facts"], MARGIN, y + 6, paper.epw, 11)
    y = paper.paragraph(words["paper.reprint"], MARGIN, y + 4, paper.epw, 9)
    paper.set_font("courier", "B", 14)
    for number, slope in enumerate(board.line.replace("/", "/ ").split(), 1):
        paper.text(MARGIN, y + 7 * number, slope)
