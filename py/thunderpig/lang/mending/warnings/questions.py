"""Questions that have only one possible answer, or that ask something other than they seem to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from thunderpig.core.words import listed
from thunderpig.lang.mending.warnings.findings import (
    THE_ROLL,
    Finding,
    Offer,
    dropping,
    said,
    swapping,
    verbatim,
)
from thunderpig.lang.mending.warnings.logic import claims_in, question_on, spelled_out
from thunderpig.lang.mending.warnings.possible import only_answer, values_of
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Crowd, Expression, Quality, Relation

_NAMING = (Relation.SAME, Relation.HOLDS, Relation.UPON)
_LOOSER = {Relation.MORE_THAN: Relation.AT_LEAST, Relation.LESS_THAN: Relation.AT_MOST}
_STRICTER = {loose: strict for strict, loose in _LOOSER.items()}
_MOST_CLAIMS = 30


def only_one_answer(study: Study) -> Iterator[Finding]:
    for line in study.lines:
        if (question := question_on(line)) is None:
            continue
        whole = spelled_out(question)
        claims = claims_in(whole)[:_MOST_CLAIMS]
        # `is at least 1 and …` is harmless, but `is 7 or …` names something that cannot come up.
        naming = [
            it for it in claims if claims[1:] and getattr(it, "relation", _NAMING[0]) in _NAMING
        ]
        for part in (whole, *naming):
            found = only_answer(study, line, part)
            is_the_last_arm = found and part is whole and isinstance(line.phrase, tree.Otherwise)
            if found is not None and not is_the_last_arm:
                yield _finding(study, line, question, question if part is whole else part, found)
                break


def _finding(
    study: Study, line: tree.Line, question: Expression, part: Expression, is_true: bool
) -> Finding:
    claims = [it for it in claims_in(question)[:_MOST_CLAIMS] if isinstance(it, tree.Claim)]
    subject = part.subject if isinstance(part, tree.Claim) else claims[0].subject
    values = values_of(study, line, subject)
    blamed = [each for each in claims if each == part] or [
        it for it in claims if it.subject == subject
    ]
    offers = [offer for each in blamed for offer in _mends(study, line, each, values)]
    if isinstance(question, tree.AllOf | tree.AnyOf) and claims[1:] and part is question:
        other = tree.AnyOf if isinstance(question, tree.AllOf) else tree.AllOf
        offers.insert(0, swapping(line, question, other(question.parts)))
    if not is_true and part is question:
        offers.append(dropping(line, "Take this rule out"))
    message = f"`{said(part)[:80]}` is {'always' if is_true else 'never'} true."
    throws = [each for each in study.throws_at(line) or () if each.dice]
    if subject == THE_ROLL and len(throws) == 1:
        dice, totals = len(throws[0].dice), throws[0].totals
        span = f"from {totals[0]} to {totals[-1]}"
        why = f"one die, {span}" if dice == 1 else f"{dice} dice, with a total {span}"
        message += f" The roll here is {why}."
    elif values:
        message += f" It can only be from {values[0]} to {values[-1]}."
    return Finding(question.at, "always-true" if is_true else "never-true", message, offers)


def _mends(
    study: Study, line: tree.Line, claim: tree.Claim, values: Sequence[int] | None
) -> Iterator[Offer]:
    def written(**changes: object) -> Offer:
        return swapping(line, claim, replace(claim, **changes))  # type: ignore[arg-type]

    throws = [it for it in study.throws_at(line) or () if it.line and claim.subject == THE_ROLL]
    several = any(each.dice[1:] for each in throws)
    match claim:
        case tree.Compare(relation=Relation.HOLDS, other=tree.ListOf(items)):
            yield written(other=verbatim(listed(map(said, items), "or")))
        case tree.Compare(relation=Relation.SAME) if several:
            yield written(relation=Relation.HOLDS)
        case tree.Compare(relation=Relation.HOLDS, other=tree.Number()) if several:
            yield written(relation=Relation.SAME)
        case tree.Compare(relation=relation) if relation in _LOOSER | _STRICTER:
            yield written(relation=(_LOOSER | _STRICTER)[relation])
    for throw in throws[:1]:
        assert throw.line
        assert isinstance(throw.line.phrase, tree.Roll)
        group = throw.line.phrase.groups[0]
        if not throw.line.phrase.groups[1:]:
            yield swapping(throw.line, group.count, tree.Number(len(throw.dice) + 1))
    if values and isinstance(claim, tree.Compare) and isinstance(claim.other, tree.Number):
        wanted = claim.other.value
        near = [each for each in (values[0], values[-1], wanted + 1) if each in values]
        nearest = min(near, key=lambda each: abs(each - wanted))
        yield written(
            relation=_LOOSER.get(claim.relation, claim.relation), other=tree.Number(nearest)
        )


def has_means_exactly(study: Study) -> Iterator[Finding]:
    for line, claim in study.every(tree.Compare):
        match claim:
            case tree.Compare(subject, False, Relation.HOLDS, tree.Number(number)):
                if number and study.is_a_number(subject):
                    relations = (Relation.AT_LEAST, Relation.SAME)
                    offers = [
                        swapping(line, claim, replace(claim, relation=it)) for it in relations
                    ]
                    message = f"This is true only when {said(subject)} is exactly {number}."
                    yield Finding(claim.at, "has-means-exactly", message, offers)


def number_is_never_empty(study: Study) -> Iterator[Finding]:
    for line, test in study.every(tree.HasQuality):
        if test.quality is Quality.EMPTY and study.is_a_number(test.subject):
            zero = tree.Compare(test.subject, test.is_denied, Relation.SAME, tree.Number(0))
            message = (
                f"`{said(test.subject)}` is a number, so it is never empty, even when it is 0."
            )
            yield Finding(test.at, "number-is-never-empty", message, [swapping(line, test, zero)])


def face_is_a_total(study: Study) -> Iterator[Finding]:
    """`if the roll is 6s` or `if the roll is a 6`, with several dice."""
    for line, claim in study.every(tree.Compare):
        face, throws = claim.other, study.throws_at(line) or ()
        if (claim.subject, claim.relation) != (THE_ROLL, Relation.SAME):
            continue
        if not isinstance(face, tree.Number | tree.Plural):
            continue
        dice = max((each.dice_with(face.value) for each in throws), default=0)
        is_plural = isinstance(face, tree.Plural)
        if dice > 1 and (is_plural or study.says(line, r"roll is an? \w+$")):
            number = tree.Number(face.value)
            meant = [tree.Several(dice, face.value), number] if is_plural else [number]
            claims = [replace(claim, relation=Relation.HOLDS, other=each) for each in meant]
            offers = [swapping(line, claim, it) for it in (*claims, replace(claim, other=number))]
            message = (
                f"This asks whether the dice add up to {face.value}, and not what each one shows."
            )
            yield Finding(claim.at, "face-is-a-total", message, offers)


def double_is_all_the_dice(study: Study) -> Iterator[Finding]:
    for line, test in study.every(tree.HasQuality):
        if (test.subject, test.quality) != (THE_ROLL, Quality.ALL_THE_SAME):
            continue
        dice = min((len(each.dice) for each in study.throws_at(line) or ()), default=0)
        if dice > 2 and study.says(line, "doubles?"):
            meant = ((Relation.HOLDS, tree.Pair()), (Relation.SAME, verbatim("all the same")))
            offers = [
                swapping(line, test, tree.Compare(THE_ROLL, test.is_denied, *it)) for it in meant
            ]
            message = (
                f"Here a double means that all {dice} dice match. Just two of them is `a pair`."
            )
            yield Finding(test.at, "double-is-all-the-dice", message, offers)


def everyone_is_added_up(study: Study) -> Iterator[Finding]:
    """`if your score is more than everyone's score`"""
    is_for_two = study.outline.player_counts[-1] <= 2
    for line, claim in study.every(tree.Compare):
        crowd = claim.other
        if not (isinstance(crowd, tree.CrowdOwned) and isinstance(claim.subject, tree.Owned)):
            continue
        if claim.relation not in _LOOSER | _STRICTER or (
            is_for_two and crowd.crowd is Crowd.THE_OTHERS
        ):
            continue
        is_above = claim.relation in (Relation.MORE_THAN, Relation.AT_LEAST)
        gauge = tree.Gauge.HIGHEST_OF if is_above else tree.Gauge.LOWEST_OF
        offers = [
            swapping(line, crowd, tree.Measure(gauge, replace(crowd, crowd=Crowd.THE_OTHERS))),
            swapping(line, crowd, tree.Measure(tree.Gauge.TOTAL_OF, crowd)),
        ]
        message = (
            f"`{said(crowd)}` is added up into one number here. It is not each player's in turn."
        )
        yield Finding(crowd.at, "everyone-is-added-up", message, offers)


def and_goes_before_or(study: Study) -> Iterator[Finding]:
    """`the roll is 5 or the roll is 6 and your gold is 3`"""
    for line, either in study.every(tree.AnyOf):
        match either.parts:
            case (tree.Claim() as alone, tree.AllOf((tree.Claim() as near, tree.Claim() as far))):
                meant = (tree.AnyOf((alone, near)), far)
            case (tree.AllOf((tree.Claim() as far, tree.Claim() as near)), tree.Claim() as alone):
                meant = (far, tree.AnyOf((near, alone)))  # type: ignore[assignment]
            case _:
                continue
        if alone.subject == near.subject != far.subject and "(" not in study.written(line):
            both = next(each for each in either.parts if each is not alone)
            offers = [
                swapping(line, either, tree.AllOf(meant)),
                swapping(line, both, verbatim(f"({said(both)})")),
            ]
            message = (
                f"`and` goes before `or`, so `{said(alone)}` is enough by itself. Add brackets."
            )
            yield Finding(either.at, "and-goes-before-or", message, offers)


CHECKS = (
    only_one_answer,
    face_is_a_total,
    has_means_exactly,
    number_is_never_empty,
    double_is_all_the_dice,
    everyone_is_added_up,
    and_goes_before_or,
)
