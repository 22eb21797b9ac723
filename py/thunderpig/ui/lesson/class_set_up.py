"""The dialog for a class: its name, its list, its groups and its starting game."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import SystemRandom
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.core.words import counted, listed
from thunderpig.examples import NAMES, example
from thunderpig.formats.class_list import MOST_NAMES
from thunderpig.formats.classes import GROUPS, Class, regrouped
from thunderpig.formats.writing import version_of, written
from thunderpig.ui.lesson.class_list import ClassList
from thunderpig.ui.lesson.class_list_view import CHOOSE_A_FILE, class_list_field, class_list_footer
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OWN, Games, GivenGames, OwnGames, name_of
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import select_field, text_field

_LONGEST_NAME, _MOST_STARTERS, _MOST_LISTED = 60, 24, 4


class ClassForm(NamedTuple):
    name: str = ""
    groups: int = 2
    starter: str = ""  # a version


class ClassSetUp(Part):
    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class.shell)
        self._open, self._form, self._names = open_class, ClassForm(), ClassList(self.shell)
        self.parts = (self._names,)
        self._keeps_the_rest: bool | None = None  # those not in the list, once the teacher has said
        self._is_for = ""  # a class's key, or "new"
        self._is_touched = False  # until it is saved, so that Escape loses no pasted list
        self._began_as = Class("")  # so that only what was changed here is saved
        self._starters: dict[str, str] = {}  # texts, by version

    @action
    def edit_class(self, is_new: bool) -> None:
        self._open.catch_up()
        the_class = Class("") if is_new else self._open.the_class
        key = "new" if is_new else self._open.key
        if self._is_for != key or not (self._is_touched or self._names.is_changed):
            self._is_for, self._is_touched, self._began_as = key, False, deepcopy(the_class)
            self._form, self._keeps_the_rest = _form_of(the_class), None
            self._names.begin_with(the_class.names)
        titles = self._list_starters(the_class)
        self.shell.dialog = lambda: _dialog(
            self._form, self._names, titles, self._what_saving_does(), is_new=is_new
        )

    def _list_starters(self, the_class: Class) -> dict[str, str]:
        """Gives what to call each, by version."""
        store = self.shell.store
        latest = sorted([*OwnGames(store).listed(), *GivenGames(store).listed()], reverse=True)
        games = filter(None, (Games(store).get(each.key) for each in latest[:_MOST_STARTERS]))
        ready = (each for each in games if each.is_played or each.key.startswith(OWN))
        texts = [the_class.starter or example("dice-war"), *map(example, NAMES)]
        plain = {text: written(text).title for text in texts}
        made = {each.playable: name_of(each) for each in ready if each.playable}
        titles = {texts[0]: ""} | made | plain
        self._starters |= {version_of(text): text for text in titles}
        return {version_of(text): title for text, title in titles.items()}

    def _newcomers(self) -> list[str]:
        """Those whom another tab has added since this form was opened."""
        now = self._open.the_class.names if self._is_for == self._open.key else []
        return [name for name in now if name not in self._began_as.names]

    def _the_rest(self) -> list[str]:
        """The class's pupils who are not ticked in the list."""
        ticked = self._names.reading.ticked
        return [name for name in self._began_as.names if name not in ticked]

    def _kept(self) -> list[str]:
        """A file adds to the class. A line that is deleted, or a box that is unticked, takes away."""
        if self._keeps_the_rest is None and self._names.file:
            shown = {each.name for each in self._names.reading.pupils}
            return [name for name in self._the_rest() if name not in shown]
        return self._the_rest() if self._keeps_the_rest else []

    def _what_saving_does(self) -> Node:
        kept, newcomers = self._kept(), self._newcomers()
        removed = [name for name in self._the_rest() if name not in kept]
        is_regrouped = any(self._began_as.groups) and self._form.groups != len(
            self._began_as.groups
        )
        keep = button("Keep them", ClassSetUp.keep_the_rest(True), look="link")
        remove = button("Remove them", ClassSetUp.keep_the_rest(False), look="link")
        return [
            h.p[f"Not in this list, and staying in the class: {_some_of(kept)}. ", remove]
            if kept
            else None,
            h.p[h.b[f"Saving removes {_some_of(removed)} from the class. "], keep]
            if removed
            else None,
            h.p["With another number of groups, some pupils will move."] if is_regrouped else None,
            h.p[f"Added in another tab, and kept: {listed(newcomers)}."] if newcomers else None,
        ]

    @action
    def keep_the_rest(self, keeps: bool) -> None:
        self._keeps_the_rest = keeps

    def _finish(self) -> None:
        self._is_for, self.shell.dialog = "", None
        self._names.begin_with(())

    def storage_changed(self) -> None:
        if self._is_for not in ("", "new", self._open.key):  # it has been deleted
            self._finish()

    @action
    def class_form(self, form: Form) -> None:
        self._form = ClassForm(form["name"], int(form["groups"]), form["starter"])
        self._names.take_text(form)
        self._is_touched = True

    @action
    def save_class(self, form: Form) -> None:
        self.class_form(form)
        try:
            names = self._checked([*self._names.names(), *self._kept()])
        except BadRecord as error:
            self._names.error = str(error)
            return
        if self._is_for == "new":
            self._open.begin_a_class()
        if self._open.catch_up():
            with self._open.changing() as the_class:
                self._apply(the_class, names)
        else:
            self.shell.warn("That class was deleted in another tab.")
        self._finish()

    def _checked(self, names: list[str]) -> list[str]:
        if 0 < len(names) < (groups := self._form.groups):
            raise BadRecord(f"{groups} groups need at least {groups} names.")
        if len(names) > MOST_NAMES:
            raise BadRecord(f"That would make {len(names)} pupils. The limit is {MOST_NAMES}.")
        return names

    def _apply(self, the_class: Class, names: Sequence[str]) -> None:
        """What this form left alone stays as it is stored, since another tab may have changed it."""
        form, was, stored = self._form, _form_of(self._began_as), _form_of(the_class)
        left = set(self._began_as.names) - set(the_class.names)
        names = [name for name in dict.fromkeys((*names, *self._newcomers())) if name not in left]
        groups = stored.groups if form.groups == was.groups else form.groups
        if names != the_class.names or groups != len(the_class.groups):
            the_class.groups = regrouped(the_class.groups, names, groups, SystemRandom())
        if form.name != was.name or not the_class.name:
            the_class.name = form.name.strip()[:_LONGEST_NAME] or "My class"
        if form.starter != was.starter:
            starter = self._starters[form.starter]
            the_class.starter = "" if starter == example("dice-war") else starter


