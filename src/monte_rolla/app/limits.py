"""How much one device may keep. The catalogue tells the page."""

GAMES_A_DEVICE = 10_000
BOARDS_A_DEVICE = 200
TYPED_NAME = 20
"""The longest player's name that the page lets one type. A record may hold a longer one."""
MAX_BOARD_NAME = 60
MAX_BOARD_TEXT = 400
MAX_BACKUP = 1024**3
"""Bytes, in a backup that a page loads. The command `restore` has no limit."""
CHILDREN_A_DEVICE = 40
FACES = 16
RESULTS_A_DEVICE = 200_000
"""A load stops here. Four children would need 50,000 games to reach it by playing."""
SOLVED_A_DEVICE = 20_000
