"""What both rooms offer a game's authors: sharing it, swapping seats, and its critiques."""

from collections.abc import Sequence
from typing import Protocol

import htpy as h
from htpy import Node

from thunderpig.catalog import DESIGNED, FREE
from thunderpig.formats.games import OwnGame
from thunderpig.ui.exchange.critiques import critiques_pane
from thunderpig.ui.report.playtest import GoTo
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GivenGames
from thunderpig.ui.widgets.buttons import button


class AnyEditor(Protocol):
    own: OwnGame

    def save(self) -> None: ...
    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None: ...


class HandingOver(Part):
    def __init__(self, shell: Shell, editor: AnyEditor) -> None:
        super().__init__(shell)
        self._editor = editor
        self._compared: Sequence[int] = ()

    def critiques(self, go_to: GoTo) -> Node:
        own = self._editor.own
        return critiques_pane(
            [*(each.text for each in own.versions), own.playable],
            Critiques(self.shell.store).by_version(),
            self._compared,
            compare=HandingOver.compare.on_change,
            restore=HandingOver.restore_version,
            go_to=go_to,
        )

    @action
    def compare(self, form: Form) -> None:
        self._compared = int(form["old"]), int(form["new"])

    @action
    def restore_version(self, place: int) -> None:
        self.shell.dialog, self._compared = None, ()
        self._editor.rewrite(self._editor.own.versions[place].text, keep_the_old=True)

    def hand_over(self) -> str:
        """The playable text. It becomes a version, so that a critique has something to attach to."""
        own = self._editor.own
        if own.text != own.playable:
            self.shell.warn("The rules have a mistake, so this is the last version that had none.")
        own.keep(own.playable)
        self._editor.save()
        return own.playable

    @action
    def share(self) -> None:
        from thunderpig.ui.sharing.dialog import Sharing  # its QR library is slow to load

        swap = h.div(".way")[
            button("Swap seats", HandingOver.swap_seats(), symbol="people"),
            h.small["Send nothing. The other group plays and critiques it on this device."],
        ]
        self.parts = (sharing := Sharing(self.shell),)
        sharing.offer(game_package(self.hand_over()), after=swap)

    @action
    def print_rules(self) -> None:
        self.shell.go(f"paper/{game_package(self.hand_over()).code}")

    @action
    def swap_seats(self) -> None:
        games = GivenGames(self.shell.store)
        given = games.accept(self.hand_over())
        games.keep(given._replace(is_played=not given.writing.is_refereed))
        for table in (DESIGNED, FREE):  # the guests start a match of their own
            self.shell.matches.forget_current(table)
        self.shell.swap_seats(given.version, self._editor.own.room)
