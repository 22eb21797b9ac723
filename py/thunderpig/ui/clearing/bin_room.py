"""The bin's page: bring something back, delete it for good, or empty the lot."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.formats import times
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.deleting import Deleting
from thunderpig.ui.shell.frame import Frame, dialog, headed_page
from thunderpig.ui.shell.parts import Room
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.bin import Bin, Label
from thunderpig.ui.storage.everything import size_in_words
from thunderpig.ui.widgets.buttons import art, button, link

_PAGE = 20


class BinRoom(Room):
    title = "Bin"

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell, path)
        self._bin, self._shown = Bin(shell.store), _PAGE

    def view(self) -> Node:
        return _bin(self._bin.labels(), self._shown)

    @action
    def more(self) -> None:
        self._shown += _PAGE

    @action
    def ask_to_delete(self, key: str) -> None:
        self._ask("Delete for good?", [each for each in self._bin.labels() if each.key == key])

    @action
    def ask_to_empty(self) -> None:
        self._ask("Empty the bin?", self._bin.labels())

    def _ask(self, question: str, labels: Sequence[Label]) -> None:
        """What another tab puts in the bin while this is being asked stays there."""
        if labels:
            self.shell.dialog = lambda: _for_good(question, labels)


def _bin(labels: Sequence[Label], shown: int) -> Node:
    empty = button("Empty the bin", BinRoom.ask_to_empty(), symbol="trash") if labels else None
    tools = h.div(".actions")[link("tidy", "Make room"), empty]
    if not labels:
        words = "The bin is empty. Whatever you delete waits here, in case you want it back."
        return headed_page([h.h1["Bin"], tools], h.div(".nothing")[art("pig"), h.p[words]])
    size, more = size_in_words(sum(each.size for each in labels)), len(labels) - shown
    return headed_page(
        [h.h1["Bin"], tools],
        h.p(".soft")[
            f"These stay until you empty the bin, and take up {size}. No backup has them."
        ],
        h.ul("#bin")[map(_row, labels[:shown])],
        button(f"Show more ({more} left)", BinRoom.more()) if more > 0 else None,
    )


def _row(label: Label) -> Node:
    when = f"Deleted {day} · " if (day := times.in_words(label.when)) else ""
    return h.li(".paper")[
        h.div(".about")[h.h2[h.bdi[label.name]], h.small[when, size_in_words(label.size)]],
        h.div(".tools")[
            button("Bring back", Deleting.bring_back(label.key), symbol="undo"),
            button("Delete for good", BinRoom.ask_to_delete(label.key), look="quiet"),
        ],
    ]


def _for_good(question: str, labels: Sequence[Label]) -> Node:
    what = labels[0].name if len(labels) == 1 else counted(len(labels), "deleted thing")
    keys = " ".join(each.key for each in labels)
    choices = h.footer[
        button("Cancel", Frame.close(), look="primary"),
        button("Delete for good", Deleting.delete_for_good(keys), symbol="trash"),
    ]
    return dialog(question, [h.p[h.b[h.bdi[what]]], h.p["This cannot be undone."], choices])
