"""The room of one game's table. Its address says which match is on it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from htpy import Node

from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.opening import match_for
from thunderpig.ui.play.play import Play
from thunderpig.ui.play.reading import Reading
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.set_up import SetUp
from thunderpig.ui.play.table_view import table_view
from thunderpig.ui.play.tabletops import tabletop_for
from thunderpig.ui.sharing.match import MatchSharing
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.widgets.buttons import Press, button, remembered


class TableRoom(Room):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        tabletop = tabletop_for(path[0])
        live = match_for(shell, path[0], "".join(path[1:2]), roll_off=tabletop.luck_orders_seats)
        self.play = Play(shell, tabletop, live)
        self.parts = (self.play, MatchSharing(shell, lambda: self.play.table.match))
        self.title = live.match.game.title

    def view(self) -> Node:
        return self.view_of(self.play.scene())

    def view_of(self, scene: Scene[Any]) -> Node:
        scene = replace(scene, given=self._given_version())
        return [table_bar(self.title), table_view(self.play.tabletop, scene, is_the_room=True)]

    def _given_version(self) -> str:
        """If this is another group's game."""
        for text in self.play.table.match.game.definition.values():
            from thunderpig.ui.storage.games import GivenGames

            return GivenGames(self.shell.store).version_given(text)
        return ""

    def settle(self) -> None:
        # The game's own address will do only while a reload of it would come back to this match.
        table, matches = self.play.table, self.shell.matches
        key, name = table.live.key, table.match.game.name
        is_current = matches.current(name) == key or not matches.text(key)
        self.shell.page.replace_address(
            name if is_current and not table.is_over else address_of(key, table.match)
        )


@remembered
def table_bar(title: str, set_up: Press | None = None, new: Press | None = None) -> Node:
    return top_bar(
        title,
        button("Rules", Reading.rules(), symbol="book", look="quiet tool"),
        button("Set up", set_up or SetUp.set_up(), symbol="people", look="quiet tool"),
        button("New game", new or NewMatches.new(), symbol="plus", look="quiet tool"),
        button("Share", MatchSharing.share_match(False), symbol="share", look="quiet tool"),
    )
