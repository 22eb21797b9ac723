"""How a game comes out under best play: exactly if that is within reach, or else by simulation."""

from collections.abc import Callable
from typing import NamedTuple

from thunderpig.analysis.simulation import Sample, simulate
from thunderpig.bots.roster import bot_called
from thunderpig.core.game import AnyGame
from thunderpig.core.work import Work, mapped, part
from thunderpig.solve.best_play import QUICK, solve
from thunderpig.solve.solution import OutOfReach, Tally

_GAMES, _MOST_COST = 10_000, 4_000_000


class Odds(NamedTuple):
    tally: Tally
    sample: Sample | None = None  # the games behind an estimate; None if the tally is exact
    why_not_exact: str = ""


def odds(
    game: AnyGame, budget: int = QUICK, seed: int = 0, turning: Callable[[str], None] | None = None
) -> Work[Odds]:
    """`turning` is told why, if it turns to estimating."""
    try:
        solution = yield from part(solve(game, budget), 0, 0.5)
        return Odds((yield from part(solution.tally(), 0.5, 1)))
    except OutOfReach as reason:
        why = str(reason)
    if turning:
        turning(why)
    experts = [bot_called(game)] * game.players
    playing = simulate(game, experts, _GAMES, seed, most_cost=_MOST_COST)
    return (yield from mapped(playing, lambda sample: Odds(sample.tally(), sample, why)))
