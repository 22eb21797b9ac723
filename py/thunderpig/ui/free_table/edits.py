"""At the free table every tap is an edit: a step in the words that games/free.py reads."""

import re

import htpy as h
from htpy import Node

from thunderpig.games.free import SUPPLY
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button


class Edits(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table.shell)
        self._table, self._scorer, self._error = table, 0, ""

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
        self.shell.dialog = lambda: _ending_dialog(self._table.match.players)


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


def _ending_dialog(names: tuple[str, ...]) -> Node:
    highest = button("The highest score", Edits.edit("end"), look="primary")
    winners = (button(name, Edits.edit(f"winner {seat}")) for seat, name in enumerate(names))
    return dialog("Who won?", h.div(".actions")[highest, winners])
