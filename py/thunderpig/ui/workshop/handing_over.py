"""What both rooms offer a game's authors: sharing it, swapping seats, and its critiques."""

from collections.abc import Callable, Sequence
from typing import Protocol

import htpy as h
from htpy import Node

from thunderpig.core.limits import TEXT_BYTES
from thunderpig.core.text import utf8
from thunderpig.formats.games import SavedGame
from thunderpig.formats.shared_games import SharedGame, shared
from thunderpig.ui.exchange.critiques import changed_lines, critiques_pane
from thunderpig.ui.play.games import play_game
from thunderpig.ui.report.view import GoTo
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Swap
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import GivenGames
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.workshop.open_game import OpenGame


class AnyEditor(Protocol):
    opened: OpenGame

    def rewrite(self, text: str, *, keep_the_old: bool = False) -> None: ...


class HandingOver(Part):
    def __init__(self, editor: AnyEditor) -> None:
        super().__init__(editor.opened.shell)
        self._editor, self._open = editor, editor.opened
        self._compared: Sequence[int] = ()
        self._way: Callable[[SharedGame], None] = self._share

    def critiques(self, go_to: GoTo) -> Node:
        own = self._open.own
        return critiques_pane(
            own,
            list(Critiques(self.shell.store).about(own).values()),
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
        self._editor.rewrite(self._open.own.versions[place].text, keep_the_old=True)

    def _hand_over(self, way: Callable[[SharedGame], None]) -> None:
        self._open.catch_up()
        self._way, own = way, self._open.own
        if own.text == own.playable and own.text.strip():
            self.hand_over(True)
        else:
            self.shell.dialog = lambda: _has_a_mistake(self._open.own)

    @action
    def hand_over(self, is_as_typed: bool) -> None:
        """The text becomes a version, so that a critique has something to attach to."""
        self._open.catch_up()
        own, self.shell.dialog = self._open.own, None
        own.keep(text := own.text if is_as_typed else own.playable)
        self._open.save()
        if not self._open.is_gone:
            self._way(shared(own, text))

    @action
    def share(self) -> None:
        self._hand_over(self._share)

    @action
    def print_rules(self) -> None:
        self._hand_over(lambda game: self.shell.go(f"paper/{game_package(game).code}"))

    @action
    def play(self) -> None:
        self._hand_over(lambda game: play_game(self.shell, self._open.own, game.text))

    @action
    def swap_seats(self) -> None:
        self._hand_over(self._swap_seats)

    @action
    def swap_this(self, is_as_typed: bool) -> None:
        """From the dialog that shares it, by when the group has said which version."""
        self._way = self._swap_seats
        self.hand_over(is_as_typed)

    def _share(self, game: SharedGame) -> None:
        from thunderpig.ui.sharing.dialog import Sharing  # its QR library is slow to load

        is_as_typed = game.text == self._open.own.text
        swap = h.div(".way")[
            button("Swap seats", HandingOver.swap_this(is_as_typed), symbol="people"),
            h.small["Send nothing. The other group plays and critiques it on this device."],
        ]
        older = h.p(".error")["This is the last version that worked, without your latest changes."]
        self.parts = (sharing := Sharing(self.shell),)
        sharing.offer(game_package(game), before=None if is_as_typed else older, after=swap)

    def _swap_seats(self, game: SharedGame) -> None:
        """Each group of guests gets seats, a match and a critique of its own."""
        games = GivenGames(self.shell.store)
        given = games.accept(game)
        given.text = given.playable = game.text
        given.is_played, given.seats = not given.writing.is_refereed, []
        given.match = self.shell.matches.new_key()
        games.save(given.key, given)
        critique = Critiques(self.shell.store).begin(given).said.id
        self.shell.swap_seats(Swap(given.id, critique, self._open.own.room))


def _has_a_mistake(own: SavedGame) -> Node:
    can_go = own.text.strip() and len(utf8(own.text)) <= TEXT_BYTES
    choices = h.footer[
        button("Use it as it is", HandingOver.hand_over(True), look="quiet") if can_go else None,
        button("Use the last that worked", HandingOver.hand_over(False)) if own.playable else None,
        button("Mend it first", Frame.close(), look="primary"),
    ]
    older = [
        h.p["The last version that worked does not have these changes:"],
        changed_lines(own.playable, own.text),
    ]
    body = [h.p["The app cannot play them as they are."], older if own.playable else None, choices]
    return dialog("Your rules have a mistake", body, "wide")
