"""Long work in the page. It runs in short slices, so that clicks are always answered."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from thunderpig.core.work import Work
from thunderpig.ui.shell.shell import Shell

T = TypeVar("T")
# Seconds. The first slice is part of a click; quick work is done within it, and never flickers.
_FIRST_SLICE, _SLICE, _BETWEEN_REDRAWS = 0.006, 0.025, 0.25
_REST = 0.004  # between looks for a worker's answer


class Job(Generic[T]):
    """It runs on the timer called `name`, so it ends when that is stopped, replaced or its room left."""

    _is_resting = False

    @classmethod
    def rest(cls) -> None:
        """Ends the slice that is running, since its work is waiting for a worker."""
        Job._is_resting = True

    def __init__(
        self,
        shell: Shell,
        name: str,
        work: Work[T],
        *,
        then: Callable[[T], None] | None = None,
        linger: float = 0,
    ) -> None:
        """With `linger`, each partial result stays on the page for that many seconds."""
        self._shell, self._name, self._work = shell, name, work
        self._then, self._linger = then, linger
        self._drawn_at = time.monotonic()
        self.share = 0.0
        self.result: T | None = None  # partial until `is_done`
        self.is_done = self.is_cancelled = False
        shell.stop_timer(name)
        self._slice(_FIRST_SLICE)

    @property
    def is_running(self) -> bool:
        return not (self.is_done or self.is_cancelled)

    def cancel(self) -> None:
        if self.is_running:
            self.is_cancelled = True
            self._shell.stop_timer(self._name)
            self._work.close()

    def _slice(self, seconds: float = _SLICE) -> bool:
        """True if the page should be redrawn."""
        deadline, wait = time.monotonic() + seconds, 0.0
        Job._is_resting = False
        try:
            while True:
                share, so_far = next(self._work)
                self.share = max(self.share, share)
                if so_far is not None:
                    self.result, wait = cast("T", so_far), self._linger
                if wait or Job._is_resting or time.monotonic() >= deadline:
                    break
        except StopIteration as done:
            self.result, self.is_done = done.value, True
            if self._then:
                self._then(done.value)
            return True
        self._shell.start_timer(self._name, wait or _REST * Job._is_resting, self._slice)
        if not wait and deadline - self._drawn_at < _BETWEEN_REDRAWS:
            return False
        self._drawn_at = deadline
        return True
