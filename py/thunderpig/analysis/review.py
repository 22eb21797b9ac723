"""A match, step by step: how the chances moved, and how much of that was luck and how much choice.

A throw's luck is how far it moved the chances. A choice's skill is how it compares with the
expert's, so the best skill is zero. With exact chances, each player's chance at the start, plus all
the luck and all the choices, is their result.
"""

from collections.abc import Sequence
from typing import NamedTuple

from thunderpig.analysis.judge import Chances, Judge, judge_of
from thunderpig.core.match import AnyMatch
from thunderpig.core.work import Progress, Work, part

_TRIES_IN_A_PASS, _PASSES = 10, 12
_NOTICEABLE = 5e-4
_NO_CHANCES = (
    "Chances, luck and skill are left out. "
    "They depend on what each player guessed about the others' secrets."
)
_NO_SPLIT = "Luck and skill are left out. Nobody can tell a clever guess from a lucky one."


class Swing(NamedTuple):
    number: int  # of the step, from 1
    seat: int
    change: Chances
    better: str | None = None  # for a choice: the expert's


class Split(NamedTuple):
    start: float
    luck: float
    own_choices: float
    others_choices: float
    result: float


class Review(NamedTuple):
    judge: Judge
    chances: Sequence[Chances]  # at the start, and after each step
    throws: Sequence[Swing]
    choices: Sequence[Swing]
    left_out: str = ""  # why `throws` and `choices` are empty, and perhaps `chances` too

    def split(self, seat: int) -> Split:
        """A teammate's choices count as one's own."""
        side = self.judge.game.sides[self.judge.game.side_of[seat]]
        return Split(
            self.chances[0][seat],
            sum(throw.change[seat] for throw in self.throws),
            sum(choice.change[seat] for choice in self.choices if choice.seat in side),
            sum(choice.change[seat] for choice in self.choices if choice.seat not in side),
            self.chances[-1][seat],
        )

    def luckiest_throw(self) -> Swing | None:
        lucky = (each for each in self.throws if each.change[each.seat] > _NOTICEABLE)
        return max(lucky, key=lambda each: each.change[each.seat], default=None)

    def costliest_choice(self) -> Swing | None:
        costly = (each for each in self.choices if each.change[each.seat] < -_NOTICEABLE)
        return min(costly, key=lambda each: each.change[each.seat], default=None)


def review(match: AnyMatch) -> Work[Review]:
    """A judge that samples goes over the match several times, and each pass is a partial result."""
    game, moves = match.game, list(match.moves)
    judge = yield from part(judge_of(game), 0, 0.2)
    if game.has_secrets and game.players > 1:
        return (yield from _among_secrets(judge, match))
    better: dict[int, str] = {}
    for number, move in enumerate(moves, 1):
        if isinstance(move.step, str):
            share = 0.2 + 0.2 * number / len(moves)
            if (best := (yield from part(judge.best(move.before), share, share))) != move.step:
                better[number] = best
            yield Progress(share)
    line = [game.start(), *(move.after for move in moves)]
    instead = {
        number: game.apply(moves[number - 1].before, best) for number, best in better.items()
    }
    known: dict[object, Chances] = dict.fromkeys((*line, *instead.values()), (0.0,) * game.players)

    passes = _PASSES if judge.is_sampled else 1
    for done in range(passes):
        tries = range(done * _TRIES_IN_A_PASS, (done + 1) * _TRIES_IN_A_PASS)
        for place, (state, so_far) in enumerate(known.items()):
            share = 0.4 + 0.6 * (done + place / len(known)) / passes
            found = yield from part(judge.chances(state, tries), share, share)
            known[state] = tuple(
                (old * done + new) / (done + 1) for old, new in zip(so_far, found, strict=True)
            )
            yield Progress(share)
        throws, choices = [], []
        for number, (seat, before, step, after) in enumerate(moves, 1):
            if not isinstance(step, str):
                throws.append(Swing(number, seat, _minus(known[after], known[before])))
            elif number in better:
                choices.append(
                    Swing(
                        number, seat, _minus(known[after], known[instead[number]]), better[number]
                    )
                )
        result = Review(judge, [known[state] for state in line], throws, choices)
        yield Progress(0.4 + 0.6 * (done + 1) / passes, result)
    return result


def _among_secrets(judge: Judge, match: AnyMatch) -> Work[Review]:
    if not judge.is_exact:
        return Review(judge, (), (), (), _NO_CHANCES)
    chances = []
    for state in (match.game.start(), *(move.after for move in match.moves)):
        chances.append((yield from judge.chances(state, range(_TRIES_IN_A_PASS))))
    return Review(judge, chances, (), (), _NO_SPLIT)


def _minus(these: Chances, those: Chances) -> Chances:
    return tuple(this - that for this, that in zip(these, those, strict=True))
