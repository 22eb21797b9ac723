"""Two lines where the first changes what the second was meant to look at."""

from collections.abc import Iterator
from itertools import pairwise

from thunderpig.lang.mending.warnings.findings import (
    Drop,
    Edit,
    Finding,
    Insert,
    Offer,
    Reword,
    said,
    writing,
)
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Relation


def _neighbours(study: Study) -> Iterator[tuple[tree.Line, tree.Line]]:
    return (pair for block in study.blocks for pair in pairwise(block))


def swap_needs_a_spare(study: Study) -> Iterator[Finding]:
    for first, second in _neighbours(study):
        match first.phrase, second.phrase:
            case tree.Set(one, other), tree.Set(place, value) if (place, value) == (other, one):
                spare = tree.Name(study.spare_name("spare"))
                edits: list[Edit] = [
                    Insert(first, said(tree.Set(spare, one)), is_after=False),
                    Reword(second, said(tree.Set(place, spare))),
                ]
                message = f"This does not swap them, because {said(one)} has already been changed."
                yield Finding(second.at, "swap-needs-a-spare", message, [Offer("Swap them", edits)])


def changed_too_soon(study: Study) -> Iterator[Finding]:
    """`set pot to 0`, and then `add pot to your score`."""
    for first, second in _neighbours(study):
        match first.phrase, second.phrase:
            case tree.Set(place, tree.Number(0)), tree.Add(amount) | tree.Gain(_, amount):
                is_too_soon = amount == place
            case tree.Take(taken, place), tree.Add(amount) | tree.Gain(_, amount):
                is_too_soon = amount == taken and place in taken.walk()
            case _:
                continue
        if is_too_soon:
            edits: list[Edit] = [Drop(first), Insert(second, said(first.phrase))]
            message = f"The line above has already changed {said(place)}, so this adds too little."
            offer = Offer("Put these two lines the other way round", edits)
            yield Finding(second.at, "changed-too-soon", message, [offer])


def undone_by_the_next_if(study: Study) -> Iterator[Finding]:
    """`if way is 1: set way to 2`, and then `if way is 2: set way to 1`."""
    for first, second in _neighbours(study):
        there, back = _switch_on(first), _switch_on(second)
        if there and back == (there[0], there[2], there[1]):
            assert isinstance(second.phrase, tree.If)
            message = (
                f"The `if` on line {first.number} makes this one true, so this undoes it at once."
            )
            offer = writing(second, tree.Otherwise(second.phrase.question))
            yield Finding(second.at, "undone-by-the-next-if", message, [offer])


def _switch_on(line: tree.Line) -> tuple[tree.Expression, ...] | None:
    """The name that an `if` changes, what from, and what to."""
    match line.phrase, line.body[-1].phrase if line.body else None:
        case tree.If(tree.Compare(subject, False, Relation.SAME, old)), tree.Set(place, new):
            return (place, old, new) if place == subject else None
    return None


CHECKS = (swap_needs_a_spare, changed_too_soon, undone_by_the_next_if)
