"""What the page advises after a failed import is in the reader's language, and can be typed as it stands."""

import re

import pytest

from monte_rolla import Record
from monte_rolla.languages import all_words
from monte_rolla.rules import COLOURS

in_each_language = pytest.mark.parametrize("words", all_words().values(), ids=all_words())


@in_each_language
def test_the_colours_are_named_in_the_language_and_read_as_named(words):
    named = re.findall(r"\w+", words["error.unknown-colour"])
    listed = [*named[-5:-2], named[-1]]
    assert [word.lower() for word in listed] == [words[f"colour.{colour}"].lower() for colour in COLOURS]
    assert Record.parse(f"Players: {' '.join(listed)}").position.players == COLOURS


@in_each_language
def test_each_example_is_in_the_language_and_is_read(words):
    keys = ("no-players", "bad-turn", "commented-turns", "ambiguous-victim")
    players, turn, numbered, victim = (re.search("[«“„](.+)[»”“]", words[f"error.{key}"])[1] for key in keys)
    red, blue = (words[f"colour.{colour}"].lower() for colour in COLOURS[:2])
    assert words["check.players"] in players
    assert [red in players, red in turn, red in numbered, blue in victim] == [True] * 4
    for line, after in ((f"{turn} {victim}", (0, 8)), (numbered, (0, 4))):
        assert Record.parse(f"{players}\nStart: blue 0 8\n{line}").position.marbles["red"] == after
