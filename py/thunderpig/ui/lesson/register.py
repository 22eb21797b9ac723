"""The register: who is here today, and in which group. Each change is saved at once."""

import htpy as h
from htpy import Node

from thunderpig.core.text import utf8
from thunderpig.core.words import tidy_name
from thunderpig.formats.class_list import LONGEST_NAME, MOST_NAMES
from thunderpig.formats.classes import LONGEST_GROUP_NAME, Class
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button, remembered, sentence
from thunderpig.ui.widgets.fields import text_field

_HOW = "Untick anyone who is absent. That lasts for today, and they keep their group."
_REMOVED = "{name} is no longer on the class list."


class Register(Part):
    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class.shell)
        self._open, self._is_for = open_class, ""  # a class's key
        self._moving = self._news = ""  # a pupil's name; what has just been done
        self._added = 0
        self._removed: tuple[str, int] | None = None  # a name, and the place of its group

    @action
    def take_register(self) -> None:
        self._open.catch_up()
        self._is_for, self._moving, self._news = self._open.key, "", ""
        self.shell.dialog = self._dialog

    def _dialog(self) -> Node:
        the_class = self._open.the_class
        absent = the_class.today(self.shell.page.now()).absent
        cards = (_group(the_class, n, absent, self._moving) for n in range(len(the_class.groups)))
        can_undo = self._removed and self._news == _REMOVED.format(name=self._removed[0])
        body = [
            _latecomer_form(self._added),
            h.p[_HOW],
            h.div("#register")[cards],
            h.footer[
                _destinations(the_class, self._moving),
                h.p("#register-news", role="status")[self._news],
                button("Undo", Register.restore_pupil(), symbol="undo") if can_undo else None,
                button("Done", Frame.close(), look="primary"),
            ],
        ]
        return dialog("Who is here?", body, "register")

    def settle(self) -> None:
        if self.shell.dialog == self._dialog and self._is_for != self._open.key:
            self.shell.dialog = None
            self.shell.warn("That class has changed in another tab. This is how it stands.")

    @action
    def mark_pupil(self, form: Form) -> None:
        with self._open.changing() as the_class:
            the_class.mark(form["pupil"], self.shell.page.now(), is_here=bool(form.value))

    @action
    def add_latecomer(self, form: Form) -> None:
        name, now = tidy_name(form["latecomer"][:LONGEST_NAME]), self.shell.page.now()
        self.shell.focus("[name=latecomer]")
        if not name:
            self._news = "Type a name first."
            return
        with self._open.changing() as the_class:
            known = the_class.pupil_called(name)
            if known in the_class.who_is_here(now):
                self._news = f"{known} is here already. For someone else, add an initial."
                return
            if known:
                the_class.mark(known, now, is_here=True)
                self._news = f"{known} was absent, and is here now."
            elif len(the_class.names) >= MOST_NAMES:
                self._news = f"A class can have {MOST_NAMES} names, which is the limit."
                return
            else:
                self._news = f"{name} has joined {_called(the_class, the_class.add(name, now))}."
        self._added += 1

    @action
    def pick_pupil(self, name: str) -> None:
        self._moving, self._news = "" if name == self._moving else name, ""
        self.shell.focus(".destinations button")

    @action
    def move_pupil(self, place: int) -> None:
        if self._open.catch_up() and self._moving in self._open.the_class.names:
            self._put(place)

    def _put(self, place: int) -> None:
        name, self._moving = self._moving, ""
        with self._open.changing() as the_class:
            if place < len(the_class.groups):
                the_class.move(name, place)
                self._news = f"{name} is now in {_called(the_class, place)}."
                self.shell.focus(f"#{_row_id(name)} > button")

    @action
    def remove_pupil(self) -> None:
        name, self._moving = self._moving, ""
        with self._open.changing() as the_class:
            places = (place for place, group in enumerate(the_class.groups) if name in group)
            self._removed = name, next(places, 0)
            the_class.remove(name)
        self._news = _REMOVED.format(name=name)
        self.shell.focus("dialog footer button")

    @action
    def restore_pupil(self) -> None:
        if self._removed:
            self._moving, place = self._removed
            self._put(place)

    @action
    def name_group(self, form: Form) -> None:
        with self._open.changing() as the_class:
            if (place := int(form["place"])) < len(the_class.groups):
                the_class.name_group(place, form["group"])


def group_title(the_class: Class, place: int) -> Node:
    name = the_class.group_name(place).strip()
    return h.bdi[name] if name else _numbered(place)


def _called(the_class: Class, place: int) -> str:
    return the_class.group_name(place).strip() or _numbered(place)


def _numbered(place: int) -> str:
    return f"Group {place + 1}"


def _row_id(name: str) -> str:
    return f"pupil-{utf8(name).hex()}"


def _latecomer_form(added: int) -> Node:
    return h.form(f"#latecomer-{added}.latecomer", Register.add_latecomer.on_submit)[
        text_field("latecomer", "Someone new", "", LONGEST_NAME),
        h.button(".button")["Add"],
    ]


@remembered
def _pupil(name: str, *, is_here: bool, is_moving: bool) -> Node:
    tick = h.form(Register.mark_pupil.on_change | Frame.close.on_submit)[
        h.input(type="hidden", name="pupil", value=name),
        h.label(".switch")[h.input(type="checkbox", checked=is_here), h.bdi[name]],
    ]
    press, state = Register.pick_pupil(name), str(is_moving).lower()
    return [
        tick,
        button("Move", press, look="link", aria_label=f"Move {name}", aria_expanded=state),
    ]


def _group(the_class: Class, place: int, absent: tuple[str, ...], moving: str) -> Node:
    def row(name: str) -> Node:
        return h.li(id=_row_id(name), class_={"absent": name in absent, "moving": name == moving})[
            _pupil(name, is_here=name not in absent, is_moving=name == moving),
        ]

    naming = h.form(Register.name_group.on_change | Register.name_group.on_submit)[
        h.input(type="hidden", name="place", value=place),
        h.input(
            type="text",
            name="group",
            value=the_class.group_name(place),
            placeholder=_numbered(place),
            aria_label=f"A name for group {place + 1}",
            maxlength=LONGEST_GROUP_NAME,
            autocomplete="off",
        ),
    ]
    rows = h.ul(aria_label=_called(the_class, place))[map(row, the_class.groups[place])]
    return h.div(id=f"group-{place}", data_seat=place % 12)[naming, rows]


def _destinations(the_class: Class, name: str) -> Node:
    places = [place for place, group in enumerate(the_class.groups) if name not in group]
    if len(places) == len(the_class.groups):  # nobody is being moved
        return None
    return h.div(".destinations")[
        h.b[sentence("Move {name} to:", name=h.bdi[name])],
        (
            h.button(".button", Register.move_pupil(place).attributes, data_seat=place % 12)[
                h.span(".label")[group_title(the_class, place)]
            ]
            for place in places
        ),
        button("Take off the class list", Register.remove_pupil(), look="link"),
    ]
