"""The home page."""

from htpy import Node

from thunderpig.ui.home.view import home
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Room


class Home(Room):
    def view(self) -> Node:
        return home(self.shell.edition)

    # static/js/one-file.js calls these, when the server cannot be reached.

    @action
    def making_one_file(self) -> None:
        self.shell.tell("There is no network, so the file is being made from this device's copy…")

    @action
    def made_one_file(self) -> None:
        self.shell.tell("The file is ready. Look for thunderpig.html in your downloads.")

    @action
    def no_one_file(self) -> None:
        self.shell.warn(
            "The server cannot be reached, and this browser has no whole copy to make the file from. "
            "Check the network, then try again."
        )
