"""Asks whether some words can be read as a line of a text, which is far quicker than compiling."""

from functools import lru_cache

from thunderpig.lang.syntax.english.probe import Probe

_LONGEST_LINE = 300


@lru_cache(maxsize=4)
def _probe_of(text: str) -> tuple[Probe, frozenset[str]]:
    probe = Probe(text)
    words = probe.words
    return probe, words | {f"{word}s" for word in words if len(word) > 2 and word[-1] != "s"}


class Reader:
    """It answers only so many questions, so the work is bounded and does not depend on the clock."""

    def __init__(self, text: str, questions: int) -> None:
        self.questions_left = questions
        self._probe, self.words = _probe_of(text)
        self._answers: dict[tuple[str, bool], bool] = {}

    def reads(self, words: str, *, is_heading: bool) -> bool:
        if (words, is_heading) not in self._answers:
            if not self._can_ask(words):
                return False
            self._answers[words, is_heading] = self._probe.reads(words, is_heading)
        return self._answers[words, is_heading]

    def stuck_at(self, words: str, *, is_heading: bool) -> int:
        """The column where the words stop making sense, or 0."""
        return self._probe.stuck_at(words, is_heading) if self._can_ask(words) else 0

    def _can_ask(self, words: str) -> bool:
        self.questions_left -= 1
        return self.questions_left >= 0 and 0 < len(words) <= _LONGEST_LINE
