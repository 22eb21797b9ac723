"""The dialogs for reading about a match: its rules, and its whole log."""

from typing import Any

from htpy import Node

from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part


class Reading(Part):
    def __init__(self, table: Table, tabletop: Tabletop[Any]) -> None:
        super().__init__(table.shell)
        self._table, self._tabletop = table, tabletop

    @action
    def rules(self) -> None:
        from thunderpig.ui.play.how_to_play import rules_dialog

        self.shell.dialog = lambda: rules_dialog(self._tabletop, self._table.match.game)

    @action
    def history(self) -> None:
        from thunderpig.ui.play.history import history_dialog

        def dialog() -> Node:
            """A dialog can outlast whoever opened it, so with secrets it is made afresh."""
            match = self._table.scene().match if self._table.cover else opened_at
            return history_dialog(match, self._tabletop.history(match))

        opened_at, self.shell.dialog = self._table.match, dialog
