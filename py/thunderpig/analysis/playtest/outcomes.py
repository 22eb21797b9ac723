"""How a game comes out in some kind of play, whether that was counted or worked out."""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.analysis.margins import Interval, share_interval
from thunderpig.analysis.playtest.watching import Watched
from thunderpig.analysis.simulation import Sample
from thunderpig.core.game import AnyGame
from thunderpig.solve.solution import Tally

SURE = 3.0  # standard errors. An alarm needs this many, so that noise raises none


class Outcomes(NamedTuple):
    """Shares are of all games."""

    games: int | None  # None if they are exact
    wins: tuple[float, ...]  # sole wins, by side
    draws: float
    unfinished: float
    score: float | None = None  # the first seat's mean

    @property
    def is_exact(self) -> bool:
        return self.games is None

    @property
    def undecided(self) -> float:
        """Draws, and games that end with no winner at all."""
        return max(0.0, 1 - sum(self.wins) - self.unfinished)

    def interval(self, share: float, among: float = 1, z: float = SURE) -> Interval:
        """Where the truth surely is, for a `share` of all games as a part of those `among`."""
        if not among:
            return Interval(0, 1)
        if self.games is None:
            return Interval(share / among, share / among)
        tries = round(among * self.games)
        return share_interval(min(tries, share * self.games), tries, z)


def of_watched(game: AnyGame, games: Sequence[Watched]) -> Outcomes:
    results, count = [each.winners for each in games], max(1, len(games))
    return Outcomes(
        len(games),
        tuple(results.count((side,)) / count for side in range(len(game.sides))),
        sum(len(each or ()) > 1 for each in results) / count,
        results.count(None) / count,
    )


def of_sample(game: AnyGame, sample: Sample) -> Outcomes:
    counted = of_tally(game, sample.tally())
    return counted._replace(games=sample.games, unfinished=sample.unfinished / sample.games)


def of_tally(game: AnyGame, tally: Tally) -> Outcomes:
    wins = tuple(tally.win[side[0]] for side in game.sides)
    if tally.score is None:  # it may never end
        return Outcomes(None, wins, tally.draw, max(0.0, 1 - sum(wins) - tally.draw))
    return Outcomes(None, wins, tally.draw, 0, tally.score[0])
