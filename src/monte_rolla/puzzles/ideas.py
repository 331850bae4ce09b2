"""Which ideas a puzzle has. It has one only if every solution uses it."""

from collections.abc import Iterator

from monte_rolla.puzzles.chapters import Idea
from monte_rolla.puzzles.puzzle import Puzzle
from monte_rolla.puzzles.search import HABITS, Habit, is_obvious, ways_of
from monte_rolla.puzzles.solver import RED, Solution, Solver, chance_of
from monte_rolla.rules import Board
from monte_rolla.rules.marbles import NOBODY


def ideas_of(puzzle: Puzzle, solutions: list[Solution]) -> set[Idea]:
    used = set.intersection(*(ideas_in(puzzle, solution) for solution in solutions))
    return used | set(_traps(puzzle))


def ideas_in(puzzle: Puzzle, solution: Solution) -> set[Idea]:
    """Those that its steps show."""
    board, found = puzzle.position.board, set[Idea]()
    for branch in solution:
        _, landing, victim = branch.move
        if branch.carried and board.basins[landing] > landing:
            sweeps_own = any(owner == RED for owner, _ in branch.carried[:-1])
            if victim == NOBODY:
                found |= {"ride", "sweep"} if sweeps_own else {"ride"}
            elif sweeps_own:
                found.add("throw")
    # A move had to wait for her other marble to leave its landing.
    pairs = [puzzle.position.pairs[RED], *(branch.marbles[RED] for branch in solution)]
    for turn, (origin, landing, _) in enumerate(branch.move for branch in solution):
        if board.capacity[landing] == 1 and (origin, landing) in pairs[:turn]:
            found.add("blocked")
    return found


def _traps(puzzle: Puzzle) -> Iterator[Idea]:
    """What every solution has to avoid. A trap counts if it takes a third of the chance away."""
    board, marbles = puzzle.position.board, puzzle.position.pairs
    chance = chance_of(puzzle)
    if chance < 1:
        yield "which"
    if Solver(_with_dry_climbs(board)).chance(marbles, puzzle.dice) >= 1.5 * chance:
        yield "climb"
    if Solver(board, ignores_rival=True).chance(marbles, puzzle.dice) >= 1.5 * chance:
        yield "spare"


def _with_dry_climbs(board: Board) -> Board:
    slopes = board.line.split("/")
    slopes[::2] = [slope.replace("~", ".") for slope in slopes[::2]]
    return Board("/".join(slopes))


def habits_that_solve(puzzle: Puzzle) -> set[Habit]:
    solver = Solver(puzzle.position.board)
    return {habit for habit in HABITS if is_obvious(solver, puzzle.position.pairs, puzzle.dice, habit)}


def decisions_in(puzzle: Puzzle, solution: Solution) -> int:
    """At how many of its steps she could go wrong."""
    solver = Solver(puzzle.position.board)
    befores = [(puzzle.position.pairs, puzzle.dice), *((each.marbles, each.dice) for each in solution[:-1])]
    return sum(not all(map(solver.chance_after, solver.branches(*before))) for before in befores)


def plot_of(puzzle: Puzzle, solutions: list[Solution]) -> object:
    """What each marble does, whatever the numbers: how often it moves, and who rides after which move."""
    return min(
        [
            [[owner for owner, _ in branch.carried] for branch in way]
            for way in ways_of(puzzle.position.pairs, solution)
        ]
        for solution in solutions
    )
