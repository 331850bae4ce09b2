import re

import pytest

from monte_rolla.languages import all_words
from tests.games import ROOT

SOURCE = ROOT / "src" / "monte_rolla"
ENGLISH = all_words()["en"]
NEVER_IN_THE_PAGE = {"cannot-listen", "port-taken", "file-exists", "no-pyodide", "wrong-type"}


def found(pattern, *globs):
    return {
        hit
        for glob in globs
        for path in SOURCE.glob(glob)
        for hit in re.findall(pattern, path.read_text("utf-8"))
    }


@pytest.mark.parametrize("language", ["fr", "nl", "de"])
def test_the_four_languages_are_there(language):
    same = [key for key, text in all_words()[language].items() if text == ENGLISH[key]]
    assert len(same) < 8, same


@pytest.mark.parametrize("language", all_words())
def test_no_key_or_placeholder_is_missing(language):
    def placeholders(words):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in words.items() if text.strip()}

    assert placeholders(all_words()[language]) == placeholders(ENGLISH)


def test_every_key_that_the_page_names_exists():
    keys = found(r'\bt\(\s*"([\w.-]+)"', "web/**/*.js")
    assert len(keys) > 100
    assert keys - ENGLISH.keys() == set()


def test_every_error_that_can_reach_the_page_has_words():
    folders = [f"{name}/**/*.py" for name in ("rules", "record", "play", "app", "server", "browser")]
    codes = found(r'(?:Error\(|refusal\(\s*\d+,)\s*"([a-z-]+)",', *folders) - NEVER_IN_THE_PAGE
    assert len(codes) > 40
    assert {code for code in codes if f"error.{code}" not in ENGLISH} == set()


@pytest.mark.parametrize(
    "word", ["bille", "étang aux nénuphars", "case double", "pierre", "onde", "rivière", "mer"]
)
def test_french_uses_the_rule_sheets_words(word):
    assert any(word in text for key, text in all_words()["fr"].items() if key.startswith("rule."))
