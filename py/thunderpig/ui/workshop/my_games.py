"""The Workshop's list of games: open, export, delete and import."""

from collections.abc import Sequence

from thunderpig.core.errors import ThunderpigError
from thunderpig.games.sheet import is_sheet
from thunderpig.lang.text import rules_text, split_lines
from thunderpig.ui.sharing.package import game_package
from thunderpig.ui.shell.page import Action, Upload
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.games import OwnGame
from thunderpig.ui.workshop import my_games_view as my_games
from thunderpig.ui.workshop.editor import Drafting
from thunderpig.ui.workshop.phrases import BLANK


class MyGames(Drafting):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._deleted: dict[str, str] = {}

    def on_my_games(self, action: Action) -> None:
        self.shell.dialog = lambda: my_games.my_games_dialog(
            self.designs, self.own, list(self._deleted)
        )

    def on_open_game(self, action: Action) -> None:
        self.open_game(self.designs.open(action.value))

    def on_export_game(self, action: Action) -> None:
        own = self.own if action.value == self.own.key else self.designs.open(action.value)
        self.shell.page.download(game_package(own.text).file_name, own.text)

    def on_delete_game(self, action: Action) -> None:
        if stored := self.shell.store.read(action.value):
            self._deleted[action.value] = stored
            self.shell.store.remove(action.value)

    def on_restore_game(self, action: Action) -> None:
        if stored := self._deleted.pop(action.value, None):
            self.shell.store.write(action.value, stored)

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
                self.open_game(OwnGame(text, text if is_sheet(text) else BLANK))
        if problems:
            self.shell.dialog = None
            self.shell.warn(" ".join(problems))
