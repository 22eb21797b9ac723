"""What do these dice give?"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from thunderpig.analysis.dice import ANY_ONES, HIGHEST, SUM
from thunderpig.core.game import Setting
from thunderpig.core.words import counted, listed
from thunderpig.core.work import Progress, Work
from thunderpig.ui.charts.chart import Numbers, Plot, Series
from thunderpig.ui.lab.experiment import (
    Experiment,
    Field,
    Finding,
    Form,
    Guess,
    Pick,
    now_and_then,
    number,
)
from thunderpig.ui.widgets.chances import in_words

_DICE = Setting("dice", "Dice", 2, range(1, 31))
_SIDES = Setting("sides", "Sides", 6, range(2, 21))
_LOOK_AT = Pick(
    "measure", "Look at", {"sum": "the sum", "highest": "the highest", "ones": "at least one 1"}
)
_MEASURES = {"sum": SUM, "highest": HIGHEST, "ones": ANY_ONES}
_THROWS, _AT_A_TIME = 10_000, 10
_BANDS = ("Under 1 in 3", "Between 1 in 3 and 2 in 3", "Over 2 in 3")


class Dice(Experiment):
    question = "What do these dice give?"
    teaser = "Throw them ten thousand times, and watch a shape appear."

    def fields(self, form: Form) -> Sequence[Field]:
        return _DICE, _SIDES, _LOOK_AT

    def guess(self, form: Form) -> Guess:
        exact = _exact(form)
        if _LOOK_AT.read(form) == "ones":
            return Guess("How likely is at least one 1?", _BANDS)
        question = f"Which will come up most often as {_LOOK_AT.choices[_LOOK_AT.read(form)]}?"
        return Guess(question, [*map(str, _candidates(exact)), "All the same"])

    def run(self, form: Form) -> Work[Finding]:
        exact = _exact(form)
        return now_and_then(_throwing(form), lambda counts: _finding(form, exact, counts))


def _exact(form: Form) -> dict[int, Fraction]:
    dice, sides = number(_DICE, form), number(_SIDES, form)
    ways = _MEASURES[_LOOK_AT.read(form)].ways(dice, sides)
    return {value: Fraction(count, sides**dice) for value, count in ways.items()}


def _candidates(exact: dict[int, Fraction]) -> list[int]:
    low, high = min(exact), max(exact)
    return sorted({low, (3 * low + high) // 4, (low + high) // 2, high})


def _throwing(form: Form) -> Work[Counter[int]]:
    dice, faces = number(_DICE, form), range(1, number(_SIDES, form) + 1)
    measure, source, counts = _MEASURES[_LOOK_AT.read(form)], Random(), Counter[int]()
    for done in range(0, _THROWS, _AT_A_TIME):
        counts.update(measure.of(source.choices(faces, k=dice)) for _ in range(_AT_A_TIME))
        yield Progress(done / _THROWS, counts)
    return counts


def _finding(form: Form, exact: dict[int, Fraction], counts: Counter[int]) -> Finding:
    kind, throws = _LOOK_AT.read(form), counts.total()
    labels = ["no 1s", "at least one 1"] if kind == "ones" else list(map(str, exact))
    shares, chances = [counts[value] / throws for value in exact], list(map(float, exact.values()))
    rows = zip(
        labels, [counts[value] for value in exact], shares, chances, exact.values(), strict=True
    )
    plot = Plot(
        f"{counted(number(_DICE, form), 'die', 'dice')}: {_LOOK_AT.choices[kind]}",
        f"{throws:,} throws, beside the exact chances",
        "what came up",
        "share of throws",
        labels,
        [Series("thrown", shares), Series("exact chance", chances, "steps")],
        Numbers(["Result", "Times", "Share", "Exact chance", "As a fraction"], list(rows)),
    )
    if kind == "ones":
        band = (exact[1] >= Fraction(1, 3)) + (exact[1] > Fraction(2, 3))
        return Finding([plot], f"The chance of at least one 1 is {_told(exact[1])}.", [band])
    best, candidates = max(exact.values()), _candidates(exact)
    likeliest = [value for value in exact if exact[value] == best]
    if len(likeliest) == len(exact):
        return Finding(
            [plot], f"They are all the same: each has a chance of {_told(best)}.", [len(candidates)]
        )
    right = [place for place, value in enumerate(candidates) if value in likeliest]
    return Finding(
        [plot], f"Likeliest: {listed(likeliest, 'or')}, with a chance of {_told(best)}.", right
    )


def _told(chance: Fraction) -> str:
    if chance.denominator <= 20:
        return f"exactly {chance}"
    exactly = f" (exactly {chance})" if chance.denominator < 10**7 else ""
    return in_words(float(chance)) + exactly
