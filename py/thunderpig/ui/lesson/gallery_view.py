"""The gallery, for the projector and for printing."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.formats.critique import Critique
from thunderpig.formats.writing import short, title_of_text
from thunderpig.ui.exchange.critiques import critics, opinions
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.widgets.buttons import button, link
from thunderpig.ui.widgets.written_rules import written_rules


class Exhibit(NamedTuple):
    version: str
    text: str  # empty if only its critiques have come
    is_given: bool = False
    own_key: str = ""
    critiques: Sequence[Critique] = ()

    @property
    def title(self) -> str:
        return (
            self.critiques[0].title
            if self.critiques and not self.text
            else title_of_text(self.text)
        )


def gallery(exhibits: Sequence[Exhibit], elsewhere: int, *, is_one: bool) -> Node:
    nothing = (
        "Nothing is here yet. Gather each group's game and critiques: "
        "paste all their links at once, or choose their files."
    )
    return [
        top_bar(),
        h.main(".sheet.classroom.broad", tabindex=-1)[
            h.header[
                h.h1["Critiques" if is_one else "Gallery"],
                h.div(".actions")[
                    link("gallery", "Whole gallery") if is_one else link("open", "Gather more"),
                    button("Print", "print", symbol="print"),
                ],
            ],
            map(_exhibit, exhibits) if exhibits else h.p(".soft")[nothing],
            link("gallery/all", f"Show {counted(elsewhere, 'game')} from other classes")
            if elsewhere
            else None,
        ],
    ]


def _exhibit(exhibit: Exhibit) -> Node:
    missing = (
        "This version of the game is not on this device. When it comes, these will attach to it."
    )
    return h.article(".exhibit.paper.padded")[
        h.header[
            h.h2[h.bdi[exhibit.title], " ", h.small[f"version {short(exhibit.version)}"]],
            h.div(".actions")[
                link(f"game/{exhibit.version}", "Open") if exhibit.is_given else None,
                button("Revise", "revise", exhibit.own_key, symbol="pencil", look="primary")
                if exhibit.own_key
                else button("Remove", "remove", exhibit.version, symbol="trash", look="quiet"),
            ],
        ],
        h.div(".halves")[
            written_rules(exhibit.text) if exhibit.text else h.p(".soft")[missing],
            h.div[h.h3[critics(exhibit.critiques)], opinions(exhibit.critiques)]
            if exhibit.critiques
            else h.p(".soft")["No critique yet."],
        ],
    ]
