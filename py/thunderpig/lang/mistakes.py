"""A mistake in a rules text, with where it is."""

import difflib
from collections.abc import Iterable, Sequence

from thunderpig.core.errors import ThunderpigError


class Mistake(ThunderpigError):
    """Found when the text is read, or met during play. Lines and columns count from 1."""

    def __init__(self, message: str, column: int = 0, line: int = 0) -> None:
        message = message.encode(
            errors="backslashreplace"
        ).decode()  # it may quote half a character
        super().__init__(message, column, line)
        self.message, self.column, self.line = message, column, line

    def at(self, line: int, column: int = 1) -> "Mistake":
        """This mistake, with any part of its place that it did not know."""
        return Mistake(self.message, self.column or column, self.line or line)

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"


class BadRules(ThunderpigError):
    """The text has `mistakes`, so it cannot be played."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        by_line = {each.line: each for each in reversed(list(mistakes))}
        self.mistakes: Sequence[Mistake] = [by_line[line] for line in sorted(by_line)]
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        more = f" (And {len(self.mistakes) - 1} more.)" if self.mistakes[1:] else ""
        return f"The rules have a mistake. {self.mistakes[0]}{more}"


def closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word[:40], sorted(known), 1, 0.7)), None)


def unknown(word: str, known: Iterable[str], otherwise: str, column: int) -> Mistake:
    meant = closest(word, known)
    advice = f"Did you mean `{meant}`?" if meant else otherwise
    return Mistake(f"I don't know `{word[:40]}`. {advice}", column)
