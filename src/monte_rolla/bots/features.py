"""What the fitted judge looks at. Each is a place in its inputs, so the weights depend on this order.

Each seat has `A_SEAT` of them, the mover's first. Turns are measured against how much the dice can still
change the race.
"""

(
    LEAD,  # Turns ahead of the mean.
    NEARLY_HOME,
    REAR_PROGRESS,
    FRONT_PROGRESS,
    REAR_AT_RISK,  # Turns that a capture on the next roll would cost.
    FRONT_AT_RISK,
    MAY_BE_HELPED,  # The same, where the river would carry the marble forwards.
    CAN_HURT,  # Turns that this seat's captures would cost others.
    CAN_HELP,
    CHASED_CLOSELY,  # Risk still to come, from marbles up to `NEAR` spaces behind.
    CHASED_FROM_AFAR,
    CHASING,
    MAY_BE_SWEPT_BACK,
    MAY_BE_SWEPT_ON,
) = range(A_SEAT := 14)

SCALE, BIAS, FIRST_DUEL = range(3)
"""After all the seats. With a table, each two seats' chances on their own follow."""

NEAR = 12
SMALL_CHANCE = 0.002
