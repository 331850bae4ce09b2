"""A game being played: seats, dice, undo and computers' turns. Knows nothing of HTTP or SQL."""
