"""The sheet of counters to cut out."""

from monte_rolla.printing.board_sheets import MARBLE
from monte_rolla.printing.paper import MARGIN, Paper
from monte_rolla.rules import COLOURS, Board


def add_counters(paper: Paper, board: Board, diameter: int, caveats: list[str]) -> None:
    """Two counters to play with, and a larger third that shows whose colour it is."""
    words = paper.words
    top = paper.start_sheet(words["paper.counters"])
    y = paper.paragraph(words["paper.counters.how"].format(size=diameter), MARGIN, top, paper.epw, 11) + 22
    for colour in COLOURS:
        paper.paragraph(words[f"colour.{colour}"], MARGIN, y - 3, 28, 13, bold=True)
        for x, size in ((50, diameter), (76, diameter), (106, 1.5 * MARBLE)):
            paper.art(f"{colour}-marble", x, y, size)
            _cutting_line(paper, x, y, size)
        paper.art(f"{colour}-animal", 152, y, 27)
        _cutting_line(paper, 152, y, 36)
        y += 40
    y -= 18
    for caveat in caveats:
        y = paper.paragraph(caveat, MARGIN, y, paper.epw, 11, bold=True) + 2
    y = paper.paragraph(words["paper.small-parts"], MARGIN, y, paper.epw, 11) + 4
    paper.label(MARGIN, y, paper.epw, 11)
    y = paper.paragraph(words["paper.reprint"], MARGIN, y + 5, paper.epw, 9)
    paper.set_font("courier", "B", 12)
    for number, slope in enumerate(board.line.replace("/", "/ ").split(), 1):
        paper.text(MARGIN, y + 5 * number, slope)


def _cutting_line(paper: Paper, x: float, y: float, diameter: float) -> None:
    with paper.local_context(dash_pattern={"dash": 1, "gap": 0.8}):
        paper.circle(x, y, diameter / 2)
