"""Stepping through a finished match, with its review. review_panel.py draws it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import htpy as h
from htpy import Node

from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.parts import Part

if TYPE_CHECKING:
    from thunderpig.analysis.review import Review


class Reviewer(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table, self._steps_shown = table, 0
        self._job: Job[Review] | None = None
        table.when_changed.append(self._stop)

    def _stop(self) -> None:
        self.shell.stop_timer("review")
        self._job = None

    def added_to(self, scene: Scene[Any]) -> Scene[Any]:
        if self._job is None:
            return scene
        shown = scene.match.until(self._steps_shown)
        return replace(scene, match=shown, whole=scene.match, review=self._job, counsel=None)

    @action
    def look_at(self, steps: int) -> None:
        from thunderpig.analysis.review import review

        match = self._table.match
        if not self._table.is_over:
            return
        if self._job is None:
            self._job = Job(self.shell, "review", review(match))
            self.shell.focus("#forward")
        self._steps_shown = shown = max(0, min(steps, len(match.moves)))
        self._table.refuse("")
        self.shell.page.announce(match.narrate(match.moves[shown - 1]) if shown else "The start.")

    @action
    def cancel_review(self) -> None:
        if self._job:
            self._job.cancel()
            self.shell.focus("#forward")

    @action
    def stop_looking(self) -> None:
        self._table.begin(self._table.live)


def step_slider(label: str, shown: int, length: int, look: str = "") -> Node:
    attributes = Reviewer.look_at.on_change | {"class": look or None, "aria-label": label}
    return h.input(attributes, type="range", min=0, max=length, value=shown)
