"""Signs and sums that work out differently from how they read."""

import re
from collections.abc import Iterator
from dataclasses import replace

from thunderpig.core.words import listed
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.warnings.findings import (
    Finding,
    Offer,
    Splice,
    said,
    swapping,
    verbatim,
    writing,
)
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Expression, Operator, Pairing, Relation

_NAMING = (Relation.SAME, Relation.HOLDS, Relation.UPON, Relation.INSIDE)
_ONLY_A_NUMBER = re.compile(r"//\s*\d+")


def slash_is_not_or(study: Study) -> Iterator[Finding]:
    for line, claim in study.every(tree.Compare):
        numbers = _between_slashes(claim.other)
        if numbers[1:] and claim.relation in _NAMING:
            options = listed(numbers, "or")
            message = f"`/` means divide, so this asks about just one number, and not {options}."
            offer = swapping(line, claim.other, verbatim(options))
            yield Finding(claim.other.at, "slash-is-not-or", message, [offer])


def _between_slashes(value: Expression) -> list[int]:
    match value:
        case tree.Number(number):
            return [number]
        case tree.Arithmetic(left, Operator.DIVIDED_BY, tree.Number(number)):
            return [*before, number] if (before := _between_slashes(left)) else []
    return []


def dash_is_not_a_range(study: Study) -> Iterator[Finding]:
    claims = {id(claim.other): claim for _, claim in study.every(tree.Compare)}
    for line, dash in study.every(tree.Dash):
        low, high = dash.left.value, dash.right.value
        if not 0 < low < high:
            continue
        offers = [swapping(line, dash, each) for each in (dash.right, dash.left)]
        if (claim := claims.get(id(dash))) and claim.relation in _NAMING:
            between = tree.Between(claim.subject, claim.is_denied, dash.left, dash.right)
            offers.insert(0, swapping(line, claim, between))
        message = f"`-` takes away, so `{low}-{high}` is {low - high}, and not {low} to {high}."
        yield Finding(dash.at, "dash-is-not-a-range", message, offers)


def fraction_is_zero(study: Study) -> Iterator[Finding]:
    sums = study.every(tree.Arithmetic)
    products = {id(it.left): it for _, it in sums if it.operator is Operator.MULTIPLIED_BY}
    products |= {id(it.right): it for _, it in sums if it.operator is Operator.MULTIPLIED_BY}
    for line, fraction in sums:
        match fraction:
            case tree.Arithmetic(tree.Number(top), Operator.DIVIDED_BY, tree.Number(bottom)):
                if not 0 < top < bottom:
                    continue
                offer = swapping(line, fraction, fraction.left)
                if product := products.get(id(fraction)):
                    whole = product.right if product.left is fraction else product.left
                    if top > 1:
                        whole = tree.Arithmetic(whole, Operator.MULTIPLIED_BY, fraction.left)
                    offer = swapping(line, product, replace(fraction, left=whole))
                message = (
                    f"Numbers here are whole, and dividing rounds down, so `{top}/{bottom}` is 0."
                )
                yield Finding(fraction.at, "fraction-is-zero", message, [offer])


def needs_brackets(study: Study) -> Iterator[Finding]:
    for line, whole in study.every(tree.Arithmetic):
        pair = whole.left
        if not isinstance(pair, tree.OfTwo) or pair.pairing is Pairing.DIFFERENCE:
            continue
        between = study.rows[line.number - 1][pair.at.column - 1 : whole.right.at.column - 1]
        is_bracketed = between.count(")") > between.count("(")
        if is_bracketed or isinstance(pair.right, tree.Number) or " and " not in between.lower():
            continue
        inside = replace(pair, right=replace(whole, left=pair.right))
        last = f"{whole.operator.value} {said(whole.right)}"
        message = f"This finds {said(pair)} first, and does `{last}` afterwards. Add brackets."
        offers = [
            swapping(line, whole, inside),
            swapping(line, pair, verbatim(f"({said(pair)})")),
        ]
        yield Finding(pair.at, "needs-brackets", message, offers)


