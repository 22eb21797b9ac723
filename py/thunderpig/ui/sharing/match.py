"""Sharing the match that is on a table."""

from collections.abc import Callable

import htpy as h

from thunderpig.core.match import AnyMatch
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell


class MatchSharing(Part):
    def __init__(self, shell: Shell, match: Callable[[], AnyMatch]) -> None:
        super().__init__(shell)
        self._match = match

    @action
    def share_match(self, with_names: bool) -> None:
        from thunderpig.ui.sharing.dialog import Sharing  # a first visit never needs it
        from thunderpig.ui.sharing.package import match_package

        switch = h.label(".switch")[
            h.input(MatchSharing.share_match.on_change, type="checkbox", checked=with_names),
            "Include the players' names",
        ]
        self.parts = (sharing := Sharing(self.shell),)
        sharing.offer(match_package(self._match(), with_names=with_names), before=switch)
