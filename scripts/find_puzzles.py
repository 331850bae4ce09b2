"""Search for the puzzles that `puzzles/shipped.json` lacks, and add them. Those that it has never change."""

import json
import math
from itertools import islice
from pathlib import Path
from random import Random

from monte_rolla.puzzles.chapters import BOARDS, CHAPTERS, Chapter, Idea, shipped
from monte_rolla.puzzles.ideas import decisions_in, habits_that_solve, ideas_in, ideas_of, plot_of
from monte_rolla.puzzles.puzzle import Puzzle
from monte_rolla.puzzles.search import good_puzzles
from monte_rolla.puzzles.solver import RED, Solution, Solver, chance_of, solutions_of
from monte_rolla.rules import Board

FILE = Path(__file__).resolve().parents[1] / "src" / "monte_rolla" / "puzzles" / "shipped.json"
ALONE = 2
"""So many of a chapter's puzzles have its idea alone. From the fourth, they also need an earlier one."""
WARM_UP = Puzzle.of(BOARDS["a"], [17, 20], [0, 0], [3])
"""It only teaches the two taps."""
_TRIES = 12_000
_COMES_WITH: dict[Idea, set[Idea]] = {"sweep": {"ride"}, "blocked": {"climb"}}
"""A marble sweeps its twin by riding. And only a wave keeps a blocked marble from swapping its dice."""


def fits(chapter: Chapter, place: int, puzzle: Puzzle, solutions: list[Solution]) -> bool:
    ideas = ideas_of(puzzle, solutions)
    shown = ideas.union(*(ideas_in(puzzle, solution) for solution in solutions))
    own = {"which", chapter.idea, *_COMES_WITH.get(chapter.idea, ())}
    earlier = {each.idea for each in CHAPTERS[: CHAPTERS.index(chapter)]} - own
    if chapter.idea not in ideas or not shown <= own | earlier:
        return False
    if len(puzzle.dice) > 3 and min(decisions_in(puzzle, solution) for solution in solutions) < 2:
        return False
    return shown <= own if place < ALONE or not earlier else place == ALONE or bool(ideas & earlier)


def beauty(puzzle: Puzzle, solutions: list[Solution], aim: float, others: list[Puzzle]) -> float:
    board, marbles = puzzle.position.board, puzzle.position.pairs
    solver, solution = Solver(board), solutions[0]
    *_, obvious = solver.branches(marbles, puzzle.dice)
    spare_points = sum(branch.move[0] + branch.face - branch.move[1] for branch in solution)
    return (
        -3 * abs(math.log(chance_of(puzzle) / aim))
        + 2 * (not solver.chance_after(obvious))
        - 3 * len(habits_that_solve(puzzle))
        + 0.5 * len(set(puzzle.dice))
        + 0.3 * sum(len(branch.carried) for branch in solution)
        - 0.6 * spare_points
        - 0.5 * math.log(len(solutions))
        - 1.5 * sum(other.position.board == board for other in others[-1:])
        - 0.8 * sum(other.position.board == board for other in others[-6:])
        # From the first slope, the whole mountain must be in view, and is small on a phone.
        - 8 * (marbles[RED][0] < 6)
        - 1.0 * sum(len(set(other.position.pairs[RED]) & set(marbles[RED])) for other in others[-2:])
    )


def is_alike(one: Puzzle, other: Puzzle) -> bool:
    return one.position.board == other.position.board and (
        one.dice == other.dice or one.position.pairs[RED] == other.position.pairs[RED]
    )


def find(chapter: Chapter, place: int, others: list[Puzzle]) -> Puzzle:
    """`others` are all that come before it."""
    random, hand = Random(f"{chapter.idea} {place}"), chapter.hands[place]
    first, last = chapter.chances
    aim = first * (last / first) ** (place / (len(chapter.hands) - 1))
    searches = [
        good_puzzles(Board(BOARDS[letter]), hand, chapter.idea in ("throw", "spare"), random)
        for letter in chapter.boards
    ]
    later = [each.puzzle for each in shipped().values() if each.puzzle not in others]
    kept = [each.puzzle for each in shipped().values() if CHAPTERS[each.chapter - 1] == chapter]
    plots = [plot_of(other, solutions_of(other)) for other in (*kept, *others[len(others) - place :])]
    for _ in range(8):
        found = dict(filter(None, (each for search in searches for each in islice(search, _TRIES))))
        fitting = [
            (puzzle, solutions)
            for puzzle, solutions in found.items()
            if not any(is_alike(puzzle, other) for other in others + later)
            and plot_of(puzzle, solutions) not in plots
            and fits(chapter, place, puzzle, solutions)
        ]
        if fitting:
            print(f"{chapter.idea}-{place + 1}: the best of {len(fitting)}", flush=True)
            return max(fitting, key=lambda each: beauty(each[0], each[1], aim, others))[0]
    raise SystemExit(f"nothing fits {chapter.idea}-{place + 1}: give it another board or another hand")


def main() -> None:
    rows, puzzles = [], list[Puzzle]()
    for number, chapter in enumerate(CHAPTERS, 1):
        for place in range(len(chapter.hands)):
            name = f"{chapter.idea}-{place + 1}"
            known = shipped().get(name)
            puzzle = known.puzzle if known else find(chapter, place, puzzles) if puzzles else WARM_UP
            puzzles.append(puzzle)
            board = puzzle.position.board.line
            red, blue = puzzle.position.pairs
            rows.append(
                {"id": name, "chapter": number, "board": board, "red": red, "blue": blue, "dice": puzzle.dice}
            )
            if not known:
                later = [
                    row
                    for row in json.loads(FILE.read_bytes())
                    if row["id"] not in {each["id"] for each in rows}
                ]
                FILE.write_text("[\n" + ",\n".join(map(json.dumps, rows + later)) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
