"""Another group's game: its rule sheet, and the ways to play, critique and remix it."""

from collections.abc import Sequence

from htpy import Node

from thunderpig.classroom.texts import remixed, title_of_text
from thunderpig.ui.page import Action
from thunderpig.ui.playing.starting import play_text
from thunderpig.ui.rooms.room import Room
from thunderpig.ui.sharing import game_package
from thunderpig.ui.stored.designs import Designs, OwnGame
from thunderpig.ui.stored.exchange import Exchange, Given
from thunderpig.ui.studio import Elsewhere, Studio
from thunderpig.ui.views.given import given_game


def given_at(studio: Studio, path: Sequence[str]) -> Given:
    given = Exchange(studio.store).given("".join(path[1:2]))
    if given is None:
        studio.swap_back()
        studio.warn("That game is not on this device. Paste its link here, or open its file.")
        raise Elsewhere("open")
    return given


class GivenGame(Room):
    def __init__(self, studio: Studio, path: Sequence[str]) -> None:
        super().__init__(studio, path)
        self._given = given_at(studio, path)
        self.title = f"{title_of_text(self._given.text)} · Thunderpig"
        if path[2:] == ["remix"]:
            studio.page.replace_address(f"game/{self._given.version}")
            self.on_remix(Action("remix"))

    def view(self) -> Node:
        return given_game(self._given, is_guest=bool(self.studio.swapped))

    def on_play(self, action: Action) -> None:
        studio, self._given = self.studio, self._given._replace(is_played=True)
        Exchange(studio.store).keep(self._given)  # even a game that fails can be critiqued
        play_text(studio, self._given.text)

    def on_remix(self, action: Action) -> None:
        if self.studio.swapped or not self._given.is_played:
            return
        own, designs = OwnGame(text := remixed(self._given.text), text), Designs(self.studio.store)
        designs.save(own)
        designs.make_current(own)
        self.studio.go(own.room)

    def on_share(self, action: Action) -> None:
        self.offer(game_package(self._given.text))
