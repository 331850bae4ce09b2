"""A whole game: how it began, its turns, and where it stands."""

import os
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path

from monte_rolla.record.errors import RecordError
from monte_rolla.record.headers import Headers, format_headers, is_header_name
from monte_rolla.record.text import decode, numbered_lines, one_line, read_bytes
from monte_rolla.record.turns import Turn, format_roll, parse_turn
from monte_rolla.rules import COLOURS, Colour, Event, MonteRollaError, Move, Position, SetupError

MAX_TURNS = 250_000

_FIRST_WORD = re.compile(r"[^\W\d_]*")
_TURN_START = re.compile(r"(?:red|blue|green|yellow)(?![^\W\d])(?!\s*+name)[\s:]*+(?![^\W\d])", re.I)
_TURN_SHAPE = re.compile(r"[^\W\d]++\s++[0-9][^:#]*+(?:#|$)")


class Record:
    """A game that grows by `roll` and `play`. `str(record)` is its text."""

    def __init__(self, start: Position, names: Mapping[Colour, str] | None = None) -> None:
        if start.seat or start.dice or start.winner:
            raise SetupError("bad-start", "a record starts before the first player's roll")
        self.start = start
        self.position = start
        self.turns: list[Turn] = []
        self.names = dict(names or {})
        self.notes: list[tuple[str, str]] = []
        self.title = ""

    def roll(self, face: int) -> None:
        self.position = self.position.roll(face)

    def play(self, move: Move) -> tuple[Event, ...]:
        before = self.position
        self.position, events = before.play(move)
        played = Move(move.origin, move.landing, events[1].colour if _captures(events) else None)
        self.turns.append(Turn(before.players[before.seat], before.dice, played))
        return events

    def replay(self) -> Iterator[tuple[Position, Turn, tuple[Event, ...], Position]]:
        """For each finished turn: the position before its roll, the turn, its events, the position after."""
        before = self.start
        for turn in self.turns:
            rolled = before
            for face in turn.dice:
                rolled = rolled.roll(face)
            after, events = rolled.play(turn.move)
            yield before, turn, events, after
            before = after

    def __str__(self) -> str:
        lines = format_headers(self.start, self.names, self.notes)
        if title := one_line(self.title):
            lines.insert(0, title if _is_title(title) else f"# {title}")
        lines += ["", *map(str, self.turns)]
        if self.position.dice:
            lines.append(format_roll(self.position.players[self.position.seat], self.position.dice))
        return "\n".join(lines).rstrip() + "\n"

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Record":
        return cls.parse(read_bytes(Path(path)))

    @classmethod
    def parse(cls, source: str | bytes) -> "Record":
        """Read a record's text, or raise `RecordError` for its first fault."""
        lines = numbered_lines(decode(source))
        headers, title = Headers(), ""
        first_turn: list[tuple[int, str]] = []
        for index, (number, line) in enumerate(lines):
            if index == 0 and _is_title(line):
                title = one_line(line)
            elif _is_turn(line):
                first_turn.append((number, line))
                break
            elif not line.startswith("#"):
                headers.add(number, line)
        record = cls(headers.start(first_turn[0][0] if first_turn else None), headers.names)
        record.notes, record.title = headers.notes, title
        record._read_turns(chain(first_turn, lines))
        return record

    def _read_turns(self, lines: Iterator[tuple[int, str]]) -> None:
        previous = None
        for number, line in lines:
            if line.startswith("#"):
                continue
            if ":" in line.partition("#")[0] and is_header_name(line.partition(":")[0]):
                raise RecordError("late-header", "headers come before the first turn", number)
            if self.position.dice:
                raise RecordError("unfinished-turn", "only the last turn may stop after its dice", previous)
            if len(self.turns) >= MAX_TURNS:
                raise RecordError("too-many-turns", f"a record has at most {MAX_TURNS:,} turns", number)
            try:
                self.position, move = parse_turn(line, self.position)
                if move:
                    self.play(move)
            except MonteRollaError as error:
                raise RecordError(error.code, str(error), number) from None
            previous = number


def _captures(events: tuple[Event, ...]) -> bool:
    return len(events) > 1 and events[1].kind == "captured"


def _is_turn(line: str) -> bool:
    """Whether a line is meant as a turn, though it may be a faulty one."""
    return bool(_TURN_START.match(line) or (_TURN_SHAPE.match(line) and not is_header_name(line.split()[0])))


def _is_title(line: str) -> bool:
    if ":" in line or line.startswith("#"):
        return False
    word = line.split()[0]
    letters = _FIRST_WORD.findall(word)[0].lower()
    # "Red's first game" is a title; "red," and "red6" are not.
    bare = letters if not any(map(str.isalpha, word[len(letters) :])) else word
    return bare not in COLOURS and not is_header_name(bare) and not is_header_name(word)
