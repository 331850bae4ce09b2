"""How much one device may keep. The catalogue tells the page."""

GAMES_A_DEVICE = 2_000
BOARDS_A_DEVICE = 200
MAX_BOARD_NAME = 60
MAX_BOARD_TEXT = 400
