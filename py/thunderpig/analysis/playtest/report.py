"""The whole report, which grows as the evidence comes in."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from thunderpig.analysis.playtest.comparison import Headline, classics, headline, measured
from thunderpig.analysis.playtest.evidence import (
    Evidence,
    good_play,
    no_evidence_yet,
    plain_play,
    solution_for,
    while_the_expert_learns,
)
from thunderpig.analysis.playtest.findings import findings
from thunderpig.analysis.playtest.findings.certainty import unplayed_lines
from thunderpig.analysis.playtest.findings.finding import HEADINGS, Finding
from thunderpig.analysis.playtest.outcomes import Outcomes
from thunderpig.analysis.playtest.traffic import Traffic, traffic_in
from thunderpig.bots.bot import Bot
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame
from thunderpig.core.words import counted
from thunderpig.core.work import Progress, Work, mapped, part
from thunderpig.solve.solution import Solution

THIS_GAME, LAST_VERSION = "This game", "Last version"
LEADING = "What matters most"
WITH_SECRETS = (
    "This game has secrets. The bots never peek, but they never bluff or read a face either. "
    "So the report leaves out how much good guessing would count."
)


class Report(NamedTuple):
    games: int
    findings: Sequence[Finding]  # what matters most comes first
    never_ran: Sequence[int]
    beside: Sequence[Headline]  # this game first; empty until plain play is done
    traffic: Traffic | None  # for a game with a board
    plain: Outcomes
    good: Outcomes | None
    basis: str  # what it all rests on

    def sections(self) -> dict[str, list[Finding]]:
        """The findings by heading, with the leading few under one of their own."""
        sections: dict[str, list[Finding]] = {heading: [] for heading in (LEADING, *HEADINGS)}
        for each in self.findings:
            sections[LEADING if each.is_leading else each.heading].append(each)
        return {heading: found for heading, found in sections.items() if found}


def playtest(
    game: AnyGame,
    seed: int = 0,
    *,
    games: int | None = None,
    bots: Sequence[Bot] = (),
    previous: AnyGame | Headline | None = None,
) -> Work[Report]:
    """`games` and `bots` are for plain play, which otherwise fits random games to a budget.

    `previous` is the last version, or its row from its own report.
    """
    source, beside = Random(seed), list[Headline]()
    evidence = yield from no_evidence_yet(game, source)

    def report(_: object = None) -> Report:
        return Report(
            games=evidence.plain.games or len(evidence.games),
            findings=findings(evidence),
            never_ran=unplayed_lines(evidence),
            beside=tuple(beside),
            traffic=traffic_in(evidence) if beside else None,
            plain=evidence.plain,
            good=evidence.good,
            basis=_basis(evidence),
        )

    def before_good_play() -> Work[Solution[Any] | None]:
        yield from _stage(mapped(plain_play(evidence, seed, bots, games), report), 0, 0.3)
        yield Progress(0.3, report())
        earlier = yield from part(_last_version(previous, seed), 0.3, 0.35)
        beside.extend((headline(THIS_GAME, evidence), *earlier, *classics()))
        yield Progress(0.35, report())
        return (yield from part(solution_for(game), 0.35, 0.45)) if evidence.has_choices else None

    solution = yield from while_the_expert_learns(game, before_good_play())
    if evidence.has_choices:
        yield from _stage(mapped(good_play(evidence, solution, source), report), 0.45, 1)
    evidence.is_complete = True
    return report()


def _stage(work: Work[Report], start: float, end: float) -> Work[None]:
    for share, so_far in work:
        yield Progress(start + (end - start) * share, so_far)


def _last_version(previous: AnyGame | Headline | None, seed: int) -> Work[list[Headline]]:
    if isinstance(previous, Headline):
        return [previous._replace(name=LAST_VERSION)]
    with suppress(ThunderpigError):  # it may have been changed because it broke
        if previous:
            return [(yield from measured(LAST_VERSION, previous, seed))]
    return []


def _basis(evidence: Evidence) -> str:
    plain, good = evidence.plain, evidence.good
    if plain.games is None:
        watched = counted(len(evidence.games), "game")
        return f"The chances to win are exact. The rest is from {watched}."
    games = counted(plain.games, "game")
    if evidence.has_choices:
        games += " of random play" if evidence.is_random else " between the bots that you named"
    if evidence.hides_good_play:
        return f"From {games}. Good play, and how fair it would be, cannot be judged."
    if not good or good.games == 0:
        return f"From {games}."
    if good.games is None:
        return f"From {games}. The chances to win with best play are exact."
    return f"From {games}, and {good.games:,} between experts."
