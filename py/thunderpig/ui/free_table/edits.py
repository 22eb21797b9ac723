"""At the free table every tap is an edit: a step in the words that games/free.py reads."""

import re
from collections.abc import Collection, Sequence

import htpy as h
from htpy import Node

from thunderpig.core.match import AnyMatch
from thunderpig.games.free import SUPPLY, winners_by
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import verdict_for
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button


class Edits(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table, self._scorer, self._error = table, 0, ""
        self._drawing: list[str] = []  # the seats that are ticked for a draw

    @action
    def edit(self, step: str) -> None:
        self.shell.dialog = self._table.held = None
        self._table.persons_step(step)

    @action
    def take_token(self, seat: int) -> None:
        self._hold(None if self._table.held == (SUPPLY, seat) else (SUPPLY, seat))

    @action
    def pick_square(self, square: str) -> None:
        """Picks up a token, or the next player's there, or puts down the one in hand."""
        held, state = self._table.held, self._table.match.state
        here = sorted(
            {each for each in state.tokens if each[0] == square},
            key=lambda each: (each[1] != state.turn, each),
        )
        if held and held[0] != square:
            self.edit(f"move {held[1]} {held[0]} {square}")
        elif here:
            self._hold([*here, None][here.index(held) + 1 if held in here else 0])
        else:
            self._table.refuse(f"There is no token on {square}. Pick a new token first.")

    def _hold(self, token: tuple[str, int] | None) -> None:
        self._table.held = token
        self._table.refuse("")
        self.shell.page.announce(self._table.manners.status(self._table.scene()))

    @action
    def ask_points(self, seat: int) -> None:
        self._scorer, self._error = seat, ""
        self.shell.dialog = lambda: _points_dialog(self._table.match.players[seat], self._error)

    @action
    def points(self, form: Form) -> None:
        if re.fullmatch(r"-?[0-9]{1,13}", typed := form["points"].strip()):
            points = -abs(int(typed)) if form.value == "-" else int(typed)
            self.edit(f"score {self._scorer} {points:+}")
        else:
            self._error = "Type a whole number, of up to 12 digits."

    @action
    def finish(self) -> None:
        self.shell.dialog = lambda: _ending_dialog(self._table.match)

    @action
    def ask_who_drew(self) -> None:
        names = self._table.match.players
        self._drawing, self._error = [str(seat) for seat in range(len(names))], ""
        self.shell.dialog = lambda: _draw_dialog(names, self._drawing, self._error)

    @action
    def pick_who_drew(self, form: Form) -> None:
        self._drawing, self._error = [*form], ""

    @action
    def end_in_a_draw(self, form: Form) -> None:
        self.pick_who_drew(form)
        if len(form) < 2:
            self._error = "Tick at least two players."
        else:
            self.edit(f"draw {' '.join(form)}")


def _points_dialog(name: str, error: str) -> Node:
    field = h.input("#points", type="number", name="points", min=0, autofocus=True)
    return dialog(
        f"Points for {name}",
        h.form(Edits.points.on_submit, novalidate=True)[
            h.label["How many?", field],
            h.p(".error", role="alert")[error],
            h.footer[
                h.button(".button.primary", value="+")["Add"],
                h.button(".button", value="-")["Take away"],
            ],
        ],
    )


def _ending_dialog(match: AnyMatch) -> Node:
    names, scores = match.players, match.game.scores(match.state)

    def by_score(label: str, ending: str) -> Node:
        result = verdict_for(names, winners_by(ending, scores))
        return h.div[button(label, Edits.edit(ending), look="primary"), h.small[result]]

    draw = Edits.ask_who_drew() if names[2:] else Edits.edit("draw")
    winners = (button(name, Edits.edit(f"winner {n}")) for n, name in enumerate(names))
    by_scores = [by_score("The highest score", "end"), by_score("The lowest score", "lowest")]
    return dialog(
        "Who won?",
        [
            h.div("#by-score")[by_scores] if names[1:] else None,
            h.div(".actions")[winners, button("A draw" if names[1:] else "Nobody", draw)],
        ],
    )


def _draw_dialog(names: Sequence[str], ticked: Collection[str], error: str) -> Node:
    boxes = (
        h.label[h.input(type="checkbox", name=str(seat), checked=str(seat) in ticked), h.bdi[name]]
        for seat, name in enumerate(names)
    )
    return dialog(
        "A draw",
        h.form(Edits.pick_who_drew.on_change | Edits.end_in_a_draw.on_submit)[
            h.fieldset(".pills")[h.legend["Who shares it?"], boxes],
            h.p(".error", role="alert")[error],
            h.footer[h.button(".button.primary")["End in a draw"]],
        ],
    )
