"""The words of the page and of the print. Each language is one JSON file in this folder."""

import json
from functools import cache
from importlib.resources import files

from monte_rolla.rules import SetupError, quoted


@cache
def all_words() -> dict[str, dict[str, str]]:
    found = {file.name: file for file in files(__name__).iterdir() if file.name.endswith(".json")}
    return {name.removesuffix(".json"): json.loads(found[name].read_bytes()) for name in sorted(found)}


def words_of(language: str) -> dict[str, str]:
    if language.lower() not in all_words():
        raise SetupError(
            "unknown-language", f"there is no language {quoted(language)}; use {', '.join(all_words())}"
        )
    return all_words()[language.lower()]


def language_names() -> dict[str, str]:
    """Each language's name for itself, by its code."""
    return {code: words["name"] for code, words in all_words().items()}
