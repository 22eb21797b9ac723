"""Deleting, from any room. It goes to the bin, and the notice offers to bring it back."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import button, link


def delete(shell: Shell, name: str, keys: Sequence[str]) -> str | None:
    """Gives its key in the bin. The open room then hears that storage has changed."""
    from thunderpig.ui.storage.bin import Bin  # a first visit never needs it

    if entry := Bin(shell.store).put(name, keys):
        shell.dialog = None
        shell.tell(
            f"In the bin: {name}.", button("Undo", Deleting.bring_back(entry), symbol="undo")
        )
        shell.focus("#notice button")
        shell.has_changed_storage = True
    else:
        shell.dialog = lambda: _no_room(name, keys)
    return entry


class Deleting(Part):
    @action
    def bring_back(self, entry: str) -> None:
        from thunderpig.ui.storage.bin import Bin

        shell, the_bin = self.shell, Bin(self.shell.store)
        deleted = the_bin.open(entry) if the_bin.text(entry) else None
        if deleted is None:
            shell.warn("That is no longer in the bin.")
        elif the_bin.bring_back(entry):
            shell.tell(
                f"Brought back: {deleted.name}.", _way_to_the_game(shell, [*deleted.items()])
            )
        else:
            why = "This browser's storage has no room for that, so it is still in the bin."
            shell.warn(why, link("tidy", "Make room"))
        shell.focus("main")
        shell.has_changed_storage = True

    @action
    def delete_for_good(self, keys: str) -> None:
        self.shell.store.change_all(dict.fromkeys(keys.split()))
        self.shell.focus("main")
        self.shell.dialog, self.shell.has_changed_storage = None, True
        self.shell.tell("Deleted for good.")


def _way_to_the_game(shell: Shell, keys: Sequence[str]) -> Node:
    """If just one is among them."""
    from thunderpig.ui.storage.games import GIVEN, OWN, Games, address_of_game

    games = [key for key in keys if key.startswith((OWN, GIVEN))]
    game = Games(shell.store).get(games[0]) if len(games) == 1 else None
    return link(address_of_game(game), "Open it") if game else None


def _no_room(name: str, keys: Sequence[str]) -> Node:
    choices = h.footer[
        button("Keep it", Frame.close(), look="primary"),
        button("Delete for good", Deleting.delete_for_good(" ".join(keys)), symbol="trash"),
    ]
    why = "Storage is too full for the bin to hold this, so it could not be brought back."
    return dialog("Delete for good?", [h.p[h.b[h.bdi[name]]], h.p[why], choices])
