"""Keeps the chances, the coach and the warnings up with the match. It does nothing until asked."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from thunderpig.core.game import AnyGame
from thunderpig.core.work import Work, part
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.scene import Counsel
from thunderpig.ui.shell.job import Job
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.chances import in_hundred

if TYPE_CHECKING:
    from thunderpig.analysis.judge import Judge

HELPS = {"chances": "Chances", "coach": "Coach", "warn": "Warn me"}
# A mistake is bad if it costs this much of the chance to win. An estimate must be surer.
_BAD_IF_EXACT, _BAD_IF_ESTIMATED = 0.03, 0.08


class Advisor:
    def __init__(self, shell: Shell, study: Callable[[AnyGame, Any], Work[object]]) -> None:
        """`study` works out whatever else this game's coach needs."""
        self._shell, self._study = shell, study
        self._stop()

    def _stop(self) -> None:
        self._shell.stop_timer("judge")
        self._shell.stop_timer("advice")
        self._game: AnyGame | None = None
        self._judging: Job[Judge] | None = None
        self._advising: Job[Counsel] | None = None
        self._question: tuple[object, ...] = ()
        self._warned: str | None = None
        self._latest = Counsel()

    @property
    def counsel(self) -> Counsel | None:
        job = self._advising or self._judging
        progress = job.share if job and job.is_running else None
        return self._latest._replace(progress=progress) if job else None

    def follow(self, live: LiveMatch) -> None:
        """Work for a position or a match that has gone is dropped."""
        match, is_on = live.match, self._shell.preferences.is_on
        if not (match.game.is_refereed and any(map(is_on, HELPS))):
            self._stop()
            return
        if self._judging is None or match.game != self._game:
            from thunderpig.analysis.judge import judge_of

            self._stop()
            self._game, self._judging = match.game, Job(self._shell, "judge", judge_of(match.game))
        is_coached = (is_on("coach") or is_on("warn")) and not live.bot_to_play
        judge, question = self._judging.result, (match.state, is_coached)
        if judge and question != self._question:
            self._question, self._warned = question, None
            work = self._think(judge, match.state, is_coached)
            self._advising = Job(self._shell, "advice", work, then=self._keep)

    def switch_off(self) -> None:
        for name in HELPS:
            self._shell.preferences[name] = "off"

    def warning(self, option: str | None) -> str | None:
        """Given once: the same choice again goes through."""
        advice = self._latest.advice
        is_ready = self._advising is not None and self._advising.is_done
        if not (advice and option and is_ready and self._shell.preferences.is_on("warn")):
            return None
        least = _BAD_IF_EXACT if advice.judge.is_exact else _BAD_IF_ESTIMATED
        if advice.judge.seeks_score or advice.cost_of(option) < least or option == self._warned:
            return None
        self._warned, left = option, dict(advice.after)[option]
        was, now = in_hundred(left + advice.cost_of(option)), in_hundred(left)
        return f"Careful: that drops your chance from {was} to {now}. Press again to do it anyway."

    def _think(self, judge: "Judge", state: object, is_coached: bool) -> Work[Counsel]:
        from thunderpig.analysis.advice import advise

        advice = yield from advise(judge, state, weigh_options=is_coached)
        notes = (yield from part(self._study(judge.game, state), 1, 1)) if is_coached else None
        return Counsel(advice, notes)

    def _keep(self, counsel: Counsel) -> None:
        self._latest = counsel
