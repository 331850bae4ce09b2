"""Printing. Text from users is never read as markup, and cannot steer the terminal."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from monte_rolla.record import Record, RecordError
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import MonteRollaError
from monte_rolla.study.own_bots import BotError

console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
progress_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields), file=console.file, flush=True)


def print_error(message: str) -> None:
    progress_console.print(f"Error: {one_line(message)}", style="red")


def print_failure(error: MonteRollaError) -> None:
    if isinstance(error, BotError):
        print_error(f"{error.cause}. The position, as a record:")
        progress_console.print(f"\n{error.record}", end="")
    else:
        print_error(str(error))


def print_note(message: str) -> None:
    progress_console.print(f"Note: {one_line(message)}")


def print_qr_code(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(compact=True)


def print_table(heads: list[str], rows: Iterable[Iterable[str]]) -> None:
    figures = (Column(head, justify="right", overflow="fold") for head in heads[1:])
    table = Table(Column(heads[0], overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*row)
    console.print(table, soft_wrap=False)


@contextmanager
def progress_bar(title: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives the function that moves the bar."""
    with Progress(console=progress_console, transient=True, disable=not progress_console.is_terminal) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, completed=done)


def each_record(files: list[str], as_json: bool, show: Callable[[str, Record], None]) -> None:
    """Show each file's record or its first fault, and exit with 1 at the end if any had one."""
    failed = False
    for file in files:
        try:
            record = Record.read(file)
        except RecordError as error:
            failed = True
            if as_json:
                print_json({"file": file, "error": str(error), "code": error.code, "line": error.line})
            else:
                print_error(f"{file}{f', line {error.line}' if error.line else ''}: {error} [{error.code}]")
        else:
            show(file, record)
    if failed:
        raise typer.Exit(1)
