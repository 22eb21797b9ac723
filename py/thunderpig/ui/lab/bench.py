"""One experiment's bench: its form, the student's guess, and the charts as they build up."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadSetup
from thunderpig.ui.charts.chart import Chart
from thunderpig.ui.charts.drawing import figure
from thunderpig.ui.charts.numbers import ChartNumbers
from thunderpig.ui.lab.experiment import Experiment, Field, Finding, Guess, Pick
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import art, button, icon, progress
from thunderpig.ui.widgets.fields import number_field, select_field

_LINGER = 0.15


class Bench(Part):
    def __init__(self, shell: Shell, experiment: Experiment) -> None:
        super().__init__(shell)
        self._experiment, self._guessed = experiment, ""
        self._job: Job[Finding] | None = None
        self.parts = [ChartNumbers(shell, self._charts)]

    def view(self) -> Node:
        try:
            outcome = _outcome(self._experiment.guess(), self._guessed, self._job)
        except BadSetup as error:
            outcome = h.p(".error", role="alert")[str(error)]
        fields = [_field(each, self._experiment.value(each)) for each in self._experiment.fields()]
        return _bench(self._experiment.question, fields, outcome, self._charts())

    def storage_changed(self) -> None:
        self._experiment.storage_changed()

    def _charts(self) -> Sequence[Chart]:
        return self._job.result.charts if self._job and self._job.result else ()

    @action
    def adjust(self, form: Form) -> None:
        self.shell.stop_timer("experiment")
        self._experiment.form.update(form)
        self._guessed, self._job = "", None

    @action
    def guess(self, option: str) -> None:
        """Runs the experiment. `option` is empty if the student would rather not guess."""
        try:
            self._experiment.guess()
        except BadSetup:  # the page already says what is wrong with the form
            return

        def tell(finding: Finding) -> None:
            self.shell.page.announce(f"{_remark(option, finding)} {finding.answer}")

        self._guessed, linger = option, self.shell.preferences.paced(_LINGER)
        self._job = Job(self.shell, "experiment", self._experiment.run(), then=tell, linger=linger)
        self.shell.focus("#outcome")

    @action
    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self.shell.focus("#outcome")


def _bench(question: str, fields: Node, outcome: Node, charts: Sequence[Chart]) -> Node:
    back = h.a(".button.quiet", href="#/lab")[icon("back"), "All questions"]
    form = h.form(".fields", Bench.adjust.on_change | Bench.adjust.on_submit, novalidate=True)
    return h.main(".lab.bench", tabindex=-1)[
        h.header[h.h2[question], back],
        h.div(".set-up")[
            form[fields], h.section("#outcome.paper", tabindex=-1, aria_label="Your guess")[outcome]
        ],
        h.div(".charts")[
            [h.div(".paper")[figure(chart, n)] for n, chart in enumerate(charts)]
            or h.div(".nothing")[art("lab"), h.p(".soft")["The chart will grow here."]]
        ],
    ]


def _field(field: Field, value: str) -> Node:
    if isinstance(field, Pick):
        return select_field(field.name, field.label, field.choices, value)
    return number_field(field, value)


def _outcome(guess: Guess, guessed: str, job: Job[Finding] | None) -> Node:
    if job is None:
        return [
            h.h3["Guess first"],
            h.p[guess.question],
            h.div(".guesses")[(button(each, Bench.guess(each)) for each in guess.options)],
            button("Just show me", Bench.guess(""), look="link"),
        ]
    if job.is_running:
        return progress("Finding out…", job.share, Bench.cancel())
    again = button("Run it again", Bench.guess(guessed))
    if job.is_cancelled or job.result is None:
        return [h.p["Stopped. The chart shows how far it had got."], again]
    return [h.h3[_remark(guessed, job.result)], h.p("#answer")[job.result.answer], again]


def _remark(guessed: str, finding: Finding) -> str:
    if not (guessed and finding.right):
        return "Here is the answer."
    if guessed in finding.right:
        return "You guessed right!"
    return f"A surprise! You guessed “{guessed}”."
