"""Plays a game on from a state, as fast as the protocol allows."""

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from thunderpig.bots.bot import Strategy
from thunderpig.core.game import Choice, Die, Game, Roll, State, Throw

_MOST_THROWS_LISTED = 1296


@lru_cache(maxsize=64)
def _every_throw(dice: tuple[Die, ...]) -> Sequence[Throw]:
    """Picking from a list takes one random number for the whole throw. Empty if it would be long."""
    is_short = math.prod(map(len, dice)) <= _MOST_THROWS_LISTED
    return list(itertools.product(*dice)) if is_short else ()


def play_out(
    game: Game[State], state: State, strategies: Sequence[Strategy], source: Random, most_steps: int
) -> tuple[State, int, int]:
    """The state where it ended or was stopped, the steps that took, and how many were throws."""
    prompt_at, apply, random, floor = game.prompt, game.apply, source.random, math.floor
    dice: tuple[Die, ...] = ()
    throws: Sequence[Throw] = ()
    count = choices = 0
    for steps in range(most_steps):
        prompt = prompt_at(state)
        if type(prompt) is Roll:
            if prompt.dice is not dice:
                dice = prompt.dice
                throws = _every_throw(dice)
                count = len(throws)
            if count:
                state = apply(state, throws[floor(random() * count)])
            else:
                state = apply(state, tuple([die[floor(random() * len(die))] for die in dice]))
        elif type(prompt) is Choice:
            choices += 1
            state = apply(state, strategies[prompt.seat](game, state, source))
        else:
            return state, steps, steps - choices
    return state, most_steps, most_steps - choices
