"""A saved match, shown without replaying it, for when its table did not finish opening."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from thunderpig.core.errors import ThunderpigError
from thunderpig.core.words import counted, listed
from thunderpig.formats.record import parse_record
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.matches import key_of
from thunderpig.ui.widgets.buttons import button, link

_MOST_NAMES, _LONGEST_TEXT = 8, 2**16


class StillMatch(Room):
    title = "A saved match"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._room, named = path[0], key_of("".join(path[1:2]))
        self._key = named if shell.matches.text(named) else shell.matches.current(path[0]) or ""

    def view(self) -> Node:
        about: Node = h.p["No saved match can be read here."]
        with suppress(ThunderpigError):
            record = parse_record(self.shell.matches.text(self._key) or "")
            names, rules = [name[:40] for name in record.players], record.extras.get("rules")
            about = [
                h.p[f"{listed(names[:_MOST_NAMES])}: {counted(len(record.steps), 'step')}."],
                h.div(".rules")[h.pre[rules[:_LONGEST_TEXT]]] if isinstance(rules, str) else None,
            ]
        ways = h.div(".actions")[
            button("Start a new match", StillMatch.put_away(), look="primary"),
            link("saves", "Saved matches"),
        ]
        advice = "It has not been replayed. It stays in Saved matches, to export or delete."
        return headed_page(
            [h.div[h.h1[self.title], h.p(".soft")[advice]], ways],
            h.section(".paper.padded")[about],
        )

    @action
    def put_away(self) -> None:
        store = self.shell.store
        for name in store.names("current:"):
            if store.read(name) == self._key:
                store.remove(name)
        self.shell.go(self._room, replace=True)
