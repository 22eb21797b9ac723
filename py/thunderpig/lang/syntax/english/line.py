"""Reads one line of English."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import count, islice

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english import phrases  # noqa: F401 - each registers its own
from thunderpig.lang.syntax.english.matching import Match, Outcome, matched
from thunderpig.lang.syntax.english.phrases.names import ANY_NAME
from thunderpig.lang.syntax.english.talk import Lines, Talk
from thunderpig.lang.syntax.english.wording import Word, english_words, without_decoration
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.words import without_bullet, words_in

_MOST_READINGS = 4


def words_of(written: str, names: MadeNames) -> tuple[Word, ...]:
    """None at all, if the line is too long or cannot be cut into words."""
    try:
        known = names.all | names.kind_words if names.kinds else names.all
        words = english_words(words_in(without_decoration(without_bullet(written))), known)
    except Mistake:
        return ()
    return words if len(words) <= limits.WORDS_IN_A_SENTENCE else ()


def match_for(
    words: tuple[Word, ...], names: MadeNames, *, is_at_left: bool, opens: bool
) -> Outcome:
    kinds = ("open_heading", "headings") if is_at_left else ("open_line", "line")
    names = names.among({form for word in words for form in (word.text, *word.forms)})
    outcomes = []
    for kind in kinds if opens else kinds[::-1]:
        outcomes.append(outcome := matched(kind, words, names))
        if outcome.match:
            return outcome
    return max(outcomes, key=lambda each: each.furthest)


def with_any_name(names: MadeNames) -> MadeNames:
    return names._replace(own=names.own | {ANY_NAME})


def meaning_of(match: Match, talk: Talk, at: Spot) -> Lines:
    """Raises Mistake. `talk` takes in what was said."""
    talk.line, talk.forks, talk.doubt = at.line, (), ""
    before = copy(talk)
    meant = _read(match, talk)
    if talk.forks:
        from thunderpig.lang.syntax.printer import printed_lines

        readings = islice(_readings(match, before, ()), _MOST_READINGS)
        raise Mistake(talk.doubt, at, list(dict.fromkeys(map(printed_lines, readings))))
    return placed(meant, at)


def _read(match: Match, talk: Talk) -> Lines:
    meant = match.read(talk)
    assert isinstance(meant, tuple)
    return meant


def _readings(match: Match, before: Talk, picks: tuple[int, ...]) -> Iterator[Lines]:
    talk = copy(before)
    talk.picks = picks
    meant = _read(match, talk)
    if len(talk.forks) <= len(picks):
        yield meant
    else:
        for pick in range(talk.forks[len(picks)]):
            yield from _readings(match, before, (*picks, pick))


def placed(lines: Sequence[tree.Line], at: Spot) -> Lines:
    """Later stages tell lines apart by their places, so each that one row gives has its own column."""
    columns = count(at.column)

    def place(line: tree.Line) -> tree.Line:
        here = Spot(at.line, next(columns))

        def put(node: tree.Node) -> tree.Node:
            has_column = (
                node.at.column
                and node.at.line in (0, at.line)
                and not isinstance(node, tree.Phrase)
            )
            return node.moved_to(Spot(at.line, node.at.column) if has_column else here)

        return tree.Line(
            line.phrase.rewritten(put), tuple(map(place, line.body)), line.is_inline, at=here
        )

    return tuple(map(place, lines))
