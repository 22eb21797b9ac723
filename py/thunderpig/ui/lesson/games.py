"""The ways from the lesson to a game: sharing the starting game, and finding a group's own."""

import htpy as h
from htpy import Node

from thunderpig.formats.shared_games import SharedGame
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import OwnGames, address_of_game
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.workshop.my_games_view import which_game_dialog

_PAGE = 12


class LessonGames(Part):
    _pane, _shown = "", _PAGE

    @action
    def share(self) -> None:
        from thunderpig.ui.sharing.dialog import Sharing  # QR codes are slow to load

        self.parts = (sharing := Sharing(self.shell),)
        sharing.offer(game_package(SharedGame(Classes(self.shell.store).starter())))

    @action
    def our_game(self, pane: str) -> None:
        """`pane` is what to open there."""
        self._pane, self._shown = pane, _PAGE
        games = OwnGames(self.shell.store).listed()
        ours = Classes(self.shell.store).of_the_open_class(games)
        if len(games) == len(ours) == 1:
            self.this_game(games[0].key)
        elif games:  # groups may be sharing this device
            keys = [*dict.fromkeys(each.key for each in (*ours, *games))]
            self.shell.dialog = lambda: self._dialog(keys)
        else:
            self.shell.go(f"workshop/{pane}")

    def _dialog(self, keys: list[str]) -> Node:
        games = filter(None, map(OwnGames(self.shell.store).get, keys[: self._shown]))
        left = len(keys) - self._shown
        more = h.p[button(f"Show more ({left} left)", LessonGames.more_games())]
        return which_game_dialog([*games], LessonGames.this_game, more if left > 0 else None)

    @action
    def more_games(self) -> None:
        self._shown += 2 * _PAGE

    @action
    def this_game(self, key: str) -> None:
        game = OwnGames(self.shell.store).get(key)
        self.shell.go(address_of_game(game, self._pane) if game else f"workshop/{self._pane}")
