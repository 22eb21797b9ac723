"""The home page."""

from htpy import Node

from thunderpig.ui.home.view import home
from thunderpig.ui.shell.parts import Room


class Home(Room):
    def view(self) -> Node:
        return home(self.shell.edition)
