"""The home page."""

from htpy import Node

from thunderpig.ui.rooms.room import Room
from thunderpig.ui.views.home import home


class Home(Room):
    def view(self) -> Node:
        return home(self.studio.edition)
