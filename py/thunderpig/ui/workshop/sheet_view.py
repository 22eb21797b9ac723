"""The form for a rule sheet in ordinary prose."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from thunderpig.games.sheet import sheet_parts
from thunderpig.ui.shell.frame import top_bar
from thunderpig.ui.storage.games import OwnGame
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import options, select_field, text_area, text_field

ASKS = {
    "Set-up": "What does everyone start with? Who goes first?",
    "Goal": "What are you trying to do?",
    "How to play": "What must you do on your turn? What may you choose?",
    "Ending": "When does it stop, and who wins? What if it is a tie?",
}
_BOARDS = (
    *(f"track of {length} squares" for length in (12, 20, 30, 50, 100)),
    *(f"loop of {length} squares" for length in (12, 20, 32)),
    *(f"grid of {side} by {side}" for side in (3, 4, 5, 6, 7, 8, 10, 12)),
)


def sheet_room(own: OwnGame, sheets: Mapping[str, str], critiques: Node, redrawn: int) -> Node:
    """A new `redrawn` replaces the form, since a field that has the focus would keep its old words."""
    parts = sheet_parts(own.text)
    boards = {each: each.capitalize() or "No board" for each in ("", *_BOARDS, parts["Board"])}
    return [
        top_bar("Rule sheet", button("Share", "share", symbol="share", look="quiet tool")),
        h.main(".sheet.classroom.broad", tabindex=-1)[
            h.div(".halves.uneven")[
                h.form(
                    ".prose.paper.padded",
                    id=f"sheet-{own.key[-6:]}-{redrawn}",
                    data_change="write",
                    data_submit="close",
                )[
                    h.div(".fields")[
                        text_field("Name", "Name", parts["Name"], 60),
                        text_field("Players", "How many players?", parts["Players"], 60),
                    ],
                    h.div(".fields")[
                        text_field("Bits", "Bits", parts["Bits"], 300),
                        select_field("Board", "Board", boards, parts["Board"]),
                    ],
                    (
                        text_area(
                            name,
                            [name, h.small[f" {asks}"]],
                            parts[name],
                            rows=5 if name == "How to play" else 2,
                        )
                        for name, asks in ASKS.items()
                    ),
                    h.small[parts["Credit"]] if parts["Credit"] else None,
                ],
                h.div(".stacked")[
                    h.p[
                        "Write the rules in your own words, and try them at a table that checks nothing."
                    ],
                    h.div(".actions")[
                        button("Play", "play", look="primary big"),
                        button("Swap seats", "swap-seats", symbol="people"),
                        button("Print", "print-rules", symbol="print"),
                    ],
                    h.div(".actions")[
                        h.select(
                            "#sheets",
                            data_change="open-sheet",
                            aria_label="Rule sheets on this device",
                        )[options(sheets, own.key)],
                        button("New sheet", "new-sheet", symbol="plus", look="quiet"),
                    ],
                    critiques,
                ],
            ]
        ],
    ]
