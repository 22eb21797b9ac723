"""The whole report, which grows as the evidence comes in."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from thunderpig.analysis.playtest.comparison import Headline, classics, headline, measured
from thunderpig.analysis.playtest.evidence import Evidence, study_choices, try_skill, watch_games
from thunderpig.analysis.playtest.findings import Finding, findings
from thunderpig.analysis.playtest.traffic import Traffic, traffic_in
from thunderpig.analysis.playtest.watching import Spectator
from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame
from thunderpig.core.work import Progress, Work, mapped, part
from thunderpig.lang.designed import Designed

_STEPS_ON_THE_LAST_VERSION = 30_000


class Report(NamedTuple):
    games: int
    findings: Sequence[Finding]
    never_ran: Sequence[int]
    beside: Sequence[Headline]  # this game first; empty until the random games are done
    traffic: Traffic | None = None  # for a game with a board


def playtest(
    game: AnyGame,
    seed: int = 0,
    *,
    games: int | None = None,
    bots: Sequence[Bot] = (),
    previous: AnyGame | None = None,
) -> Work[Report]:
    """`games` and `bots` are for the first stage, which otherwise fits random games to a budget."""
    source = Random(seed)
    evidence, others = Evidence(game, Spectator(game, source)), list[Headline]()

    traffic: Traffic | None = None

    def report(_: object = None) -> Report:
        beside = [headline("This game", evidence), *others] if others else []
        never_ran = _never_ran(evidence) if others else ()
        return Report(len(evidence.games), findings(evidence), never_ran, beside, traffic)

    bots = bots or [RANDOM] * game.players
    watching = (
        watch_games(evidence, bots, games, float("inf")) if games else watch_games(evidence, bots)
    )
    for share, so_far in mapped(watching, report):
        yield Progress(0.3 * share, so_far)
    traffic = traffic_in(evidence)  # before the expert's games are mixed in
    yield Progress(0.3, report())
    yield from part(study_choices(evidence, source), 0.3, 0.4)
    if previous:
        with suppress(ThunderpigError):  # it may have been changed because it broke
            others.append(
                (
                    yield from part(
                        measured("Last version", previous, _STEPS_ON_THE_LAST_VERSION), 0.4, 0.5
                    )
                )
            )
    others += classics()
    yield Progress(0.5, report())
    if any(each.choices for each in evidence.games) and any(
        each.winners for each in evidence.games
    ):
        for share, so_far in mapped(try_skill(evidence), report):
            yield Progress(0.5 + share / 2, so_far)
    evidence.is_complete = True
    return report()


def _never_ran(evidence: Evidence) -> list[int]:
    if not isinstance(game := evidence.game, Designed):
        return []
    return sorted(game.design.lines_of_play - evidence.spectator.lines_played)
