"""What surrounds every room: the top bar, notices, the open dialog and the settings."""

from datetime import datetime

import htpy as h
from htpy import Node
from markupsafe import Markup

from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.parts import Part, Room
from thunderpig.ui.shell.shell import LessonStep, Notice
from thunderpig.ui.storage.preferences import PREFERENCES
from thunderpig.ui.widgets.buttons import (
    art,
    button,
    icon,
    link,
    remembered,
    sentence,
    tool_link,
    with_code,
)

READY_OFFLINE = "Ready to work offline."
_TOAST_SECONDS = 5
_SPARE = h.div("#spare")  # the middle of the top bar


class Frame(Part):
    _is_update_put_off = False

    def around(self, room: Room) -> Node:
        shell, news = self.shell, self._news(room)
        notices = h.section("#notices", aria_label="Notices")[
            news, shell.notice and _notice(shell.notice)
        ]
        page = h.fragment[
            notices if news or shell.notice else None,
            room.view()
            or [top_bar(), h.main(".sheet", tabindex=-1)[link("", "Go to the home page")]],
            shell.dialog and shell.dialog(),
        ]
        if not shell.is_timing("ready-offline"):
            return page
        # Each room draws its own bar, and leaves this gap in it.
        toast = h.p("#toast")[icon("tick"), READY_OFFLINE]
        return Markup(page).replace(Markup(_SPARE), Markup(_SPARE[toast]))

    def _news(self, room: Room) -> Node:
        shell = self.shell
        if shell.store.failing:  # and then no update is offered: it would lose what is unsaved
            return _storage_warning(shell.store.blocked)
        if shell.edition.has_update and not self._is_update_put_off:
            return h.div("#update.notice", role="status")[
                h.p["A new version of Thunderpig is ready. Your matches will be just as they are."],
                button("Update now", Frame.update()),
                button("Later", Frame.put_off_update(), look="quiet"),
            ]
        if shell.swap:
            return h.div("#swapped.notice.slim")[
                h.p[h.strong["Seats are swapped. "], "You can play this game and critique it."],
                button("Hand back", Frame.hand_back(), look="link"),
            ]
        if shell.lesson and not room.is_the_lesson:
            return _lesson_reminder(shell.lesson, shell.page.now())
        return None

    def take_in_edition(self) -> None:
        shell = self.shell
        was, shell.edition = shell.edition, shell.page.edition()
        if (was.offline, shell.edition.offline) == ("preparing", "ready"):
            shell.page.announce(READY_OFFLINE)
            shell.start_timer("ready-offline", _TOAST_SECONDS, lambda: None)

    @action
    def close(self) -> None:
        self.shell.dialog = None

    @action
    def dismiss(self) -> None:
        self.shell.notice = None
        self.shell.focus("main")

    @action
    def old_browser(self, newer: str) -> None:
        if not self.shell.notice:
            self.shell.tell(f"This browser is old, so some pages may look wrong. Use {newer}.")

    @action
    def print(self) -> None:
        self.shell.page.print()

    @action
    def update(self) -> None:
        self.shell.page.restart()

    @action
    def put_off_update(self) -> None:
        self._is_update_put_off = True
        self.shell.focus("main")

    @action
    def hand_back(self) -> None:
        game, critique, room = self.shell.swap or ("", "", "workshop")
        self.shell.swap_back()
        # A swap that is older than ids has no critique, and names its game by a version.
        self.shell.go(f"{room}/{game}/critiques" if critique else f"{room}/critiques")

    @action
    def leave_lesson(self) -> None:
        self.shell.follow_lesson(None)
        self.shell.focus("main")

    @action
    def switch(self, name: str) -> None:
        self.shell.preferences.switch(name)

    @action
    def prefer(self, form: Form) -> None:
        for name in PREFERENCES.keys() & form.keys():
            self.shell.preferences[name] = form[name]

    @action
    def settings(self) -> None:
        self.shell.dialog = lambda: dialog(
            "Settings",
            h.form(Frame.prefer.on_change | Frame.close.on_submit)[
                (_preference(name, self.shell.preferences[name]) for name in PREFERENCES)
            ],
        )


@remembered
def top_bar(title: str = "", *tools: Node) -> Node:
    return h.header("#bar")[
        h.a(".brand", href="#/", aria_label="Thunderpig home")[art("logo"), h.span["Thunderpig"]],
        h.h1[title] if title else None,
        _SPARE,
        h.nav(aria_label="Tools")[
            tools,
            tool_link("saves", "Saved", "saves"),
            button("Settings", Frame.settings(), symbol="settings", look="quiet tool"),
        ],
    ]


def headed_page(header: Node, *body: Node, look: str = "classroom", tools: Node = None) -> Node:
    """The usual layout of a room that has no table. `tools` go in the top bar."""
    main = h.main(class_=["sheet", look], tabindex=-1)[h.header[header], body]
    return [top_bar("", tools), main]


def dialog(title: str, body: Node, look: str = "") -> Node:
    return h.dialog("#dialog", class_=look, aria_labelledby="dialog-title")[
        h.header[
            h.h2("#dialog-title")[title],
            button("Close", Frame.close(), symbol="close", look="quiet round"),
        ],
        h.div(".body", tabindex=0)[body],
    ]


def _preference(name: str, chosen: str) -> Node:
    label, choices = PREFERENCES[name]
    return h.fieldset(".pills")[
        h.legend[label],
        (
            h.label[h.input(type="radio", name=name, value=value, checked=value == chosen), words]
            for value, words in choices.items()
        ),
    ]


def _storage_warning(is_blocked: bool) -> Node:
    advice = (
        "This browser blocks storage. You can still play. Export a match to keep it."
        if is_blocked
        else "This browser's storage is full. You can still play. Delete something to make room."
    )
    way_out = link("saves", "Saved matches") if is_blocked else link("tidy", "Make room")
    return h.div("#not-saved.notice.problem", role="alert")[
        h.p[h.strong["Not being saved. "], advice], way_out
    ]


def _lesson_reminder(step: LessonStep, now: float) -> Node:
    is_up, words = step.ends_at is not None and step.ends_at <= now + 0.1, "{step}"
    if step.ends_at is not None:
        words = "{step}: time is up" if is_up else "{step}, until {time}"
    time = f"{datetime.fromtimestamp(step.ends_at or 0):%H:%M}"
    return h.div(id="in-lesson", class_=["notice", "slim", {"problem": is_up}])[
        h.p[sentence(words, step=h.strong[step.name.capitalize()], time=time)],
        h.a(".button.link", href="#/lesson")["Back to the lesson"],
        button("Hide", Frame.leave_lesson(), symbol="close", look="quiet round"),
    ]


def _notice(notice: Notice) -> Node:
    return h.div(id="notice", class_=["notice", {"problem": notice.is_problem}])[
        h.p[with_code(notice.text)],
        notice.offer,
        button("Dismiss", Frame.dismiss(), symbol="close", look="quiet round"),
    ]
