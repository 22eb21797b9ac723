"""What a room offers the authors of the game that is open: sharing, swapping and its critiques."""

from collections.abc import Callable, Sequence

from htpy import Node

from thunderpig.catalog import DESIGNED, FREE
from thunderpig.games.sheet import is_sheet
from thunderpig.ui.exchange.critiques import critiques_pane
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.page import Action
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.storage.critiques import Exchange
from thunderpig.ui.storage.games import OwnGame


class Authoring(Room):
    own: OwnGame
    save: Callable[[], None]
    rewrite: Callable[..., None]
    _compared: Sequence[int] = ()

    def critiques(self) -> Node:
        texts = [*(each.text for each in self.own.versions), self.own.playable]
        return critiques_pane(texts, Exchange(self.shell.store).critiques(), self._compared)

    def on_compare(self, action: Action) -> None:
        self._compared = int(action.fields["old"]), int(action.fields["new"])

    def on_restore_version(self, action: Action) -> None:
        self.shell.dialog, self._compared = None, ()
        self.rewrite(self.own.versions[int(action.value)].text, keep_the_old=True)

    def _text_to_hand_over(self) -> str:
        """It becomes a version, so that a critique has something to attach to."""
        if self.own.text != self.own.playable:
            self.shell.warn("The rules have a mistake, so this is the last version that had none.")
        self.own.keep(self.own.playable)
        self.save()
        return self.own.playable

    def on_share(self, action: Action) -> None:
        self.offer(game_package(self._text_to_hand_over()), can_swap=True)

    def on_print_rules(self, action: Action) -> None:
        self.shell.go(f"paper/{game_package(self._text_to_hand_over()).code}")

    def on_swap_seats(self, action: Action) -> None:
        exchange = Exchange(self.shell.store)
        given = exchange.accept(self._text_to_hand_over())
        exchange.keep(given._replace(is_played=is_sheet(given.text)))
        for table in (DESIGNED, FREE):  # the guests start a match of their own
            self.shell.shelf.forget_current(table)
        self.shell.swap_seats(given.version, self.own.room)
