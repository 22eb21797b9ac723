"""Another group's game: its rule sheet, and the ways to play, critique and remix it."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.formats.writing import remixed, title_of_text
from thunderpig.ui.exchange.given_view import given_game
from thunderpig.ui.play.opening import play_text
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.critiques import Exchange, Given
from thunderpig.ui.storage.games import Designs, OwnGame


def given_at(shell: Shell, path: Sequence[str]) -> Given:
    given = Exchange(shell.store).given("".join(path[1:2]))
    if given is None:
        shell.swap_back()
        shell.warn("That game is not on this device. Paste its link here, or open its file.")
        raise Elsewhere("open")
    return given


class GivenGame(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._given = given_at(shell, path)
        self.title = f"{title_of_text(self._given.text)} · Thunderpig"
        if path[2:] == ["remix"]:
            shell.page.replace_address(f"game/{self._given.version}")
            self.on_remix(Action("remix"))

    def view(self) -> Node:
        return given_game(self._given, is_guest=bool(self.shell.swapped))

    def on_play(self, action: Action) -> None:
        shell, self._given = self.shell, self._given._replace(is_played=True)
        Exchange(shell.store).keep(self._given)  # even a game that fails can be critiqued
        play_text(shell, self._given.text)

    def on_remix(self, action: Action) -> None:
        if self.shell.swapped or not self._given.is_played:
            return
        own, designs = OwnGame(text := remixed(self._given.text), text), Designs(self.shell.store)
        designs.save(own)
        designs.make_current(own)
        self.shell.go(own.room)

    def on_share(self, action: Action) -> None:
        self.offer(game_package(self._given.text))