def minus_after_lose(study: Study) -> Iterator[Finding]:
    message = "Taking away a minus number adds it, so this goes up and not down."
    for line, minus in study.every(tree.Negative):
        if not isinstance(minus.value, tree.Number):
            continue
        match line.phrase:
            case tree.Lose(amount=amount) | tree.Take(amount=amount) if amount is minus:
                offer = swapping(line, minus, minus.value)
                yield Finding(minus.at, "minus-after-lose", message, [offer])
            case tree.Move(_, tree.Motion(tree.Way.BACKWARDS, _, distance)) if distance is minus:
                advice = "`back` already says which way to go, so this needs no minus sign."
                offer = swapping(line, minus, minus.value)
                yield Finding(minus.at, "minus-after-back", advice, [offer])


def slashes_start_a_comment(study: Study) -> Iterator[Finding]:
    message = "`//` starts a comment, so the number after it is ignored. To divide, use one `/`."
    for line in study.lines:
        if _ONLY_A_NUMBER.fullmatch(comment := line.comment.strip()):
            row = study.rows[line.number - 1].rstrip()
            at = Spot(line.number, len(row) - len(edits.comment_of(row).strip()) + 1)
            offer = Offer(f"Write `{comment[1:]}`", [Splice(at, 1, "")])
            yield Finding(at, "slashes-start-a-comment", message, [offer])


def or_is_a_range(study: Study) -> Iterator[Finding]:
    for line, players in study.every(tree.Players):
        fewest, most = players.fewest, players.most
        has_others = len(study.outline.player_counts) > 2  # equal teams may rule them out
        if most and has_others and study.says(line, f"{fewest} or {most}"):
            message = f"This allows any number of players from {fewest} to {most}."
            counts = (players, tree.Players(fewest, fewest), tree.Players(most, most))
            yield Finding(line.at, "or-is-a-range", message, [writing(line, it) for it in counts])


def halves_only_a_part(study: Study) -> Iterator[Finding]:
    """`half of your score + their score`, and `the highest die + the lowest die / 2`."""
    for line, whole in study.every(tree.Arithmetic):
        if whole.operator is not Operator.ADDED_TO or "(" in study.written(line):
            continue
        if found := _all_halved(whole):
            part, meant = found
            offers = [
                swapping(line, whole, meant),
                swapping(line, part, verbatim(f"({said(part)})")),
            ]
            message = (
                f"This works out `{said(part)}` first, so only that part is halved. Add brackets."
            )
            yield Finding(whole.at, "halves-only-a-part", message, offers)


def _all_halved(whole: tree.Arithmetic) -> tuple[Expression, Expression] | None:
    """The part that is halved, and the sum that halves both parts."""
    left, right = whole.left, whole.right
    match left, right:
        case _, tree.Number():
            return None
        case tree.Measure(tree.Gauge.HALF_OF, first), _:
            return left, tree.Measure(tree.Gauge.HALF_OF, replace(whole, left=first))
        case _, tree.Arithmetic(second, Operator.DIVIDED_BY, tree.Number(2) as two):
            average = tree.Arithmetic(replace(whole, right=second), Operator.DIVIDED_BY, two)
            return (right, average) if _are_alike(left, second) else None
    return None


def _are_alike(one: Expression, other: Expression) -> bool:
    """Whether they are two of a sort, whose average may be wanted."""
    if isinstance(one, tree.Owned) and isinstance(other, tree.Owned):
        return one.name == other.name and one != other
    return {one, other} == {tree.Known(tree.Fact.HIGHEST_DIE), tree.Known(tree.Fact.LOWEST_DIE)}


CHECKS = (
    slash_is_not_or,
    dash_is_not_a_range,
    fraction_is_zero,
    needs_brackets,
    minus_after_lose,
    slashes_start_a_comment,
    or_is_a_range,
    halves_only_a_part,
)
