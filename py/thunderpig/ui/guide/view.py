"""Pages of docs/, which the build has turned into HTML, and the teacher's tools."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from thunderpig.core.files import packaged
from thunderpig.ui.shell.frame import dialog, top_bar
from thunderpig.ui.widgets.buttons import button, link, remembered
from thunderpig.ui.widgets.fields import file_button


@remembered
def guide(name: str) -> Node:
    return h.article(".guide.paper")[Markup(packaged(f"ui/guide/{name}.html"))]


def teachers_guide(held: str, size: int, quota: int) -> Node:
    used = f"{-(-size // 1024):,} KB of about {quota // 2**20} MB"
    return [
        top_bar(),
        h.main(".sheet.classroom", tabindex=-1)[
            h.header[
                h.h1["For teachers"],
                h.div(".actions")[
                    link("lesson", "The lesson"),
                    link("paper", "Paper"),
                    button("Print", "print", symbol="print"),
                ],
            ],
            h.section("#device.paper.padded")[
                h.h2["On this device"],
                h.label[
                    f"{held.capitalize() or 'No saved work'}: {used}.",
                    h.meter(value=size, max=quota),
                ],
                h.div(".actions")[
                    button("Back up everything", "back-up", symbol="export", look="primary"),
                    file_button("Restore a backup"),
                    button("Erase everything", "erase", symbol="trash", look="quiet"),
                ],
            ],
            guide("teachers"),
        ],
    ]


def erase_dialog(held: str) -> Node:
    return dialog(
        "Erase everything?",
        [
            h.p[f"This removes {held or 'the settings'} from this browser. It cannot be undone."],
            h.footer[
                button("Keep it all", "close", look="primary"),
                button("Back up first", "back-up", symbol="export"),
                button("Erase it all", "really-erase", symbol="trash"),
            ],
        ],
    )
