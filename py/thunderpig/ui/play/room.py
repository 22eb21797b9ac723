"""The room of one game's table. Its address says which match is on it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from htpy import Node

from thunderpig.formats.extras import Extras
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.opening import match_for
from thunderpig.ui.play.play import Play
from thunderpig.ui.play.reading import Reading
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.set_up import SetUp
from thunderpig.ui.play.table_view import table_view
from thunderpig.ui.play.tabletop import tabletop_for
from thunderpig.ui.sharing.match import MatchSharing
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.widgets.buttons import Press, button, remembered

_SET_UP, _NEW = SetUp.set_up(), NewMatches.new()


class TableRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self.play = play = open_play(shell, path)
        self.parts = (play, MatchSharing(shell, lambda: play.table.match))
        self.title = play.table.match.game.title
        self._given = self._our_sheet = ""
        if play.table.match.game.definition:
            self._find_its_game()

    def _find_its_game(self) -> None:
        from thunderpig.ui.play.games import game_of  # no built-in game needs these
        from thunderpig.ui.storage.games import GIVEN

        if game := game_of(self.shell.store, self.play.table.match):
            if game.key.startswith(GIVEN):
                self._given = game.id
            elif game.room == "sheet" and not self.shell.swap:
                self._our_sheet = game.id

    def view(self) -> Node:
        scene = replace(self.play.scene(), given=self._given, our_sheet=self._our_sheet)
        return table_page(self.play, scene)

    def settle(self) -> None:
        """The game's own address will do only while a reload of it would come back to this match."""
        table, matches = self.play.table, self.shell.matches
        key, name = table.live.key, table.match.game.name
        is_the_only_one = matches.current(name) == key and not Extras(table.match).of
        is_current = is_the_only_one or not matches.text(key)
        address = name if is_current and not table.is_over else address_of(key, table.match)
        self.shell.page.replace_address(address)


def open_play(shell: Shell, path: Sequence[str]) -> Play:
    tabletop = tabletop_for(path[0])
    live = match_for(shell, path[0], "".join(path[1:2]), roll_off=tabletop.luck_orders_seats)
    return Play(shell, tabletop, live)


def table_page(play: Play, scene: Scene[Any], set_up: Press = _SET_UP, new: Press = _NEW) -> Node:
    """For a room that has `play` and a `MatchSharing`."""
    bar = _bar(scene.match.game.title, set_up, new)
    return [bar, table_view(play.tabletop, scene, is_the_room=True)]


@remembered
def _bar(title: str, set_up: Press, new: Press) -> Node:
    return top_bar(
        title,
        button("Rules", Reading.rules(), symbol="book", look="quiet tool"),
        button("Set up", set_up, symbol="people", look="quiet tool"),
        button("New game", new, symbol="plus", look="quiet tool"),
        button("Share", MatchSharing.share_match(False), symbol="share", look="quiet tool"),
    )
