"""Finding puzzles worth solving, by trying positions at random."""

from collections.abc import Iterator
from random import Random

from monte_rolla.puzzles.puzzle import PLAYERS, Puzzle
from monte_rolla.puzzles.solver import RED, Branch, Solution, Solver
from monte_rolla.rules import PLAIN_RULES, Board, Position
from monte_rolla.rules.marbles import NOBODY, Marbles

Habit = tuple[str, str]
HABITS = (("biggest", "front"), ("biggest", "rear"), ("smallest", "front"), ("smallest", "rear"))
"""Which die a child gives to which marble, if she does not count. The first solves no puzzle."""

_MOST_ORDERS = 40
_BLUE = 1


def good_puzzles(
    board: Board, hand: int, has_rival: bool, random: Random
) -> Iterator[tuple[Puzzle, list[Solution]] | None]:
    """For ever, one try at a time: a good puzzle with its solutions, or None."""
    while True:
        # A solver's memory pays within a puzzle, and hardly between two.
        solver = Solver(board)
        dice = tuple(sorted(1 + int(6 * random.random()) for _ in range(hand)))
        marbles = _scattered(board, dice, has_rival, random)
        solutions = marbles and fine_solutions(solver, marbles, dice)
        if marbles and solutions:
            marbles = _without_idlers(solver, marbles, dice, solutions)
            puzzle = Puzzle(Position(board, PLAIN_RULES, PLAYERS, marbles), dice)
            solutions = fine_solutions(solver, marbles, dice)
        yield (puzzle, solutions) if solutions else None


def fine_solutions(solver: Solver, marbles: Marbles, dice: tuple[int, ...]) -> list[Solution]:
    """None unless it is sound, has one solution apart from order, and the obvious way fails."""
    if is_obvious(solver, marbles, dice):
        return []
    solutions: list[Solution] = []
    for solution in solver.solutions(marbles, dice):
        solutions.append(solution)
        if len(solution) < len(dice) or len(solutions) > _MOST_ORDERS:
            return []
    return solutions if are_one(marbles, solutions) else []


def are_one(marbles: Marbles, solutions: list[Solution]) -> bool:
    """Whether they differ only in order: of the moves, or of the dice that one marble gets."""
    keys: list[set[object]] = [
        {_shares(marbles, solution), tuple(sorted(branch.move for branch in solution))}
        for solution in solutions
    ]
    linked = keys.pop() if keys else set()
    while near := [each for each in keys if each & linked]:
        keys = [each for each in keys if each not in near]
        linked = linked.union(*near)
    return not keys


def is_obvious(solver: Solver, marbles: Marbles, dice: tuple[int, ...], habit: Habit = HABITS[0]) -> bool:
    """Whether a child solves it who does the same again and again."""
    die, marble = habit
    branches = list(solver.branches(marbles, dice))
    face = (max if die == "biggest" else min)(branch.face for branch in branches)
    branch = [each for each in branches if each.face == face][-1 if marble == "front" else 0]
    if branch.winner != NOBODY or not branch.dice:
        return branch.winner == RED
    return is_obvious(solver, branch.marbles, branch.dice, habit)


def _shares(marbles: Marbles, solution: Solution) -> frozenset[tuple[int, tuple[int, ...]]]:
    """Which dice each red marble gets, by where it starts."""
    return frozenset(
        (start, tuple(sorted(branch.face for branch in way)))
        for start, way in zip(marbles[RED], ways_of(marbles, solution), strict=True)
    )


def ways_of(marbles: Marbles, solution: Solution) -> tuple[list[Branch], list[Branch]]:
    """The steps of the rear red marble, and of the front one."""
    spaces, ways = list(marbles[RED]), (list[Branch](), list[Branch]())
    for branch in solution:
        mover = spaces.index(branch.move[0])
        ways[mover].append(branch)
        swept = {space for owner, space in branch.carried[:-1] if owner == RED}
        rest = list(branch.marbles[RED])
        if spaces[1 - mover] in swept:
            spaces[1 - mover] = rest[0]
        rest.remove(spaces[1 - mover])
        spaces[mover] = rest[0]
    return ways


def _scattered(board: Board, dice: tuple[int, ...], has_rival: bool, random: Random) -> Marbles | None:
    def space(least: int) -> int:
        return least + int((board.sea - least) * random.random())

    # Further back than this, no ride makes up for the missing points.
    rear, front = sorted(space(max(1, board.sea - sum(dice) - 9)) for _ in range(2))
    blue = (0, 0)
    if has_rival:
        first, second = sorted(
            (space(rear), (0, board.sea, board.sea, space(rear))[int(4 * random.random())])
        )
        blue = (first, second)
    spaces = (rear, front, *blue)
    fits = all(spaces.count(each) <= board.capacity[each] for each in spaces)
    return ((rear, front), blue) if fits and rear != front else None


def _without_idlers(
    solver: Solver, marbles: Marbles, dice: tuple[int, ...], solutions: list[Solution]
) -> Marbles:
    """A blue marble that changes no solution goes back to the pond."""
    steps = _steps(solutions)
    for idler in marbles[_BLUE]:
        other = sum(marbles[_BLUE]) - idler
        fewer = (marbles[RED], (0, other))
        if idler and _steps(list(solver.solutions(fewer, dice))) == steps:
            marbles = fewer
    return marbles


def _steps(solutions: list[Solution]) -> list[list[object]]:
    return [[branch.step for branch in solution] for solution in solutions]
