"""How the expert tries out its options when it cannot solve the game.

Where there are secrets it never tries the real state. It imagines states that its seat could
not tell from that one.
"""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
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


def tried(game: AnyGame, guess: object, option: str, seed: float, steps: int) -> tuple[float, int]:
    """How things look for the chooser after `option` and some play at random, and the steps taken."""
    choice = game.prompt(guess)
    assert isinstance(choice, Choice)
    with _forgiving(game):
        return _played_on(game, game.apply(guess, option), choice.seat, seed, steps)
    return 0.0, 0


def _played_on(
    game: AnyGame, start: object, seat: int, seed: float, steps: int
) -> tuple[float, int]:
    with _forgiving(game):
        end, taken, _ = play_out(game, start, [RANDOM.choose] * game.players, Random(seed), steps)
        return outlook(game, end, seat), taken
    return 0.0, 0


def _forgiving(game: AnyGame) -> suppress | nullcontext[None]:
    """A guess can be one that real play would never reach, and so meet a mistake that is not there."""
    return suppress(ThunderpigError) if game.has_secrets else nullcontext()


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
                worth, taken = _played_on(game, outcomes[row], choice.seat, seed, steps)
                totals[column] += worth
                spent += taken + 10
            yield Progress(min(1, spent / budget))
    return source.choices(options, best_mixes(payoffs).rows)[0]


def _guess(
    game: AnyGame, state: object, choice: Choice, options: Sequence[str], source: Random
) -> tuple[object, ...]:
    """Where each option would lead, for one guess at everyone else's picks."""
    imagined, seed, outcomes = game.imagine(state, choice.seat, source), source.random(), []
    with _forgiving(game):
        for option in options:
            after, picker, waiting = game.apply(imagined, option), Random(seed), {choice.seat}
            while _is_secret_choice(then := game.prompt(after)) and then.seat not in waiting:
                waiting.add(then.seat)
                after = game.apply(after, picker.choice(then.options))
            outcomes.append(after)
        return tuple(outcomes)
    return ()


def _is_secret_choice(prompt: object) -> TypeGuard[Choice]:
    return isinstance(prompt, Choice) and prompt.is_secret
