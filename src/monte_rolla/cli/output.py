"""Printing. Text from users is never read as markup, and cannot steer the terminal."""

import json
from collections.abc import Callable, Mapping

import typer
from rich.console import Console

from monte_rolla.record import Record, RecordError
from monte_rolla.record.text import one_line

console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
progress_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(fields: Mapping[str, object]) -> None:
    print(json.dumps(fields), flush=True)


def print_error(message: str) -> None:
    progress_console.print(f"Error: {one_line(message)}", style="red")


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
