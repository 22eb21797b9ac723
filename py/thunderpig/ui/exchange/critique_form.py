"""The form on which a group writes its critique. It is saved at every change."""

from collections.abc import Sequence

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
)
from thunderpig.formats.games import GivenGame
from thunderpig.lang.text import split_lines
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.critiques import Critiques, UnfinishedCritiques
from thunderpig.ui.widgets.buttons import button, icon, link, remembered, sentence
from thunderpig.ui.widgets.fields import text_area, text_field


class CritiqueForm(Part):
    def __init__(self, shell: Shell, given: GivenGame) -> None:
        super().__init__(shell)
        self._unfinished = UnfinishedCritiques(shell.store)
        begun = self._unfinished.get(self._unfinished.key_for(given.version))
        self._critique = begun or Critique(given.version, given.writing.title)
        self._lines, self._error = split_lines(given.text.rstrip()), ""

    def view(self) -> Node:
        return _form(self._critique, self._lines, self._error)

    def _keep(self, critique: Critique) -> None:
        self._critique, self._error = critique, ""
        self._unfinished.save(self._unfinished.key_for(critique.game), critique)

    @action
    def change_critique(self, form: Form) -> None:
        questions = tuple(
            each._replace(asks=form.get(f"line-{each.line}", each.asks)[:LONGEST_REMARK])
            for each in self._critique.questions
        )
        changed = self._critique._replace(
            by=form["by"][:LONGEST_NAME],
            ratings=tuple((name, int(form[name])) for name in SCALES if name in form),
            liked=form["liked"][:LONGEST_REMARK],
            change=form["change"][:LONGEST_REMARK],
            questions=questions,
        )
        self._keep(changed)

    @action
    def ask(self, line: int) -> None:
        questions = self._critique.questions
        if all(each.line != line for each in questions):
            if len(questions) == MOST_QUESTIONS:
                self.shell.warn(f"A critique can have {MOST_QUESTIONS} questions, and no more.")
                return
            question = Question(line, self._lines[line - 1].strip()[:LONGEST_REMARK], "")
            self._keep(self._critique._replace(questions=tuple(sorted((*questions, question)))))
        self.shell.focus(f"#line-{line}")

    @action
    def finish(self, form: Form) -> None:
        self.change_critique(form)
        critique = self._critique
        if unrated := critique.unrated:
            self._error = f"Rate {listed(SCALES[name].label.lower() for name in unrated)} first."
            self.shell.focus(f"[name={unrated[0]}]")
            return
        asked = tuple(each for each in critique.questions if each.asks.strip())
        name = Critiques(self.shell.store).add(critique._replace(questions=asked))
        self._unfinished.remove(self._unfinished.key_for(critique.game))
        self.shell.go(f"critique/{critique.game}/{name}", replace=True)


def _form(critique: Critique, lines: Sequence[str], error: str) -> Node:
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
        [heading, link(f"game/{critique.game}", "Back to the game")],
        h.form("#critique", change.on_change | change.on_submit)[
            h.div(".halves")[answers, questions],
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
        ask[h.small[number], " ", h.span[line], icon("plus")], None if question is None else field
    ]
