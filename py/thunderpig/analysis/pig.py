"""Plays Pig on a whole turn at a time, with everyone keeping pace. It is for estimates."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from random import Random

from thunderpig.bots.pig import pot_to_keep_pace
from thunderpig.core.seats import replaced
from thunderpig.games.pig import Pig, Race
from thunderpig.solve.pig import turn_endings


def played_on(game: Pig, race: Race, seed: int) -> tuple[tuple[float, ...], int]:
    """Each seat's share, and the work. One number decides each turn, so a seed's luck stays in step."""
    (scores, seat, pot, is_choosing), random, turns = race, Random(seed).random, 0
    while scores[seat] < game.goal:
        enough = max(pot_to_keep_pace(scores, seat, game.goal), pot if is_choosing else pot + 1)
        pots, chances = _endings(pot, enough)
        scores = replaced(scores, seat, scores[seat] + pots[bisect(chances, random())])
        if scores[seat] < game.goal:
            seat, pot, is_choosing, turns = (seat + 1) % game.players, 0, False, turns + 1
    return replaced((0.0,) * game.players, seat, 1.0), 2 * turns


@lru_cache(maxsize=512)
def _endings(pot: int, enough: int) -> tuple[list[int], list[float]]:
    """What a turn may bank, and the running chances that divide them."""
    bust, banked, _ = turn_endings([False] * enough, pot)
    chances = accumulate([bust, *(chance for _, chance in banked[:-1])])
    return [0, *(each for each, _ in banked)], list(chances)
