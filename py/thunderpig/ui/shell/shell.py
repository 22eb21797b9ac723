"""What all rooms share: the page, storage, preferences, the notice, the dialog and timers."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node

from thunderpig.ui.shell.page import Page, Sound
from thunderpig.ui.storage.matches import Matches
from thunderpig.ui.storage.preferences import Preferences
from thunderpig.ui.storage.store import Store

_SWAPPED = "swapped"


class Notice(NamedTuple):
    text: str
    is_problem: bool = False
    offer: Node = None  # a button or a link to go with it


class LessonStep(NamedTuple):
    name: str
    ends_at: float | None


class Swap(NamedTuple):
    """Another group has this device."""

    game: str  # the id of the one that they play
    critique: str  # the id of theirs
    room: str  # that it came from


class Elsewhere(Exception):
    """A room that cannot open raises this, with the address to open in its place."""


class Shell:
    def __init__(self, page: Page, run: Callable[[Callable[[], object]], None]) -> None:
        """`run` does a piece of work safely, and then redraws the page unless it returns False."""
        self.page = page
        self.store = Store(page.storage)
        self.matches = Matches(self.store)
        self.preferences = Preferences(self.store)
        self.edition = page.edition()
        self.notice: Notice | None = None
        self.dialog: Callable[[], Node] | None = None
        self.next_focus: tuple[str, str | None] | None = None
        self.next_address: str | None = None
        self.lesson: LessonStep | None = None  # once this tab has shown the lesson
        self.has_changed_storage = False  # behind the open room's back, which is then told
        self._run = run
        self._timers: dict[str, Callable[[], None]] = {}

    def tell(self, text: str, offer: Node = None) -> None:
        self._show(Notice(text, False, offer))

    def warn(self, text: str, offer: Node = None) -> None:
        self._show(Notice(text, True, offer))

    def _show(self, notice: Notice) -> None:
        self.notice = notice
        self.page.announce(notice.text)

    def focus(self, selector: str, *, within: str | None = None) -> None:
        """As `Page.focus`, once the page has been redrawn."""
        self.next_focus = (selector, within)

    def go(self, address: str, *, replace: bool = False) -> None:
        """Opens another room once this action is over. A notice from this action comes along."""
        (self.page.replace_address if replace else self.page.push_address)(address)
        self.next_address = address

    @property
    def swap(self) -> Swap | None:
        words = (self.store.read(_SWAPPED) or "").split()
        return Swap(words[0], "".join(words[1:-1]), words[-1]) if words else None

    def swap_seats(self, swap: Swap) -> None:
        self.store.write(_SWAPPED, " ".join(swap))
        self.go(f"game/{swap.game}")

    def swap_back(self) -> None:
        self.store.remove(_SWAPPED)

    def resume_lesson(self) -> None:
        """After a reload, if its timer is still running."""
        if self.store.names("class:"):  # only then is the lesson's code worth loading
            from thunderpig.ui.storage.classes import Classes

            _, the_class = Classes(self.store).open_class()
            if the_class.ends_at and the_class.ends_at > self.page.now():
                self.lesson = LessonStep(the_class.step, the_class.ends_at)

    def follow_lesson(self, step: LessonStep | None) -> None:
        """Its timer rings in whichever room is open."""
        self.lesson = step
        self.stop_timer("lesson")
        if step and step.ends_at and step.ends_at > self.page.now():
            self.start_timer("lesson", step.ends_at - self.page.now(), self._time_is_up)

    def _time_is_up(self) -> None:
        self.page.announce("Time is up.")
        self.sound("win")

    def sound(self, sound: Sound) -> None:
        if self.preferences.is_on("sound"):
            self.page.play(sound)

    def start_timer(self, name: str, seconds: float, work: Callable[[], object]) -> None:
        """Replaces any timer of that name."""

        def ring() -> None:
            del self._timers[name]
            self._run(work)

        self.stop_timer(name)
        self._timers[name] = self.page.after(seconds, ring)

    def is_timing(self, name: str) -> bool:
        return name in self._timers

    def stop_timer(self, name: str) -> None:
        if cancel := self._timers.pop(name, None):
            cancel()

    def stop_timers(self) -> None:
        for name in list(self._timers):
            self.stop_timer(name)
