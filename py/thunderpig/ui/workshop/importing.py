"""Opening files of rules as a group's own games."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.formats.games import Version
from thunderpig.formats.shared_games import SharedGame, game_in_file
from thunderpig.formats.writing import written
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OWN, OwnGames
from thunderpig.ui.widgets.buttons import door, emblem, sentence
from thunderpig.ui.workshop.editor import RulesEditor

_NO_RULES = "{name} holds no rules. Try it under Lesson, then Open a link."


class Importing(Part):
    def __init__(self, editor: RulesEditor) -> None:
        super().__init__(editor.shell)
        self._editor, self._games = editor, OwnGames(self.shell.store)
        self._waiting: list[SharedGame] = []  # these say whose they are, so we have to ask

    def receive(self, uploads: Sequence[Upload]) -> None:
        problems, self._waiting, self._last = [], [], ""
        for name, data in uploads:
            try:
                game = _game_in(name, data)
            except BadRecord as error:
                problems.append(str(error))
                continue
            here = self._games.with_id(game.id)
            if here and here.text == game.text:
                self._last = here.key
                self.shell.tell(f"{name} is here already.")
            elif game.id:
                self._waiting.append(game)
            else:
                self._add(game, "")
        self._go_on()
        if problems:
            self.shell.warn(" ".join(problems))

    def _go_on(self) -> None:
        self.shell.dialog = (lambda: _whose(self._waiting[0])) if self._waiting else None
        if not self._waiting and (last := self._games.get(self._last)):
            self._editor.open(last)

    @action
    def import_game(self, is_ours: bool) -> None:
        if self._waiting:
            game = self._waiting.pop(0)
            self._add(game, OWN + game.id if is_ours else "")
            self._go_on()

    def _add(self, game: SharedGame, key: str) -> None:
        """With a key, it keeps its identity, and is the next version of any game that has it."""
        own = self._games.get(key)
        if own is None:
            own = self._games.new(game.text, playable="")
            if key and not self._games.text(key):
                own.key, own.group = key, game.group
        else:
            own.keep(own.text)
        if key and all(each.text != game.text for each in own.versions):
            latest = max((game.saved, *(each.saved for each in own.versions)))
            own.versions.append(Version(game.text, latest))
        own.text = game.text
        own.playable = own.playable if written(game.text).is_refereed else game.text
        self._games.note_edit(own)
        self._games.save(own.key, own)
        self._last = own.key


def _game_in(name: str, data: bytes | None) -> SharedGame:
    """Raises BadRecord, with the file's name."""
    if not (data or b"").strip():
        raise BadRecord(_NO_RULES.format(name=name))
    try:
        game = game_in_file(data or b"")
    except ThunderpigError as error:
        raise BadRecord(f"{name} was not imported. {error}") from error
    if game.text.lstrip().startswith("{"):
        raise BadRecord(_NO_RULES.format(name=name))
    return game


def _whose(game: SharedGame) -> Node:
    title, group = h.b[h.bdi[written(game.text).title]], h.bdi[game.group]
    words = "This file is {title}, by {group}." if game.group else "This file is {title}."
    choices = h.div(".questions")[
        door(
            Importing.import_game(True),
            emblem("flag"),
            "Yes, it is ours",
            "Go on with it here. Its critiques will find it.",
        ),
        door(
            Importing.import_game(False),
            emblem("dice"),
            "No, make a copy",
            "Start a game of our own from these rules.",
        ),
    ]
    body = [h.p[sentence(words, title=title, group=group)], choices]
    return dialog("Is this your group's game?", body, "wide")
