"""Which game an experiment is about."""

from collections.abc import Callable

from thunderpig.catalog import GAMES, compile_rules
from thunderpig.core.errors import BadSetup, ThunderpigError
from thunderpig.core.game import AnyGame
from thunderpig.ui.lab.experiment import Pick
from thunderpig.ui.storage.store import Store

_MOST_OWN_GAMES = 20


class GamePicker:
    """The built-in games that suit an experiment, and the newest from the Workshop.

    Only the one that is picked is compiled, since twenty would hold up the page for seconds.
    """

    def __init__(self, store: Store, suits: Callable[[type[AnyGame]], bool], needs: str) -> None:
        self._store, self._suits, self._needs = store, suits, needs
        self.storage_changed()

    def storage_changed(self) -> None:
        store = self._store
        titles = {name: each.title for name, each in GAMES.items() if self._suits(each)}
        self._texts: dict[str, str] = {}
        if keys := store.names("game:"):
            from thunderpig.ui.storage.games import OwnGames  # and with it the language

            for game in filter(None, map(OwnGames(store).get, keys[::-1][:_MOST_OWN_GAMES])):
                if game.playable and (writing := game.writing).is_refereed:
                    titles[game.key], self._texts[game.key] = writing.title, game.playable
        self.field = Pick("game", "Game", titles)

    def rules(self, name: str) -> type[AnyGame]:
        """Raises BadSetup if that game will not do."""
        try:
            rules = GAMES.get(name) or compile_rules(self._texts[name])
        except ThunderpigError as error:
            raise BadSetup("This game has a mistake. The Workshop shows where.") from error
        if not self._suits(rules):
            raise BadSetup(f"This question needs a game {self._needs}. Pick another.")
        return rules
