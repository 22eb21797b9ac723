"""Choices that are made once and count for the whole game, such as which die to play with.

The expert learns these badly, since they pay so late. They have few positions, though, so each
option can be played out many times instead.
"""

import math
from random import Random
from statistics import fmean
from typing import Any

from thunderpig.analysis.playtest.watching import Spectator, most_steps
from thunderpig.analysis.playtest.weighing import Weighing, choice_in, with_best
from thunderpig.core.game import AnyGame
from thunderpig.core.work import Work, part
from thunderpig.playouts.fast_game import Expert, FastGame

_MOST_TIMES, _MOST_POSITIONS = 1, 24  # for each player in a game; in all
_FEWEST_GAMES, _MOST_GAMES = 300, 1500  # after each option
_TOO_CLOSE = 1.5  # over the root of that number: about twice the error of a difference


def set_up_positions(seen: Spectator) -> list[Any]:
    """The later ones come first."""
    found: list[Any] = []
    for line, states in seen.positions.items():
        is_rare = seen.choices[line] <= _MOST_TIMES * seen.game.players * len(seen.games)
        distinct = list(dict.fromkeys(states))
        if is_rare and len(found) + len(distinct) <= min(_MOST_POSITIONS, len(states) / 2):
            found += distinct
    return found[::-1] if len(seen.game.sides) > 1 else []


def played_out(
    game: AnyGame, fast: FastGame, states: list[Any], games: float, source: Random
) -> Work[dict[Any, Weighing]]:
    """Each is played out with the picks found before it. Nothing, if `games` in all are too few."""
    options = sum(len(choice_in(game, state).options) for state in states)
    each_option = min(_MOST_GAMES, int(games / max(1, options)))
    found: dict[Any, Weighing] = {}
    for state in states if each_option >= _FEWEST_GAMES else ():
        choice, done = choice_in(game, state), len(found) / len(states)
        bots = [Expert(0, book_of(found))] * game.players
        after = [game.apply(state, option) for option in choice.options]
        seeds = [source.getrandbits(32) for _ in range(each_option)]
        results = yield from part(fast.winners(bots, after, seeds, most_steps(game)), done, done)
        worth = {
            option: fmean(_share(game, winners, choice.seat) for winners in ends)
            for option, ends in zip(choice.options, results, strict=True)
        }
        best = max(worth, key=worth.__getitem__)
        found[state] = with_best(worth, best, _TOO_CLOSE / math.sqrt(each_option))
    return found


def book_of(found: dict[Any, Weighing]) -> tuple[tuple[Any, str], ...]:
    """Where some option is surely worse than another."""
    return tuple(
        (state, max(worth, key=worth.__getitem__))
        for state, (worth, picks) in found.items()
        if len(picks) < len(worth)
    )


def _share(game: AnyGame, winners: list[int] | None, seat: int) -> float:
    if not winners or seat not in winners:
        return 0
    return 1 / len({game.side_of[each] for each in winners})
