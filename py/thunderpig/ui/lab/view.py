"""The Lab's list of questions, and one experiment's bench."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from thunderpig.ui.charts.drawing import figure
from thunderpig.ui.lab.experiment import Experiment, Field, Finding, Form, Guess, Pick
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.job import Job
from thunderpig.ui.widgets.buttons import art, button, icon, progress
from thunderpig.ui.widgets.fields import number_field, select_field


def questions(experiments: Mapping[str, type[Experiment]]) -> Node:
    return [
        top_bar("The Lab"),
        h.main(".lab.sheet", tabindex=-1)[
            h.header[h.h2["Pick a question. Guess. Then find out."]],
            h.div(".questions")[
                (
                    h.a(".door", href=f"#/lab/{name}")[
                        art(f"lab-{name}"), h.span[h.b[each.question], h.small[each.teaser]]
                    ]
                    for name, each in experiments.items()
                )
            ],
        ],
    ]


def bench(
    experiment: Experiment,
    form: Form,
    guess: Guess | str,
    guessed: int | None,
    job: Job[Finding] | None,
) -> Node:
    charts = job.result.charts if job and job.result else ()
    return [
        top_bar("The Lab"),
        h.main(".lab.bench", tabindex=-1)[
            h.header[
                h.h2[experiment.question],
                h.a(".button.quiet", href="#/lab")[icon("back"), "All questions"],
            ],
            h.div(".set-up")[
                h.form(".fields", data_change="adjust", data_submit="adjust", novalidate=True)[
                    (_field(field, form) for field in experiment.fields(form))
                ],
                h.section("#outcome.paper", tabindex=-1, aria_label="Your guess")[
                    _outcome(guess, guessed, job)
                ],
            ],
            h.div(".charts")[
                [h.div(".paper")[figure(chart, n)] for n, chart in enumerate(charts)]
                or h.div(".nothing")[art("lab"), h.p(".soft")["The chart will grow here."]]
            ],
        ],
    ]


def remark(guess: Guess, guessed: int | None, finding: Finding) -> str:
    if guessed is None or not finding.right:
        return "Here is the answer."
    if guessed in finding.right:
        return "You guessed right!"
    return f"A surprise! You guessed “{guess.options[guessed]}”."


def _field(field: Field, form: Form) -> Node:
    if isinstance(field, Pick):
        return select_field(field.name, field.label, field.choices, field.read(form))
    return number_field(field, form.get(field.name, str(field.default)))


def _outcome(guess: Guess | str, guessed: int | None, job: Job[Finding] | None) -> Node:
    if isinstance(guess, str):
        return h.p(".error", role="alert")[guess]
    if job is None:
        return [
            h.h3["Guess first"],
            h.p[guess.question],
            h.div(".guesses")[
                (button(each, "guess", str(n)) for n, each in enumerate(guess.options) if each)
            ],
            button("Just show me", "guess", look="link"),
        ]
    if job.is_running:
        return progress("Finding out…", job.share)
    again = button("Run it again", "guess", "" if guessed is None else str(guessed))
    if job.is_cancelled or job.result is None:
        return [h.p["Stopped. The chart shows how far it had got."], again]
    return [h.h3[remark(guess, guessed, job.result)], h.p("#answer")[job.result.answer], again]
