"""Starting another match at a table, or changing who sits at this one."""

from thunderpig.core.match import AnyMatch, Match
from thunderpig.formats.extras import Extras, first_steps
from thunderpig.ui.play.lineup import Lineup, as_people, seat_lineup
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.series import new_match, next_match
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.matches import address_of
from thunderpig.ui.widgets.buttons import link


class NewMatches(Part):
    def __init__(self, table: Table, *, luck_orders_seats: bool) -> None:
        super().__init__(table.shell)
        self.table, self.luck_orders_seats = table, luck_orders_seats

    @action
    def new(self) -> None:
        lineup = self.table.live.lineup.without_tally()
        self.start(new_match(self.table.match.game, lineup, roll_off=self.luck_orders_seats))

    @action
    def again(self) -> None:
        if self.table.is_over:
            self.start(next_match(self.table.match, luck_orders_seats=self.luck_orders_seats))

    @action
    def try_from_here(self, steps: int) -> None:
        last = self.table.live
        if last.match.game.has_secrets and not self.table.is_over:
            return  # a copy could be played to its end, to read the secrets of this one
        if self.table.chose_to_throw(last.match.until(steps)):
            steps -= 1  # one tap both chooses and throws, so that choice is still open
        shown = first_steps(last.match, steps)
        match = Match(shown.game, shown.players, shown.steps)
        Extras(match).typed_throws = Extras(shown).typed_throws
        seat_lineup(match, last.lineup.without_tally())
        self.start(match)
        back = link(address_of(last.key, match), "Back to the last")
        words = f"This is a new match, from step {steps} of the last."
        if match.game.has_secrets and steps:
            words += " You have all seen its secrets so far."
        self.shell.tell(words, back)

    @action
    def two_people(self) -> None:
        self.reseat(as_people(self.table.live.lineup))

    def reseat(self, lineup: Lineup) -> None:
        self.table.keep_up()
        self.table.live.reseat(lineup)
        self.table.begin(self.table.live)

    def start(self, match: AnyMatch) -> None:
        """The match that was here stays saved, unless nothing had happened in it."""
        self.table.keep_up()
        last, shell = self.table.live, self.shell
        if last.is_gone:
            return
        shell.notice, Extras(match).of = None, Extras(last.match).of
        if last.match.moves and not self.table.is_over:
            back = link(address_of(last.key, last.match), "Go back to it")
            shell.tell("This is a new match. The last one is kept.", back)
        is_kept = last.match.moves or last.is_cut_short
        live = LiveMatch(shell.store, match, None if is_kept else last.key)
        live.save()
        self.table.begin(live)
