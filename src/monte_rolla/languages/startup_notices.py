"""Notices that are shown before any script has run, and so are in every language at once."""

import html
import re

from monte_rolla.languages import all_words


def with_notices(page: str) -> str:
    """`{{KEY}}` becomes a paragraph for each language, and `{{KEY in one line}}` their words side by side."""
    # English first, as the one that most can make out.
    languages = sorted(all_words().items(), key=lambda each: each[0] != "en")

    def filled(place: re.Match[str]) -> str:
        texts = {code: html.escape(words[place[1]]) for code, words in languages}
        if place[2]:
            return " · ".join(texts.values())
        return "".join(f'<p lang="{code}">{text}</p>' for code, text in texts.items())

    return re.sub(r"{{([\w.-]+)( in one line)?}}", filled, page)
