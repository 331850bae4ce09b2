from dataclasses import asdict
from typing import Annotated

import typer

from monte_rolla.cli.narration import player_name, tell_move, tell_standing
from monte_rolla.cli.options import AsJson, RecordFiles
from monte_rolla.cli.output import console, each_record, print_json, print_table
from monte_rolla.library import advice
from monte_rolla.record import Record
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import Event
from monte_rolla.study.hints import hint_for
from monte_rolla.study.review import Review, review_of
from monte_rolla.tables import installed_tables

_BLOCKS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 64


def analyse(
    files: RecordFiles,
    as_json: AsJson = False,
    review: Annotated[bool, typer.Option("--review", help="With --json, add the whole review.")] = False,
) -> None:
    """Judge where each record stands, and review how it got there."""

    def print_fields(file: str, record: Record) -> None:
        more = {"review": asdict(review_of(record, installed_tables()))} if review else {}
        standing = advice.analyse(record.position)
        chances = {colour: round(chance, 6) for colour, chance in standing.win_chance.items()}
        print_json({"file": file, "exact": standing.exact, "win_chance": chances, **more})

    each_record(files, as_json, print_fields if as_json else _print_report)


def _print_report(file: str, record: Record) -> None:
    position = record.position
    console.print(f"{one_line(file)}: {tell_standing(record)}", style="bold")
    if not position.winner:
        standing = advice.analyse(position)
        chances = ", ".join(f"{colour} {chance:.1%}" for colour, chance in standing.win_chance.items())
        console.print(f"Chance of winning ({'exact' if standing.exact else 'estimated'}): {chances}")
    if position.can_move:
        hint = hint_for(position, installed_tables())
        console.print(f"Best: {_tell_choice(record, hint.move.events if hint.move else None)}.")
    if record.turns:
        _print_review(record, review_of(record, installed_tables()))
    console.print()


def _tell_choice(record: Record, events: tuple[Event, ...] | None) -> str:
    return tell_move(record.start.board, events) if events else "roll on"


def _print_review(record: Record, review: Review) -> None:
    def heading(text: str) -> None:
        console.print(f"\n{text}{'' if review.exact else ' (estimated)'}", style="bold")

    last = len(record.turns)
    heading(f"Chance of winning, from the start to turn {last}")
    columns = min(last, _CHART_WIDTH)
    shown = [review.chances[column * last // columns] for column in range(columns + 1)]
    for colour in record.start.players:
        chart = "".join(_BLOCKS[min(7, int(8 * chances[colour]))] for chances in shown)
        console.print(f"{colour:>7} {chart} {shown[-1][colour]:.0%}", style=colour)

    heading("Turning points")
    for point in review.turning_points:
        rolled = f"{player_name(record, point.colour)} rolled {'+'.join(map(str, point.dice))}"
        console.print(f"  Turn {point.turn}: {rolled}, and gave away {100 * point.loss:.1f} points.")
        console.print(f"    played  {_tell_choice(record, point.played)}")
        console.print(f"    better  {_tell_choice(record, point.better)}")
    if not review.turning_points:
        console.print("  No choice cost as much as one point.")

    heading(f"Luck {review.luck_share:.0%}, choice {1 - review.luck_share:.0%}; in points of win chance")
    changes = (
        (p.colour, *(f"{100 * x:+.1f}" for x in (p.luck, p.choices, p.others_choices)))
        for p in review.players
    )
    print_table(["Player", "Luck", "Own choices", "Others' choices"], changes)
    console.print("Rolls", style="bold")
    rolls = ((p.colour, *map(str, p.rolls), f"{sum(p.rolls) / 6:.1f}") for p in review.players)
    print_table(["Player", *"123456", "A fair die, each"], rolls)
