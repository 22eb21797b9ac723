"""What surrounds every room: the top bar, notices and the open dialog."""

from datetime import datetime
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from thunderpig.ui.views.parts import art, button, icon, remembered, with_code

if TYPE_CHECKING:
    from thunderpig.ui.studio import LessonStep, Notice

READY_OFFLINE = "Ready to work offline."


def frame(
    room: Node, notice: "Notice | None" = None, news: Node = None, dialog: Node = None
) -> Node:
    notices = h.section("#notices", aria_label="Notices")[news, notice and _notice(notice)]
    return h.fragment[notices if news or notice else None, room, dialog]


def link(address: str, label: str) -> Node:
    return h.a(".button", href=f"#/{address}")[label]


@remembered
def tool_link(address: str, label: str, symbol: str) -> Node:
    return h.a(".button.quiet.tool", href=f"#/{address}")[icon(symbol), h.span(".label")[label]]


@remembered
def top_bar(title: str = "", *tools: Node) -> Node:
    return h.header("#bar")[
        h.a(".brand", href="#/", aria_label="Thunderpig home")[art("logo"), h.span["Thunderpig"]],
        h.h1[title] if title else None,
        h.nav(aria_label="Tools")[
            tools,
            tool_link("saves", "Saved", "saves"),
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


def swapped_seats() -> Node:
    return h.div("#swapped.notice.slim")[
        h.p[h.strong["Seats are swapped. "], "You can play this game and critique it."],
        button("Hand back", "hand-back", look="link"),
    ]


def lesson_reminder(step: "LessonStep", now: float) -> Node:
    until = "" if step.ends_at is None else f", until {datetime.fromtimestamp(step.ends_at):%H:%M}"
    is_up = step.ends_at is not None and step.ends_at <= now + 0.1
    return h.div(id="in-lesson", class_=["notice", "slim", {"problem": is_up}])[
        h.p[h.strong[step.name.capitalize()], ": time is up" if is_up else until],
        h.a(".button.link", href="#/lesson")["Back to the lesson"],
        button("Hide", "leave-lesson", symbol="close", look="quiet round"),
    ]


def toast(text: str) -> Node:
    return h.p("#toast")[icon("tick"), text]


def _notice(notice: "Notice") -> Node:
    return h.div(id="notice", class_=["notice", {"problem": notice.is_problem}])[
        h.p[with_code(notice.text)],
        notice.offer,
        button("Dismiss", "dismiss", symbol="close", look="quiet round"),
    ]
