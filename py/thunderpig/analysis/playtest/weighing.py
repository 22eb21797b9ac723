"""What the options of one position are worth, and the plainest way to find out."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random
from statistics import fmean
from typing import Any, Literal, NamedTuple, TypeAlias

from thunderpig.analysis.playtest.watching import most_steps, step_cost
from thunderpig.analysis.simulation import play_game
from thunderpig.bots.bot import RANDOM
from thunderpig.core.game import AnyGame, Choice, Over
from thunderpig.core.work import Progress, Work, part

MOST_LISTED = 12  # options, in a table
_STEPS, _STEPS_BETWEEN_PAUSES, _MOST_TRIES = 100_000, 300, 2000
_EQUAL = 1e-9
# Where an option's worth comes from: the solution, what the expert has learnt, or random play.
Weighs: TypeAlias = Literal["exactly", "well", "at random"]


class Weighing(NamedTuple):
    """Either may be empty, if it is not known."""

    worth: Mapping[str, float]  # the chooser's chance to win after each option, or their mean score
    picks: Mapping[str, float]  # how often the expert takes each


def with_best(worth: Mapping[str, float], best: str, within: float = _EQUAL) -> Weighing:
    """Options that are as good as the best share the picks."""
    equals = [option for option, each in worth.items() if abs(each - worth[best]) < within]
    return Weighing(worth, dict.fromkeys(equals, 1 / len(equals)))


def choice_in(game: AnyGame, state: Any) -> Choice:
    choice = game.prompt(state)
    assert isinstance(choice, Choice)
    return choice


def has_steady_options(choice: Choice) -> bool:
    """Whether its labels mean the same in every position, as a square or a player does not."""
    return choice.kind in ("label", "number", "card") and len(choice.options) <= MOST_LISTED


def played_on(
    game: AnyGame, states: Sequence[Any], source: Random, *, is_score: bool
) -> Work[list[Mapping[str, float]]]:
    """Each option's worth when all play on at random, with the same dice after every option."""
    bots, spent, paused_at = [RANDOM] * game.players, 0, 0
    results: list[dict[str, list[float]]] = [{} for _ in states]
    wanted = [n for n, state in enumerate(states) if has_steady_options(choice_in(game, state))]
    for _, place in zip(range(_MOST_TRIES), cycle(wanted)):
        if (done := spent * step_cost(game) / _STEPS) >= 1:
            break
        choice, seed = choice_in(game, states[place]), source.random()
        for option in choice.options:
            after = game.apply(states[place], option)
            playing = play_game(game, after, bots, Random(seed), most_steps(game))
            end, steps, _ = yield from part(playing, done, done)
            result = game.scores(end) if is_score else _shares(game, end)
            results[place].setdefault(option, []).append(result[choice.seat])
            if (spent := spent + steps + 10) - paused_at >= _STEPS_BETWEEN_PAUSES:
                paused_at = spent
                yield Progress(done)
    return [{option: fmean(each) for option, each in tried.items()} for tried in results]


def _shares(game: AnyGame, end: Any) -> tuple[float, ...]:
    result = game.prompt(end)
    return result.shares(game.players) if isinstance(result, Over) else (0,) * game.players
