"""A record's first line, which may be a title, or a header that has lost its colon."""

import re

from monte_rolla.record.headers import header_meant, is_header_name
from monte_rolla.record.text_lines import one_line
from monte_rolla.record.turns import is_whole_turn
from monte_rolla.rules import COLOURS
from monte_rolla.rules.normalising import plain

_FIRST_WORD = re.compile(r"[^\W\d_]*")
_TITLE_HEADER = "x-title"
"""On the first line, it holds a title that could not stand there bare."""


def read_title(line: str, has_format: bool) -> str | None:
    """The title on this first line, if it is one.

    The product always writes `Format`, under any title that can stand bare. Only a typed record can
    have a mistyped header or a turn there.
    """
    name, _, text = line.partition(":")
    if plain(name) == _TITLE_HEADER and one_line(text):
        return one_line(text)
    if _can_stand_bare(line) and (has_format or not (header_meant(line) or is_whole_turn(line))):
        return one_line(line)
    return None


def format_title(title: str) -> str:
    return title if _can_stand_bare(title) else f"{_TITLE_HEADER.title()}: {title}"


def _can_stand_bare(line: str) -> bool:
    if ":" in line or line.startswith("#"):
        return False
    word = line.split()[0]
    letters = _FIRST_WORD.findall(word)[0].lower()
    # "Red's first game" is a title; "red," and "red6" are not.
    bare = letters if not any(map(str.isalpha, word[len(letters) :])) else word
    return bare not in COLOURS and not is_header_name(bare) and not is_header_name(word)
