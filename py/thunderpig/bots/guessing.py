"""How the expert plays when it cannot see everything and cannot solve the game.

It never looks at the real state. It imagines states that its seat could not tell from that one.
"""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import TypeGuard

from thunderpig.bots.bot import RANDOM
from thunderpig.bots.playout import play_out
from thunderpig.bots.turn import outlook
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.game import AnyGame, Choice
from thunderpig.core.work import Progress, Work
from thunderpig.solve.mixing import best_mixes

_MOST_OPTIONS, _MOST_GUESSES, _LOOKS = 12, 8, 40


def tried(game: AnyGame, state: object, seat: int, seed: float, steps: int) -> tuple[float, int]:
    """How things look for `seat` after playing on at random, and the steps that took."""
    end, taken, _ = play_out(game, state, [RANDOM.choose] * game.players, Random(seed), steps)
    return outlook(game, end, seat), taken


def mixed_pick(game: AnyGame, state: object, source: Random, budget: int, steps: int) -> Work[str]:
    """For a secret pick. It plays the mix that does best against whatever the others have picked."""
    choice = game.prompt(state)
    assert isinstance(choice, Choice)
    options = source.sample(choice.options, min(len(choice.options), _MOST_OPTIONS))
    guesses = dict.fromkeys(_guess(game, state, choice, options, source) for _ in range(_LOOKS))
    columns = [each for each in guesses if each][:_MOST_GUESSES]
    if not columns:
        return options[0]
    payoffs, spent = [[0.0] * len(columns) for _ in options], 0
    while spent < budget:
        seed = source.random()
        for row, totals in enumerate(payoffs):
            for column, outcomes in enumerate(columns):
                worth, taken = 0.0, 0
                with suppress(ThunderpigError):
                    worth, taken = tried(game, outcomes[row], choice.seat, seed, steps)
                totals[column] += worth
                spent += taken + 10
            yield Progress(min(1, spent / budget))
    return source.choices(options, best_mixes(payoffs).rows)[0]


def _guess(
    game: AnyGame, state: object, choice: Choice, options: Sequence[str], source: Random
) -> tuple[object, ...]:
    """Where each option would lead, for one guess at everyone else's picks."""
    imagined, seed, outcomes = game.imagine(state, choice.seat, source), source.random(), []
    try:
        for option in options:
            after, picker, waiting = game.apply(imagined, option), Random(seed), {choice.seat}
            while _is_secret_choice(then := game.prompt(after)) and then.seat not in waiting:
                waiting.add(then.seat)
                after = game.apply(after, picker.choice(then.options))
            outcomes.append(after)
    except ThunderpigError:  # a guess can be one that real play would never reach
        return ()
    return tuple(outcomes)


def _is_secret_choice(prompt: object) -> TypeGuard[Choice]:
    return isinstance(prompt, Choice) and prompt.is_secret
