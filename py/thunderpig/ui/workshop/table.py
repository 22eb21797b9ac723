"""The Workshop's table, which follows the rules as they change."""

from thunderpig.catalog import DESIGNED
from thunderpig.core.game import AnyGame
from thunderpig.formats.extras import Extras
from thunderpig.lang.designed import Designed
from thunderpig.ui.play.games import fresh_match, match_in_progress
from thunderpig.ui.play.lineup import you_against_bots
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.play import Play
from thunderpig.ui.play.tabletop import tabletop_for
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.workshop.open_game import OpenGame


class WorkshopTable(Part):
    def __init__(self, opened: OpenGame, game: AnyGame) -> None:
        super().__init__(opened.shell)
        self._open = opened
        self.has_warned = False  # of a mistake in the rules, with a notice that an edit clears
        self.play = Play(self.shell, tabletop_for(DESIGNED), self._match_for(game))
        self.play.table.when_gone = self._start_afresh
        self.parts = (self.play,)

    def _match_for(self, game: AnyGame) -> LiveMatch:
        own = self._open.own
        self._remembered = own.match
        for text in filter(None, dict.fromkeys((own.text, own.playable))):
            if found := match_in_progress(self.shell, own, text):
                key, reopened = found
                self.has_warned = bool(reopened.problem)
                if live := reopened.live(self.shell, key):
                    return live
        return fresh_match(self.shell.store, own, game, you_against_bots(game))

    def _start_afresh(self) -> None:
        self._open.catch_up()
        self.play.table.put(self._match_for(self.game))

    @property
    def game(self) -> Designed:
        game = self.play.table.match.game
        assert isinstance(game, Designed)
        return game

    @property
    def is_behind(self) -> bool:
        """Whether another tab has put a different match on this game's table."""
        return self._open.own.match not in (self._remembered, self.play.table.live.key)

    def follow(self, game: AnyGame) -> None:
        """Puts the open game's match on the table, or starts one, unless it is there already."""
        if self.has_warned:
            self.shell.notice, self.has_warned = None, False
        table, is_ours = self.play.table, Extras(self.play.table.match).of == self._open.own.key
        if is_ours and game.definition == self.game.definition and not self.is_behind:
            return
        table.live.catch_up()
        last, is_over = table.live, table.is_over
        table.put(self._match_for(game))
        is_wanted = last.has_been_played or last.is_cut_short or Extras(last.match).title or is_over
        # A bot may have taken over a person's seat. Their rules became a version when they played.
        was_played = last.match.moves and any(
            each.text in last.match.game.definition.values() for each in self._open.own.versions
        )
        if (
            is_ours
            and not (is_wanted or was_played)
            and last.match.game.definition != game.definition
        ):
            self.shell.matches.remove(last.key)  # or a bot would leave one at each pause in typing

    def settle(self) -> None:
        """A new game is stored as soon as its table has anything to remember."""
        live = self.play.table.live
        if not self._open.is_stored and self.shell.matches.text(live.key):
            self._open.save()
            live.save()

    def failed(self, error: Exception) -> None:
        self.play.table.is_paused = True
