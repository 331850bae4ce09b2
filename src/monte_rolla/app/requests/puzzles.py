"""Puzzles. A try is not stored: the page sends all its steps each time, and only a solve is kept."""

from dataclasses import dataclass
from typing import Annotated

from monte_rolla.app.call_context import Call
from monte_rolla.app.errors import MissingError
from monte_rolla.app.family import Family
from monte_rolla.app.input_checks import Within
from monte_rolla.app.print_order import CardsOrder, PaperSize
from monte_rolla.app.requests.request_table import File, request
from monte_rolla.app.stored_types import Id
from monte_rolla.play.puzzle_view import PuzzleView, puzzle_view
from monte_rolla.puzzles import made
from monte_rolla.puzzles.chapters import CHAPTERS, Idea, shipped
from monte_rolla.puzzles.puzzle import MOST_DICE, PuzzleStep
from monte_rolla.puzzles.solver import chance_of


@dataclass(frozen=True)
class PuzzleEntry:
    id: str
    chapter: int
    idea: Idea
    dice: tuple[int, ...]


@dataclass(frozen=True)
class MadePuzzle:
    id: str


def trail() -> list[PuzzleEntry]:
    return [
        PuzzleEntry(each.id, each.chapter, CHAPTERS[each.chapter - 1].idea, each.puzzle.dice)
        for each in shipped().values()
    ]


@request("GET", "/puzzles")
async def list_puzzles(call: Call) -> list[PuzzleEntry]:
    """The shipped ones, in order."""
    return trail()


@request("POST", "/puzzles", "queued")
async def make_puzzle(
    call: Call, dice: Annotated[int, Within(made.FEWEST_DICE, MOST_DICE)], child: Id | None = None
) -> MadePuzzle:
    """One that is not on the trail, and that this child has not solved."""
    solved = await Family.of(call.world, call.device).solved_by(child)
    known = {*(each.puzzle for each in shipped().values()), *map(made.spelt_puzzle, solved)}
    return MadePuzzle(await call.world.jobs.run("turns", made.make_puzzle, dice, known))


@request("POST", "/puzzles/{puzzle_id}", "queued")
async def play_puzzle(
    call: Call,
    puzzle_id: Id,
    steps: Annotated[list[PuzzleStep], Within(0, MOST_DICE)],
    child: Id | None = None,
) -> PuzzleView:
    """The puzzle after these steps. If they solve it, the child has her pearl before the answer is given."""
    view = await call.world.jobs.run("replays", _view, puzzle_id, steps)
    if view.outcome == "solved":
        await Family.of(call.world, call.device).note_solved(child, puzzle_id)
    return view


@request("GET", "/puzzles/print", "heavy", media="application/pdf")
async def print_puzzles(
    call: Call,
    chapter: Annotated[int, Within(1, len(CHAPTERS))],
    paper: PaperSize = "a4",
    language: str = "en",
) -> File:
    """A chapter as cards, with the answers on their own sheet."""
    order = CardsOrder(chapter, paper, language)
    return File(await call.world.jobs.run("prints", call.world.printer.cards, order), order.file_name)


def _view(puzzle_id: str, steps: list[PuzzleStep]) -> PuzzleView:
    puzzle = shipped()[puzzle_id].puzzle if puzzle_id in shipped() else made.spelt_puzzle(puzzle_id)
    if not puzzle or not chance_of(puzzle):
        raise MissingError("no-such-puzzle", "there is no such puzzle")
    return puzzle_view(puzzle_id, puzzle, steps)
