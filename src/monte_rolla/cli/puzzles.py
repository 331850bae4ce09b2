from pathlib import Path
from typing import Annotated

import typer

from monte_rolla.app.print_order import CardsOrder, PaperSize
from monte_rolla.cli.files import FileKind, writing
from monte_rolla.cli.options import AsJson
from monte_rolla.cli.output import console, print_json, print_table
from monte_rolla.languages import words_of
from monte_rolla.languages.script import script_of
from monte_rolla.printing import print_cards
from monte_rolla.puzzles.chapters import CHAPTERS, Shipped, shipped
from monte_rolla.puzzles.puzzle import PLAYERS
from monte_rolla.puzzles.solver import chance_of


def puzzles(
    chapter: Annotated[int | None, typer.Option(min=1, max=len(CHAPTERS), help="This chapter alone.")] = None,
    cards: Annotated[
        Path | None, typer.Option(help="Write the chapter to this PDF, as cards and answers.")
    ] = None,
    paper: Annotated[
        PaperSize, typer.Option(case_sensitive=False, help="The size of the cards' paper.")
    ] = "a4",
    language: Annotated[str, typer.Option(help="Of the cards: en, fr, nl or de.")] = "en",
    as_json: AsJson = False,
) -> None:
    """List the puzzles, or print a chapter of them."""
    chosen = [each for each in shipped().values() if chapter in (None, each.chapter)]
    if cards:
        if not chapter:
            raise typer.BadParameter("say which chapter to print, with --chapter", param_hint="--cards")
        pdf = print_cards(CardsOrder(chapter, paper, language))
        with writing(cards, FileKind("a PDF", b"%PDF", ".pdf")) as file:
            file.write(pdf)
    elif as_json:
        for each in chosen:
            print_json(_fields(each))
    else:
        _print_list(chosen)


def _fields(each: Shipped) -> dict[str, object]:
    position = each.puzzle.position
    return {
        "id": each.id,
        "chapter": each.chapter,
        "board": position.board.line,
        "mover": PLAYERS[0],
        "marbles": position.marbles,
        "dice": each.puzzle.dice,
        "chance": chance_of(each.puzzle),
    }


def _print_list(chosen: list[Shipped]) -> None:
    words = words_of("en")
    for number in dict.fromkeys(each.chapter for each in chosen):
        idea = CHAPTERS[number - 1].idea
        console.print(
            words["puzzles.chapter"].format(number=number, name=words[f"idea.{idea}"]), style="bold"
        )
        console.print(script_of("en").lines[f"puzzle.{idea}"], soft_wrap=False)
        rows = (_row(each) for each in chosen if each.chapter == number)
        print_table(["Puzzle", "Board", "Red", "Blue", "Dice", "A guess"], rows)
    console.print(
        "A guess is the chance of solving it at random. To play one, open /puzzle/ID.", soft_wrap=False
    )


def _row(each: Shipped) -> list[str]:
    numbers = (" ".join(map(str, some)) for some in (*each.puzzle.position.pairs, each.puzzle.dice))
    guess = f"1 in {1 / chance_of(each.puzzle):,.0f}"
    return [each.id, each.puzzle.position.board.line, *numbers, guess]
