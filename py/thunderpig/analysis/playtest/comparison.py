"""A few headline measures, to set one game beside others.

The build runs this module to measure the classics, so that the page need not.
"""

import json
import sys
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from thunderpig.analysis.playtest.evidence import Evidence, no_evidence_yet, plain_play
from thunderpig.analysis.playtest.watching import comebacks, minutes
from thunderpig.catalog import GAMES
from thunderpig.core.files import packaged
from thunderpig.core.game import AnyGame
from thunderpig.core.work import Work, finish, part

TITLES = ("Game", "Minutes", "First seat wins", "Comebacks", "Choices")


class Headline(NamedTuple):
    """From random play. A measure is None if no game showed it."""

    name: str
    games: int
    minutes: float | None
    first_seat_wins: float
    comebacks: float | None
    choices: float

    def cells(self) -> tuple[str, ...]:
        """Under TITLES."""
        time = (
            "–"
            if self.minutes is None
            else f"{self.minutes:.0f}"
            if self.minutes >= 1
            else "under 1"
        )
        comebacks = "–" if self.comebacks is None else f"{self.comebacks:.0%}"
        return self.name, time, f"{self.first_seat_wins:.0%}", comebacks, f"{self.choices:.0f}"


def headline(name: str, evidence: Evidence) -> Headline:
    ended, has_rivals = evidence.ended, len(evidence.game.sides) > 1
    has_leads = has_rivals and any(each.changes for each in ended)
    return Headline(
        name,
        evidence.plain.games or len(evidence.games),
        minutes(median(each.steps for each in ended)) if ended else None,
        evidence.plain.wins[0],
        comebacks(ended) / len(ended) if has_leads else None,
        median(each.choices for each in evidence.games),
    )


def measured(name: str, game: AnyGame, seed: int = 0) -> Work[Headline]:
    """The same figures as that game's own report has."""
    evidence = yield from no_evidence_yet(game, Random(seed))
    return headline(name, (yield from part(plain_play(evidence, seed), 0, 1)))


@cache
def classics() -> list[Headline]:
    try:
        return [Headline(*row) for row in json.loads(packaged("analysis/playtest/classics.json"))]
    except OSError:
        return [finish(measured(rules.title, rules())) for rules in GAMES.values()]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(classics()), encoding="utf-8")
