"""A playtest and its report. The room that has it says which game to test, and when."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from thunderpig.analysis.playtest.comparison import Headline
from thunderpig.analysis.playtest.report import WITH_SECRETS, Report, playtest
from thunderpig.core.game import AnyGame
from thunderpig.lang.designed import Designed
from thunderpig.ui.report.view import GoTo, report_view
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import Press, button, progress, with_code


class Playtest(Part):
    def __init__(self, shell: Shell, *, again: Press, go_to: GoTo) -> None:
        """`again` is the room's action that calls `start`."""
        super().__init__(shell)
        self._again, self._go_to, self._snag = again, go_to, ""
        self.job: Job[Report] | None = None
        self.game: Designed | None = None  # that the report is about

    def start(
        self,
        game: Designed,
        previous: AnyGame | None = None,
        then: Callable[[Report], None] | None = None,
    ) -> None:
        work = playtest(game, previous=self._row_of(previous) or previous)
        self.cancel_playtest()
        self.game, self.job = game, None
        self.job = Job(self.shell, "playtest", work, then=then)

    def _row_of(self, game: AnyGame | None) -> Headline | None:
        """If the report on show is about that game, it need not be measured again."""
        report = self.job.result if self.job and game == self.game else None
        return report.beside[0] if report and report.beside else None

    def is_about(self, game: Designed) -> bool:
        return bool(self.job) and not self._changed_in(game)

    def _changed_in(self, game: Designed) -> str:
        if not self.game or self.game.definition != game.definition:
            return "The rules have changed since this report."
        if self.game.players != game.players:
            return "The number of players has changed since this report."
        return ""

    def view(self, now: Designed | None = None) -> Node:
        """`now` is the game as it stands, if that can change."""
        job, game, again = self.job, self.game, button("Playtest", self._again, look="primary")
        if not (job and game):
            stuck = f"The bots got stuck in one of their games, so mend this first. {self._snag}"
            words = stuck if self._snag else "Let the bots play your game thousands of times."
            return h.div(".working")[h.p[with_code(words)], again]
        state: Node = None
        if change := self._changed_in(now) if now else "":
            state = h.div(".working")[h.p[change], again]
        elif job.is_running:
            state = progress("The bots are playing…", job.share, Playtest.cancel_playtest())
        elif job.is_cancelled:
            state = h.div(".working")[h.p["Stopped early."], again]
        return h.div("#report", class_={"stale": bool(change)})[
            state,
            h.p("#secrets-note.soft")[WITH_SECRETS] if game.has_secrets else None,
            job.result and report_view(job.result, game, self._go_to),
        ]

    def failed(self, error: Exception) -> None:
        self.job, self._snag = None, str(error)

    @action
    def cancel_playtest(self) -> None:
        self._snag = ""
        if self.job:
            self.job.cancel()
