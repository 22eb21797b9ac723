"""Are the dice fair? The real throws on this device."""

from collections.abc import Sequence

from thunderpig.analysis.dice import chance_of_being_this_uneven
from thunderpig.analysis.margins import share_interval
from thunderpig.core.words import counted
from thunderpig.core.work import Work, at_once
from thunderpig.ui.charts.chart import Numbers, Plot, Series
from thunderpig.ui.lab.experiment import Experiment, Finding, Guess
from thunderpig.ui.storage.face_counts import face_counts
from thunderpig.ui.widgets.chances import in_words

# The test needs five throws expected of each face.
_FEWEST = 30
_SURPRISING = 0.01
_FACES = range(1, 7)
_WOBBLE, _FISHY = "Only the wobble of chance", "Something fishy"


class Fairness(Experiment):
    question = "Are the dice fair?"
    teaser = "Every real throw on this device: yours, and the bots'."

    def guess(self) -> Guess:
        return Guess("What will the counts show?", (_WOBBLE, _FISHY))

    def run(self) -> Work[Finding]:
        counts = face_counts(self.store)
        odds = {
            who: chance_of_being_this_uneven(seen)
            for who, seen in counts.items()
            if sum(seen) >= _FEWEST
        }
        sentences = [_verdict(who, sum(seen), odds.get(who)) for who, seen in counts.items()]
        right = []
        if odds:
            is_rare = min(odds.values()) < _SURPRISING
            right.append(_FISHY if is_rare else _WOBBLE)
            sentences.append(
                "That is rare. Play on, and see if it lasts." if is_rare else "That is ordinary."
            )
        charts = [_plot(who, seen) for who, seen in counts.items() if sum(seen)]
        return at_once(Finding(charts, " ".join(sentences), right))


def _verdict(who: str, thrown: int, chance: float | None) -> str:
    dice = counted(thrown, "die", "dice")
    if chance is None:
        return f"{who.title()} have thrown {dice}: too few to tell."
    return (
        f"{who.title()} have thrown {dice}. "
        f"With fair dice, the chance of counts this uneven is {in_words(chance)}."
    )


def _plot(who: str, seen: Sequence[int]) -> Plot:
    total = sum(seen)
    margins = [share_interval(count, total) for count in seen]
    thrown = Series("thrown", [count / total for count in seen], margins=margins)
    rows = [(face, seen[face - 1], total / 6) for face in _FACES]
    return Plot(
        f"Thrown by {who}",
        f"Counted: {counted(total, 'die', 'dice')}",
        "face",
        "share of dice",
        list(map(str, _FACES)),
        [thrown, Series("a fair die: 1/6", [1 / 6] * 6, "steps")],
        Numbers(["Face", "Times", "What chance predicts"], rows),
    )
