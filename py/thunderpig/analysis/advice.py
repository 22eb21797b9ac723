"""What a coach knows about one position."""

from typing import Any, NamedTuple

from thunderpig.analysis.judge import Chances, Judge
from thunderpig.core.game import Choice
from thunderpig.core.work import Work, part

TRIES = range(400)
_MOST_OPTIONS_WEIGHED = 12
_LEFT_OUT = "The chances are left out. They depend on secrets, and on who guesses them."


class Advice(NamedTuple):
    judge: Judge
    state: Any
    chances: Chances
    best: str | None = None  # the expert's option, if someone is choosing
    after: tuple[tuple[str, float], ...] = ()  # options, each with the chooser's chance after it
    mix: tuple[tuple[str, float], ...] = ()  # for a secret pick: how often best play takes each
    left_out: str = ""  # why `chances` and `after` are empty, if they are

    def cost_of(self, option: str) -> float:
        """How much less the chooser's chance is after `option` than after the best one."""
        after = dict(self.after)
        return max(0.0, after[self.best] - after[option]) if self.best and option in after else 0.0


def advise(judge: Judge, state: Any, *, weigh_options: bool) -> Work[Advice]:
    game = judge.game
    if game.has_secrets and game.players > 1:
        return (yield from _among_secrets(judge, state, weigh_options=weigh_options))
    return (yield from _in_the_open(judge, state, weigh_options=weigh_options))


def _among_secrets(judge: Judge, state: Any, *, weigh_options: bool) -> Work[Advice]:
    """Only `best` and `mix` may rest on a secret, and only on the chooser's own."""
    choice, known = judge.game.prompt(state), judge.with_no_secrets(state)
    is_choosing = weigh_options and isinstance(choice, Choice)
    if known is None or judge.solution is None:
        best = (yield from part(judge.best(state), 0, 1)) if is_choosing else None
        return Advice(judge, state, (), best, left_out=_LEFT_OUT)
    if known == state and not (isinstance(choice, Choice) and choice.is_secret):
        return (yield from _in_the_open(judge, state, weigh_options=weigh_options))
    mix = tuple(judge.solution.mix(state).items()) if is_choosing else ()
    return Advice(judge, state, (yield from judge.chances(known, TRIES)), mix=mix)


def _in_the_open(judge: Judge, state: Any, *, weigh_options: bool) -> Work[Advice]:
    game = judge.game
    chances, choice = (yield from part(judge.chances(state, TRIES), 0, 0.3)), game.prompt(state)
    if not (weigh_options and isinstance(choice, Choice)):
        return Advice(judge, state, chances)
    best = yield from part(judge.best(state), 0.3, 0.3)
    options = choice.options if len(choice.options) <= _MOST_OPTIONS_WEIGHED else (best,)
    after = []
    for done, option in enumerate(options):
        share = 0.3 + 0.7 * done / len(options)
        then = yield from part(judge.chances(game.apply(state, option), TRIES), share, share)
        after.append((option, then[choice.seat]))
    return Advice(judge, state, chances, best, tuple(after))
