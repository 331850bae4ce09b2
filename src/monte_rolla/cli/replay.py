from monte_rolla.cli.narration import draw_board, tell_standing, tell_turn
from monte_rolla.cli.options import AsJson, RecordFiles
from monte_rolla.cli.output import console, each_record, print_json
from monte_rolla.record import Record
from monte_rolla.record.text_lines import one_line


def replay(files: RecordFiles, as_json: AsJson = False) -> None:
    """Check game records, and show their turns and where they end."""
    each_record(files, as_json, _print_fields if as_json else _print_story)


def _print_fields(file: str, record: Record) -> None:
    position = record.position
    print_json(
        {
            "file": file,
            "marbles": position.marbles,
            "to_move": position.to_move,
            "dice": position.dice,
            "winner": position.winner,
            "turns": len(record.turns),
        }
    )


def _print_story(file: str, record: Record) -> None:
    console.print(one_line(f"{file}: {record.title}" if record.title else file), style="bold")
    for number, (_, turn, events, _) in enumerate(record.replay(), 1):
        print(f"{number:>4}. {tell_turn(record, turn, events)}")
    console.print("", draw_board(record.position), "", tell_standing(record), "", sep="\n")
