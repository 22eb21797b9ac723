"""The Workshop's list of games: open, export and delete."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.formats.games import SavedGame
from thunderpig.formats.shared_games import shared
from thunderpig.ui.exchange.labels import about_game
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.deleting import Deleting, delete
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OwnGames, name_of
from thunderpig.ui.widgets.buttons import Press, button, link, sentence
from thunderpig.ui.widgets.fields import file_button
from thunderpig.ui.workshop.editor import RulesEditor
from thunderpig.ui.workshop.handing_over import HandingOver
from thunderpig.ui.workshop.my_games_view import versions_list

_PAGE = 10


class MyGames(Part):
    def __init__(self, editor: RulesEditor, new_game: Press) -> None:
        super().__init__(editor.shell)
        self._editor, self._new_game, self._games = editor, new_game, OwnGames(self.shell.store)
        self._deleted: dict[str, str] = {}  # names, by their keys in the bin
        self._shown = _PAGE

    @action
    def my_games(self) -> None:
        self.shell.dialog = self._dialog

    def _dialog(self) -> Node:
        own = self._editor.own
        keys = [each.key for each in self._games.listed() if each.key != own.key]
        deleted = {key: name for key, name in self._deleted.items() if self.shell.store.read(key)}
        others = {key: self._read(key) for key in keys[: self._shown]}
        return _dialog(own, others, len(keys) - len(others), deleted, self._new_game)

    def _read(self, key: str) -> SavedGame | BadRecord:
        try:
            return self._games.open(key)
        except BadRecord as error:
            return error

    @action
    def more_games(self) -> None:
        self._shown += 2 * _PAGE

    @action
    def open_game(self, key: str) -> None:
        if game := self._games.get(key):
            self._editor.open(game)

    @action
    def export_game(self, key: str) -> None:
        """What is in the file becomes a version, so that it has a date."""
        opened = self._editor.opened
        if key == opened.own.key and not opened.is_stored:
            opened.save()
        if game := self._games.get(key):
            game.keep(game.text)
            self._games.save(key, game)
            package = game_package(shared(game, game.text))
            self.shell.page.download(package.file_name, package.file_text)

    @action
    def delete_game(self, key: str) -> None:
        game = self._games.get(key)
        name = name_of(game) if game else "A game that cannot be opened"
        if entry := delete(self.shell, name, [key]):
            self._deleted[entry], self.shell.dialog = name, self._dialog
            self.shell.focus("#my-games [data-next]")


def _dialog(
    own: SavedGame,
    others: Mapping[str, SavedGame | BadRecord],
    left: int,
    deleted: Mapping[str, str],
    new: Press,
) -> Node:
    tools = h.footer[
        link("bin", "Bin"),
        button("New game", new, symbol="plus"),
        link("sheet/new", "New rule sheet"),
        file_button("Import"),
    ]
    games = h.ul("#my-games.rows")[
        h.li[_label(own, " open now"), _export(own.key)],
        (_deleted(*each) for each in reversed([*deleted.items()])),
        (_other(key, game) for key, game in others.items()),
    ]
    more = h.p[button(f"Show more ({left} left)", MyGames.more_games())] if left else None
    return dialog(
        "My games", [tools, games, more, versions_list(own, HandingOver.restore_version)], "wide"
    )


def _label(game: SavedGame, note: str = "") -> Node:
    return h.span(".named")[h.b[h.bdi[game.title], h.small[note]], h.small[about_game(game)]]


def _export(key: str) -> Node:
    return button("Export", MyGames.export_game(key), symbol="export", look="quiet tool")


def _deleted(entry: str, name: str) -> Node:
    undo = button("Undo", Deleting.bring_back(entry), symbol="undo", data_next=True)
    return h.li[h.span[sentence("In the bin: {name}", name=h.bdi[name])], undo]


def _other(key: str, game: SavedGame | BadRecord) -> Node:
    remove = button("Delete", MyGames.delete_game(key), symbol="trash", look="quiet tool")
    if isinstance(game, BadRecord):
        return h.li[h.span(".error")[str(game)], remove]
    return h.li[_label(game), button("Open", MyGames.open_game(key)), _export(key), remove]
