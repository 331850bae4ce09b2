"""What the page and Python must agree on."""

import pytest

from monte_rolla.app.requests import REQUESTS
from monte_rolla.languages import all_words, startup_notices, words_of
from monte_rolla.rules.options import OPTIONS
from scripts import page_types
from tests.games import ROOT

WEB = ROOT / "src" / "monte_rolla" / "web"


@pytest.mark.parametrize("name", ["types.js", "requests.js"])
def test_the_pages_types_and_requests_are_pythons(name):
    written = (page_types.FOLDER / name).read_text("utf-8")
    assert written == page_types.page_files()[name], "run: python -m scripts.page_types"


def test_the_contract_suite_makes_every_request():
    suite = " ".join(path.read_text("utf-8") for path in (ROOT / "tests" / "app").glob("*.py"))
    assert [name for name in REQUESTS if f".{name}(" not in suite] == []


def test_a_new_language_is_in_the_first_notices_with_no_edit_of_the_page(monkeypatch):
    italian = words_of("en") | {"try-again": "Riprova", "notice.old-browser": "Troppo <vecchio>"}
    monkeypatch.setattr(startup_notices, "all_words", lambda: all_words() | {"it": italian})
    page = startup_notices.with_notices((WEB / "index.html").read_text("utf-8"))
    assert ('<p lang="it">Troppo &lt;vecchio&gt;</p>' in page, "· Riprova" in page, "{{" in page) == (
        True,
        True,
        False,
    )


def test_every_option_has_its_words_and_picture_and_no_script_names_it():
    scripts = " ".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    for option in OPTIONS:
        assert f"option.{option}" in words_of("en")
        assert (WEB / "pictures" / f"{option}.svg").is_file()
        assert option not in scripts
