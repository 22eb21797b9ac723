"""What a coach knows about one position."""

from typing import Any, NamedTuple

from thunderpig.analysis.judge import TRIES, Chances, Judge
from thunderpig.core.game import Choice
from thunderpig.core.work import Work, part

_LEFT_OUT = "The chances are left out. They depend on secrets, and on who guesses them."


class Advice(NamedTuple):
    judge: Judge
    state: Any
    chances: Chances
    best: str | None = None  # the expert's option, if someone is choosing
    after: tuple[tuple[str, float], ...] = ()  # options, each with the chooser's chance after it
    mix: tuple[tuple[str, float], ...] = ()  # for a secret pick: how often best play takes each
    left_out: str = ""  # why `chances` and `after` are empty, if they are
    is_close: bool = False  # the figures are too rough to say that `best` is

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
    """At a choice, the star, the options' figures and everyone's chances come from one verdict."""
    choice = judge.game.prompt(state)
    if not (weigh_options and isinstance(choice, Choice)):
        return Advice(judge, state, (yield from judge.chances(state, TRIES)))
    best, after, is_close = yield from judge.weigh(state)
    figures = tuple((option, chances[choice.seat]) for option, chances in after.items())
    return Advice(judge, state, after[best], best, figures, is_close=is_close)
