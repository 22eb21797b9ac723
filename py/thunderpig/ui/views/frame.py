"""What surrounds every room: the top bar, notices and the open dialog."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from thunderpig.ui.views.parts import art, button, icon, remembered, with_code

if TYPE_CHECKING:
    from thunderpig.ui.studio import Notice

READY_OFFLINE = "Ready to work offline."


def frame(
    room: Node, notice: "Notice | None" = None, news: Node = None, dialog: Node = None
) -> Node:
    notices = h.section("#notices", aria_label="Notices")[news, notice and _notice(notice)]
    return h.fragment[notices if news or notice else None, room, dialog]


def link(address: str, label: str) -> Node:
    return h.a(".button", href=f"#/{address}")[label]


@remembered
def top_bar(title: str = "", *tools: Node) -> Node:
    return h.header("#bar")[
        h.a(".brand", href="#/", aria_label="Thunderpig home")[art("logo"), h.span["Thunderpig"]],
        h.h1[title] if title else None,
        h.nav(aria_label="Tools")[
            tools,
            h.a(".button.quiet.tool", href="#/saves")[icon("saves"), h.span(".label")["Saved"]],
            button("Settings", "settings", symbol="settings", look="quiet tool"),
        ],
    ]


def bare_room() -> Node:
    return [top_bar(), h.main(".sheet", tabindex=-1)[link("", "Go to the home page")]]


def storage_warning(is_blocked: bool) -> Node:
    cause = "This browser blocks storage" if is_blocked else "This browser's storage is full"
    remedy = "Export a match to keep it." if is_blocked else "Export or delete some matches."
    return h.div("#not-saved.notice.problem", role="alert")[
        h.p[h.strong["Not being saved. "], f"{cause}. You can still play. {remedy}"],
        link("saves", "Saved matches"),
    ]


def update_offer() -> Node:
    return h.div("#update.notice", role="status")[
        h.p["A new version of Thunderpig is ready. Your matches will be just as they are."],
        button("Update now", "update"),
        button("Later", "put-off-update", look="quiet"),
    ]


def toast(text: str) -> Node:
    return h.p("#toast")[icon("tick"), text]


def _notice(notice: "Notice") -> Node:
    return h.div(id="notice", class_=["notice", {"problem": notice.is_problem}])[
        h.p[with_code(notice.text)],
        notice.offer,
        button("Dismiss", "dismiss", symbol="close", look="quiet round"),
    ]
