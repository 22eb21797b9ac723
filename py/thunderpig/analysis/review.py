"""A match, step by step: how the chances moved, and how much of that was luck and how much choice.

A throw's luck is how far it moved the chances. A choice's skill is how it compares with the
expert's, so the best skill is zero. Each player's chance at the start, plus all the luck and all the
choices, is their result.
"""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from thunderpig.analysis.judge import Chances, Judge, judge_of
from thunderpig.core.limits import PLAYERS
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

    def luckiest_throw(self, seats: Container[int] = range(PLAYERS)) -> Swing | None:
        lucky = (
            each for each in self.throws if each.seat in seats and self._gain(each) > _NOTICEABLE
        )
        return max(lucky, key=self._gain, default=None)

    def costliest_choice(self, seats: Container[int] = range(PLAYERS)) -> Swing | None:
        costly = (
            each for each in self.choices if each.seat in seats and self._gain(each) < -_NOTICEABLE
        )
        return min(costly, key=self._gain, default=None)

    def _gain(self, swing: Swing) -> float:
        return self.judge.sign * swing.change[swing.seat]


def review(match: AnyMatch) -> Work[Review]:
    """A judge that samples goes over the match several times, and each pass is a partial result."""
    game, moves = match.game, list(match.moves)
    judge = yield from part(judge_of(game), 0, 0.2)
    if game.has_secrets and game.players > 1:
        return (yield from _among_secrets(judge, match))
    line = [game.start(), *(move.after for move in moves)]
    yield from part(judge.expect(line), 0.2, 0.3)
    slips: dict[int, _Slip] = {}
    for number, move in enumerate(moves, 1):
        if isinstance(move.step, str):
            share = 0.3 + 0.1 * number / len(moves)
            if slip := (yield from part(_slip(judge, move.before, move.step), share, share)):
                slips[number] = slip
            yield Progress(share)
    instead = (slip.instead for slip in slips.values() if slip.cost is None)
    known: dict[object, Chances] = dict.fromkeys((*line, *instead), (0.0,) * game.players)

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
        result = _added_up(judge, match, known, slips)
        yield Progress(0.4 + 0.6 * (done + 1) / passes, result)
    return result


class _Slip(NamedTuple):
    better: str
    instead: object  # the state that it would have led to
    cost: Chances | None  # if the judge has weighed the two side by side


def _slip(judge: Judge, state: object, chosen: str) -> Work[_Slip | None]:
    """None if that choice was the expert's."""
    if not judge.weighs_quickly:
        best, cost = (yield from judge.best(state)), None
    else:
        best, after, _ = yield from judge.weigh(state)
        cost = _minus(after[best], after[chosen]) if chosen in after else None
    return None if best == chosen else _Slip(best, judge.game.apply(state, best), cost)


def _added_up(
    judge: Judge, match: AnyMatch, known: Mapping[object, Chances], slips: Mapping[int, _Slip]
) -> Review:
    """It works back from the end. Before a choice, the chances are those after it plus what it cost.

    So every change is a throw's or a slip's, and however rough the estimates, they add up.
    """
    chances, throws, choices = [known[match.state]], [], []
    for number, (seat, before, step, after) in reversed(list(enumerate(match.moves, 1))):
        earlier = later = chances[-1]
        if not isinstance(step, str):
            earlier = known[before]
            throws.append(Swing(number, seat, _minus(later, earlier)))
        elif slip := slips.get(number):
            cost = slip.cost or _minus(known[slip.instead], known[after])
            if judge.sign * cost[seat] > 0:
                earlier = _plus(later, cost, is_a_chance=not judge.seeks_score)
                choices.append(Swing(number, seat, _minus(later, earlier), slip.better))
        chances.append(earlier)
    return Review(judge, chances[::-1], throws[::-1], choices[::-1])


def _plus(these: Chances, changes: Chances, *, is_a_chance: bool) -> Chances:
    """With as much of `changes` as keeps every chance between 0 and 1."""
    pairs = list(zip(these, changes, strict=True))
    room = [(1 - this if change > 0 else this) / abs(change) for this, change in pairs if change]
    share = max(0, min(1, *room)) if is_a_chance else 1
    return tuple(this + share * change for this, change in pairs)


def _among_secrets(judge: Judge, match: AnyMatch) -> Work[Review]:
    if not judge.is_exact:
        return Review(judge, (), (), (), _NO_CHANCES)
    chances = []
    for state in (match.game.start(), *(move.after for move in match.moves)):
        chances.append((yield from judge.chances(state, range(_TRIES_IN_A_PASS))))
    return Review(judge, chances, (), (), _NO_SPLIT)


def _minus(these: Chances, those: Chances) -> Chances:
    return tuple(this - that for this, that in zip(these, those, strict=True))
