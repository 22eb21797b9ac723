"""The expert that needs no help. Where it cannot solve a game, it tries each option many times.

After the option, everyone plays on at random. Each round of tries drops the worse half of the
options, and within a round all options meet the same dice.
"""

import math
from contextlib import suppress
from random import Random

from thunderpig.bots.bot import RANDOM, Bot
from thunderpig.bots.perfect import EXPERT, NICKNAME
from thunderpig.bots.playout import play_out
from thunderpig.core.game import AnyGame, Choice, Over
from thunderpig.core.work import Progress, Work, finish
from thunderpig.solve.best_play import solution_if_any

_STEPS = 6_000  # for one decision
_LONGEST_TRY = 600


def _ponder(game: AnyGame, state: object, source: Random) -> Work[str]:
    if solution := (yield from solution_if_any(game)):
        with suppress(KeyError):
            return solution.best(state)
    choice = game.prompt(state)
    assert isinstance(choice, Choice)
    totals = dict.fromkeys(choice.options, 0.0)
    rounds, spent = math.ceil(math.log2(len(totals))), 0
    for done in range(rounds):
        while True:
            seed = source.random()
            for option in totals:
                start, strategies = game.apply(state, option), [RANDOM.choose] * game.players
                end, steps, _ = play_out(game, start, strategies, Random(seed), _LONGEST_TRY)
                totals[option] += _worth(game, end, choice.seat)
                spent += steps + 10
                yield Progress(min(1, spent / _STEPS))
            if spent >= _STEPS * (done + 1) / rounds:
                break
        better = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
        totals = {option: totals[option] for option in better}
    return next(iter(totals))


def _worth(game: AnyGame, state: object, seat: int) -> float:
    """A win counts most. The lead breaks ties, and tells a near miss from a rout."""
    scores = [-score if game.low_score_leads else score for score in game.scores(state)]
    mine = scores.pop(seat)
    lead = mine - max(scores, default=0)
    prompt = game.prompt(state)
    share = prompt.shares(game.players)[seat] if isinstance(prompt, Over) else 1 / game.players
    return share + lead / (abs(lead) + 20) / 2


def _choose(game: AnyGame, state: object, source: Random) -> str:
    return finish(_ponder(game, state, source))


PLANNER = Bot(
    EXPERT,
    NICKNAME,
    "Works out the best move, or tries each one many times.",
    _choose,
    solution_if_any,
    _ponder,
    _STEPS,
)
