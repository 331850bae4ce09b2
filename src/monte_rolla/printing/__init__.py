"""Print and play: a board and all that goes with it, as a vector PDF.

The PDF library is slow to load, and most runs never print, so it is imported only here and late.
"""

from monte_rolla.app.ports import Printer
from monte_rolla.app.print_order import CardsOrder, Caveat, PrintNotes, PrintOrder
from monte_rolla.record.text_lines import one_line

SMALL_COUNTER = 12
"""Millimetres. Below this a four-year-old can hardly pick a card counter up."""

_MILLIMETRES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


def print_notes(order: PrintOrder) -> PrintNotes:
    from monte_rolla.printing import board_sheets, font

    counter = board_sheets.counter_size(_MILLIMETRES[order.size], order.board, order.tiled)
    caveats: dict[Caveat, bool] = {
        "small-counters": order.has("board", "counters") and counter < SMALL_COUNTER,
        "name-left-out": order.has("board", "counters") and not font.can_print(one_line(order.name)),
        "words-left-out": font.printable_words(order.language)[1],
    }
    return PrintNotes(counter, [caveat for caveat, holds in caveats.items() if holds])


def print_and_play(order: PrintOrder) -> bytes:
    from monte_rolla.printing import board_sheets, counters, font, lending, rule_sheet, teacher_page
    from monte_rolla.printing.paper import Paper

    board, notes = order.board, print_notes(order)
    words = font.printable_words(order.language)[0]
    built_in = f"{words['board']} · {words[f'board.{board.name}']}" if board.name else ""
    name = font.printable(one_line(order.name)) or built_in
    paper = Paper(_MILLIMETRES[order.size], order.language.lower(), words, name)
    if order.has("board"):
        (board_sheets.add_tiles if order.tiled else board_sheets.add_one_sheet)(paper, board, order.numbers)
    if order.has("rules"):
        rule_sheet.add_rules(paper, order.rules)
    if order.has("counters"):
        caveats = [words[f"print.{caveat}"].format(size=notes.counter) for caveat in notes.caveats]
        counters.add_counters(paper, board, notes.counter, caveats)
    if order.has("lending"):
        lending.add_lending_pages(paper, order.rules)
    if order.sheet == "teacher":
        teacher_page.add_teacher_page(paper)
    return bytes(paper.output())


def print_cards(order: CardsOrder) -> bytes:
    from monte_rolla.printing import font, puzzle_cards
    from monte_rolla.printing.paper import Paper

    words = font.printable_words(order.language)[0]
    paper = Paper(_MILLIMETRES[order.size], order.language.lower(), words, words["puzzles"])
    puzzle_cards.add_chapter(paper, order.chapter)
    return bytes(paper.output())


PRINTER = Printer(print_notes, print_and_play, print_cards)
