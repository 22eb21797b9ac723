"""Putting right a tap that was wrong, or that came too late, in any round so far."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from thunderpig.core.match import AnyMatch
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.whole_class import standing
from thunderpig.ui.whole_class.replaying import Taps, taps_of, with_taps
from thunderpig.ui.widgets.buttons import button, sentence
from thunderpig.ui.widgets.fields import options, select_field

_AS_THEY_FELL = "The throws will stay as they fell."
_STOOD = "0"


class Corrections(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table, self._round = table, 0
        self._taps: Taps = {}  # as they stand in the dialog
        self._asking: Callable[[], Node] | None = None
        table.when_changed.append(self._stop_asking)

    def _ask(self, question: Callable[[], Node]) -> None:
        self._taps = taps_of(self._table.match)
        self._round = max(self._taps, default=0)
        self.shell.dialog = self._asking = question

    def _stop_asking(self) -> None:
        """The question was about the match as it was."""
        if self.shell.dialog is self._asking:
            self.shell.dialog = None

    def ask_about(self, seat: int) -> bool:
        """False if nothing about them could be wrong in the latest round that has had a throw."""
        match = self._table.match
        name, moments = h.bdi[match.players[seat]], standing.moments_of(match)
        latest = [each for each in moments if each.round == moments[-1].round]
        if sat := next((each for each in latest if seat in each.sat), None):
            words = sentence(
                "{name} sat down at {pot} in round {round}.",
                name=name,
                pot=str(sat.pot),
                round=str(sat.round),
            )
            yes = button("Yes, stand them up", Corrections.stand_up(seat))
            self._ask(lambda: _question("Was that a wrong tap?", words, yes))
        elif seat in standing.caught_last(match):
            words = sentence("{name} was still standing when the 1 came.", name=name)
            yes = button(f"Yes, they sat at {latest[-1].pot}", Corrections.had_sat(seat))
            self._ask(lambda: _question("Did you miss a tap?", words, yes))
        else:
            return False
        return True

    @action
    def stand_up(self, seat: int) -> None:
        self._taps[self._round].pop(seat, None)
        self._put_right()

    @action
    def missed(self) -> None:
        match = self._table.match
        caught = [
            button(match.players[seat], Corrections.had_sat(seat))
            for seat in standing.caught_last(match)
        ]
        body = [h.div(".actions")[caught], h.footer[_another()]]
        self._ask(lambda: dialog("Who had sat down before that throw?", body, "wide"))

    @action
    def had_sat(self, seat: int) -> None:
        self._taps[self._round][seat] = standing.moments_of(self._table.match)[-1].number - 1
        self._put_right()

    @action
    def correct_taps(self) -> None:
        if not self._table.match.moves:
            self._table.refuse("Nobody has sat down yet. Roll first.")
            return
        self._ask(lambda: _every_tap(self._table.match, self._round, self._taps[self._round]))

    @action
    def change_taps(self, form: Form) -> None:
        """Nothing is played until all are in, so two people can change places."""
        seats = range(self._table.match.game.players)
        throws = {seat: form.get(f"seat-{self._round}-{seat}", _STOOD) for seat in seats}
        self._taps[self._round] = {seat: int(n) for seat, n in throws.items() if n != _STOOD}
        self._round = int(form["round"])

    @action
    def accept_taps(self, form: Form) -> None:
        self.change_taps(form)
        self._put_right()

    def _put_right(self) -> None:
        if (table := self._table).keep_up():
            table.refuse("Another tab had just moved. This is the match as it stands.")
            return
        table.amend(with_taps(table.match, self._taps))
        self.shell.page.announce(f"That is put right. {table.manners.status(table.scene())}")


def _another() -> Node:
    return button("Put other taps right", Corrections.correct_taps(), look="link")


def _question(title: str, words: Node, yes: Node) -> Node:
    no = button("No, leave it", Frame.close(), look="primary")
    return dialog(title, [h.p[words, " ", _AS_THEY_FELL], h.footer[_another(), no, yes]])


def _every_tap(match: AnyMatch, number: int, sat: Mapping[int, int]) -> Node:
    moments = standing.moments_of(match)
    throws = [each for each in moments if each.round == number]
    choices = {str(each.number): f"Sat at {each.pot}" for each in throws if not each.caught}
    if throws[-1].caught:
        choices[_STOOD] = "Caught by the 1"
    elif number == moments[-1].round:
        choices[_STOOD] = "Still standing"
    rounds = {str(each.round): f"Round {each.round}" for each in moments}

    def field(seat: int) -> Node:
        menu = h.select(name=f"seat-{number}-{seat}")[options(choices, str(sat.get(seat, _STOOD)))]
        return h.label[h.bdi[match.players[seat]], menu]

    actions = Corrections.change_taps.on_change | Corrections.accept_taps.on_submit
    body = h.form("#taps", actions)[
        h.div(".which")[
            select_field("round", "Which round?", rounds, str(number)),
            h.p["Say when each person really sat down. ", _AS_THEY_FELL],
        ],
        h.div(".fields")[map(field, throws[0].standing)],
        h.footer[h.button(".button.primary")["Put it right"]],
    ]
    return dialog("Put a tap right", body, "register")
