"""Finds what runs but is surely not meant, in a text that has no mistake.

Each family's module has functions from a `Study` of the text to `Finding`s, and lists them in `CHECKS`.
A false alarm costs as much as a miss, so a check keeps quiet about whatever it cannot work out.
"""

from collections.abc import Iterator
from functools import lru_cache

from thunderpig.lang.mending.trial import is_too_long
from thunderpig.lang.mending.warnings import (
    amounts,
    board,
    branches,
    cards,
    dice,
    flow,
    goals,
    keeping,
    names,
    order,
    players,
    prose,
    questions,
    rows,
    secrets,
    sums,
    teams,
    token_kinds,
)
from thunderpig.lang.mending.warnings.findings import Finding
from thunderpig.lang.mending.warnings.rewriting import edited
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.remarks import MOST_FIXES, Fix, Remark, mistakes_in

# A line gets only its first warning, so those that know the cause best come first.
_FAMILIES = (
    cards,
    prose,
    secrets,
    teams,
    sums,
    amounts,
    board,
    rows,
    token_kinds,
    flow,
    order,
    players,
    dice,
    keeping,
    questions,
    branches,
    names,
    goals,
)
# These often follow from another warning, so they wait until the others are mended.
_SYMPTOMS = ("unused-name", "unused-choice", "never-ends", "nobody-scores")


def warnings_on(text: str) -> list[Remark]:
    return [each.remark for each in _findings(text)[1]]


def fixes_for_warning(text: str, remark: Remark) -> list[Fix]:
    if is_too_long(text):
        return []
    study, findings = _findings(text)
    offers = (offer for each in findings if each.remark == remark for offer in each.offers)
    fixes: list[Fix] = []
    for offer in offers:
        if len(fixes) == MOST_FIXES or any(fix.label == offer.label for fix in fixes):
            continue
        new = edited(study, offer.edits)
        if new not in (text, *(fix.text for fix in fixes)) and not mistakes_in(new):
            fixes.append(Fix(offer.label, new))
    return fixes


@lru_cache(maxsize=2)  # fixes are asked for one warning at a time
def _findings(text: str) -> tuple[Study, list[Finding]]:
    study = Study(text)
    found = list(_everything_in(study))
    by_line: dict[int, Finding] = {}
    for finding in [each for each in found if each.code not in _SYMPTOMS] or found:
        by_line.setdefault(finding.at.line, finding)
    return study, [by_line[line] for line in sorted(by_line)]


def _everything_in(study: Study) -> Iterator[Finding]:
    for family in _FAMILIES:
        for check in family.CHECKS:
            yield from check(study)
