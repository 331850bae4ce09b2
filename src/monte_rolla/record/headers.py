"""The lines before the first turn."""

import re
from dataclasses import dataclass, field

from monte_rolla.record.errors import RecordError
from monte_rolla.record.text_lines import clean_name, one_line
from monte_rolla.record.translated_words import (
    board_named,
    colour_named,
    header_named,
    header_spellings,
    opens_titles,
    read_board,
    read_colour,
)
from monte_rolla.rules import (
    COLOURS,
    PLAIN_RULES,
    STANDARD,
    Board,
    Colour,
    MonteRollaError,
    Position,
    Rules,
    SetupError,
    parse_players,
    quoted,
)
from monte_rolla.rules.normalising import listed, plain
from monte_rolla.rules.options import OPTIONS
from monte_rolla.rules.spelling import nearest, suggestion

FORMAT = 1
_NAME_HEADERS: dict[str, Colour] = {f"{colour} name": colour for colour in COLOURS}
_NOTE_HEADERS = ("date", "place", "note")
_KNOWN = ("players", "board", "rules", "start", "format", *_NAME_HEADERS, *_NOTE_HEADERS)
_WORD_AND_REST = re.compile(r"\W*+([^\W\d_]++(?:[ _-]?name\b)?)([\W_]*+)(.*)")
_BOARD_LINE = re.compile(r"[.2o~ ]{4}/[^/]{4,}+/[^/]{4,}+/")


def is_note_header(name: str) -> bool:
    return plain(name) in _NOTE_HEADERS or (plain(name).startswith("x-") and ":" not in name)


def is_header_name(name: str) -> bool:
    """In the record's own words."""
    return plain(name) in _KNOWN or is_note_header(name)


def header_of(name: str) -> str | None:
    """The header that a name stands for, in any language."""
    key = plain(name)
    if is_header_name(key):
        return key
    if key.endswith("name") and (colour := colour_named(key.removesuffix("name").rstrip(" _-"))):
        return f"{colour} name"
    return header_named(key)


def header_meant(line: str) -> str | None:
    """The header that a line with no colon seems to be."""
    text = plain(line)
    if _BOARD_LINE.search(text) or board_named(text.removeprefix("board")):
        return "board"
    if any(option in re.sub("[ _]", "-", text) for option in OPTIONS):
        return "rules"
    match = _WORD_AND_REST.match(text)
    if not match:
        return None
    name, gap, value = match.groups()
    words = listed(value)
    if header := header_of(name):
        if len(words) <= 1 and (gap != "-" or header == "board"):
            return header
        # "Board-game night", "Start's over" and "Mountain race with Grandma" are titles.
        if gap not in ("-", "'", "’") and (gap != " " or not opens_titles(name)):
            return header
    else:
        near = nearest(name, [*_KNOWN, *header_spellings()])
        header, words = near and header_of(near), words[:1]
    fits = board_named if header == "board" else colour_named
    return header if header in ("board", "players", "start") and any(map(fits, words)) else None


