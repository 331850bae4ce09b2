"""What keyboards and word processors do to the characters that the game's notation uses."""

import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
        **dict.fromkeys("\u200b\ufeff\u00ad", ""),
        "…": "...",
        "×": "x",
    }
)


def plain(text: str) -> str:
    """Lower case, with plain dashes and dots, accents joined to their letters, and single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN).lower().split())


def listed(text: str) -> list[str]:
    """The words of a list, with or without commas."""
    return plain(text).replace(",", " ").split()
