"""Keeps the chances, the coach and the warnings up with the match. It does nothing until asked."""

from typing import TYPE_CHECKING, Any, NamedTuple

from thunderpig.core.game import AnyGame
from thunderpig.core.work import Work, part
from thunderpig.ui.chances import in_hundred
from thunderpig.ui.job import Job
from thunderpig.ui.playing.sitting import Sitting
from thunderpig.ui.studio import Studio

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice
    from thunderpig.analysis.judge import Judge
    from thunderpig.ui.tables.tabletop import Tabletop

HELPS = {"chances": "Chances", "coach": "Coach", "warn": "Warn me"}
# A mistake is bad if it costs this much of the chance to win. An estimate must be surer.
_BAD_IF_EXACT, _BAD_IF_ESTIMATED = 0.03, 0.08


class Counsel(NamedTuple):
    advice: "Advice | None" = None  # perhaps for the position before this one
    notes: object = None  # from the tabletop's `study`
    progress: float | None = None  # of the work in hand


class Advisor:
    def __init__(self, studio: Studio, tabletop: "Tabletop[Any]") -> None:
        self._studio, self._tabletop = studio, tabletop
        self._stop()

    def _stop(self) -> None:
        self._studio.stop_timer("judge")
        self._studio.stop_timer("advice")
        self._game: AnyGame | None = None
        self._judging: Job[Judge] | None = None
        self._advising: Job[Counsel] | None = None
        self._question: tuple[object, ...] = ()
        self._warned: str | None = None
        self._latest = Counsel()

    @property
    def counsel(self) -> Counsel | None:
        job = self._advising or self._judging
        return (
            self._latest._replace(progress=job.share if job.is_running else None) if job else None
        )

    def follow(self, sitting: Sitting) -> None:
        """Work for a position or a match that has gone is dropped."""
        match, is_on = sitting.match, self._studio.preferences.is_on
        if not any(map(is_on, HELPS)):
            self._stop()
            return
        if self._judging is None or match.game != self._game:
            from thunderpig.analysis.judge import judge_of

            self._stop()
            self._game, self._judging = match.game, Job(self._studio, "judge", judge_of(match.game))
        is_coached = (is_on("coach") or is_on("warn")) and not sitting.bot_to_play
        judge, question = self._judging.result, (match.state, is_coached)
        if judge and question != self._question:
            self._question, self._warned = question, None
            work = self._think(judge, match.state, is_coached)
            self._advising = Job(self._studio, "advice", work, then=self._keep)

    def warning(self, option: str | None) -> str | None:
        """Given once: the same choice again goes through."""
        advice = self._latest.advice
        is_ready = self._advising is not None and self._advising.is_done
        if not (advice and option and is_ready and self._studio.preferences.is_on("warn")):
            return None
        least = _BAD_IF_EXACT if advice.judge.is_exact else _BAD_IF_ESTIMATED
        if advice.judge.seeks_score or advice.cost_of(option) < least or option == self._warned:
            return None
        self._warned, left = option, dict(advice.after)[option]
        return (
            f"Careful: that drops your chance from {in_hundred(left + advice.cost_of(option))} "
            f"to {in_hundred(left)}. Press again to do it anyway."
        )

    def _think(self, judge: "Judge", state: object, is_coached: bool) -> Work[Counsel]:
        from thunderpig.analysis.advice import advise

        advice = yield from advise(judge, state, weigh_options=is_coached)
        notes = (
            (yield from part(self._tabletop.study(judge.game, state), 1, 1)) if is_coached else None
        )
        return Counsel(advice, notes)

    def _keep(self, counsel: Counsel) -> None:
        self._latest = counsel
