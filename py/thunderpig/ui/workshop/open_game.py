"""The game that a group has open for editing. It follows other tabs, and has the group's name."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.formats.games import LONGEST_GROUP, SavedGame
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Elsewhere, Shell
from thunderpig.ui.storage.games import OWN, GivenGames, OwnGames, address_of_game
from thunderpig.ui.storage.held import Held
from thunderpig.ui.widgets.buttons import icon, link, remembered

_NOT_IDS = ("", "new", "blank", "start", "remix", "share", "critiques")


def game_at(shell: Shell, path: Sequence[str]) -> SavedGame | None:
    """The one that the address names, or else the room's last. None if a new one is needed."""
    games, room, named = OwnGames(shell.store), path[0], "".join(path[1:2])
    key = games.last_in(room) if named in _NOT_IDS else OWN + named
    if not games.text(key):
        if GivenGames(shell.store).with_id(named):
            raise Elsewhere(f"game/{named}")
        if named not in _NOT_IDS:
            words = "That game is not on this device, so here is a new one."
            shell.warn(words, link("bin", "Look in the bin"))
        return None
    try:
        game = games.open(key)
    except BadRecord as error:
        shell.warn(f"Your last game could not be opened. {error} It has been left as it was.")
        return None
    if game.room != room and named not in _NOT_IDS:
        raise Elsewhere(address_of_game(game, "".join(path[2:3])))
    return game if game.room == room else None


class OpenGame(Part):
    def __init__(self, shell: Shell, room: str, own: SavedGame) -> None:
        super().__init__(shell)
        self._room, self._games = room, OwnGames(shell.store)
        self.hold(own)

    def hold(self, own: SavedGame) -> None:
        self._held, self.is_gone = Held(self._games, own.key, own), False
        self.shell.store.in_this_tab[self._room] = own.key

    @property
    def own(self) -> SavedGame:
        return self._held.item

    @property
    def is_stored(self) -> bool:
        return self._held.is_stored

    def catch_up(self) -> None:
        """Call it before each change. A table writes to its game too, as other tabs do."""
        if self.is_gone or self._held.catch_up() != "gone":
            return
        if self._games.text(self.own.key):  # we cannot read it, and must not write over it
            self.own.key = self._games.new_key()
            self.hold(self.own)
            self.save()
        else:
            self.is_gone = True
            words = "That game was deleted in another tab, so here is a new one."
            self.shell.warn(words, link("bin", "Look in the bin"))
            self.shell.go(f"{self._room}/new", replace=True)

    def write(self, text: str) -> None:
        if text != self.own.text:
            self.own.text = text
            self._games.note_edit(self.own)
        self.save()

    def save(self) -> None:
        if not self.is_gone:
            self._held.save()
            self._games.make_current(self._room, self.own.key)

    def settle(self) -> None:
        """With the id in the address, a reload opens this game whatever other tabs have done."""
        unsaved = "" if not self._games.current(self._room) else "/new"
        self.shell.page.replace_address(
            f"{self._room}/{self.own.id}" if self.is_stored else self._room + unsaved
        )

    @action
    def name_group(self, name: str) -> None:
        self.catch_up()
        self.own.group = name[:LONGEST_GROUP]
        self._games.note_edit(self.own)
        self.save()


@remembered
def group_field(game: str, name: str) -> Node:
    """Its id has the game's, so that another game never keeps what was typed for this one."""
    return h.label(".whose", id=f"group-of-{game}")[
        icon("people"),
        h.input(
            OpenGame.name_group.on_change,
            type="text",
            value=name,
            maxlength=LONGEST_GROUP,
            autocomplete="off",
            placeholder="Your group's name",
            aria_label="Your group's name",
        ),
    ]
