"""Sitting people down, and mending a tap that was wrong or came too late."""

import htpy as h

from thunderpig.core.match import AnyMatch
from thunderpig.formats.extras import Extras
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.whole_class import standing
from thunderpig.ui.widgets.buttons import button, sentence

_WRONG_TAP = "{name} sat down at {pot}, before the last throw. The throws will stay as they fell."


class Seats(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table = table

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
        elif (pot := standing.banked_this_round(match).get(seat)) is not None:
            no = button("No, leave it", Frame.close(), look="primary")
            yes = button("Yes, stand them up", Seats.stand_up(seat))
            body = [h.p[sentence(_WRONG_TAP, name=h.bdi[name], pot=str(pot))], h.footer[no, yes]]
            self.shell.dialog = lambda: dialog("Was that a wrong tap?", body)
        else:
            self._table.refuse("There is nothing to bank yet. Roll first.")

    @action
    def stand_up(self, seat: int) -> None:
        self._mend(standing.stood_up_again(self._table.match, seat))

    @action
    def missed(self) -> None:
        match = self._table.match
        caught = [button(match.players[n], Seats.had_sat(n)) for n in standing.caught_last(match)]
        body = h.div(".actions")[caught]
        self.shell.dialog = lambda: dialog("Who had sat down before that throw?", body, "wide")

    @action
    def had_sat(self, seat: int) -> None:
        self._mend(standing.had_sat(self._table.match, seat))

    def _mend(self, mended: AnyMatch) -> None:
        """The throws may now have other step numbers, so the notes of real dice move with them."""
        self.shell.dialog, match = None, self._table.match
        typed = Extras(match).typed_throws
        moved = zip(standing.throw_numbers(match), standing.throw_numbers(mended), strict=False)
        Extras(mended).typed_throws = [new for old, new in moved if old in typed]
        self._table.amend(mended)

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
