"""A game's rules as plain text, for when the Workshop did not finish opening. Nothing is run."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.games import name_of
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.workshop.open_game import OpenGame, game_at

_ADVICE = (
    "Nothing here is running. Change what was too slow, and then run it. It saves as you type."
)


class StillRules(Room):
    title = "Workshop"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        if (own := game_at(shell, path)) is None:
            raise Elsewhere("workshop/blank")
        self._open = OpenGame(shell, "workshop", own)
        self.parts, self._typed = (self._open,), ""

    def view(self) -> Node:
        own = self._open.own
        ways = h.div(".actions")[
            button("Run these rules", StillRules.run(), look="primary"),
            link("workshop/blank", "Start another game"),
        ]
        box = h.textarea(
            "#still-rules",
            StillRules.edit.on_change,
            rows=20,
            spellcheck="false",
            aria_label="Rules",
        )
        heading = h.div[
            h.h1[h.bdi[name_of(own) if own.group.strip() else own.title]], h.p(".soft")[_ADVICE]
        ]
        return headed_page([heading, ways], box["\n" + own.text])

    def storage_changed(self) -> None:
        self._open.catch_up()

    @action
    def edit(self, text: str) -> None:
        self._open.catch_up()
        if self._open.own.text != self._typed:
            self._open.own.keep(self._open.own.text)
        self._open.write(text)
        self._typed = text

    @action
    def run(self) -> None:
        """With a new match and no older text to fall back on, since either may have been the cause."""
        self._open.catch_up()
        own = self._open.own
        if own.playable not in (own.text, *(each.text for each in own.versions)):
            own.keep(own.playable)
        own.playable, own.match = "", self.shell.matches.new_key()
        self._open.save()
        self.shell.go(f"workshop/{own.id}", replace=True)
