"""Makes the surest fix for each mistake of a text, and turns the rows that have none into notes."""

from collections.abc import Sequence
from itertools import islice

from thunderpig.lang import limits
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.guess import Site
from thunderpig.lang.mending.guesses.missing import could_be_a_title
from thunderpig.lang.mending.guesses.notes import noted
from thunderpig.lang.mending.guesses.rewording import read_loosely, readable
from thunderpig.lang.mending.page import Page, Row, page_of
from thunderpig.lang.mending.search import Search, site_of
from thunderpig.lang.mending.trial import Budget
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.remarks import mistakes_in

NOT_UNDERSTOOD = "(not understood) "
_COMPILES, _PASSES = 18, 30
_QUESTIONS, _READ_LOOSELY = 6, 8
_IN_ITS_WORDS = ("unreadable", "unknown-word", "unknown-name")


def repaired(text: str, unread: frozenset[str]) -> str | None:
    """`unread` are rows whose words have been tried for slips already."""
    text = _reworded(text, unread)
    budget, given_up = Budget(_COMPILES, text), set[tuple[str, str]]()
    for _ in range(_PASSES):
        if not (mistakes := mistakes_in(text)):
            return text if _has_a_rule(text) else None
        if any(each.readings for each in mistakes):
            text = _with_likeliest_readings(text, mistakes)
            continue
        page = Page(text)
        for mistake in mistakes:
            row = page.row(mistake.line)
            words = row.words if row else ""
            if (words, mistake.message) in given_up or budget.is_spent:
                continue
            if mended := _mended(text, mistake, budget):
                text = mended
                break
            given_up.add((words, mistake.message))
        else:
            if (with_notes := _with_notes(text, mistakes)) == text:
                return None
            text = with_notes
    return None


def _reworded(text: str, unread: frozenset[str]) -> str:
    """All its rows at once, with no compiling. Headings come first, since they make the names."""
    loose_left = _READ_LOOSELY
    # Only so many of a text's mistakes are known at a time.
    batches = 1 + len(page_of(text).rows) // limits.LINES_EXPLAINED
    tried = set[Row]()
    for is_indented in (False, *[True] * batches):
        before = text
        for mistake in reversed(mistakes_in(before)):
            site = site_of(before, mistake, _QUESTIONS)
            if mistake.code not in _IN_ITS_WORDS or bool(site.row.depth) != is_indented:
                continue
            if site.row in tried:
                continue
            tried.add(site.row)
            wordings = () if site.row.words in unread else readable(site)
            sure = next((each for each in wordings if each.is_sure), None)
            if not sure and loose_left and _may_tell_a_story(site):
                loose_left -= 1
                sure = next((each for each in islice(read_loosely(site), 1) if each.is_sure), None)
            if sure:
                text = edits.replaced(text, mistake.line, site.row.bullet + sure.with_comment)
    return text


def _may_tell_a_story(site: Site) -> bool:
    is_a_title = site.row in site.page.rows[:1] and could_be_a_title(site.row.words)
    return not (site.has("unknown-name") or is_a_title or site.reads(site.row.words))


def _mended(text: str, mistake: Mistake, budget: Budget) -> str | None:
    """The words of its row have been tried by now, unless they could be read."""
    questions = 0 if mistake.code in ("unreadable", "unknown-word") else _QUESTIONS
    search = Search(text, mistake, budget, only_sure=True)
    guess = next(search.mended(site_of(text, mistake, questions)), None)
    return guess.text if guess else None


def _with_likeliest_readings(text: str, mistakes: Sequence[Mistake]) -> str:
    """A row with several meanings keeps its words in a comment, so that the writer sees the guess."""
    for mistake in reversed(mistakes):
        if mistake.readings:
            was = edits.words_of(edits.row_at(text, mistake.line))
            first, *rest = mistake.readings[0].strip("\n").split("\n")
            comment = f"  # a guess at: {was}" if mistake.readings[1:] else ""
            text = edits.replaced(text, mistake.line, "\n".join([first + comment, *rest]))
    return text


def _with_notes(text: str, mistakes: Sequence[Mistake]) -> str:
    for mistake in reversed(mistakes):
        page = Page(text)
        row = page.row(mistake.line)
        if not row or mistake.code == "nothing-happens":
            continue
        if mistake.code == "said-twice" and _is_said_twice(page, mistake):
            text = edits.replaced(text, row.number, f"note: {row.words}")
        else:
            text = noted(text, page, row, NOT_UNDERSTOOD)
    return text


def _is_said_twice(page: Page, mistake: Mistake) -> bool:
    """A page often gives its aim at the top and again at the end. It is the same if its numbers are."""

    def numbers(number: int) -> list[str]:
        row = page.row(number)
        return ["".join(filter(str.isdecimal, row.words))] if row and not page.body(row) else []

    first = "".join(filter(str.isdecimal, mistake.message.rpartition("on line")[2]))
    return (
        bool(first) and bool(numbers(mistake.line)) and numbers(int(first)) == numbers(mistake.line)
    )


def _has_a_rule(text: str) -> bool:
    rows = Page(text).rows
    return any(row.words != "do nothing" and (row.depth or ": " in row.words) for row in rows)
