"""The critique that a group has open, kept in step with what other tabs do to it."""

from thunderpig.formats.critique import Critique
from thunderpig.formats.games import SavedGame
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.ui.exchange.critiques import critique_address
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.critiques import Critiques
from thunderpig.ui.storage.games import Games, address_of_game
from thunderpig.ui.storage.held import Held
from thunderpig.ui.widgets.buttons import link


class OpenCritique(Part):
    def __init__(self, shell: Shell, game: SavedGame, critique: SavedCritique) -> None:
        super().__init__(shell)
        self._held, self._game = Held(Critiques(shell.store), critique.key, critique), game
        self.text = game.text_of(critique.said.game)  # the version that it is about
        self.address = critique_address(game.id, critique)
        self.way_back = address_of_game(game)
        self.changes_elsewhere, self._is_gone = 0, False

    @property
    def said(self) -> Critique:
        return self._held.item.said

    def catch_up(self) -> None:
        """Call it before each change. One that is not stored yet is gone if its game is."""
        news, games = self._held.catch_up(), Games(self.shell.store)
        self.changes_elsewhere += news == "changed"
        if news == "gone" or not (self._held.is_stored or games.text(self._game.key)):
            self._is_gone = True
            self.shell.warn("That was deleted in another tab.", link("bin", "Look in the bin"))
            self.shell.go("open", replace=True)

    def storage_changed(self) -> None:
        self.catch_up()

    def write(self, said: Critique) -> None:
        if said != self.said and not self._is_gone:
            tab = self.shell.store.editor_of(self._held.key, said.edits.as_data())
            said = said._replace(edits=said.edits.and_one_by(tab))
            self._held.item = self._held.item._replace(said=said)
            self._held.save()

    def finish(self) -> None:
        if not self._is_gone:
            self._held.item = self._held.item._replace(is_finished=True)
            self.write(self.said.without_blank_questions())
            self._held.save()
            self.shell.go(self.address, replace=True)
