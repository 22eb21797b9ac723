"""Make it fair, shorter or longer: looks for small edits to the rules, and makes one at a tap."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from thunderpig.lang.designed import Designed
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.workshop.editor import Change, RulesEditor
from thunderpig.ui.workshop.table import WorkshopTable

if TYPE_CHECKING:
    from thunderpig.analysis.tuning.search import Tuning, Wish

WISHES: "tuple[Wish, ...]" = ("fair", "shorter", "longer")


class Tuner(Part):
    def __init__(
        self, editor: RulesEditor, table: WorkshopTable, when_taken: Callable[[], object]
    ) -> None:
        super().__init__(editor.shell)
        self._editor, self._table, self._when_taken = editor, table, when_taken
        self.wish: Wish = "fair"
        self.game: Designed = table.game  # the one that the job is about
        self.job: Job[Tuning] | None = None
        self._made = ""  # the text, as the last offer that was taken left it

    @property
    def is_current(self) -> bool:
        """Offers are kept while the rules differ, so that Undo brings them back."""
        is_the_text = self.game.design.text == self._editor.own.text
        return is_the_text and self.game.players == self._table.game.players

    @property
    def has_a_mistake(self) -> bool:
        return self._editor.own.text != self._editor.own.playable

    @property
    def change(self) -> Change | None:
        """An offer that was taken, for as long as it can be undone."""
        change = self._editor.last_change
        return change if change and change.after == self._made else None

    def settle(self) -> None:
        if self.job and self.job.is_running and not self.is_current:
            self._stop()

    def failed(self, error: Exception) -> None:
        if self.job and self.job.is_running:
            self._stop()

    def _stop(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    @action
    def make_it(self, place: int) -> None:
        from thunderpig.analysis.tuning.search import tune  # the Workshop opens sooner without it
        from thunderpig.analysis.tuning.telling import verdict_on

        self._editor.storage_changed()
        if self.has_a_mistake:
            self.shell.tell("The rules have a mistake. Mend that first.")
            return
        self._stop()
        self.wish, self.game, self._made = WISHES[place], self._table.game, ""
        self.job = Job(
            self.shell,
            "tuning",
            tune(self.game, self.wish),
            then=lambda tuning: self.shell.page.announce(verdict_on(tuning, self.wish)),
        )

    @action
    def cancel_tuning(self) -> None:
        self._stop()
        self.shell.focus(f"#make-it-{self.wish}")

    @action
    def take_offer(self, place: int) -> None:
        self._editor.storage_changed()
        if self.job and self.job.result and self.is_current:
            for offer in self.job.result.offers[place : place + 1]:
                self._made = offer.text
                self._editor.change(offer.text, f"{offer.label}.", keep_the_old=True)
                self._when_taken()
