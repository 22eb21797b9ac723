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

from thunderpig.analysis.playtest.evidence import Evidence, watch_games
from thunderpig.analysis.playtest.findings import comebacks, minutes
from thunderpig.analysis.playtest.watching import Spectator
from thunderpig.bots.bot import RANDOM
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
    games = evidence.games
    steps = [game.steps for game in games if game.winners is not None]
    turned, led = comebacks(games)
    return Headline(
        name,
        len(games),
        minutes(median(steps)) if steps else None,
        sum(game.winners == (0,) for game in games) / len(games),
        turned / led if led else None,
        median(game.choices for game in games),
    )


def measured(name: str, game: AnyGame, steps: int) -> Work[Headline]:
    evidence = Evidence(game, Spectator(game, Random(0)))
    yield from part(watch_games(evidence, [RANDOM] * game.players, steps=steps), 0, 1)
    return headline(name, evidence)


@cache
def classics() -> list[Headline]:
    try:
        return [Headline(*row) for row in json.loads(packaged("analysis/playtest/classics.json"))]
    except OSError:
        return [finish(measured(rules.title, rules(), 80_000)) for rules in GAMES.values()]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(classics()), encoding="utf-8")
