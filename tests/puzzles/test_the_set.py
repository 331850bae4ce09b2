"""The shipped puzzles, and those that are made on request."""

import io
import json
from collections import Counter
from statistics import median

import pytest
from pypdf import PdfReader

from monte_rolla.app.print_order import CardsOrder
from monte_rolla.languages import all_words
from monte_rolla.languages.script import script_of
from monte_rolla.printing import print_cards
from monte_rolla.puzzles.chapters import CHAPTERS, shipped
from monte_rolla.puzzles.ideas import decisions_in, habits_that_solve, ideas_in, ideas_of, plot_of
from monte_rolla.puzzles.made import MOST_CHANCE, make_puzzle, spelt_puzzle
from monte_rolla.puzzles.puzzle import Puzzle
from monte_rolla.puzzles.search import are_one, is_obvious
from monte_rolla.puzzles.solver import Solver, chance_of, solutions_of
from tests.games import ROOT
from tests.puzzles.test_solving import plainly

NUMBERS = range(1, len(CHAPTERS) + 1)


def chapter(number):
    return [each.puzzle for each in shipped().values() if each.chapter == number]


def assert_fine(puzzle):
    position = puzzle.position
    assert are_one(position.pairs, solutions_of(puzzle))
    assert not is_obvious(Solver(position.board), position.pairs, puzzle.dice)


def test_every_printed_puzzle_is_sound_and_its_chance_is_right(cli):
    rows = [json.loads(line) for line in cli("puzzles", "--json").stdout.splitlines()]
    assert len(rows) >= 60
    for row in rows:
        assert list(row) == ["id", "chapter", "board", "mover", "marbles", "dice", "chance"]
        puzzle = Puzzle.of(row["board"], row["marbles"][row["mover"]], row["marbles"]["blue"], row["dice"])
        chance, dice_left = plainly(puzzle.position, row["dice"])
        assert (row["chance"], set(dice_left)) == (pytest.approx(chance), {0}), row["id"]


def test_an_id_never_changes_its_puzzle():
    for line in (ROOT / "tests" / "fixtures" / "puzzle-ids.txt").read_text("utf-8").splitlines():
        name, spelt = line.split()
        assert shipped()[name].puzzle == spelt_puzzle(spelt), name


def test_the_chapters_get_harder_and_no_two_puzzles_are_alike():
    medians = [median(map(chance_of, chapter(number))) for number in NUMBERS]
    assert medians == sorted(set(medians), reverse=True) and medians[-1] <= 0.02
    _, *puzzles = (each.puzzle for each in shipped().values())
    assert len({(each.position.board, each.dice) for each in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        assert_fine(puzzle)


@pytest.mark.parametrize("number", NUMBERS)
def test_no_two_puzzles_of_a_chapter_have_the_same_plot(number):
    plots = [repr(plot_of(puzzle, solutions_of(puzzle))) for puzzle in chapter(number)]
    assert len(set(plots)) == len(plots)


@pytest.mark.parametrize("number", NUMBERS)
def test_no_habit_solves_a_chapter_and_a_long_puzzle_has_more_than_one_decision(number):
    puzzles = [puzzle for puzzle in chapter(number) if chance_of(puzzle) < 1]
    solved = Counter(habit for puzzle in puzzles for habit in habits_that_solve(puzzle))
    assert max(solved.values(), default=0) <= len(puzzles) / 2
    for puzzle in puzzles:
        assert len(puzzle.dice) < 4 or all(decisions_in(puzzle, each) > 1 for each in solutions_of(puzzle))


@pytest.mark.parametrize("number", NUMBERS[1:])
def test_each_puzzle_has_its_chapters_idea_and_shows_no_later_one(number):
    ideas = [each.idea for each in CHAPTERS]
    for puzzle in chapter(number):
        solutions = solutions_of(puzzle)
        assert ideas[number - 1] in ideas_of(puzzle, solutions)
        assert all(ideas_in(puzzle, solution) <= set(ideas[:number]) for solution in solutions)


@pytest.mark.parametrize("dice", MOST_CHANCE)
def test_a_made_puzzle_is_sound_hard_enough_and_new(dice):
    first = spelt_puzzle(make_puzzle(dice, set(), seed=dice))
    for puzzle in (first, second := spelt_puzzle(make_puzzle(dice, {first}, seed=dice))):
        chance, dice_left = plainly(puzzle.position, puzzle.dice)
        assert (len(puzzle.dice), set(dice_left)) == (dice, {0}) and chance <= MOST_CHANCE[dice]
        assert_fine(puzzle)
    assert first != second


@pytest.mark.parametrize(
    "name", ["made-j-ij00-43", "made-j-ji00-34", "made-j-ii00-34", "made-j-iz00-34", "made-?"]
)
def test_a_puzzle_has_one_spelling_so_it_is_worth_one_pearl(name):
    assert (spelt_puzzle("made-j-ij00-34").dice, spelt_puzzle(name)) == ((3, 4), None)


@pytest.mark.parametrize(("language", "paper"), [*zip(all_words(), ["a4", "letter"] * 2, strict=True)])
def test_a_chapter_prints_as_cards_with_the_answers_on_their_own_sheet(language, paper):
    *cards, answers = (
        p.extract_text() for p in PdfReader(io.BytesIO(print_cards(CardsOrder(7, paper, language)))).pages
    )
    assert script_of(language).lines["puzzle.spare"].split()[0] in cards[0]
    for place, puzzle in enumerate(chapter(7), 1):
        origin, landing, _ = solutions_of(puzzle)[0][-1].move
        assert f"7.{place}" in cards[place // 2] and f"{origin} - {landing}" in answers
    assert all(" - " not in card for card in cards)


@pytest.mark.parametrize("language", all_words())
def test_the_longest_sheet_of_answers_keeps_out_of_the_printers_margin(language):
    longest = max(NUMBERS, key=lambda number: len(chapter(number)))
    answers = PdfReader(io.BytesIO(print_cards(CardsOrder(longest, "letter", language)))).pages[-1]
    heights = []
    answers.extract_text(visitor_text=lambda text, _, at, *font: text.strip() and heights.append(at[5]))
    assert min(heights) * 25.4 / 72 >= 10


def test_the_command_lists_a_chapter_for_a_person_and_prints_only_a_chapter(cli, tmp_path):
    listing = cli("puzzles", "--chapter", "2").stdout
    assert "Ride the wave" in listing and "ride-9" in listing and "which-1" not in listing
    assert "--chapter" in cli("puzzles", "--cards", "cards.pdf", status=2).stderr
    cli("puzzles", "--chapter", "1", "--cards", "cards.pdf")
    assert len(PdfReader(tmp_path / "cards.pdf").pages) == 4
