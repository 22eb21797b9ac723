"""The free table's room: a table's room, with the edits too."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.ui.free_table.edits import Edits
from thunderpig.ui.play.room import TableRoom
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell


class FreeTableRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._room = room = TableRoom(shell, path)
        self.title, self.play = room.title, room.play
        self.parts = (room, Edits(room.play.table))

    def view(self) -> Node:
        return self._room.view()
