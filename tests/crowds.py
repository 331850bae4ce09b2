"""Seeded positions in which marbles lie close together, so that most moves meet another marble."""

import random
from collections import Counter
from itertools import product

from monte_rolla import Position, Rules
from monte_rolla.rules import COLOURS
from monte_rolla.rules.options import OPTIONS

EVERY_RULE_SET = [Rules(*options) for options in product((False, True), repeat=len(OPTIONS))]


def crowded(board, rules, seed, players=None):
    """With dice on the table that allow a move."""
    chance = random.Random(f"{board} {rules} {seed}")
    colours = chance.sample(COLOURS, players or chance.randint(2, 4))
    course = Position.start(colours, board, rules).board
    first, taken, marbles = chance.randint(-3, course.sea - 4), Counter(), {}
    for colour in colours:
        pair = []
        while len(pair) < 2:
            # A marble that finds no room near the others goes back to the pond.
            near = [min(max(first + chance.randrange(9), 0), course.sea) for _ in range(4)]
            free = [s for s in near if taken[s] < course.capacity[s] and [s, *pair] != [course.sea] * 2]
            pair.append(free[0] if free else 0)
            taken[pair[-1]] += 1
        marbles[colour] = pair
    position = Position.start(colours, board, rules, marbles)
    while not position.can_move:
        position = position.roll(chance.choice((1, 1, 2, 2, 3, 3, 4, 5, 6)))
    return position
