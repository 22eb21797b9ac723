"""The limits of a rules text, and of the games that it can describe."""

from functools import lru_cache

from thunderpig.core.limits import DICE, NUMBER, PLAYERS, SIDES, TEXT_BYTES
from thunderpig.lang.mistakes import Mistake

__all__ = ["DICE", "NUMBER", "PLAYERS", "SIDES", "TEXT_BYTES"]

FILE_BYTES = 2 * TEXT_BYTES + 2  # of such a text in UTF-16
NESTING = 20
STEPS_BETWEEN_PROMPTS = 100_000
LIST_ITEMS = 1000
SHORT_LIST = 12  # a look through one this long costs no more than the call
OPTIONS = 1000
BOARD_SIDE = 12
SQUARES = BOARD_SIDE**2
TOKENS = 200
TEAMS = 20
TEAM_NAME = 30  # letters
PILES = 8
CARDS = LIST_ITEMS  # in one pile
EVENT_CARDS = 100  # with different rules
KINDS_OF_TOKEN = 8
BOXES, LANES, SETS_OF_LANES = 30, 40, 4
LANE_LENGTH = 1000
KEY_LETTERS = 40  # in the name of a box or a lane
DRAWN_LINE = 1000
SELECTIONS_TRIED = 20_000
DIGITS_IN_A_SUM = 3000  # of a number that is only on its way to a smaller one
# These keep compiling quick, and within the stack that a browser gives Python.
OPERATIONS_IN_A_CHAIN = 60
NESTING_WITH_RULES = 3 * NESTING
LINES_WRITTEN_OUT = 40_000
VALUES_WRITTEN_OUT = 150_000


# Each of these is checked when the text is read if it can be, and otherwise in play.


def sided(sides: int) -> int:
    if not 1 <= sides <= SIDES:
        raise Mistake(f"A die has from 1 to {SIDES:,} sides, not {sides}.")
    return sides


@lru_cache(maxsize=256)
def handful(*groups: int) -> tuple[int, ...]:
    """Checks a throw, given as a count and then the kind of die, for each group. Empty for no dice."""
    counts = groups[::2]
    if min(counts, default=0) < 0:
        raise Mistake(f"You cannot roll {min(counts)} dice.")
    if sum(counts) > DICE:
        raise Mistake(f"That is {sum(counts)} dice. The limit is {DICE} in one roll.")
    return groups if any(counts) else ()


def check_options(count: int) -> None:
    if count > OPTIONS:
        raise Mistake(f"This has more than {OPTIONS:,} options, the limit.")


WORDS_IN_A_SENTENCE = 60  # of English
LINES_EXPLAINED = 20  # in a text with more mistakes than this, the rest wait their turn
