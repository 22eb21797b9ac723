"""Sitting people down, ending a round, and Undo."""

from thunderpig.formats.extras import Extras
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.whole_class import standing
from thunderpig.ui.whole_class.corrections import Corrections


class Seats(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table, self._corrections = table, Corrections(table)
        self.parts = (self._corrections,)

    @action
    def sit(self, seat: int) -> None:
        if self._table.keep_up():
            return
        match = self._table.match
        waiting, name = standing.waiting(match), match.players[seat]
        if seat in standing.may_sit(match):
            had_sat, others = seat in waiting, [each for each in waiting if each != seat]
            Extras(match).sitting_down = others if had_sat else [*others, seat]
            self._table.amend(match)
            self.shell.page.announce(f"{name} stood up again." if had_sat else f"{name} sat down.")
            self.shell.sound("tap")
        elif not self._corrections.ask_about(seat):
            self._table.refuse("There is nothing to bank yet. Roll first.")

    @action
    def end_round(self) -> None:
        if not (table := self._table).keep_up():
            standing.play_choices(table.match)
            table.amend(table.match)
            table.stepped(table.match.moves[-1:])

    @action
    def undo_for_class(self) -> None:
        if (table := self._table).keep_up():
            return
        match = table.match
        if waiting := standing.waiting(match):
            Extras(match).sitting_down = waiting[:-1]
        elif not table.live.can_undo:
            table.undo()  # which says why not
            return
        elif isinstance(match.steps[-1], str):  # the end of a round
            match = standing.reopened(match)
        else:
            began_the_round = standing.moments_of(match)[-1].number == 1
            table.live.undo()
            match = table.match if began_the_round else standing.reopened(table.match)
        table.amend(match)
        table.undone()
