import io
import logging
import re
from collections import Counter
from itertools import takewhile

import pytest
from pypdf import PdfReader

from monte_rolla import Board, Rules
from monte_rolla.app.print_order import PrintOrder
from monte_rolla.languages import all_words
from monte_rolla.printing import print_and_play, print_notes
from monte_rolla.rules.options import OPTIONS
from tests.games import ROOT

ART = ROOT / "src" / "monte_rolla" / "drawing" / "art"


def pages_of(*arguments, **options):
    return PdfReader(io.BytesIO(print_and_play(PrintOrder(*arguments, **options)))).pages


def paper_game(pages):
    """The pages before the lending sheet."""
    return list(takewhile(lambda page: "For the box" not in page.extract_text(), pages))


def squeezed(text):
    return "".join(text.split())


def text_and_lowest_line(page):
    heights = []
    text = page.extract_text(
        visitor_text=lambda text, _, place, *__: text.strip() and heights.append(place[5])
    )
    return squeezed(text), min(heights)


@pytest.mark.parametrize("language", all_words())
def test_each_sheet_fits_its_page_and_the_real_box_has_none_of_the_paper_game(language, caplog):
    words = {key: squeezed(text) for key, text in all_words()[language].items()}
    pages = pages_of(
        Board.parse("standard"), "letter", language, name="山 peak", rules=Rules(always_reroll=True)
    )
    (rules, _, lending, loans), lowest = zip(*map(text_and_lowest_line, pages[1:]), strict=True)
    assert min(lowest) > 20
    assert rules.startswith(f"MonteRolla·{words['rules']}{words['rule.goal']}{words['rule.facts']}")
    for key in ("rule.goal", "rule.facts", "rule.start", "rule.six.always-reroll", "rule.stone", "rule.sea"):
        assert (words[key] in rules, words[key] in lending) == (True, True)
    for key in ("paper.by-hand.how", "credit"):
        assert (words[key] in rules, words[key] in lending) == (True, False)
    for key in ("contents", "box-number"):
        assert words[f"paper.{key}"] in lending
    for key in ("loans.how", "box-number", "borrower", "lent", "due", "back"):
        assert words[f"paper.{key}"] in loans
    assert not any(part in lending for part in ("peak", "~", words["source.reviews"]))
    assert not any(page.images for page in pages)
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize("options", [{"sheet": "lending"}, {}, {"tiled": True}])
def test_borrowers_are_not_on_the_sheet_that_goes_home_even_printed_on_both_sides(options):
    pdf = PdfReader(io.BytesIO(print_and_play(PrintOrder(Board.parse("short"), **options))))
    texts = [page.extract_text() for page in pdf.pages]
    (box,), (loans,) = (
        [n for n, text in enumerate(texts) if word in text] for word in ("In the box", "Borrower")
    )
    assert box // 2 != loans // 2
    assert pdf.viewer_preferences.duplex == "/Simplex"


