"""One turn, and its line: `COLOUR DICE FROM[-TO] [x COLOUR]`."""

import re
from dataclasses import dataclass

from monte_rolla.record.errors import RecordError
from monte_rolla.record.translated_words import colour_named, read_colour
from monte_rolla.rules import MAX_DICE, Colour, IllegalMoveError, Move, Position, quoted
from monte_rolla.rules.normalising import plain

_TURN = re.compile(
    r"(?P<colour>[^\W\d]++) ?:? ?(?P<dice>[0-9][0-9+]*+)"
    r"(?: (?P<origin>[0-9]{1,9})(?:-(?P<to>[0-9]{1,9}))?(?: ?x ?(?P<victim>[^\W\d]++))?)?"
)
_SIGN = re.compile(r" ?([+-]) ?")
_NUMBER = re.compile(r"\A\(?[0-9]{1,6}[ .:)°-]*+(?=[^\W\d])")
_COLOUR_FIRST = re.compile(r"([^\W\d]++)(?! ?name)[ :]*+(?![^\W\d])")
_WORD_AND_DICE = re.compile(r"([^\W\d]++) [0-9][^:]*+")


@dataclass(frozen=True, slots=True)
class Turn:
    colour: Colour
    dice: tuple[int, ...]
    move: Move

    def __str__(self) -> str:
        victim = f" x {self.move.victim}" if self.move.victim else ""
        return f"{format_roll(self.colour, self.dice)} {self.move.origin}-{self.move.landing}{victim}"


def format_roll(colour: Colour, dice: tuple[int, ...]) -> str:
    return f"{colour} {'+'.join(map(str, dice))}"


def is_whole_turn(line: str) -> bool:
    match = _match(line)
    return bool(match and colour_named(match["colour"]))


def turn_opener(line: str) -> str | None:
    """The first word of a line that has the shape of a turn, though it may be a faulty one."""
    text = _bare(line)
    if (match := _COLOUR_FIRST.match(text)) and colour_named(match[1]):
        return match[1]
    return match[1] if (match := _WORD_AND_DICE.fullmatch(text)) else None


def parse_turn(line: str, position: Position) -> tuple[Position, Move | None]:
    """The position once the line's dice are rolled, and its move if it has one."""
    match = _match(line)
    if not match:
        raise RecordError(
            "bad-turn", f"{quoted(_bare(line))} is not a turn like 'red 6+2 0-8' or 'red 3 8 x blue'"
        )
    colour = read_colour(match["colour"])
    if position.to_move not in (colour, None):
        raise IllegalMoveError("wrong-player", f"it is {position.to_move}'s turn, not {colour}'s")
    for face in _parse_dice(match["dice"]):
        position = position.roll(face)
    if match["origin"] is None:
        return position, None

    move = position.find_move(int(match["origin"]), match["victim"] and read_colour(match["victim"]))
    rest = move.landing if position.board.capacity[move.landing] else position.board.basins[move.landing]
    if match["to"] is not None and int(match["to"]) not in (move.landing, rest):
        # Playing the move as written gives the rules' own account of the miscount.
        return position, Move(move.origin, int(match["to"]), move.victim)
    return position, move


def _bare(line: str) -> str:
    """Without its comment, or the number that people put before a turn."""
    return _NUMBER.sub("", plain(line.partition("#")[0]))


def _match(line: str) -> re.Match[str] | None:
    return _TURN.fullmatch(_SIGN.sub(r"\1", _bare(line)))


def _parse_dice(text: str) -> list[int]:
    rolls = text.split("+", MAX_DICE)
    if len(rolls) > MAX_DICE:
        raise IllegalMoveError("too-many-dice", f"a turn has at most {MAX_DICE} dice")
    if not all(0 < len(roll) < 10 and int(roll) > 0 for roll in rolls):
        raise IllegalMoveError("bad-dice", f"{quoted(text)} is not a roll like 4, 6+2 or 8")
    if len(rolls) > 1:
        return [int(roll) for roll in rolls]
    sixes, last = divmod(int(text) - 1, 6)
    return [6] * min(sixes, MAX_DICE) + [last + 1]
