import io
import logging

import pytest
from pypdf import PdfReader

from monte_rolla import Board
from monte_rolla.drawing.slope import RADIUS
from monte_rolla.languages import all_words
from monte_rolla.printing import print_and_play
from monte_rolla.printing.board_sheets import MARBLE, TILED_SCALE


def pages_of(*arguments, **options):
    return PdfReader(io.BytesIO(print_and_play(*arguments, **options))).pages


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("language", all_words())
def test_the_rules_fit_one_page_in_each_language(language, caplog):
    words, heights = all_words()[language], []
    _, rules, _, checklist = pages = pages_of(Board.parse("short"), "letter", language)
    text = rules.extract_text(
        visitor_text=lambda text, _, place, *__: text.strip() and heights.append(place[5])
    )
    for key in ("rule.start", "rule.stone", "rule.sea", "paper.by-hand.how", "credit"):
        assert squeezed(words[key]) in squeezed(text)
    assert min(heights) > 20
    assert squeezed(words["paper.checklist.how"]) in squeezed(checklist.extract_text())
    assert not any(page.images for page in pages)
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize(("paper", "points"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_tiles_are_on_the_chosen_paper_and_say_where_they_go(paper, points):
    pages = pages_of(Board.parse("standard"), paper, tiled=True)
    assert all(sorted(round(float(side)) for side in page.mediabox[2:]) == points for page in pages)
    places = [page.extract_text().split(".")[0] for page in pages[:-3]]
    assert 4 <= len(set(places)) == len(places) <= 8
    assert places[0] == "Row 1, column 1"
    assert "(16 mm)" in pages[-2].extract_text()


def test_tiled_spaces_take_real_marbles():
    assert 2 * RADIUS["meadow"] * TILED_SCALE > MARBLE
    assert 2 * RADIUS["double"] * TILED_SCALE > 2 * MARBLE
