"""Sharing the match that is on a table."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from thunderpig.core.game import Over
from thunderpig.core.match import AnyMatch
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.widgets.buttons import button


class MatchSharing(Part):
    def __init__(self, shell: Shell, match: Callable[[], AnyMatch]) -> None:
        super().__init__(shell)
        self._match = match

    @action
    def share_match(self, with_names: bool) -> None:
        match = self._match()
        if match.game.has_secrets and not isinstance(match.prompt, Over):
            self.shell.dialog = _warning
        else:
            self.share_anyway(with_names)

    @action
    def share_anyway(self, with_names: bool) -> None:
        from thunderpig.ui.sharing.dialog import Sharing  # a first visit never needs it
        from thunderpig.ui.sharing.package import match_package

        switch = h.label(".switch")[
            h.input(MatchSharing.share_anyway.on_change, type="checkbox", checked=with_names),
            "Include the players' names",
        ]
        self.parts = (sharing := Sharing(self.shell),)
        sharing.offer(match_package(self._match(), with_names=with_names), before=switch)


def _warning() -> Node:
    words = (
        "This match is not over. Its link and its file hold every player's secrets, "
        "so whoever gets one can find them out."
    )
    share = button("Share anyway", MatchSharing.share_anyway(False), look="primary")
    return dialog(
        "It holds the secrets", [h.p[words], h.footer[button("Cancel", Frame.close()), share]]
    )
