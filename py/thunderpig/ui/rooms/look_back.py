"""Stepping through a finished match, with its review."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from thunderpig.ui.job import Job
from thunderpig.ui.page import Action
from thunderpig.ui.playing.scene import Scene
from thunderpig.ui.playing.sitting import Sitting
from thunderpig.ui.rooms.tapping import Tapping

if TYPE_CHECKING:
    from thunderpig.analysis.review import Review
    from thunderpig.ui.charts import Chart


class LookBack(Tapping):
    def _take(self, sitting: Sitting) -> None:
        super()._take(sitting)
        self.studio.stop_timer("review")
        self._review: Job[Review] | None = None
        self._shown = 0  # steps, while there is a review

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if self._review is None:
            return scene
        match = scene.match
        return replace(
            scene, match=match.until(self._shown), whole=match, review=self._review, counsel=None
        )

    def charts(self) -> "Sequence[Chart]":
        from thunderpig.ui.views.review import review_chart

        result = self._review.result if self._review else None
        return [review_chart(self.sitting.match, result)] if result else []

    def on_look_at(self, action: Action) -> None:
        from thunderpig.analysis.review import review

        match = self.sitting.match
        if not self.is_over:
            return
        if self._review is None:
            self._review = Job(self.studio, "review", review(match))
            self.studio.focus("#forward")
        self._shown = shown = max(0, min(int(action.value), len(match.moves)))
        self._refusal = ""
        self.studio.page.announce(match.narrate(match.moves[shown - 1]) if shown else "The start.")

    def on_cancel(self, action: Action) -> None:
        if self._review:
            self._review.cancel()
            self.studio.focus("#forward")

    def on_stop_looking(self, action: Action) -> None:
        self.begin(self.sitting)