def test_the_command_gives_its_notes_before_it_writes(cli, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Léa")
    said = cli("board", "print", "--output", "letter.txt", status=1).stderr
    assert said.index("too small for small hands") < said.index("choose another name")


def test_each_sheet_can_be_had_alone():
    whole = pages_of(board := Board.parse("short"))
    sheets = ("board", "rules", "counters", "lending")
    alone = [page.extract_text() for sheet in sheets for page in pages_of(board, sheet=sheet)]
    alone.remove(all_words()["en"]["paper.blank"])
    assert alone == [page.extract_text() for page in whole]
    order = PrintOrder(board, name="山", sheet="lending")
    assert (order.file_name, print_notes(order).caveats) == ("monte-rolla-lending.pdf", [])


@pytest.mark.parametrize("tiled", [False, True])
def test_the_spaces_can_be_numbered(tiled):
    def numbers(**options):
        pages = pages_of(Board("..../..../..../...."), tiled=tiled, sheet="board", **options)
        return sum(len(re.findall(b" T[jJ]", page.get_contents().get_data())) for page in pages), pages

    (plain, _), (numbered, pages) = numbers(), numbers(numbers=True)
    # On tiles, a number near a seam is set twice.
    assert numbered - plain == 19 or (tiled and numbered - plain > 19)
    text = "".join(page.extract_text() for page in pages)
    assert all(str(space) in text for space in range(19))


@pytest.mark.parametrize("option", OPTIONS)
def test_the_rule_sheet_follows_an_option_and_offers_the_others(option):
    words = all_words()["en"]
    text = squeezed(pages_of(Board.parse("short"), rules=Rules.parse(option))[1].extract_text())
    changed = [key for key in words if key.startswith("rule.") and key.endswith(f".{option}")]
    assert changed
    for key in changed:
        assert squeezed(words[key]) in text
        assert squeezed(words[key.removesuffix(f".{option}")]) not in text
    assert all(squeezed(words[f"option.{each}"]) in text for each in OPTIONS)


@pytest.mark.parametrize(("paper", "points"), [("a4", [595, 842]), ("letter", [612, 792])])
def test_tiles_are_on_the_chosen_paper_and_say_where_they_go(paper, points):
    pages = pages_of(Board.parse("standard"), paper, tiled=True)
    assert all(sorted(round(float(side)) for side in page.mediabox[2:]) == points for page in pages)
    *tiles, _, counters = paper_game(pages)
    places = [page.extract_text().split(".")[0] for page in tiles]
    assert 4 <= len(set(places)) == len(places) <= 8
    assert places[0] == "Row 1, column 1"
    assert "(16 mm)" in counters.extract_text()


def test_a_printed_double_takes_two_real_marbles_side_by_side():
    """Measured in the PDF: the board's scale is the matrix under which its shapes are drawn."""
    board, scales = Board.parse("2222/2222/2222/2222"), []
    pages_of(board, tiled=True)[0].extract_text(
        visitor_operand_before=lambda operator, _, matrix, __: operator == b"c" and scales.append(matrix[0])
    )
    millimetres = Counter(scales).most_common(1)[0][0] * 25.4 / 72
    straight, round_end = re.search(r"H(\d+)A(\d+)", (ART / "double.svg").read_text("utf-8")).groups()
    assert 2 * 16 <= 2 * (int(straight) + int(round_end)) * millimetres < 3 * 16


@pytest.mark.parametrize("tiled", [False, True])
def test_the_boards_name_is_printed_in_an_embedded_font(tiled):
    name = "Léa’s peak, Гора, Łódź"
    pages = pages_of(Board.parse("short"), name=name, tiled=tiled)
    *boards, _, counters = paper_game(pages)
    assert all(name in page.extract_text() for page in (*boards, counters))
    for font in pages[0]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]


def test_what_the_font_lacks_is_left_out_and_said(monkeypatch):
    english = all_words()["en"]
    monkeypatch.setitem(all_words(), "xx", {**english, "rules": "Reguły", "paper.counters": "コマ"})
    order = PrintOrder(Board.parse("short"), language="xx", tiled=True, name="Fuji🗻 富士山 peak")
    assert print_notes(order).caveats == ["name-left-out", "words-left-out"]
    pages = PdfReader(io.BytesIO(print_and_play(order))).pages
    *_, rules, counters = (page.extract_text() for page in paper_game(pages))
    assert ("Reguły" in rules, "· Counters" in counters, "\nFuji peak\n" in counters) == (True, True, True)
    assert squeezed(english["print.name-left-out"]) in squeezed(counters)


def test_small_counters_are_said_to_be_small():
    assert "only 8 mm wide" in pages_of(Board.parse("standard"))[2].extract_text()
    assert print_notes(PrintOrder(Board("..../..../..../...."))).caveats == []


@pytest.mark.parametrize("language", ["en", "fr", "nl", "de"])
@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_teachers_page_is_one_page_of_twenty_minutes_and_a_grid(language, size):
    pdf = print_and_play(PrintOrder(Board.parse("short"), size, language, sheet="teacher"))
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    text = " ".join(page.extract_text().split())
    assert sum(map(int, re.findall(r"· (\d+) [Mm]in", text))) == 20
    assert all_words()[language]["teacher.skill.start"] in text
