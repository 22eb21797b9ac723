"""A mistake in a rules text, with where it is."""

import difflib
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.text import escaped

# The kinds that have fixes of their own. Any other is just a `mistake`.
MistakeCode: TypeAlias = Literal[
    "mistake", "unreadable", "two-meanings", "unknown-word", "unknown-name", "name-used-once",
    "needs-a-colon", "empty-block", "bad-indent", "stray-otherwise", "stray-option",
    "needs-a-section", "belongs-at-the-left", "said-twice", "nothing-happens", "nothing-rolled",
    "nobodys-turn", "who-are-they", "whose-name", "name-is-shared", "wrong-instruction",
    "teams",
    "no-hands", "no-deck",
    "needs-boxes", "needs-lanes", "nothing-chosen",
]  # fmt: skip


class Spot(NamedTuple):
    """A place in a text. Both count from 1, and 0 is not known yet."""

    line: int = 0
    column: int = 0


_UNKNOWN = Spot()


class Mistake(ThunderpigError):
    """Found when the text is read, or met during play.

    `readings` are what its line may have been meant to say, in plain rules, the likeliest first.
    """

    def __init__(
        self,
        message: str,
        spot: Spot = _UNKNOWN,
        readings: Sequence[str] = (),
        code: MistakeCode = "mistake",
    ) -> None:
        self.readings = readings
        self.code: MistakeCode = "two-meanings" if readings else code
        self.message = escaped(message)
        self.line, self.column = spot
        super().__init__(self.message, spot)

    def at(self, spot: Spot) -> "Mistake":
        """This mistake, with any part of its place that it did not know."""
        place = Spot(self.line or spot.line, self.column or spot.column)
        return Mistake(self.message, place, self.readings, self.code)

    @property
    def quoted(self) -> list[str]:
        """What the message has in backticks: the word that it is about, then any that it advises."""
        return self.message.split("`")[1::2]

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"


class BadRules(ThunderpigError):
    """The text has `mistakes`, so it cannot be played. Each line gives only its first."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        by_line = {each.line: each for each in reversed(list(mistakes))}
        self.mistakes: Sequence[Mistake] = [by_line[line] for line in sorted(by_line)]
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        more = f" (And {len(self.mistakes) - 1} more.)" if self.mistakes[1:] else ""
        return f"The rules have a mistake. {self.mistakes[0]}{more}"


class Noting:
    """In a `with`, notes a mistake and goes on, so that one pass finds them all."""

    def __init__(self, mistakes: list[Mistake], spot: Spot) -> None:
        self._mistakes, self._spot = mistakes, spot

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Mistake):
            self._mistakes.append(error.at(self._spot))
        return isinstance(error, Mistake)


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word[:40], sorted(known), 1, 0.7)), None)


def unknown(word: str, known: Iterable[str], otherwise: str, spot: Spot) -> Mistake:
    meant = closest(word, known)
    advice = f"Did you mean `{meant}`?" if meant else otherwise
    return Mistake(f"I don't know `{word[:40]}`. {advice}", spot, code="unknown-name")
