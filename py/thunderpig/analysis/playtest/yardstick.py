"""Who is ahead. That is by the score, unless something else foretells the winner better."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from thunderpig.bots.bot import RANDOM
from thunderpig.bots.playout import play_out
from thunderpig.core.game import AnyGame, Over
from thunderpig.core.work import Progress, Work
from thunderpig.lang.designed import Designed
from thunderpig.lang.landmarks import Count, Landmarks

_GAMES, _STEPS, _LONGEST_GAME, _STEPS_BETWEEN_PAUSES = 60, 3000, 1500, 100
_LOOKS = (0.5, 0.7, 0.9, 0.999)  # how far into each game
_CLEARLY_BETTER = 0.2


class Yardstick(NamedTuple):
    amount: str | None  # such as "lives". None is the score, or the way come in a race
    # By side, and higher is better. None in a state that does not say.
    standings: Callable[[Any], Sequence[float] | None]


def leaders(standings: Sequence[float]) -> tuple[int, ...]:
    best = max(standings)
    return tuple(side for side, each in enumerate(standings) if each == best)


def by_score(game: AnyGame) -> Yardstick:
    sign, firsts = -1 if game.low_score_leads else 1, [side[0] for side in game.sides]

    def standings(state: Any) -> Sequence[float]:
        scores = game.standings(state)
        return [sign * scores[seat] for seat in firsts]

    return Yardstick(None, _with_those_out_last(game, standings))


def _by_amount(game: AnyGame, amount: str, count: Count, sign: int) -> Yardstick:
    def standings(state: Any) -> Sequence[float] | None:
        held = count(state)
        return held and [sign * sum(held[seat] for seat in side) for side in game.sides]

    return Yardstick(amount, _with_those_out_last(game, standings))


def _with_those_out_last(
    game: AnyGame, standings: Callable[[Any], Sequence[float] | None]
) -> Callable[[Any], Sequence[float] | None]:
    if not (isinstance(game, Designed) and game.design.can_go_out):
        return standings

    def of_those_in(state: Any) -> Sequence[float] | None:
        found = standings(state)
        if not (found and (out := game.seats_out(state))):
            return found
        pairs = zip(game.sides, found, strict=True)
        return [-math.inf if out.issuperset(side) else each for side, each in pairs]

    return of_those_in


def yardstick_for(game: AnyGame, landmarks: Landmarks | None) -> Work[Yardstick]:
    """It tries each on a few games, which are the same whatever the report's seed."""
    score, amounts = by_score(game), landmarks.amounts if landmarks else {}
    if len(game.sides) == 1 or not amounts:
        return score
    looks = yield from _looks_at_won_games(game)

    def foresight(yardstick: Yardstick) -> float:
        right = 0
        for state, winner in looks:
            if (standings := yardstick.standings(state)) and len(ahead := leaders(standings)) == 1:
                right += len(game.sides) - 1 if ahead == (winner,) else -1
        return right / (len(game.sides) - 1) / max(1, len(looks))

    others = [_by_amount(game, *each, sign) for each in amounts.items() for sign in (1, -1)]
    best = max(others, key=foresight)
    return best if foresight(best) > max(0, foresight(score)) + _CLEARLY_BETTER else score


def _looks_at_won_games(game: AnyGame) -> Work[list[tuple[Any, int]]]:
    """States, each with the side that went on to win."""
    source, bots, spent = Random(0), [RANDOM.choose] * game.players, 0
    looks: list[tuple[Any, int]] = []
    for _ in range(_GAMES):
        state, states = game.start(), list[Any]()
        while not isinstance(end := game.prompt(state), Over) and len(states) < _LONGEST_GAME:
            states.append(state)
            state, _, _ = play_out(game, state, bots, source, 1)
            if (spent := spent + 1) % _STEPS_BETWEEN_PAUSES == 0:
                yield Progress(0)
        if states and isinstance(end, Over) and end.is_win:
            winner = game.side_of[end.winners[0]]
            looks += [(states[int(share * len(states))], winner) for share in _LOOKS]
        if spent > _STEPS:
            break
    return looks
