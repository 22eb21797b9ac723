"""The limits of a rules text, and of the games that it can describe."""

TEXT_BYTES = 64 * 1024
FILE_BYTES = 2 * TEXT_BYTES + 2  # of such a text in UTF-16
NESTING = 20
DICE = 30
SIDES = 1000
PLAYERS = 40
STEPS_BETWEEN_PROMPTS = 100_000
NUMBER = 10**12
LIST_ITEMS = 1000
OPTIONS = 1000
BOARD_SIDE = 12
SQUARES = BOARD_SIDE**2
TOKENS = 200
# These keep compiling quick, and within the stack that a browser gives Python.
OPERATIONS_IN_A_CHAIN = 60
INSTRUCTIONS = 40_000
SELECTIONS_TRIED = 20_000
