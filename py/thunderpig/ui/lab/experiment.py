"""What an experiment provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from thunderpig.analysis.margins import share_interval
from thunderpig.core.game import Setting
from thunderpig.core.words import counted
from thunderpig.core.work import Work, mapped
from thunderpig.ui.charts.chart import Chart, Numbers, Plot, Series
from thunderpig.ui.storage.store import Store

T = TypeVar("T")


class Pick(NamedTuple):
    """A field with a few choices. A field for a number is a `Setting`."""

    name: str
    label: str
    choices: Mapping[str, str]  # value: label. The first is the default


Field: TypeAlias = Pick | Setting


class Guess(NamedTuple):
    question: str
    options: Sequence[str]


class Finding(NamedTuple):
    charts: Sequence[Chart]
    answer: str = ""
    right: Sequence[str] = ()  # the guesses that were right; none if it is too close to say


class Experiment(ABC):
    question: str
    teaser: str

    def __init__(self, store: Store) -> None:
        self.store = store
        self.form: dict[str, str] = {}

    def fields(self) -> Sequence[Field]:
        return ()

    def storage_changed(self) -> None:  # noqa: B027  most show nothing that is stored
        """Another tab has written."""

    @abstractmethod
    def guess(self) -> Guess:
        """Raises BadSetup if the form has a mistake."""

    @abstractmethod
    def run(self) -> Work[Finding]:
        """Each partial result is shown for a moment, so that the chart builds up."""

    def value(self, field: Field) -> str:
        if isinstance(field, Setting):
            return self.form.get(field.name, str(field.default))
        picked = self.form.get(field.name, "")
        return picked if picked in field.choices else next(iter(field.choices))

    def number(self, setting: Setting) -> int:
        return setting.read(self.value(setting))


def as_choices(values: Iterable[object]) -> dict[str, str]:
    return {str(each): str(each) for each in values}


def now_and_then(work: Work[T], show: Callable[[T], Finding]) -> Work[Finding]:
    """Shows partial results at ever longer gaps, since early ones change the picture most."""
    seen, due = 0, 1.0

    def is_due() -> bool:
        nonlocal seen, due
        seen += 1
        if seen < due:
            return False
        due = seen * 1.4
        return True

    return mapped(work, show, is_due)


def estimated_shares(
    title: str, across: str, outcomes: Sequence[tuple[str, int]], games: int
) -> Plot:
    """How many games had each outcome, as bars with their margins."""
    labels, counts = zip(*outcomes, strict=True)
    shares, margins = [n / games for n in counts], [share_interval(n, games) for n in counts]
    headings = [across.capitalize(), "Games", "Share", "At least (95%)", "At most (95%)"]
    rows = [(*each, shares[n], *margins[n]) for n, each in enumerate(outcomes)]
    bars, numbers = Series("", shares, margins=margins), Numbers(headings, rows)
    return Plot(title, estimate_from(games), across, "share of games", labels, [bars], numbers)


def estimate_from(games: int) -> str:
    return f"Estimate from {counted(games, 'game')}"
