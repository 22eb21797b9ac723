"""Things to print. `#/paper/CODE` is a designed game's rule sheet."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.formats.incoming import SharedGame, things_in
from thunderpig.ui.paper.pages import PAGES, designed_page, paper_room
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell


class Paper(Room):
    title = "Paper · Thunderpig"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._name, self._text = "".join(path[1:2]) or next(iter(PAGES)), ""
        if self._name not in PAGES:
            [thing, *_] = things_in(self._name)
            if not isinstance(thing, SharedGame):
                shell.warn("There is no page to print at that address.")
                raise Elsewhere("paper")
            self._text = thing.text

    def view(self) -> Node:
        home = self.shell.page.home()
        page = (
            designed_page(self._text, self._name, home)
            if self._text
            else PAGES[self._name][1](home)
        )
        return paper_room(self._name, page)
