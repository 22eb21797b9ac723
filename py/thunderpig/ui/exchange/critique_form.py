"""The form on which a group writes its critique. It is saved at every change."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.words import listed
from thunderpig.formats.critique import (
    LONGEST_NAME,
    LONGEST_REMARK,
    MOST_QUESTIONS,
    SCALES,
    STARS,
    Critique,
    Question,
    both_remarks,
)
from thunderpig.lang.text import split_lines
from thunderpig.ui.exchange.open_critique import OpenCritique
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button, icon, link, remembered, sentence
from thunderpig.ui.widgets.fields import text_area, text_field


class CritiqueForm(Part):
    def __init__(self, opened: OpenCritique) -> None:
        super().__init__(opened.shell)
        self._open, self._lines, self._error = opened, split_lines(opened.text.rstrip()), ""

    def view(self) -> Node:
        opened = self._open
        # A new id replaces the fields, since one that has the focus would keep its old words.
        name = f"answers-{opened.said.id}-{opened.changes_elsewhere}"
        return _form(opened.said, self._lines, self._error, opened.way_back, name)

    @action
    def change_critique(self, form: Form) -> None:
        """Only what was changed here is written, so what another tab has just written stays."""
        shown = _fields(self._open.said)
        typed = {name: form[name] for name in form if form[name] != shown.get(name)}
        self._open.catch_up()
        stored = _fields(self._open.said)
        for name in typed.keys() & {"liked", "change"}:
            if stored[name] != shown[name]:
                typed[name] = both_remarks(typed[name], stored[name])
        self._open.write(_with_fields(self._open.said, typed))
        self._error = ""

    @action
    def ask(self, line: int) -> None:
        self._open.catch_up()
        said = self._open.said
        if all(each.line != line for each in said.questions):
            if len(said.questions) == MOST_QUESTIONS:
                self.shell.warn(f"A critique can have {MOST_QUESTIONS} questions, and no more.")
                return
            question = Question(line, self._lines[line - 1].strip()[:LONGEST_REMARK], "")
            self._open.write(said._replace(questions=tuple(sorted((*said.questions, question)))))
        self.shell.focus(f"#line-{line}")

    @action
    def finish(self, form: Form) -> None:
        self.change_critique(form)
        if unrated := self._open.said.unrated:
            self._error = f"Rate {listed(SCALES[name].label.lower() for name in unrated)} first."
            self.shell.focus(f"[name={unrated[0]}]")
        else:
            self._open.finish()


def _fields(said: Critique) -> dict[str, str]:
    """As the form has them."""
    ratings = {name: str(stars) for name, stars in said.ratings}
    questions = {f"line-{each.line}": each.asks for each in said.questions}
    return {"by": said.by, "liked": said.liked, "change": said.change} | ratings | questions


def _with_fields(said: Critique, typed: Mapping[str, str]) -> Critique:
    fields = {name: words[:LONGEST_REMARK] for name, words in (_fields(said) | dict(typed)).items()}
    return said._replace(
        by=fields["by"][:LONGEST_NAME],
        ratings=tuple((name, int(fields[name])) for name in SCALES if name in fields),
        liked=fields["liked"],
        change=fields["change"],
        questions=tuple(each._replace(asks=fields[f"line-{each.line}"]) for each in said.questions),
    )


def _form(critique: Critique, lines: Sequence[str], error: str, way_back: str, name: str) -> Node:
    asked, rated = {each.line: each.asks for each in critique.questions}, dict(critique.ratings)
    answers = h.div(".paper.padded")[
        (_scale(name, rated.get(name)) for name in SCALES),
        text_area("liked", "What did you like?", critique.liked, LONGEST_REMARK),
        text_area("change", "What would you change?", critique.change, LONGEST_REMARK),
        text_field("by", "Your group's name", critique.by, LONGEST_NAME),
    ]
    rules = (_line(n, line, asked.get(n)) for n, line in enumerate(lines, 1) if line.strip())
    questions = h.div(".paper.padded")[
        h.h2["Was a rule unclear? Press its line to ask."], h.ol("#lines")[rules]
    ]
    heading = h.h1[sentence("Critique {title}", title=h.bdi[critique.title])]
    change = CritiqueForm.change_critique
    finish = button("Give our verdict", CritiqueForm.finish.with_form(), look="primary big")
    return headed_page(
        [heading, link(way_back, "Back to the game")],
        h.form("#critique", change.on_change | change.on_submit)[
            h.div(".halves", id=name)[answers, questions if any(lines) else None],
            h.footer[h.p(".error", role="alert")[error], finish],
        ],
        look="classroom broad",
    )


@remembered
def _scale(name: str, chosen: int | None) -> Node:
    label, asks, low, high = SCALES[name]
    ends, radio = {STARS[0]: f": {low}", STARS[-1]: f": {high}"}, {"type": "radio", "name": name}
    choices = (
        h.label[h.input(radio, value=n, checked=n == chosen), n, h.span(".unseen")[ends.get(n)]]
        for n in STARS
    )
    return h.fieldset(".scale")[
        h.legend[h.b[label], f" {asks}"],
        h.div[choices],
        h.p(aria_hidden="true")[h.small[low], h.small[high]],
    ]


@remembered
def _line(number: int, line: str, question: str | None) -> Node:
    field = h.input(
        id=f"line-{number}",
        name=f"line-{number}",
        type="text",
        value=question,
        maxlength=LONGEST_REMARK,
        placeholder="Your question",
        aria_label=f"Your question about line {number}",
    )
    ask = h.button(CritiqueForm.ask(number).attributes)
    return h.li[
        ask[h.small[number], " ", h.span(translate="no")[line], icon("plus")],
        None if question is None else field,
    ]
