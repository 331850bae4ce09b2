"""The PDF's font, which has the Latin, Greek and Cyrillic alphabets, and what to do with other letters."""

import unicodedata
from functools import cache
from importlib.resources import files

from fontTools.ttLib import TTFont

from monte_rolla.languages import words_of

FONTS = {
    style: str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf")
    for style, weight in (("", "Regular"), ("B", "Bold"))
}


@cache
def _letters() -> frozenset[str]:
    with TTFont(FONTS["B"], lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


def can_print(text: str) -> bool:
    return _letters().issuperset(unicodedata.normalize("NFC", text))


def printable(text: str) -> str:
    """Without the words that the font cannot spell: half a word would say something else."""
    words = (word if can_print(word) else _without_symbols(word) for word in text.split())
    return unicodedata.normalize("NFC", " ".join(word for word in words if word and can_print(word)))


def _without_symbols(word: str) -> str:
    """An emoji can go, and leave its word whole."""
    return "".join(sign for sign in word if sign.isalpha() or can_print(sign))


def printable_words(language: str) -> tuple[dict[str, str], bool]:
    """A language's words, and whether English has had to stand in for some."""
    own, english = words_of(language), words_of("en")
    lacking = {key for key, text in own.items() if any(c.isalpha() and not can_print(c) for c in text)}
    words = {key: english[key] if key in lacking else text for key, text in own.items()}
    return {key: text if can_print(text) else printable(text) for key, text in words.items()}, bool(lacking)
