"""The loop: something happens, the open room answers, and the page is redrawn."""

from collections.abc import Callable, Sequence

from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.ui.page import Action, Page, Upload
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.routes import open_room
from thunderpig.ui.stored.shelf import CLASS
from thunderpig.ui.studio import Elsewhere, LessonStep, Studio
from thunderpig.ui.views.frame import (
    READY_OFFLINE,
    frame,
    lesson_reminder,
    link,
    storage_warning,
    swapped_seats,
    toast,
    update_offer,
)

_TOAST_SECONDS = 5


class App:
    def __init__(self, page: Page) -> None:
        self.studio = Studio(page, self._run)
        self.room = Room(self.studio, [])

    def start(self) -> None:
        if self.studio.shelf.current(CLASS):  # only then is the lesson's code worth loading
            from thunderpig.ui.stored.classes import Classes

            _, the_class = Classes(self.studio.store).current()
            if the_class.ends_at and the_class.ends_at > self.studio.page.now():
                self.studio.lesson = LessonStep(the_class.step, the_class.ends_at)
        self._run(self._enter)

    def navigated(self) -> None:
        self.studio.notice = None
        self.studio.focus("main")
        self._run(self._enter)

    def act(self, action: Action) -> None:
        # A click may have been aimed at a room that has just closed.
        if answer := getattr(self.room, "on_" + action.name.replace("-", "_"), None):
            self._run(lambda: answer(action))

    def receive(self, uploads: Sequence[Upload]) -> None:
        self._run(lambda: self.room.receive(uploads))

    def storage_changed(self) -> None:
        self.studio.preferences.reload()
        self._run(self.room.storage_changed)

    def edition_changed(self) -> None:
        self._run(self._take_in_edition)

    def _take_in_edition(self) -> None:
        studio = self.studio
        was, studio.edition = studio.edition, studio.page.edition()
        if (was.offline, studio.edition.offline) == ("preparing", "ready"):
            studio.page.announce(READY_OFFLINE)
            studio.start_timer("ready-offline", _TOAST_SECONDS, lambda: None)

    def _enter(self) -> None:
        studio = self.studio
        studio.stop_timers()
        studio.follow_lesson(studio.lesson)
        studio.dialog = studio.next_address = None
        self.room = Room(studio, [])
        try:
            self.room = open_room(studio, studio.page.address())
        except Elsewhere as elsewhere:
            studio.go(str(elsewhere), replace=True)

    def _run(self, work: Callable[[], object]) -> None:
        try:
            notice = self.studio.notice
            if work() is not False:
                if self.studio.next_address is not None and self.studio.notice is notice:
                    self.studio.notice = None
                while self.studio.next_address is not None:
                    self.studio.focus("main")
                    self._enter()
                self.room.settle()
                self._draw()
        except Exception as error:  # noqa: BLE001 - a fault of ours must never leave a dead page
            self._recover(error)

    def _draw(self) -> None:
        studio, room = self.studio, self.room
        page, dialog = studio.page, studio.dialog
        page.dress(studio.preferences["theme"], studio.preferences["pace"])
        page.draw(
            str(frame(room.view(), studio.notice, self._news(), dialog and dialog())), room.title
        )
        if editor := room.editor():
            page.edit(editor)
        if studio.next_focus:
            (selector, within), studio.next_focus = studio.next_focus, None
            page.focus(selector, within=within)

    def _news(self) -> Node:
        studio = self.studio
        if studio.store.failing:  # and then no update is offered: it would lose what is unsaved
            return storage_warning(studio.store.blocked)
        if studio.edition.has_update and not studio.is_update_put_off:
            return update_offer()
        if studio.swapped:
            return swapped_seats()
        if studio.lesson and not self.room.is_the_lesson:
            return lesson_reminder(studio.lesson, studio.page.now())
        return toast(READY_OFFLINE) if studio.is_timing("ready-offline") else None

    def _recover(self, error: Exception) -> None:
        """Stop whatever plays by itself, so that the fault does not repeat, and say what happened."""
        studio = self.studio
        studio.stop_timers()
        studio.dialog = studio.next_address = None
        self.room.failed(error)
        text, offer = str(error), None
        if not isinstance(error, ThunderpigError):
            import traceback

            traceback.print_exception(error)
            offer = link("saves", "Saved matches")
            text = (
                f"Something went wrong in Thunderpig ({type(error).__name__}: {error}). "
                "Your match is kept. Try again, or reload the page."
            )
        studio.warn(text, offer)
        try:
            self._draw()
        except Exception:  # noqa: BLE001 - the room itself cannot be drawn
            self.room = Room(studio, [])
            self._draw()
