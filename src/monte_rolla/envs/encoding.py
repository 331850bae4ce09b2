"""Positions and choices as numbers, the same for both libraries."""

from monte_rolla.rules import Move, Position

ROLL_ON = 0
ACTIONS = 11
"""0 rolls on, 1 moves the rear marble, 6 the front one. Add 1 to throw one's own, 2 the next player's..."""


def legal_actions(position: Position) -> dict[int, Move | None]:
    """In ascending order. Only for a position in which the player has a decision to make."""
    actions: dict[int, Move | None] = {ROLL_ON: None} if position.can_roll else {}
    for move in position.legal_moves():
        marble = position.pairs[position.seat].index(move.origin)
        thrown = (
            1 + (position.players.index(move.victim) - position.seat) % len(position.players)
            if move.victim
            else 0
        )
        actions[1 + 5 * marble + thrown] = move
    return dict(sorted(actions.items()))


def observation(position: Position, seat: int) -> list[int]:
    """Each player's spaces, from `seat` on; the total rolled; and how far round the mover sits."""
    spaces = [space for pair in position.pairs[seat:] + position.pairs[:seat] for space in pair]
    return [
        *spaces,
        min(sum(position.dice), position.board.sea),
        (position.seat - seat) % len(position.players),
    ]


def rewards(position: Position) -> list[float]:
    """1 for the winner, with the loss shared by the rest; nothing before the end."""
    if position.winner is None:
        return [0.0] * len(position.players)
    return [
        1.0 if colour == position.winner else -1 / (len(position.players) - 1) for colour in position.players
    ]


def describe(position: Position) -> str:
    marbles = ", ".join(f"{colour} {rear} {front}" for colour, (rear, front) in position.marbles.items())
    if position.winner:
        return f"{marbles}; {position.winner} has won"
    return f"{marbles}; {position.to_move} {'+'.join(map(str, position.dice)) or 'to roll'}"
