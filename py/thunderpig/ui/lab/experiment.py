"""What an experiment provides."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from thunderpig.analysis.margins import share_interval
from thunderpig.catalog import GAMES
from thunderpig.core.game import AnyGame, Setting
from thunderpig.core.words import counted
from thunderpig.core.work import Work, mapped
from thunderpig.ui.charts.chart import Chart, Numbers, Plot, Series
from thunderpig.ui.storage.store import Store

T = TypeVar("T")
Form: TypeAlias = Mapping[str, str]


class Pick(NamedTuple):
    """A field with a few choices. A field for a number is a `Setting`."""

    name: str
    label: str
    choices: Mapping[str, str]  # value: label. The first is the default

    def read(self, form: Form) -> str:
        value = form.get(self.name, "")
        return value if value in self.choices else next(iter(self.choices))


Field: TypeAlias = Pick | Setting


class Guess(NamedTuple):
    question: str
    options: Sequence[str]


class Finding(NamedTuple):
    charts: Sequence[Chart]
    answer: str = ""
    right: Sequence[int] = ()  # the guesses that were right; none if it is too close to say


class Experiment(ABC):
    question: str
    teaser: str

    def __init__(self, store: Store) -> None:
        self.store = store

    def fields(self, form: Form) -> Sequence[Field]:
        return ()

    @abstractmethod
    def guess(self, form: Form) -> Guess:
        """Raises BadSetup if the form has a mistake."""

    @abstractmethod
    def run(self, form: Form) -> Work[Finding]:
        """Each partial result is shown for a moment, so that the chart builds up."""

    def games(self) -> Mapping[str, type[AnyGame]]:
        if not self.store.names("game:"):
            return GAMES
        from thunderpig.ui.storage.games import Designs  # and with it the whole language

        return GAMES | Designs(self.store).playable()


def number(setting: Setting, form: Form) -> int:
    return setting.read(form.get(setting.name, str(setting.default)))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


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
    rows = [(name, count, count / games, *share_interval(count, games)) for name, count in outcomes]
    bars = Series(
        "",
        [row[2] for row in rows],
        margins=[share_interval(count, games) for _, count in outcomes],
    )
    numbers = Numbers(
        [across.capitalize(), "Games", "Share", "At least (95%)", "At most (95%)"], rows
    )
    labels = [name for name, _ in outcomes]
    return Plot(title, estimate_from(games), across, "share of games", labels, [bars], numbers)


def estimate_from(games: int) -> str:
    return f"Estimate from {counted(games, 'game')}"
