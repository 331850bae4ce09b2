"""Print and play: a board and all that goes with it, as a vector PDF."""

from typing import Literal

from monte_rolla.languages import words_of
from monte_rolla.rules import Board

PaperSize = Literal["a4", "letter"]
_MILLIMETRES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


def print_and_play(board: Board, size: PaperSize = "a4", language: str = "en", tiled: bool = False) -> bytes:
    # The PDF library is slow to load, and most runs never print.
    from monte_rolla.printing import board_sheets, box_sheets
    from monte_rolla.printing.paper import Paper

    paper = Paper(_MILLIMETRES[size], language.lower(), words_of(language))
    counter = (board_sheets.add_tiles if tiled else board_sheets.add_one_sheet)(paper, board)
    box_sheets.add_rules(paper)
    box_sheets.add_counters(paper, counter)
    box_sheets.add_checklist(paper, board)
    return bytes(paper.output())
