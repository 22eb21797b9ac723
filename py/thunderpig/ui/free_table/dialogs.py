"""The free table's two questions: how many points, and who won."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import button


def points_dialog(name: str, error: str) -> Node:
    return dialog(
        f"Points for {name}",
        h.form(data_submit="points", novalidate=True)[
            h.label[
                "How many?", h.input("#points", type="number", name="points", min=0, autofocus=True)
            ],
            h.p(".error", role="alert")[error],
            h.footer[
                h.button(".button.primary", value="+")["Add"],
                h.button(".button", value="-")["Take away"],
            ],
        ],
    )


def ending_dialog(names: Sequence[str]) -> Node:
    return dialog(
        "Who won?",
        h.div(".actions")[
            button("The highest score", "edit", "end", look="primary"),
            (button(name, "edit", f"winner {seat}") for seat, name in enumerate(names)),
        ],
    )
