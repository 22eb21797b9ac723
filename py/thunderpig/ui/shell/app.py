"""The loop: something happens, a part of the open room answers, and the page is redrawn."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.loading import load
from thunderpig.ui.shell.deleting import Deleting
from thunderpig.ui.shell.frame import Frame
from thunderpig.ui.shell.page import Page, Upload
from thunderpig.ui.shell.parts import Part, Room
from thunderpig.ui.shell.routes import NotFetched, Rooms, find_route, path_of
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.shell.shortcuts import without_hints
from thunderpig.ui.shell.unfinished import Unfinished
from thunderpig.ui.shell.waiting import Waiting
from thunderpig.ui.widgets.buttons import link

_OUR_FAULT = (
    "Something went wrong in Thunderpig ({kind}: {error}). "
    "Your match is kept. Try again, or reload the page."
)


class App:
    def __init__(self, page: Page, rooms: Rooms) -> None:
        self.shell = Shell(page, self._run)
        self._rooms, self._frame = rooms, Frame(self.shell)
        self._deleting = Deleting(self.shell)
        self._marks: list[str] = []  # in storage, of the rooms that are opening now
        self._put_off = ""  # the mark of a room that is only being shown. A reload must find it
        self.room = Room(self.shell, [])

    def start(self) -> None:
        self.shell.resume_lesson()
        self._run(self._enter)

    def navigated(self) -> None:
        self.shell.notice = None
        self.shell.focus("main")
        self._run(self._enter)

    def answerers(self, name: str) -> list[Part]:
        """One part, or none if the click was aimed at a room that has just closed."""
        parts = (self._frame, self._deleting, *self.room.with_its_parts())
        return [part for part in parts if name in part.actions]

    def act(
        self, name: str, value: str = "", fields: Mapping[str, str] = MappingProxyType({})
    ) -> None:
        if found := self.answerers(name):
            [part] = found
            self._run(lambda: part.actions[name].answer(part, value, fields))

    def receive(self, uploads: Sequence[Upload]) -> None:
        self._run(lambda: self._tell(lambda part: part.receive(uploads)))

    def storage_changed(self) -> None:
        self.shell.preferences.reload()
        self._run(self._follow_other_tabs)

    def _follow_other_tabs(self) -> None:
        self.shell.has_changed_storage = False
        self.shell.store.try_to_save()  # there may be room now
        self._tell(lambda part: part.storage_changed())

    def edition_changed(self) -> None:
        self._run(self._frame.take_in_edition)

    def _tell(self, news: Callable[[Part], None]) -> None:
        for part in self.room.with_its_parts():
            news(part)

    def _enter(self) -> None:
        shell = self.shell
        shell.stop_timers()
        shell.follow_lesson(shell.lesson)
        shell.dialog = shell.next_address = None
        self.room = Room(shell, [])
        if self._put_off:
            shell.store.mark(self._put_off, None)
            self._put_off = ""
        try:
            self.room = self._opened(shell.page.address())
        except Elsewhere as elsewhere:
            shell.go(str(elsewhere), replace=True)
        except NotFetched as missing:
            self.room = waiting = Waiting(shell, library=str(missing))
            shell.page.fetch_library(waiting.library, lambda: self._run(lambda: self._end(waiting)))

    def _opened(self, address: str) -> Room:
        """A room that runs stored things leaves a mark until it is drawn, so that a hang shows."""
        shell, (route, path) = self.shell, find_route(self.shell, address, self._rooms)
        if route.without_running and (mark := f"opening:{path[0]}") not in self._marks:
            if last := shell.store.read(mark):
                return Unfinished(shell, mark, lambda: self._only_show(route.without_running, last))
            shell.store.mark(mark, "/".join(path)[:200])
            self._marks.append(mark)
        room: Room = load(route.room)(shell, path)
        return room

    def _only_show(self, room: str, address: str) -> None:
        path = path_of(address)
        self._put_off = f"opening:{path[0]}"
        try:
            self.room = load(room)(self.shell, path)
        except Elsewhere as elsewhere:
            self.shell.go(str(elsewhere), replace=True)

    def _end(self, waiting: Waiting) -> None:
        """Opens the room that was waited for, unless the player has gone elsewhere."""
        waiting.has_failed = not self.shell.page.has_library(waiting.library)
        if self.room is waiting and not waiting.has_failed:
            self._enter()

    def _run(self, work: Callable[[], object]) -> None:
        shell, notice = self.shell, self.shell.notice
        try:
            if work() is False:
                return
            if shell.has_changed_storage:
                self._follow_other_tabs()
            if shell.next_address is not None and shell.notice is notice:
                shell.notice = None
            while shell.next_address is not None:
                shell.focus("main")
                self._enter()
            self._tell(lambda part: part.settle())
            self._draw()
            while self._marks:
                shell.store.mark(self._marks.pop(), None)
        except Exception as error:  # noqa: BLE001 - a fault of ours must never leave a dead page
            self._recover(error)

    def _draw(self) -> None:
        shell, room, page = self.shell, self.room, self.shell.page
        page.dress(shell.preferences["theme"], shell.preferences["pace"])
        title = f"{room.title} · Thunderpig" if room.title else "Thunderpig"
        html = str(self._frame.around(room))
        page.draw(html if shell.preferences.is_on("keys") else without_hints(html), title)
        if editor := room.editor():
            page.edit(editor)
        if shell.next_focus:
            (selector, within), shell.next_focus = shell.next_focus, None
            page.focus(selector, within=within)

    def _recover(self, error: Exception) -> None:
        """Stop whatever plays by itself, so that the fault does not repeat, and say what happened."""
        shell = self.shell
        shell.stop_timers()
        shell.dialog = shell.next_address = None
        self._marks.clear()  # they stay in storage, since the room did not finish opening
        self._tell(lambda part: part.failed(error))
        if isinstance(error, ThunderpigError):
            shell.warn(str(error))
        else:
            import traceback

            traceback.print_exception(error)
            text = _OUR_FAULT.format(kind=type(error).__name__, error=error)
            shell.warn(text, link("saves", "Saved matches"))
        try:
            self._draw()
        except Exception:  # noqa: BLE001 - the room itself cannot be drawn
            self.room = Room(shell, [])
            self._draw()
