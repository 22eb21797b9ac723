"""What a coach knows about one position."""

from typing import Any, NamedTuple

from thunderpig.analysis.judge import Chances, Judge
from thunderpig.core.game import Choice
from thunderpig.core.work import Work, part

TRIES = range(400)
_MOST_OPTIONS_WEIGHED = 12


class Advice(NamedTuple):
    judge: Judge
    state: Any
    chances: Chances
    best: str | None = None  # the expert's option, if someone is choosing
    after: tuple[tuple[str, float], ...] = ()  # options, each with the chooser's chance after it

    def cost_of(self, option: str) -> float:
        """How much less the chooser's chance is after `option` than after the best one."""
        after = dict(self.after)
        return max(0.0, after[self.best] - after[option]) if self.best and option in after else 0.0


def advise(judge: Judge, state: Any, *, weigh_options: bool) -> Work[Advice]:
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
