"""The page's own words, in any of its languages, as the words of a record."""

import unicodedata
from functools import cache

from monte_rolla.languages import all_words
from monte_rolla.rules import COLOURS, NAMED_BOARDS, Board, Colour, SetupError, parse_colour, quoted
from monte_rolla.rules.normalising import plain
from monte_rolla.rules.spelling import suggestion

# For each word of a record, the keys in a language file that may stand for it.
_COLOURS = tuple((colour, f"colour.{colour}") for colour in COLOURS)
_BOARDS = (
    *((name, f"board.{name}") for name in NAMED_BOARDS),
    *((name, f"record.{name}") for name in ("standard", "short")),
)
_HEADERS = (("players", "check.players"), ("board", "board"), ("board", "record.board"))
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def colour_named(word: str) -> str | None:
    return word if word in COLOURS else _meanings(_COLOURS).get(_folded(word))


def board_named(word: str) -> str | None:
    return _meanings(_BOARDS).get(_folded(word))


def header_named(word: str) -> str | None:
    return _meanings(_HEADERS).get(_folded(word))


def header_spellings() -> dict[str, str]:
    """Each word for `Players` and `Board`, and which of the two it means."""
    return _meanings(_HEADERS)


def opens_titles(word: str) -> bool:
    """The page's words for the players and the mountain are everyday ones, which may well begin a title."""
    everyday = (words[key] for words in all_words().values() for key in ("check.players", "board"))
    return _folded(word) in map(_folded, everyday)


def read_colour(word: str) -> Colour:
    colour = colour_named(word)
    if colour is None and (hint := suggestion(_folded(word), _meanings(_COLOURS))):
        raise SetupError("unknown-colour", f"{quoted(word)} is not a colour{hint}")
    return parse_colour(colour or word)


def read_board(text: str) -> Board:
    return Board.parse(board_named(text) or text)


@cache
def _meanings(keys: tuple[tuple[str, str], ...]) -> dict[str, str]:
    """The record's own words come first, and no translation can take one over."""
    meanings = {meaning: meaning for meaning, _ in keys}
    for words in all_words().values():
        for meaning, key in keys:
            for spelling in (words[key], words[key].lower().translate(_UMLAUTS)):
                meanings.setdefault(_folded(spelling), meaning)
    return meanings


def _folded(word: str) -> str:
    """Without case or accents, which not every keyboard makes easy."""
    letters = unicodedata.normalize("NFKD", plain(word).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