@dataclass
class Headers:
    """Gathers headers in any order. Faults wait until the end, as an earlier line can depend on a later."""

    players: tuple[Colour, ...] | None = None
    board: Board = STANDARD
    rules: Rules = PLAIN_RULES
    marbles: dict[str, list[int]] = field(default_factory=dict)
    names: dict[Colour, str] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)
    _lines: dict[str, int] = field(default_factory=dict)
    _faults: list[RecordError] = field(default_factory=list)

    def add(self, number: int, line: str) -> None:
        name, colon, value = line.partition(":")
        # Past the first fault only the few headers that bear on earlier lines matter.
        if self._faults and (not colon or header_of(name) not in set(_KNOWN) - self._lines.keys()):
            return
        try:
            if not colon:
                raise _lacks_colon(line)
            self._add(number, name, value)
        except MonteRollaError as error:
            fault = RecordError.at(number, error)
            if error.code == "newer-format":
                # What looks like an earlier fault may be right in that format.
                raise fault from None
            self._faults.append(fault)

    def start(self, first_turn: int | None) -> Position:
        """The opening position, or the fault on the earliest line."""
        players = self.players or COLOURS
        for header, colour in _NAME_HEADERS.items():
            if header in self._lines and colour not in players:
                self._faults.append(RecordError("bad-name", f"{colour} is not playing", self._lines[header]))
        board_is_known = all(fault.code != "bad-board" for fault in self._faults)
        try:
            start = Position.start(players, self.board, self.rules, self.marbles if board_is_known else {})
        except SetupError as error:
            self._faults.append(RecordError.at(self._lines["start"], error))
        if self._faults:
            raise min(self._faults, key=lambda fault: fault.line or 0)
        if self.players is None:
            message = "a record needs a header like 'Players: red blue', before its turns"
            raise RecordError("no-players", message, first_turn)
        return start

    def _add(self, number: int, name: str, value: str) -> None:
        key = header_of(name)
        if key is None:
            raise _unknown_header(name)
        if is_note_header(key):
            self.notes.append((key.capitalize() if key in _NOTE_HEADERS else one_line(name), one_line(value)))
            return
        if key in self._lines:
            raise SetupError("repeated-header", f"{key.capitalize()} is already on line {self._lines[key]}")
        self._lines[key] = number
        if key == "players":
            self.players = parse_players(map(read_colour, listed(value)))
        elif key == "board":
            self.board = read_board(value)
        elif key == "rules":
            self.rules = Rules.parse(value)
        elif key == "start":
            self.marbles = _parse_start(value)
        elif key == "format":
            _check_format(plain(value))
        elif player_name := clean_name(value):
            self.names[_NAME_HEADERS[key]] = player_name


def _lacks_colon(line: str) -> SetupError:
    if header := header_meant(line):
        message = f"looks like the header {header.capitalize()}, which needs a colon after its name"
    else:
        message = "is not a turn, and a header needs a colon"
    return SetupError("bad-line", f"{quoted(line)} {message}")


def _unknown_header(name: str) -> SetupError:
    colour = colour_named(name)
    known = [each.capitalize() for each in (*_KNOWN, *header_spellings())]
    hint = suggestion(f"{colour} name" if colour else plain(name), known)
    hint = hint or "; use Players, Board, Rules, Start, or Note for free text. A title has no colon"
    return SetupError("unknown-header", f"{quoted(name.strip())} is not a header{hint}")


def _check_format(text: str) -> None:
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) < 1:
        raise SetupError("bad-format", f"the format is a whole number such as {FORMAT}, not {quoted(text)}")
    if int(text) > FORMAT:
        raise SetupError("newer-format", f"format {int(text)} is newer than this program reads; upgrade it")


def _parse_start(text: str) -> dict[str, list[int]]:
    marbles: dict[str, list[int]] = {}
    spaces: list[int] | None = None
    for word in listed(text.replace(":", " ")):
        if spaces is not None and re.fullmatch("[0-9]{1,9}", word):
            spaces.append(int(word))
        elif not word.isalpha():
            raise SetupError("bad-start", f"{quoted(word)} does not fit a start like 'red 0 14, blue 37 69'")
        elif (colour := read_colour(word)) in marbles:
            raise SetupError("bad-start", f"{colour} is placed twice")
        else:
            spaces = marbles[colour] = []
    return marbles


def format_headers(start: Position, names: dict[Colour, str], notes: list[tuple[str, str]]) -> list[str]:
    lines = [
        f"Format: {FORMAT}",
        f"Board: {start.board}",
        f"Rules: {start.rules}",
        f"Players: {' '.join(start.players)}",
    ]
    if placed := [f"{colour} {a} {b}" for colour, (a, b) in start.marbles.items() if b > 0]:
        lines.append(f"Start: {', '.join(placed)}")
    for colour in start.players:
        if name := clean_name(names.get(colour, "")):
            lines.append(f"{colour.capitalize()} name: {name}")
    for header, text in notes:
        if not is_note_header(one_line(header)):
            raise SetupError("unknown-header", f"{quoted(header)} is not Date, Place, Note or X-anything")
        lines.append(f"{one_line(header)}: {one_line(text)}".rstrip())
    return lines
