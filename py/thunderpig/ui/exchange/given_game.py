"""Another group's game: its rule sheet, and the ways to play, critique and remix it."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.formats.games import GivenGame
from thunderpig.formats.writing import short
from thunderpig.ui.play.opening import play_text
from thunderpig.ui.sharing.dialog import Sharing
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.games import GivenGames, OwnGames
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.written_rules import written_rules


def given_at(shell: Shell, path: Sequence[str]) -> GivenGame:
    if given := GivenGames(shell.store).of_version("".join(path[1:2])):
        return given
    shell.swap_back()
    shell.warn("That game is not on this device. Paste its link here, or open its file.")
    raise Elsewhere("open")


class GivenGameRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._given, self._sharing = given_at(shell, path), Sharing(shell)
        self.title, self.parts = self._given.writing.title, (self._sharing,)
        if path[2:] == ["remix"]:
            shell.page.replace_address(f"game/{self._given.version}")
            self.remix()

    def view(self) -> Node:
        return _given_game(self._given, is_guest=bool(self.shell.swap))

    @action
    def play(self) -> None:
        self._given = self._given._replace(is_played=True)
        GivenGames(self.shell.store).keep(self._given)  # even a game that fails can be critiqued
        play_text(self.shell, self._given.text)

    @action
    def remix(self) -> None:
        if self._given.is_played and not self.shell.swap:
            games = OwnGames(self.shell.store)
            games.keep(remix := games.new(self._given.writing.remixed()))
            self.shell.go(remix.room)

    @action
    def share(self) -> None:
        self._sharing.offer(game_package(self._given.text))


def _given_game(given: GivenGame, *, is_guest: bool) -> Node:
    share = button("Share", GivenGameRoom.share(), symbol="share", look="quiet tool")
    buttons: list[Node] = [button("Play", GivenGameRoom.play(), look="primary big")]
    advice = "Read the rules, then play. After that you can critique it."
    if given.is_played:
        advice = "Play it, and then give your verdict."
        buttons.append(h.a(".button.big", href=f"#/critique/{given.version}")["Critique"])
        if not is_guest:
            buttons.append(button("Remix", GivenGameRoom.remix(), symbol="pencil"))
    about = h.p(".soft")[f"Version {short(given.version)}. {advice}"]
    return headed_page(
        [h.div[h.h1[h.bdi[given.writing.title]], about], h.div(".actions")[buttons]],
        h.section(".paper.padded", aria_label="Rule sheet")[written_rules(given.text)],
        tools=None if is_guest else share,
    )
