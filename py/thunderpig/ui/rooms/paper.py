"""Things to print. `#/paper/CODE` is a designed game's rule sheet."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.classroom.parcels import SharedGame, parcels_in
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.studio import Elsewhere, Studio
from thunderpig.ui.views.paper import PAGES, designed_page, paper_room


class Paper(Room):
    title = "Paper · Thunderpig"

    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        super().__init__(studio, path)
        self._name, self._text = "".join(path[1:2]) or next(iter(PAGES)), ""
        if self._name not in PAGES:
            [parcel, *_] = parcels_in(self._name)
            if not isinstance(parcel, SharedGame):
                studio.warn("There is no page to print at that address.")
                raise Elsewhere("paper")
            self._text = parcel.text

    def view(self) -> Node:
        home = self.studio.page.home()
        page = (
            designed_page(self._text, self._name, home)
            if self._text
            else PAGES[self._name][1](home)
        )
        return paper_room(self._name, page)
