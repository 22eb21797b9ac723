"""Writing a critique. The group gives its own verdict, and only then sees the playtest."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.analysis.playtest.report import Report, playtest
from thunderpig.catalog import rules_of_text
from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import listed
from thunderpig.formats.critique import (
    LONGEST_NAME,
    LONGEST_REMARK,
    MOST_QUESTIONS,
    SCALES,
    Critique,
    Question,
)
from thunderpig.formats.writing import title_of_text
from thunderpig.games.sheet import is_sheet
from thunderpig.lang.board import Board
from thunderpig.lang.designed import Designed
from thunderpig.lang.text import split_lines
from thunderpig.ui.exchange.critique_form import critique_form, line_dialog, verdict
from thunderpig.ui.exchange.given_game import given_at
from thunderpig.ui.report.view import report_pane
from thunderpig.ui.sharing.package import critique_package
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.critiques import Exchange


class Critiquing(Room):
    title = "Critique · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        given, self._exchange = given_at(shell, path), Exchange(shell.store)
        if not given.is_played:
            shell.tell("Play it first. Then you can critique it.")
            raise Elsewhere(f"game/{given.version}")
        self._text, self._lines = given.text, split_lines(given.text.rstrip())
        self._done = self._exchange.critique("".join(path[2:3]))
        blank = Critique(given.version, title_of_text(given.text))
        self._draft = self._exchange.draft(given.version) or blank
        self._error = self._snag = ""
        self._report: Job[Report] | None = None
        self._board: Board | None = None
        if self._done:
            self.on_playtest(Action("playtest"))

    def view(self) -> Node:
        if not self._done:
            return critique_form(self._draft, self._lines, self._error)
        report = report_pane(self._report, self._snag, self._board, is_stale=False)
        return verdict(
            self._done, None if is_sheet(self._text) else report, is_guest=bool(self.shell.swapped)
        )

    def failed(self, error: Exception) -> None:
        self._report, self._snag = None, str(error)

    def on_draft(self, action: Action) -> None:
        fields = action.fields
        self._change(
            self._draft._replace(
                by=fields["by"][:LONGEST_NAME],
                ratings=tuple((name, int(fields[name])) for name in SCALES if name in fields),
                liked=fields["liked"][:LONGEST_REMARK],
                change=fields["change"][:LONGEST_REMARK],
                questions=tuple(
                    each._replace(asks=fields.get(f"line-{each.line}", each.asks)[:LONGEST_REMARK])
                    for each in self._draft.questions
                ),
            )
        )

    def _change(self, draft: Critique) -> None:
        self._draft, self._error = draft, ""
        self._exchange.keep_draft(draft)

    def on_ask(self, action: Action) -> None:
        line, questions = int(action.value), self._draft.questions
        if all(each.line != line for each in questions):
            if len(questions) == MOST_QUESTIONS:
                self.shell.warn(f"A critique can have {MOST_QUESTIONS} questions, and no more.")
                return
            question = Question(line, self._lines[line - 1].strip()[:LONGEST_REMARK], "")
            self._change(self._draft._replace(questions=tuple(sorted((*questions, question)))))
        self.shell.focus(f"#line-{line}")

    def on_finish(self, action: Action) -> None:
        self.on_draft(action)
        draft = self._draft
        if draft.unrated:
            self._error = (
                f"Rate {listed(SCALES[name].label.lower() for name in draft.unrated)} first."
            )
            self.shell.focus(f"[name={draft.unrated[0]}]")
            return
        asked = tuple(each for each in draft.questions if each.asks.strip())
        name = self._exchange.add(draft._replace(questions=asked))
        self._exchange.drop_draft(draft.game)
        self.shell.go(f"critique/{draft.game}/{name}", replace=True)

    def on_playtest(self, action: Action) -> None:
        try:
            game = rules_of_text(self._text)()
            if isinstance(game, Designed):
                self._board = game.design.board
                self._report = Job(self.shell, "playtest", playtest(game))
        except ThunderpigError as error:
            self.failed(error)

    def on_cancel(self, action: Action) -> None:
        if self._report:
            self._report.cancel()

    def on_go_to(self, action: Action) -> None:
        self.shell.dialog = lambda: line_dialog(self._lines, int(action.value))

    def on_share(self, action: Action) -> None:
        if self._done:
            self.offer(critique_package(self._done))
