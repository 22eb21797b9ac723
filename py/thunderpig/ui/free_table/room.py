"""The free table's room: every tap is an edit."""

import re
from dataclasses import replace
from typing import Any

from thunderpig.games.free import SUPPLY
from thunderpig.ui.free_table.dialogs import ending_dialog, points_dialog
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.room import Table
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.shell.page import Action


class FreeTable(Table):
    def _take(self, sitting: LiveMatch) -> None:
        super()._take(sitting)
        self._held: tuple[str, int] | None = None

    def scene(self) -> Scene[Any]:
        return replace(super().scene(), held=self._held)

    def _move_focus_on(self) -> None:
        """Nobody can tell what comes next, so it stays where it is until the end."""
        if self.is_over:
            super()._move_focus_on()

    def on_edit(self, action: Action) -> None:
        self.shell.dialog = self._held = None
        self._persons_step(action.value)

    def on_take_token(self, action: Action) -> None:
        self._lift(
            None if self._held == (SUPPLY, int(action.value)) else (SUPPLY, int(action.value))
        )

    def on_choose(self, action: Action) -> None:
        """A tap picks up a token, or the next player's there, or puts down the one in hand."""
        square, held, state = action.value, self._held, self.sitting.match.state
        if held and held[0] != square:
            self.on_edit(Action("edit", f"move {held[1]} {held[0]} {square}"))
            return
        here = sorted(
            {each for each in state.tokens if each[0] == square},
            key=lambda each: (each[1] != state.turn, each),
        )
        if not here:
            self._refuse(f"There is no token on {square}. Pick a new token first.")
            return
        self._lift([*here, None][here.index(held) + 1 if held in here else 0])

    def _lift(self, token: tuple[str, int] | None) -> None:
        self._held, self._refusal = token, ""
        self.shell.page.announce(self.tabletop.status(self.scene()))

    def on_ask_points(self, action: Action) -> None:
        self._scorer, self._error = int(action.value), ""
        self.shell.dialog = lambda: points_dialog(
            self.sitting.match.players[self._scorer], self._error
        )

    def on_points(self, action: Action) -> None:
        if re.fullmatch(r"-?[0-9]{1,13}", typed := action.fields["points"].strip()):
            points = -abs(int(typed)) if action.value == "-" else int(typed)
            self.on_edit(Action("edit", f"score {self._scorer} {points:+}"))
        else:
            self._error = "Type a whole number, of up to 12 digits."

    def on_finish(self, action: Action) -> None:
        self.shell.dialog = lambda: ending_dialog(self.sitting.match.players)
