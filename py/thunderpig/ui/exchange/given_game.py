"""Another group's game: its rule sheet, and the ways to play, critique and remix it."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.formats.shared_games import shared
from thunderpig.formats.writing import short, version_of
from thunderpig.ui.exchange.critiques import changed_lines, our_critiques
from thunderpig.ui.play.games import play_game
from thunderpig.ui.sharing.dialog import Sharing
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GivenGames, OwnGames, address_of_game
from thunderpig.ui.widgets.buttons import button, link, sentence
from thunderpig.ui.widgets.written_rules import written_rules


def given_at(shell: Shell, path: Sequence[str]) -> SavedGame:
    named, swap = "".join(path[1:2]), shell.swap
    if swap and named != swap.game:
        raise Elsewhere(f"game/{swap.game}")
    if given := GivenGames(shell.store).named(named):
        return given
    shell.swap_back()
    shell.warn("That game is not on this device. Paste its link here, or open its file.")
    raise Elsewhere("open")


class GivenGameRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._games, self._sharing = GivenGames(shell.store), Sharing(shell)
        self._given = given_at(shell, path)
        self.title, self.parts = self._given.title, (self._sharing,)
        shell.page.replace_address(address_of_game(self._given))
        if path[2:] == ["remix"]:
            self.remix()

    def view(self) -> Node:
        is_guest = bool(self.shell.swap)
        critiques = () if is_guest else Critiques(self.shell.store).about(self._given).values()
        return _given_game(self._given, [*critiques], is_guest=is_guest)

    def storage_changed(self) -> None:
        self._catch_up()

    def _catch_up(self) -> SavedGame | None:
        """If it has been deleted, opening this room again says so."""
        if given := self._games.get(self._given.key):
            self._given = given
        else:
            self.shell.go(address_of_game(self._given), replace=True)
        return given

    @action
    def play(self) -> None:
        if given := self._catch_up():
            if not (given.is_played or given.match):  # so any match of its text is someone else's
                given.match = self.shell.matches.new_key()
            given.is_played = True
            self._games.save(given.key, given)  # even a game that fails can be critiqued
            play_game(self.shell, given, given.text)

    @action
    def remix(self) -> None:
        if (given := self._catch_up()) and given.is_played and not self.shell.swap:
            games = OwnGames(self.shell.store)
            text = given.writing.remixed()
            games.keep(remix := games.new(text, "" if given.writing.is_refereed else text))
            self.shell.go(address_of_game(remix))

    @action
    def share(self) -> None:
        self._sharing.offer(game_package(shared(self._given, self._given.text)))


def _given_game(given: SavedGame, critiques: Sequence[SavedCritique], *, is_guest: bool) -> Node:
    share = button("Share", GivenGameRoom.share(), symbol="share", look="quiet tool")
    buttons: list[Node] = [button("Play", GivenGameRoom.play(), look="primary big")]
    advice = "Read the rules, then play. After that you can critique it."
    if given.is_played:
        advice = "Play it, and then give your verdict."
        buttons.append(h.a(".button.big", href=f"#/critique/{given.id}")["Critique"])
        if not is_guest:
            buttons.append(button("Remix", GivenGameRoom.remix(), symbol="pencil"))
    by = sentence("By {group}. ", group=h.bdi[given.group]) if given.group.strip() else None
    about = h.p(".soft")[by, f"Version {short(version_of(given.text))}. {advice}"]
    earlier, ours = given.before(given.text), [each for each in critiques if each.is_ours]
    return headed_page(
        [h.div[h.h1[h.bdi[given.title]], about], h.div(".actions")[buttons]],
        h.section("#revised.paper.padded")[
            h.h2["What is new in this version"], changed_lines(earlier, given.text)
        ]
        if earlier and not is_guest
        else None,
        h.section(".paper.padded", aria_label="Rule sheet")[written_rules(given.text)],
        [h.h2["Critiques written on this device"], our_critiques(given, ours)] if ours else None,
        h.p[link(f"gallery/{given.id}", "Read its critiques")] if critiques else None,
        tools=None if is_guest else share,
    )
