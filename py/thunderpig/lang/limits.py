"""The limits of a rules text, and of the games that it can describe."""

from thunderpig.core.limits import DICE, NUMBER, PLAYERS, SIDES, TEXT_BYTES

__all__ = ["DICE", "NUMBER", "PLAYERS", "SIDES", "TEXT_BYTES"]

FILE_BYTES = 2 * TEXT_BYTES + 2  # of such a text in UTF-16
NESTING = 20
STEPS_BETWEEN_PROMPTS = 100_000
LIST_ITEMS = 1000
OPTIONS = 1000
BOARD_SIDE = 12
SQUARES = BOARD_SIDE**2
TOKENS = 200
DRAWN_LINE = 1000
# These keep compiling quick, and within the stack that a browser gives Python.
OPERATIONS_IN_A_CHAIN = 60
INSTRUCTIONS = 40_000
SELECTIONS_TRIED = 20_000
