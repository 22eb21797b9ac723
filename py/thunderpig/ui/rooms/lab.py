"""The Lab: pick a question, guess, and watch the answer build up."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.core.errors import BadSetup
from thunderpig.ui.charts import Chart
from thunderpig.ui.job import Job
from thunderpig.ui.lab import dice, duel, fairness, paradise, pig, seats
from thunderpig.ui.lab.experiment import Experiment, Finding, Form, Guess
from thunderpig.ui.page import Action
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.studio import Studio
from thunderpig.ui.views.lab import bench, questions, remark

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

    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        super().__init__(studio, path)
        kind = EXPERIMENTS.get(path[1]) if len(path) > 1 else None
        self._experiment = kind(studio.store) if kind else None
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
        self.studio.stop_timer("experiment")
        self._form, self._guessed, self._job = {**self._form, **action.fields}, None, None

    def on_guess(self, action: Action) -> None:
        guess = self._guess()
        if self._experiment is None or isinstance(guess, str):
            return

        def tell(finding: Finding) -> None:
            self.studio.page.announce(f"{remark(guess, self._guessed, finding)} {finding.answer}")

        self._guessed = int(action.value) if action.value else None
        work, linger = self._experiment.run(self._form), self.studio.preferences.paced(_LINGER)
        self._job = Job(self.studio, "experiment", work, then=tell, linger=linger)
        self.studio.focus("#outcome")

    def on_cancel(self, action: Action) -> None:
        if self._job:
            self._job.cancel()
            self.studio.focus("#outcome")
