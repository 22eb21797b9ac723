"""The Workshop's table, which follows the rules as they change."""

from thunderpig.bots.roster import bots_for, find_bot
from thunderpig.catalog import DESIGNED
from thunderpig.core.game import AnyGame
from thunderpig.formats.games import OwnGame
from thunderpig.lang.designed import Designed
from thunderpig.ui.play.lineup import Lineup, you_against_bots
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.play import Play
from thunderpig.ui.play.reopening import match_in_progress
from thunderpig.ui.play.series import new_match
from thunderpig.ui.play.tabletop import tabletop_for
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell


class WorkshopTable(Part):
    def __init__(self, shell: Shell, own: OwnGame, game: AnyGame) -> None:
        super().__init__(shell)
        self.has_warned = False  # of a mistake in the rules, with a notice that an edit clears
        self.play = Play(shell, tabletop_for(DESIGNED), self._first_match(own, game))
        self.parts = (self.play,)

    def _first_match(self, own: OwnGame, game: AnyGame) -> LiveMatch:
        for text in dict.fromkeys((own.text, own.playable)):
            if found := match_in_progress(self.shell, DESIGNED, text):
                key, reopened = found
                self.has_warned = bool(reopened.problem)
                if live := reopened.live(self.shell, key):
                    return live
        return LiveMatch(self.shell.store, new_match(game, you_against_bots(game)))

    @property
    def game(self) -> Designed:
        game = self.play.table.match.game
        assert isinstance(game, Designed)
        return game

    def follow(self, game: AnyGame) -> None:
        """Starts a match of `game`, unless its rules are on the table already."""
        if self.has_warned:
            self.shell.notice, self.has_warned = None, False
        if game.definition != self.game.definition:
            lineup = _lineup_for(game, self.play.table.live.lineup)
            self.play.table.put(LiveMatch(self.shell.store, new_match(game, lineup)))

    def failed(self, error: Exception) -> None:
        self.play.table.is_paused = True


def _lineup_for(game: AnyGame, was: Lineup) -> Lineup:
    """The same players, if they fit. A bot whose strategy has gone is replaced by the usual one."""
    if game.players != len(was.players):
        return you_against_bots(game)
    usual = bots_for(game)[0]
    players = (
        each._replace(bot=find_bot(game, each.bot.name) or usual) if each.bot else each
        for each in was.players
    )
    return Lineup(tuple(players)).without_tally()
