"""Pig and SKUNK for the whole class: one throw serves all, and a tap sits someone down."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node

from thunderpig.ui.play.play import Play
from thunderpig.ui.play.room import table_page
from thunderpig.ui.sharing.match import MatchSharing
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.whole_class.latecomers import Latecomers
from thunderpig.ui.whole_class.matches import ClassMatches, class_match
from thunderpig.ui.whole_class.seats import Seats
from thunderpig.ui.whole_class.standing import waiting
from thunderpig.ui.whole_class.tabletop import ClassTabletop


class WholeClassRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        live = class_match(shell, "".join(path[1:2]))
        self.play = play = Play(shell, ClassTabletop(), live)
        sharing = MatchSharing(shell, lambda: play.table.match)
        people = Seats(play.table), Latecomers(play.table)
        self.parts = (play, *people, ClassMatches(play.matches), sharing)

    def view(self) -> Node:
        scene = self.play.scene()
        scene = replace(scene, can_undo=scene.can_undo or bool(waiting(scene.match)))
        set_up, new = ClassMatches.edit_roster(), ClassMatches.new_class_match()
        return table_page(self.play, scene, set_up, new)

    def settle(self) -> None:
        live = self.play.table.live
        self.shell.page.replace_address(address_of(live.key, live.match))
        self.title = live.match.game.title
