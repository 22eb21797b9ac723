"""Tries the guesses for a mistake in order, and gives those that mend it."""

from collections.abc import Iterator

from thunderpig.lang.mending.guess import Guess, Site
from thunderpig.lang.mending.guesses import guesses_at
from thunderpig.lang.mending.page import Row, page_of
from thunderpig.lang.mending.reader import Reader
from thunderpig.lang.mending.trial import Budget, Trial
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import mistakes_in

_MOST_STEPS = 3
_QUESTIONS, _QUESTIONS_LATER = 8, 4
_FOLLOWED_UP = 2


def site_of(text: str, mistake: Mistake, questions: int = _QUESTIONS) -> Site:
    page = page_of(text)
    row = page.row(mistake.line) or Row(mistake.line, "", "", "")
    mistaken = frozenset(each.line for each in mistakes_in(text))
    return Site(text, page, row, mistake, mistaken, Reader(text, questions, row.indent))


class Search:
    def __init__(self, text: str, mistake: Mistake, budget: Budget, *, only_sure: bool) -> None:
        self._trial, self._budget, self._only_sure = Trial(text, mistake), budget, only_sure
        self._tried = {text}
        self._follow_ups = _FOLLOWED_UP

    def mended(self, site: Site, steps: int = _MOST_STEPS) -> Iterator[Guess]:
        for guess in guesses_at(site):
            if self._budget.is_spent:
                return
            if guess.text in self._tried or (self._only_sure and not guess.is_sure):
                continue
            self._tried.add(guess.text)
            self._budget.spend()
            if not (faults := self._faults_in(guess.text, site)):
                yield guess
            elif steps > 1 and _is_worth_following(guess, faults[0], site):
                yield from self._followed_up(guess, faults[0], steps - 1)

    def _faults_in(self, text: str, site: Site) -> list[Mistake]:
        faults = self._trial.faults_in(text)
        # A reading has only names that the reader knew, so it hides no fault.
        if faults or not mistakes_in(text) or self._only_sure or site.mistake.readings:
            return faults
        return self._trial.hidden_faults_in(text) if self._budget.spend() else []

    def _followed_up(self, first: Guess, fault: Mistake, steps: int) -> Iterator[Guess]:
        """A row may have two things wrong with it, such as a spelling and then a name with no value."""
        self._follow_ups -= 1
        if self._follow_ups < 0:
            return
        for second in self.mended(site_of(first.text, fault, _QUESTIONS_LATER), steps):
            label = f"{first.label}, then {second.label[0].lower()}{second.label[1:]}"
            yield Guess(label, second.text, first.is_sure and second.is_sure)
            if second.is_sure and not fault.readings:
                return


def _is_worth_following(guess: Guess, fault: Mistake, site: Site) -> bool:
    """A row with two meanings has been read, which is some sign that the guess was good."""
    return (guess.is_sure or bool(fault.readings)) and _is_another_fault(fault, site)


def _is_another_fault(fault: Mistake, site: Site) -> bool:
    """It is not, if it is the same one, or is about a word that the guess itself brought in."""
    word = fault.quoted[0] if fault.code in ("unknown-name", "unknown-word") else ""
    is_brought_in = word not in site.text.casefold()
    return fault.message != site.mistake.message and (
        not is_brought_in or word in ("life", "lives")
    )
