"""The Lab: pick a question, guess, and watch the answer build up."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.core.errors import BadSetup
from thunderpig.ui.charts.chart import Chart
from thunderpig.ui.lab import dice, duel, fairness, paradise, pig, seats
from thunderpig.ui.lab.experiment import Experiment, Finding, Form, Guess
from thunderpig.ui.lab.view import bench, questions, remark
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell

EXPERIMENTS: dict[str, type[Experiment]] = {
    "dice": dice.Dice,
    "hold": pig.Holding,
    "map": pig.BestPlay,
    "bots": duel.Duel,
    "seats": seats.Seats,
    "paradise": paradise.Landings,
    "fair": fairness.Fairness,
}
_LINGER = 0.15


class Lab(Room):
    title = "The Lab · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        kind = EXPERIMENTS.get(path[1]) if len(path) > 1 else None
        self._experiment = kind(shell.store) if kind else None
        self._form: Form = {}
        self._guessed: int | None = None
        self._job: Job[Finding] | None = None

    def view(self) -> Node:
        if self._experiment is None:
            return questions(EXPERIMENTS)
        return bench(self._experiment, self._form, self._guess(), self._guessed, self._job)

    def charts(self) -> Sequence[Chart]:
        return self._job.result.charts if self._job and self._job.result else ()

    def _guess(self) -> Guess | str:
        """The question, or what is wrong with the form."""
        assert self._experiment is not None
        try:
            return self._experiment.guess(self._form)
        except BadSetup as error:
            return str(error)

    def on_adjust(self, action: Action) -> None:
        self.shell.stop_timer("experiment")
        self._form, self._guessed, self._job = {**self._form, **action.fields}, None, None

    def on_guess(self, action: Action) -> None:
        guess = self._guess()
        if self._experiment is None or isinstance(guess, str):
            return

        def tell(finding: Finding) -> None:
            self.shell.page.announce(f"{remark(guess, self._guessed, finding)} {finding.answer}")

        self._guessed = int(action.value) if action.value else None
        work, linger = self._experiment.run(self._form), self.shell.preferences.paced(_LINGER)
        self._job = Job(self.shell, "experiment", work, then=tell, linger=linger)
        self.shell.focus("#outcome")

    def on_cancel(self, action: Action) -> None:
        if self._job:
            self._job.cancel()
            self.shell.focus("#outcome")
