"""What every room can do. An element with `data-do="x"` calls the open room's `on_x`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node

from thunderpig.core.words import file_name
from thunderpig.ui.page import Action, Editor, Upload
from thunderpig.ui.stored.preferences import PREFERENCES
from thunderpig.ui.studio import Studio
from thunderpig.ui.views.frame import bare_room

if TYPE_CHECKING:
    from thunderpig.ui.charts import Chart
    from thunderpig.ui.sharing import Package


class Room:
    title = "Thunderpig"
    is_the_lesson = False

    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        self.studio = studio

    def view(self) -> Node:
        return bare_room()

    def editor(self) -> Editor | None:
        return None

    def failed(self, error: Exception) -> None:
        """Something has gone wrong, and the app is about to say so."""

    def settle(self) -> None:
        """Called after every action, before drawing: the place to plan what happens by itself."""

    def storage_changed(self) -> None:
        """Another tab has written something."""

    def receive(self, uploads: Sequence[Upload]) -> None:
        """The player has picked some files."""

    def charts(self) -> "Sequence[Chart]":
        """Those on the page now, so that their numbers can be shown and downloaded."""
        return ()

    def on_numbers(self, action: Action) -> None:
        from thunderpig.ui.views.charts import numbers_dialog

        self._chart = chart = self.charts()[int(action.value)]
        self.studio.dialog = lambda: numbers_dialog(chart)

    def on_download_numbers(self, action: Action) -> None:
        self.studio.page.download(file_name(self._chart.title, "csv"), self._chart.numbers.as_csv())

    def offer(self, package: "Package", *, can_swap: bool = False) -> None:
        from thunderpig.ui.views.share import share_dialog

        self._package, self._copied, home = package, "", self.studio.page.home()
        self.studio.dialog = lambda: share_dialog(
            package, home, can_swap=can_swap, copied=self._copied
        )

    def on_copy(self, action: Action) -> None:
        page = self.studio.page
        self._copied = action.value if page.copy(f"#shared-{action.value}") else ""
        page.announce("Copied." if self._copied else "It is selected. Now copy it.")

    def on_download_package(self, action: Action) -> None:
        self.studio.page.download(self._package.file_name, self._package.file_text)

    def on_print(self, action: Action) -> None:
        self.studio.page.print()

    def on_hand_back(self, action: Action) -> None:
        *_, room = self.studio.swapped or ["workshop"]
        self.studio.swap_back()
        self.studio.go(f"{room}/critiques")

    def on_leave_lesson(self, action: Action) -> None:
        self.studio.follow_lesson(None)
        self.studio.focus("main")

    def on_switch(self, action: Action) -> None:
        self.studio.preferences.switch(action.value)

    def on_close(self, action: Action) -> None:
        self.studio.dialog = None

    def on_dismiss(self, action: Action) -> None:
        self.studio.notice = None
        self.studio.focus("main")

    def on_update(self, action: Action) -> None:
        self.studio.page.restart()

    def on_put_off_update(self, action: Action) -> None:
        self.studio.is_update_put_off = True
        self.studio.focus("main")

    def on_settings(self, action: Action) -> None:
        from thunderpig.ui.views.settings import settings_dialog

        self.studio.dialog = lambda: settings_dialog(self.studio.preferences)

    def on_prefer(self, action: Action) -> None:
        for name in PREFERENCES.keys() & action.fields.keys():
            self.studio.preferences[name] = action.fields[name]
