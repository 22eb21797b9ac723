"""The Workshop's list of games: open, export, delete and import."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.formats.games import OwnGame
from thunderpig.formats.writing import written
from thunderpig.lang.text import rules_text, split_lines
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OwnGames
from thunderpig.ui.widgets.buttons import Press, button, link
from thunderpig.ui.widgets.fields import file_button
from thunderpig.ui.workshop.editor import RulesEditor
from thunderpig.ui.workshop.handing_over import HandingOver
from thunderpig.ui.workshop.my_games_view import versions_list
from thunderpig.ui.workshop.phrases import BLANK


class MyGames(Part):
    def __init__(self, editor: RulesEditor, new_game: Press) -> None:
        super().__init__(editor.shell)
        self._editor, self._new_game, self._games = editor, new_game, OwnGames(self.shell.store)
        self._deleted: dict[str, str] = {}

    @action
    def my_games(self) -> None:
        self.shell.dialog = lambda: _dialog(
            self._editor.own, self._others(), list(self._deleted), self._new_game
        )

    def _others(self) -> dict[str, OwnGame | BadRecord]:
        others: dict[str, OwnGame | BadRecord] = {}
        for key in reversed(self._games.keys()):
            try:
                others[key] = self._games.open(key)
            except BadRecord as error:
                others[key] = error
        others.pop(self._editor.own.key, None)
        return others

    @action
    def open_game(self, key: str) -> None:
        self._editor.open(self._games.open(key))

    @action
    def export_game(self, key: str) -> None:
        own = self._editor.own if key == self._editor.own.key else self._games.open(key)
        self.shell.page.download(game_package(own.text).file_name, own.text)

    @action
    def delete_game(self, key: str) -> None:
        self._deleted |= self._games.remove(key)

    @action
    def restore_game(self, key: str) -> None:
        if stored := self._deleted.pop(key, None):
            self._games.put_text(key, stored)

    def receive(self, uploads: Sequence[Upload]) -> None:
        problems = []
        for name, data in uploads:
            try:
                text = "\n".join(split_lines(rules_text(data or b"")))
            except ThunderpigError as error:
                problems.append(f"{name} was not imported. {error}")
                continue
            if not text.strip() or text.lstrip().startswith("{"):
                problems.append(f"{name} holds no rules. Try it under Lesson, then Open a link.")
            else:
                playable = BLANK if written(text).is_refereed else text
                self._editor.open(self._games.new(text, playable))
        if problems:
            self.shell.dialog = None
            self.shell.warn(" ".join(problems))


def _dialog(
    own: OwnGame, others: Mapping[str, OwnGame | BadRecord], deleted: Sequence[str], new: Press
) -> Node:
    tools = h.footer[
        button("New game", new, symbol="plus"),
        link("sheet/new", "New rule sheet"),
        file_button("Import"),
    ]
    games = h.ul("#my-games.rows")[
        h.li[h.b[h.bdi[own.title], h.small[" open now"]], _export(own.key)],
        (_other(key, game) for key, game in others.items()),
        (
            h.li[h.span["Deleted."], button("Undo", MyGames.restore_game(key), symbol="undo")]
            for key in deleted
        ),
    ]
    return dialog("My games", [tools, games, versions_list(own, HandingOver.restore_version)])


def _export(key: str) -> Node:
    return button("Export", MyGames.export_game(key), symbol="export", look="quiet tool")


def _other(key: str, game: OwnGame | BadRecord) -> Node:
    delete = button("Delete", MyGames.delete_game(key), symbol="trash", look="quiet tool")
    if isinstance(game, BadRecord):
        return h.li[h.span(".error")[str(game)], delete]
    return h.li[
        h.b[h.bdi[game.title]], button("Open", MyGames.open_game(key)), _export(key), delete
    ]
