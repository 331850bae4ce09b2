"""Where marbles may go and where they come to rest: rules 4 to 14, on bare tuples.

`Position` wraps these two functions. Computer players call them directly, for speed.
"""

from monte_rolla.rules.board import Board

NOBODY = -1

Marbles = tuple[tuple[int, int], ...]
"""Each seat's two spaces, ascending."""

RawMove = tuple[int, int, int]
"""A `Move` as bare numbers, for speed: (origin, landing, the victim's seat or NOBODY)."""

Carried = tuple[tuple[int, int], ...]
"""The (seat, space) of each marble that a river carries, in the order that they reach the basin."""


def raw_moves(board: Board, own_capture: bool, marbles: Marbles, seat: int, total: int) -> list[RawMove]:
    """Every legal move of `seat`: the rear marble's first, and victims in seat order."""
    sea, capacity = board.sea, board.capacity
    rear, front = marbles[seat]
    found: list[RawMove] = []
    for origin in (rear,) if front in (rear, sea) else (rear, front):
        landing = origin + total if origin + total < sea else sea
        standing = 0
        for first, second in marbles:
            standing += (first == landing) + (second == landing)
        if standing == 0 or standing < capacity[landing]:
            found.append((origin, landing, NOBODY))
            continue
        for victim, pair in enumerate(marbles):
            if landing in pair and (own_capture or victim != seat):
                found.append((origin, landing, victim))
    return found


def settle(board: Board, marbles: Marbles, seat: int, move: RawMove) -> tuple[Marbles, int, Carried]:
    """Play a legal move. Gives the marbles at rest, the winning seat or NOBODY, and what the river took."""
    origin, landing, victim = move
    home = (board.sea, board.sea)
    pairs = list(marbles)
    pairs[seat] = _shifted(pairs[seat], origin, landing)
    fallen = seat if board.capacity[landing] == 0 else victim
    if fallen == NOBODY:
        return tuple(pairs), seat if pairs[seat] == home else NOBODY, ()

    swept = [(s, stone) for stone in board.stones_below[landing] for s, p in enumerate(pairs) if stone in p]
    carried = (*swept, (fallen, landing))
    winner = NOBODY
    for owner, space in carried:
        pairs[owner] = _shifted(pairs[owner], space, board.basins[landing])
        if winner == NOBODY and pairs[owner] == home:
            winner = owner
    return tuple(pairs), winner, carried


def _shifted(pair: tuple[int, int], origin: int, target: int) -> tuple[int, int]:
    other = pair[1] if pair[0] == origin else pair[0]
    return (other, target) if other <= target else (target, other)
