"""Things to print. `#/paper/CODE` is a designed game's rule sheet."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.formats.incoming import things_in
from thunderpig.formats.shared_games import SharedGame
from thunderpig.ui.paper.pages import PAGES, designed_page
from thunderpig.ui.shell.frame import Frame, top_bar
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.widgets.buttons import button, flag


class Paper(Room):
    title = "Paper"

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
        name, home = self._name, self.shell.page.home()
        page = designed_page(self._text, name, home) if self._text else PAGES[name][1](home)
        return [top_bar("Paper"), _preview(name, page)]


def _preview(shown: str, page: Node) -> Node:
    links = (
        h.a(".button.quiet", href=f"#/paper/{name}", aria_current=flag(name == shown))[label]
        for name, (label, _) in PAGES.items()
    )
    return h.main(".stationery", tabindex=-1)[
        h.nav(aria_label="Pages")[
            button("Print", Frame.print(), symbol="print", look="primary big"),
            links,
            h.small["Your own game prints from its Share button."],
        ],
        h.div(".preview", tabindex=0, role="group", aria_label="The page")[page],
    ]
