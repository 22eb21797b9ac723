"""Several `if` lines about one value, which overlap in a way that was not meant."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.check.grouping import groups_in
from thunderpig.lang.mending.warnings.findings import (
    Finding,
    Offer,
    Reword,
    Splice,
    said,
    swapping,
    writing,
)
from thunderpig.lang.mending.warnings.leaving import leaves
from thunderpig.lang.mending.warnings.logic import (
    ANY_NUMBER,
    answer,
    question_on,
    spelled_out,
    subject_of,
    worth_trying,
)
from thunderpig.lang.mending.warnings.possible import values_of
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Expression, Gauge, Quality, Relation

_LONGEST_CHAIN = 12


def _chains(study: Study) -> Iterator[list[tree.Line]]:
    """Each `if` that has an `otherwise`, with them."""
    for block in study.blocks:
        for group in groups_in(block):
            if isinstance(group[0].phrase, tree.If) and group[1:]:
                yield group


def _can_be(study: Study, line: tree.Line, true: Expression, false: Sequence[Expression]) -> bool:
    """Whether one question may be true while others about the same value are all false."""
    subject = subject_of(true)
    assert subject
    true, false = spelled_out(true), [spelled_out(each) for each in false]
    values = worth_trying([true, *false], values_of(study, line, subject) or ANY_NUMBER)
    return not values or any(
        answer(true, value) is not False and not any(answer(each, value) for each in false)
        for value in values
    )


def otherwise_after_ifs(study: Study) -> Iterator[Finding]:
    for first, *arms in _chains(study):
        asked = [it for each in (first, *arms[:_LONGEST_CHAIN]) if (it := question_on(each))]
        subject = subject_of(asked[0])
        # Odd or even is a whole rule by itself, whatever comes before it.
        is_whole = getattr(asked[0], "quality", None) in (Quality.EVEN, Quality.ODD)
        if question_on(arms[-1]) or subject is None or is_whole:
            continue
        run, falls_through = [first], False
        for line in reversed(study.before(first)):
            question = question_on(line)
            if not (
                isinstance(line.phrase, tree.If) and question and subject_of(question) == subject
            ):
                break
            run.insert(0, line)
            falls_through |= not leaves(line.body) and _can_be(study, line, question, asked)
        if not falls_through:
            continue
        label, joined = "Join them with `otherwise if`", run[1:]
        reworded = [Reword(it, said(tree.Otherwise(question_on(it)))) for it in joined]
        offers = [Offer(label, reworded)]
        if all(study.says(each, "^if") for each in joined):
            offers.insert(0, Offer(label, [Splice(it.at, 2, "otherwise if") for it in joined]))
        message = (
            f"This `otherwise` belongs only to the `if` on line {first.number}. "
            f"It can also happen after the `if` on line {run[0].number}."
        )
        yield Finding(arms[-1].at, "otherwise-after-ifs", message, offers)


def caught_earlier(study: Study) -> Iterator[Finding]:
    """`otherwise if the roll is 6`, after `if the roll is more than 3`."""
    for chain in _chains(study):
        earlier: list[tuple[tree.Line, Expression]] = []
        for line in chain[:_LONGEST_CHAIN]:
            if (question := question_on(line)) is None or (subject := subject_of(question)) is None:
                continue
            alike = [(it, asked) for it, asked in earlier if subject_of(asked) == subject]
            earlier.append((line, question))
            catchers = (each for each in alike if _covers(study, line, each[1], question))
            if catcher := next(catchers, None):
                above, asked = catcher
                narrowed = tree.AllOf((asked, tree.Not(question)))
                offers = [
                    swapping(above, asked, narrowed, f"Leave this case out of line {above.number}"),
                    writing(line, tree.If(question), "Make both happen"),
                ]
                message = (
                    f"This never happens, because line {above.number} always catches it first."
                )
                yield Finding(line.at, "caught-earlier", message, offers)


def _covers(study: Study, line: tree.Line, first: Expression, second: Expression) -> bool:
    fewer, more = _match_in(first), _match_in(second)
    if fewer and more:
        return fewer[0] == more[0] and fewer[1] <= more[1]
    return not _can_be(study, line, second, [first])


def _match_in(question: Expression | None) -> tuple[Expression, int] | None:
    """What `the roll has two 6s` or `has a pair` counts, and how many it needs."""
    match question:
        case tree.Compare(dice, False, Relation.HOLDS, tree.Several(count, face)):
            return tree.Count(tree.Plural(face), dice), count
        case tree.Compare(dice, False, Relation.HOLDS, tree.Number(face)):
            return tree.Count(tree.Plural(face), dice), 1
        case tree.Compare(dice, False, Relation.HOLDS, tree.OfAKind(count)):
            return tree.Measure(Gauge.BIGGEST_MATCH, dice), count
        case tree.Compare(dice, False, Relation.HOLDS, tree.Pair()):
            return tree.Measure(Gauge.BIGGEST_MATCH, dice), 2
    return None


def or_more(study: Study) -> Iterator[Finding]:
    """`has one 1` is true of two 1s as well, and `has a pair` of three of a kind."""
    for line, claim in study.every(tree.Compare):
        found = _match_in(claim)
        if not (found and isinstance(claim.other, tree.Pattern)) or study.says(line, "least|more"):
            continue
        counter, count = found

        def asks_for_more(other: tree.Line, found: tuple[Expression, int] = found) -> bool:
            asked = _match_in(question_on(other))
            return asked is not None and asked[0] == found[0] and asked[1] > found[1]

        above = [each for each in study.before(line) if asks_for_more(each)]
        if above and (isinstance(line.phrase, tree.Otherwise) or leaves(above[0].body)):
            continue
        throws = study.throws_at(line)
        has_room = throws is None or any(len(each.dice) > count for each in throws)
        if has_room and (count == 1 or above or any(map(asks_for_more, study.after(line)))):
            offers = [
                swapping(line, claim, tree.Compare(counter, False, each, tree.Number(count)))
                for each in (Relation.SAME, Relation.AT_LEAST)
            ]
            message = f"This means {count} or more, so it is also true when there are {count + 1}."
            yield Finding(claim.other.at, "or-more", message, offers)


CHECKS = (or_more, otherwise_after_ifs, caught_earlier)
