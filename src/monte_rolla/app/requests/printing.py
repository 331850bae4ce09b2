"""The paper game, as a PDF."""

from dataclasses import dataclass
from typing import Annotated

from monte_rolla.app.call_context import Call
from monte_rolla.app.input_checks import Within
from monte_rolla.app.limits import MAX_BOARD_NAME
from monte_rolla.app.print_order import PaperSize, PrintNotes, PrintOrder, Sheet
from monte_rolla.app.requests.input_types import BoardText, RulesText
from monte_rolla.app.requests.request_table import File, request
from monte_rolla.rules import Board, Rules


@dataclass(frozen=True)
class PrintForm:
    board: BoardText
    paper: PaperSize = "a4"
    language: str = "en"
    tiled: bool = False
    name: Annotated[str, Within(0, MAX_BOARD_NAME)] = ""
    rules: RulesText = "none"
    sheet: Sheet = "all"
    numbers: bool = False

    def order(self) -> PrintOrder:
        board, rules = Board.parse(self.board), Rules.parse(self.rules)
        return PrintOrder(
            board, self.paper, self.language, self.tiled, self.name, rules, self.sheet, self.numbers
        )


@request("GET", "/boards/print", "heavy", media="application/pdf")
async def print_board(call: Call, form: PrintForm) -> File:
    order = form.order()
    return File(await call.world.jobs.run("prints", call.world.printer.pdf, order), order.file_name)


@request("GET", "/boards/print/notes", "heavy")
async def print_notes(call: Call, form: PrintForm) -> PrintNotes:
    """What to know before printing."""
    return await call.world.jobs.run("prints", call.world.printer.notes, form.order())
