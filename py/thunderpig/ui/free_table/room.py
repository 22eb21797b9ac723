"""The free table's room."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.ui.free_table.edits import Edits
from thunderpig.ui.play.room import keep_address, open_play, table_page
from thunderpig.ui.sharing.match import MatchSharing
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell


class FreeTableRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.play = play = open_play(shell, path)
        self.parts = (play, Edits(play.table), MatchSharing(shell, lambda: play.table.match))
        self.title = play.table.match.game.title

    def view(self) -> Node:
        return table_page(self.play, self.play.scene())

    def settle(self) -> None:
        keep_address(self.play.table)
