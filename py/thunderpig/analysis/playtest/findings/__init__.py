"""Turns evidence into sentences. A measure that has nothing to say about this game gives none."""

from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.analysis.playtest.findings import certainty, risk, seats, uncertainty
from thunderpig.analysis.playtest.findings.finding import Finding

_MOST_LEADING = 3
# Of two findings that matter equally, the one that is made first leads.
_MEASURES = (
    certainty.ending,
    certainty.early_end,
    seats.fairness,
    risk.choices,
    certainty.never_ran,
    certainty.skill,
    certainty.length,
    uncertainty.draws,
    uncertainty.leads,
    risk.swings,
    risk.waiting,
)


def findings(evidence: Evidence) -> list[Finding]:
    """What matters most comes first. The few that lead are each about something else."""
    found = [each for measure in _MEASURES for each in measure(evidence)]
    found.sort(key=lambda each: -each.matters)
    leading: list[Finding] = []
    for each in found:
        is_new = each.is_alarm or all(each.measure != other.measure for other in leading)
        if is_new and len(leading) < _MOST_LEADING and (each.matters or len(leading) < 2):
            leading.append(each)
    rest = [each for each in found if each not in leading]
    return [*(each._replace(is_leading=True) for each in leading), *rest]
