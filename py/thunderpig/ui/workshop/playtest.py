"""The playtest of the game that is open."""

from contextlib import suppress

from htpy import Node

from thunderpig.analysis.playtest.report import Report, playtest
from thunderpig.catalog import compile_rules
from thunderpig.core.errors import ThunderpigError
from thunderpig.lang.board import Board
from thunderpig.ui.report.view import GoTo, report_pane
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.workshop.editor import RulesEditor
from thunderpig.ui.workshop.table import WorkshopTable


class Playtest(Part):
    def __init__(self, editor: RulesEditor, table: WorkshopTable) -> None:
        super().__init__(editor.shell)
        self._editor, self._table = editor, table
        self._job: Job[Report] | None = None
        self._board: Board | None = None
        self._tested = self._snag = ""
        editor.when_rewritten.append(self.cancel_playtest)

    @property
    def is_due(self) -> bool:
        return self._job is None or self._tested != self._editor.own.playable

    def view(self, go_to: GoTo) -> Node:
        return report_pane(
            self._job,
            self._snag,
            self._board,
            playtest=Playtest.playtest(),
            cancel=Playtest.cancel_playtest(),
            go_to=go_to,
            is_stale=self.is_due,
        )

    def failed(self, error: Exception) -> None:
        self._job, self._snag = None, str(error)

    @action
    def playtest(self) -> None:
        own, game, previous = self._editor.own, self._table.game, None
        with suppress(ThunderpigError):
            rules = compile_rules(own.before(own.playable) or "")
            previous = rules(game.players if game.players in rules.player_counts else None)
        self._tested, self._board = own.playable, game.design.board
        own.keep(self._tested)
        self._editor.save()
        work, say = playtest(game, previous=previous), self.shell.page.announce
        self._job = Job(self.shell, "playtest", work, then=lambda _: say("The report is ready."))

    @action
    def cancel_playtest(self) -> None:
        self._snag = ""
        if self._job:
            self._job.cancel()
