"""Tidy my rules: turns a page of sentences into a game, and shows both before anything changes."""

import re
from collections.abc import Callable

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.lang.text import split_lines
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import button, remembered, with_code

_TITLE = "Tidy my rules"
_LONG_ENOUGH_TO_DRAW = 0.03
_NEEDS_A_LOOK = re.compile(r"\(not understood\)|# a guess at:")  # as tidying marks them
_NOTHING_TO_DO = "The app understands every line already, so there is nothing to tidy."
_CANNOT = (
    "The app could not make a game from this yet. It needs at most a page or two, with a sentence "
    "that says what happens in a turn, such as `Roll a die and add it to your score.`"
)


class Tidying(Part):
    def __init__(
        self,
        shell: Shell,
        text: Callable[[], str],
        accept: Callable[[str], None],
        *,
        is_a_copy: bool = False,
    ) -> None:
        """With `is_a_copy`, `accept` makes a new game, and leaves the text alone."""
        super().__init__(shell)
        self._text, self._accept, self._is_a_copy = text, accept, is_a_copy
        self._before: str | None = None  # once it has been tidied
        self._after: str | None = None

    def settle(self) -> None:
        is_due = self.shell.dialog == self._dialog and self._before != self._text()
        if is_due and not self.shell.is_timing("tidying"):
            self.shell.start_timer("tidying", _LONG_ENOUGH_TO_DRAW, self._work)

    def _work(self) -> None:
        from thunderpig.lang.remarks import tidied

        text = self._text()
        self._before, self._after = text, tidied(text)
        self.shell.focus("#accept-tidying", within="dialog")

    def _dialog(self) -> Node:
        before, after = self._text(), self._after
        if before != self._before:
            return dialog(_TITLE, h.p(role="status")["Reading your rules…"])
        if after is None or after == before:
            words = _CANNOT if after is None else _NOTHING_TO_DO
            back = h.footer[button("Back to my rules", Frame.close())]
            return dialog(_TITLE, [h.p(role="status")[with_code(words)], back])
        return _comparison(before, after, self._is_a_copy)

    @action
    def tidy(self) -> None:
        self.shell.dialog = self._dialog

    @action
    def accept_tidying(self) -> None:
        if self._after and self._before == self._text():
            self._accept(self._after)


@remembered
def _comparison(before: str, after: str, is_a_copy: bool) -> Node:
    unsure = sum(bool(_NEEDS_A_LOOK.search(row)) for row in split_lines(after))
    verdict = "Read it through, to check that it says what you meant."
    if unsure:
        verdict = (
            f"The app was not sure of {counted(unsure, 'line')}, marked with dots. "
            "The game leaves a note out, so you may want to say it another way."
        )
    yes, no = ("Make it a game", "Not now") if is_a_copy else ("Use the tidy rules", "Keep mine")
    body = [
        h.p(role="status")[verdict, " Your rule sheet stays as it is." if is_a_copy else None],
        h.div("#tidy")[_page("Before", before), _page("After", after)],
        h.footer[
            button(no, Frame.close()),
            button(yes, Tidying.accept_tidying(), look="primary", id="accept-tidying"),
        ],
    ]
    return dialog(_TITLE, body, "tidying")


def _page(name: str, text: str) -> Node:
    rows = h.ol(translate="no")[map(_row, split_lines(text.rstrip()))]
    return h.section(id=name.lower())[h.h3[name], rows]


def _row(row: str) -> Node:
    words = row.strip()
    indent = len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())
    return h.li(class_={"note": words.startswith("note:")}, style=f"--indent:{min(indent, 20)}")[
        h.mark[words] if _NEEDS_A_LOOK.search(words) else words
    ]
