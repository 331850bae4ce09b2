from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated

import typer

from monte_rolla.app.print_order import PaperSize, PrintOrder, Sheet
from monte_rolla.cli.files import FileKind, writing
from monte_rolla.cli.options import AsJson, BoardOption, OutputFile, RulesOption, SeedOption
from monte_rolla.cli.output import console, print_json, print_note, print_table
from monte_rolla.drawing.layout import Shape
from monte_rolla.drawing.scene import svg_of
from monte_rolla.languages import words_of
from monte_rolla.printing import print_and_play, print_notes
from monte_rolla.record.text_lines import clean_name
from monte_rolla.rules import Board, Rules
from monte_rolla.study.board_check import Check, Trial, check_of
from monte_rolla.study.surprise_board import Size, surprise_board

app = typer.Typer(help="Draw, check, invent and print boards.", no_args_is_help=True)


@app.command()
def draw(
    output: OutputFile,
    board: BoardOption = "standard",
    shape: Annotated[Shape, typer.Option(help="The picture's proportions.")] = "wide",
) -> None:
    """Write a board's picture as SVG."""
    picture = svg_of(Board.parse(board), shape)
    with writing(output, FileKind("an SVG picture", b"<svg", ".svg")) as file:
        file.write(picture.encode())


@app.command()
def check(
    board: BoardOption = "standard",
    rules: RulesOption = "none",
    effort: Annotated[int, typer.Option(min=1, max=1000, help="Play this many times as many turns.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Tell what a board is like for 2, 3 and 4 players."""
    result = check_of(Board.parse(board), Rules.parse(rules), effort)
    if as_json:
        print_json(asdict(result))
    else:
        _print_check(result)


@app.command()
def surprise(
    size: Annotated[Size, typer.Option(help="How long a board.")] = "medium", seed: SeedOption = None
) -> None:
    """Print the line of a new board that passes the check."""
    print(surprise_board(size, seed))


@app.command("print")
def print_board(
    output: OutputFile,
    board: BoardOption = "standard",
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="The size of the paper.")] = "a4",
    language: Annotated[str, typer.Option(help="en, fr, nl or de.")] = "en",
    tiled: Annotated[
        bool, typer.Option("--tiled", help="Several sheets, at a size for 16 mm marbles.")
    ] = False,
    name: Annotated[str, typer.Option(help="The board's name, to print under it.")] = "",
    rules: RulesOption = "none",
    sheet: Annotated[Sheet, typer.Option(case_sensitive=False, help="One sheet alone, or all.")] = "all",
    numbers: Annotated[bool, typer.Option("--numbers", help="Number the spaces.")] = False,
) -> None:
    """Write a PDF with the board, the rules, counters, and a lending sheet for the real box."""
    order = PrintOrder(
        Board.parse(board), paper, language, tiled, clean_name(name), Rules.parse(rules), sheet, numbers
    )
    notes = print_notes(order)
    for caveat in notes.caveats:
        print_note(words_of("en")[f"print.{caveat}"].format(size=notes.counter))
    pdf = print_and_play(order)
    with writing(output, FileKind("a PDF", b"%PDF", ".pdf")) as file:
        file.write(pdf)


def _print_check(result: Check) -> None:
    words = words_of("en")

    def length(turns: int | None, minutes: int | None) -> str | None:
        return words["check.length"].format(turns=turns, minutes=minutes) if turns else None

    def figure(value: float | None, pattern: str) -> str | None:
        return None if value is None else pattern.format(value)

    cells: dict[str, Callable[[Trial], str | None]] = {
        "usual": lambda t: length(t.usual_turns, t.usual_minutes),
        "long": lambda t: length(t.long_turns, t.long_minutes),
        "seats": lambda t: " ".join(f"{chance:.0%}" for chance in t.seat_chances or ()),
        "rides": lambda t: figure(t.rides_a_game, "{:.1f}"),
        "cascades": lambda t: figure(t.cascades_a_game, "{:.1f}"),
        "choices": lambda t: figure(t.chooser_wins, f"{{:.0%}}, not {1 / t.players:.0%}"),
    }
    rows = ([words[f"check.{key}"], *(cell(t) or "-" for t in result.trials)] for key, cell in cells.items())
    print_table([words["check.players"], *(str(trial.players) for trial in result.trials)], rows)
    for verdict in result.warnings or ("fine",):
        console.print(words[f"check.{verdict}"], style="bold", soft_wrap=False)
    if margin := max(trial.margin or 0 for trial in result.trials):
        games = min(trial.games for trial in result.trials)
        console.print(words["check.rough"].format(games=games, margin=round(100 * margin)), soft_wrap=False)
