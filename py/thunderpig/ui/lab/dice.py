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
from thunderpig.ui.lab.experiment import Experiment, Field, Finding, Guess, Pick, now_and_then
from thunderpig.ui.widgets.chances import in_words

_DICE = Setting("dice", "Dice", 2, range(1, 31))
_SIDES = Setting("sides", "Sides", 6, range(2, 21))
_LOOK_AT = Pick(
    "measure", "Look at", {"sum": "the sum", "highest": "the highest", "ones": "at least one 1"}
)
_MEASURES = {"sum": SUM, "highest": HIGHEST, "ones": ANY_ONES}
_THROWS, _AT_A_TIME = 10_000, 10
_UNLIKELY, _MIDDLING, _LIKELY = "Under 1 in 3", "Between 1 in 3 and 2 in 3", "Over 2 in 3"
_ALL_THE_SAME = "All the same"


class Dice(Experiment):
    question = "What do these dice give?"
    teaser = "Throw them ten thousand times, and watch a shape appear."

    def fields(self) -> Sequence[Field]:
        return _DICE, _SIDES, _LOOK_AT

    def guess(self) -> Guess:
        exact, kind = self._exact(), self.value(_LOOK_AT)
        if kind == "ones":
            return Guess("How likely is at least one 1?", (_UNLIKELY, _MIDDLING, _LIKELY))
        low, high = min(exact), max(exact)
        values = sorted({low, (3 * low + high) // 4, (low + high) // 2, high})
        question = f"Which will come up most often as {_LOOK_AT.choices[kind]}?"
        return Guess(question, [*map(str, values), _ALL_THE_SAME])

    def run(self) -> Work[Finding]:
        dice, kind, exact = self.number(_DICE), self.value(_LOOK_AT), self._exact()
        verdict = _chance_of_a_one(exact[1]) if kind == "ones" else _likeliest(exact)
        return now_and_then(
            _throwing(dice, self.number(_SIDES), kind),
            lambda counts: Finding([_plot(dice, kind, exact, counts)], *verdict),
        )

    def _exact(self) -> dict[int, Fraction]:
        dice, sides = self.number(_DICE), self.number(_SIDES)
        ways = _MEASURES[self.value(_LOOK_AT)].ways(dice, sides)
        return {value: Fraction(count, sides**dice) for value, count in ways.items()}


def _throwing(dice: int, sides: int, kind: str) -> Work[Counter[int]]:
    measure, faces, source, counts = _MEASURES[kind], range(1, sides + 1), Random(), Counter[int]()
    for done in range(0, _THROWS, _AT_A_TIME):
        counts.update(measure.of(source.choices(faces, k=dice)) for _ in range(_AT_A_TIME))
        yield Progress(done / _THROWS, counts)
    return counts


def _plot(dice: int, kind: str, exact: dict[int, Fraction], counts: Counter[int]) -> Plot:
    labels = ["no 1s", "at least one 1"] if kind == "ones" else list(map(str, exact))
    throws, times = counts.total(), [counts[value] for value in exact]
    shares, chances = [each / throws for each in times], list(map(float, exact.values()))
    rows = zip(labels, times, shares, chances, exact.values(), strict=True)
    return Plot(
        f"{counted(dice, 'die', 'dice')}: {_LOOK_AT.choices[kind]}",
        f"{throws:,} throws, beside the exact chances",
        "what came up",
        "share of throws",
        labels,
        [Series("thrown", shares), Series("exact chance", chances, "steps")],
        Numbers(["Result", "Times", "Share", "Exact chance", "As a fraction"], list(rows)),
    )


def _chance_of_a_one(chance: Fraction) -> tuple[str, list[str]]:
    right = _UNLIKELY if 3 * chance < 1 else _LIKELY if 3 * chance > 2 else _MIDDLING
    return f"The chance of at least one 1 is {_told(chance)}.", [right]


def _likeliest(exact: dict[int, Fraction]) -> tuple[str, list[str]]:
    best = max(exact.values())
    values = [str(value) for value in exact if exact[value] == best]
    if len(values) == len(exact):
        return f"They are all the same: each has a chance of {_told(best)}.", [_ALL_THE_SAME]
    return f"Likeliest: {listed(values, 'or')}, with a chance of {_told(best)}.", values


def _told(chance: Fraction) -> str:
    if chance.denominator <= 20:
        return f"exactly {chance}"
    roughly = in_words(float(chance))
    return f"{roughly} (exactly {chance})" if chance.denominator < 10**7 else roughly
