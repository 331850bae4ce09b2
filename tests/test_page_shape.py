"""What the page and Python must agree on."""

from monte_rolla.app.screens import PATHS
from monte_rolla.languages import words_of
from monte_rolla.rules.options import OPTIONS
from scripts import page_types
from tests.games import ROOT

WEB = ROOT / "src" / "monte_rolla" / "web"


def test_the_pages_types_are_pythons():
    assert page_types.FILE.read_text("utf-8") == page_types.page_types(), "run: python -m scripts.page_types"


def test_every_screen_has_its_module():
    assert {path.stem for path in (WEB / "screens").glob("*.js")} == PATHS.keys()


def test_every_option_has_its_words_and_picture_and_no_script_names_it():
    scripts = " ".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    for option in OPTIONS:
        assert f"option.{option}" in words_of("en")
        assert (WEB / "pictures" / f"{option}.svg").is_file()
        assert option not in scripts
