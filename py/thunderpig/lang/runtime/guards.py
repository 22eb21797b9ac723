"""The mistakes that a text can meet in play. Nothing else that goes wrong is blamed on it."""

from typing import NoReturn

from thunderpig.core.game import Face
from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake

WHAT_HAPPENS = "Add `if you cannot:` on the next line, to say what happens."


def fail(message: str) -> NoReturn:
    raise Mistake(message)


def by_zero() -> NoReturn:
    raise Mistake("This divided by zero. Check first, with an `if`, that the number is not 0.")


def nothing_to_choose() -> NoReturn:
    raise Mistake(f"There is nothing to choose here. {WHAT_HAPPENS}")


def too_big() -> NoReturn:
    raise Mistake(f"This number has gone past {limits.NUMBER:,}, the limit.")


def bounded(value: Face) -> Face:
    return too_big() if isinstance(value, int) and abs(value) > limits.NUMBER else value


def not_a_word(value: Face) -> int:
    if isinstance(value, str):
        raise Mistake(f'I need a number here, but this is the word "{value}".')
    return value


def few_enough(options: tuple[object, ...]) -> tuple[object, ...]:
    limits.check_options(len(options))
    return options


def somebody(seat: int | None) -> int:
    if seat is None:
        raise Mistake("This uses a player, but no player has been picked for that name yet.")
    return seat
