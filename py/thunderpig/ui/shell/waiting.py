"""What stands in for a room while its code is fetched."""

import htpy as h
from htpy import Node

from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import button

_FAILED = "This part of Thunderpig did not load. Check the network. Your work is safe."


class Waiting(Room):
    def __init__(self, shell: Shell, library: str) -> None:
        super().__init__(shell, [])
        self.library, self.has_failed = library, False

    def view(self) -> Node:
        body: Node = h.p("#waiting", role="status")["Loading…"]
        if self.has_failed:
            again = button("Try again", Waiting.try_again(), look="primary")
            body = [h.p(role="alert")[_FAILED], h.div(".actions")[again]]
        return [top_bar(), h.main(".sheet.classroom", tabindex=-1)[body]]

    @action
    def try_again(self) -> None:
        self.shell.go(self.shell.page.address(), replace=True)
