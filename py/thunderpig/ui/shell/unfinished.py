"""What stands in for a room that did not finish opening last time."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import button


class Unfinished(Room):
    title = "This did not finish opening"

    def __init__(self, shell: Shell, mark: str, without_running: Callable[[], None]) -> None:
        super().__init__(shell, [])
        self._mark, self._without_running = mark, without_running

    def view(self) -> Node:
        return headed_page(
            h.h1["This did not finish opening last time"],
            h.p[
                "A game or a match here may be too slow for this device. Nothing is lost. "
                "You can look at it without running it, and then change it or put it away."
            ],
            h.div(".actions")[
                button("Open without running anything", Unfinished.look(), look="primary"),
                button("Open it as usual", Unfinished.try_again()),
            ],
        )

    @action
    def look(self) -> None:
        self._without_running()
        self.shell.focus("main")

    @action
    def try_again(self) -> None:
        self.shell.store.mark(self._mark, None)
        self.shell.go(self.shell.page.address(), replace=True)
