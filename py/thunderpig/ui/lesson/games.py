"""The ways from the lesson to a game: sharing the starting game, and finding a group's own."""

from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.classes import Classes
from thunderpig.ui.storage.games import OwnGames
from thunderpig.ui.workshop.my_games_view import which_game_dialog


class LessonGames(Part):
    _pane = ""

    @action
    def share(self) -> None:
        from thunderpig.ui.sharing.dialog import Sharing  # QR codes are slow to load

        self.parts = (sharing := Sharing(self.shell),)
        sharing.offer(game_package(Classes(self.shell.store).starter()))

    @action
    def our_game(self, pane: str) -> None:
        """`pane` is what to open there."""
        self._pane, games = pane, OwnGames(self.shell.store).newest_first()
        if len(games) > 1:  # groups may be sharing this device
            self.shell.dialog = lambda: which_game_dialog(games, LessonGames.this_game)
        elif games:
            self.this_game(games[0].key)
        else:
            self.shell.go(f"workshop/{pane}")

    @action
    def this_game(self, key: str) -> None:
        games = OwnGames(self.shell.store)
        games.make_current(room := games.open(key).room, key)
        self.shell.go(f"{room}/{self._pane}")