def _some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_LISTED
    return listed(names if more < 2 else [*names[:_MOST_LISTED], counted(more, "other")])


def _form_of(the_class: Class) -> ClassForm:
    starter = version_of(the_class.starter or example("dice-war"))
    return ClassForm(the_class.name, max(2, len(the_class.groups)), starter)


def _dialog(
    form: ClassForm,
    names: ClassList,
    titles: Mapping[str, str],
    what_saving_does: Node,
    *,
    is_new: bool,
) -> Node:
    delete = button("Delete this class", OpenClass.delete_class(), symbol="trash", look="quiet")
    hint = "To start from a game of your own, write it in the Workshop. Then pick it here."
    save = h.button(".button.primary")["Save"]
    body = h.form("#class", ClassSetUp.class_form.on_change | ClassSetUp.save_class.on_submit)[
        h.div(".fields")[
            text_field("name", "Class name", form.name, _LONGEST_NAME),
            select_field("groups", "Groups", {str(n): str(n) for n in GROUPS}, str(form.groups)),
            select_field("starter", "Starting game", titles, form.starter),
        ],
        h.small[hint],
        class_list_field("Class list: paste it from a spreadsheet or an email", names),
        class_list_footer(names, what_saving_does, None if is_new else delete, CHOOSE_A_FILE, save),
    ]
    return dialog("A new class" if is_new else "Set up this class", body, "with-a-list")
