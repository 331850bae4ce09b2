"""A whole game: how it began, its turns, and where it stands."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, takewhile
from pathlib import Path

from monte_rolla.record.errors import RecordError
from monte_rolla.record.headers import Headers, format_headers, header_of
from monte_rolla.record.text_lines import decode, numbered_lines, one_line, read_bytes
from monte_rolla.record.title_or_header import format_title, read_title
from monte_rolla.record.turns import Turn, format_roll, is_whole_turn, parse_turn, turn_opener
from monte_rolla.rules import Colour, Event, MonteRollaError, Move, Position, SetupError
from monte_rolla.rules.arguments import wrong_type
from monte_rolla.rules.position import as_position

MAX_TURNS = 250_000


@dataclass(frozen=True, slots=True)
class Bookmark:
    position: Position
    turns: int


class Record:
    """A game that grows by `roll` and `play`. `str(record)` is its text."""

    def __init__(self, start: Position, names: Mapping[Colour, str] | None = None) -> None:
        as_position(start)
        if start.seat or start.dice or start.winner:
            raise SetupError("bad-start", "a record starts before the first player's roll")
        self.start = start
        self.position = start
        self.turns: list[Turn] = []
        self.names = _checked_names(names)
        self.notes: list[tuple[str, str]] = []
        self.title = ""

    def roll(self, face: int) -> None:
        self.position = self.position.roll(face)

    def play(self, move: Move) -> tuple[Event, ...]:
        before = self.position
        self.position, events = before.play(move)
        # The rules' own move, since the one given may leave out its victim, or hold 3.0 for 3.
        played = before.find_move(move.origin, move.victim)
        self.turns.append(Turn(before.players[before.seat], before.dice, played))
        return events

    def bookmark(self) -> Bookmark:
        return Bookmark(self.position, len(self.turns))

    def go_back(self, bookmark: Bookmark) -> None:
        """Drop every roll and move since the bookmark was made."""
        self.position = bookmark.position
        del self.turns[bookmark.turns :]

    def copy(self, with_turns: bool = True) -> "Record":
        """One that stays as it is while this game goes on."""
        twin = Record(self.start, self.names)
        twin.title, twin.notes = self.title, list(self.notes)
        if with_turns:
            twin.position, twin.turns = self.position, list(self.turns)
        return twin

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
            lines.insert(0, format_title(title))
        lines += ["", *map(str, self.turns)]
        if self.position.dice:
            lines.append(format_roll(self.position.players[self.position.seat], self.position.dice))
        return "\n".join(lines).rstrip() + "\n"

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Record":
        if not isinstance(path, str | os.PathLike):
            raise wrong_type("path", "a file's name (Record.parse takes its contents)", path)
        return cls.parse(read_bytes(Path(path)))

    @classmethod
    def parse(cls, source: str | bytes) -> "Record":
        """Read a record's text, or raise `RecordError` for its first fault."""
        if not isinstance(source, str | bytes | bytearray):
            raise wrong_type("a record", "text or bytes (Record.read takes a file's name)", source)
        text = decode(source)
        lines = numbered_lines(text)
        headers, title = Headers(), ""
        first_turn: list[tuple[int, str]] = []
        hidden_turn = None
        has_format = _has_format(text)
        for index, (number, line) in enumerate(lines):
            if index == 0 and (title := read_title(line, has_format) or ""):
                continue
            if _is_turn(line):
                first_turn.append((number, line))
                break
            if not line.startswith("#"):
                headers.add(number, line)
            # Release 1.0.0 wrote some titles as a comment above `Format`.
            elif not hidden_turn and not (index == 0 and has_format) and is_whole_turn(line.lstrip("#")):
                hidden_turn = number
        record = cls(headers.start(first_turn[0][0] if first_turn else None), headers.names)
        if hidden_turn and not first_turn:
            message = "every turn is behind a '#', which starts a comment; number turns like '1. red 4 0-4'"
            raise RecordError("commented-turns", message, hidden_turn)
        record.notes, record.title = headers.notes, title
        record._read_turns(chain(first_turn, lines))
        return record

    def _read_turns(self, lines: Iterator[tuple[int, str]]) -> None:
        previous = None
        for number, line in lines:
            if line.startswith("#"):
                continue
            if ":" in line.partition("#")[0] and header_of(line.partition(":")[0]):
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
                raise RecordError.at(number, error) from None
            previous = number


def _checked_names(names: Mapping[Colour, str] | None) -> dict[Colour, str]:
    with suppress(TypeError, ValueError):
        named = dict(names or {})
        # A list of two-letter names would pass for pairs.
        if all(isinstance(name, str) and len(colour) > 1 for colour, name in named.items()):
            return named
    raise wrong_type("names", "like {'red': 'Léa'}", names)


def record_from(position: Position) -> Record:
    """A record that starts at an unfinished game's position, with its mover first and any dice rolled."""
    players = position.players[position.seat :] + position.players[: position.seat]
    marbles = {str(colour): pair for colour, pair in position.marbles.items()}
    record = Record(Position.start(players, position.board, position.rules, marbles))
    for face in position.dice:
        record.roll(face)
    return record


def _is_turn(line: str) -> bool:
    word = turn_opener(line)
    return word is not None and not header_of(word)


def _has_format(text: str) -> bool:
    """The first line is passed over, as a title can have the shape of a turn."""
    lines = (line for _, line in numbered_lines(text))
    head = chain([next(lines, "")], takewhile(lambda line: not _is_turn(line), lines))
    return any(":" in line and header_of(line.partition(":")[0]) == "format" for line in head)
