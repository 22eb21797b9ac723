"""Asks whether some words can be read as a line of a text, which is quicker than compiling it."""

import re
from functools import lru_cache

from thunderpig.lang.mending.edits import INDENT
from thunderpig.lang.mending.wording.spelling import unknown_words
from thunderpig.lang.syntax.english.probe import Probe
from thunderpig.lang.syntax.made_names import MadeNames

# So that `you loose a life` can be respelt first, and given its lives after.
USUAL_HOLDINGS = frozenset((
    "lives", "hearts", "health", "hp", "gold", "coins", "money", "cash", "gems", "stars", "chips",
    "sweets",
))  # fmt: skip
USUAL_POTS = frozenset(("pot", "jackpot", "stake"))
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_MAKES_A_NAME = re.compile(r"\b(?:set|choose|pick|for each|for every|do|rule)\b", re.IGNORECASE)
_HEADING_WITH_A_NAME = re.compile(
    r"\d|\b(?:starts?|begins?|has|have|gets?|rule|die|area|colou?r|emblem)\b", re.IGNORECASE
)
_LONGEST_LINE = 300


@lru_cache(maxsize=4)
def _probe_of(text: str) -> tuple[Probe, frozenset[str]]:
    probe = Probe(text)
    names = probe.names
    probe.names = names._replace(
        own=names.own | (USUAL_HOLDINGS - names.all), shared=names.shared | (USUAL_POTS - names.all)
    )
    words = probe.words | {"life", *_TEENS, *(name.removesuffix("s") for name in probe.names.own)}
    return probe, words | {f"{word}s" for word in words if len(word) > 2 and word[-1] != "s"}


class Reader:
    """It answers only so many questions, so the work is bounded and does not depend on the clock."""

    def __init__(self, text: str, questions: int, indent: str = INDENT) -> None:
        # Words that stand where they will in the text are matched once, for this and for the compiler.
        self._indent = indent
        self.questions_left = questions
        self.may_read_loosely = questions > 0
        self._text = text
        self._answers: dict[tuple[str, bool], bool] = {}

    @property
    def words(self) -> frozenset[str]:
        """All that the language and the text know."""
        return _probe_of(self._text)[1]

    @property
    def names(self) -> MadeNames:
        return self._probe.names

    @property
    def _probe(self) -> Probe:
        return _probe_of(self._text)[0]

    def reads(self, words: str, *, is_heading: bool) -> bool:
        if (words, is_heading) not in self._answers:
            if self._has_too_many_strange_words(words, is_heading) or not self._can_ask(words):
                return False
            row = words if is_heading else self._indent + words
            self._answers[words, is_heading] = self._probe.reads(row, is_heading)
        return self._answers[words, is_heading]

    def stuck_at(self, words: str, *, is_heading: bool) -> int:
        """The column where the words stop making sense, or 0."""
        return self._probe.stuck_at(words, is_heading) if self._can_ask(words) else 0

    def _has_too_many_strange_words(self, words: str, is_heading: bool) -> bool:
        """Only a name that is being made can be one. This costs no question."""
        allowed = 4 if (_HEADING_WITH_A_NAME if is_heading else _MAKES_A_NAME).search(words) else 0
        return len(unknown_words(words, self.words)) > allowed

    def _can_ask(self, words: str) -> bool:
        self.questions_left -= 1
        return self.questions_left >= 0 and 0 < len(words) <= _LONGEST_LINE
