"""Finding the word that someone meant to type."""

from collections.abc import Iterable

_LONGEST, _SHORT_WORD = 40, 6


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause that suggests the nearest known word, or nothing if none is near."""
    near = nearest(word, known)
    return f"; did you mean '{near}'?" if near else ""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that one slip of the fingers would turn into `word`, or two slips if it is long."""
    typed, names = word[:_LONGEST].lower(), list(known)
    for slips in (0, 1, 2) if len(typed) > _SHORT_WORD else (0, 1):
        for name in names:
            if _is_within(slips, typed, name.lower()):
                return name
    return None


def _is_within(slips: int, typed: str, meant: str) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    if typed == meant or not slips:
        return typed == meant
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[:2][::-1]:
        rests.append((typed[2:], meant[2:]))
    return any(_is_within(slips - 1, *rest) for rest in rests)
