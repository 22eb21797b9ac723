"""The dialog for a class: its name, its list, its groups and its starting game."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import SystemRandom
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.core.words import listed
from thunderpig.examples import NAMES, example
from thunderpig.formats.class_list import read_class_list
from thunderpig.formats.classes import GROUPS, Class, regrouped
from thunderpig.formats.writing import version_of, written
from thunderpig.ui.lesson.class_list import CHOOSE_A_FILE, PastedList, class_list_field
from thunderpig.ui.lesson.open_class import OpenClass
from thunderpig.ui.shell.actions import Form, action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.page import Upload
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.storage.games import OWN, Games, GivenGames, OwnGames, name_of
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import select_field, text_field

_LONGEST_NAME, _MOST_STARTERS = 60, 24


class ClassForm(NamedTuple):
    name: str = ""
    groups: int = 2
    starter: str = ""  # a version


class ClassSetUp(Part):
    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class.shell)
        self._open, self._form, self._names = open_class, ClassForm(), PastedList()
        self._is_for = ""  # a class's key, or "new"
        self._is_touched = False  # until it is saved, so that Escape loses no pasted list
        self._began_as = Class("")  # so that only what was changed here is saved
        self._starters: dict[str, str] = {}  # texts, by version

    @action
    def edit_class(self, is_new: bool) -> None:
        self._open.catch_up()
        the_class = Class("") if is_new else self._open.the_class
        key = "new" if is_new else self._open.key
        if self._is_for != key or not self._is_touched:
            self._is_for, self._is_touched, self._began_as = key, False, deepcopy(the_class)
            self._form, self._names = _form_of(the_class), PastedList("\n".join(the_class.names))
        titles = self._list_starters(the_class)
        self.shell.dialog = lambda: _dialog(
            self._form, self._names, titles, self._newcomers(), is_new=is_new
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

    def storage_changed(self) -> None:
        if self._is_for not in ("", "new", self._open.key):  # it has been deleted
            self._is_for, self._names, self.shell.dialog = "", PastedList(), None

    @action
    def class_form(self, form: Form) -> None:
        self._form = ClassForm(form["name"], int(form["groups"]), form["starter"])
        self._names = PastedList(form["names"])
        self._is_touched = True

    def receive(self, uploads: Sequence[Upload]) -> None:
        self._names = self._names.replaced_by(uploads)
        self._is_touched = True

    @action
    def save_class(self, form: Form) -> None:
        self.class_form(form)
        groups, pasted = self._form.groups, self._names.text
        try:
            names = read_class_list(pasted).names if pasted.strip() else []
        except BadRecord as error:
            self._names = PastedList(pasted, str(error))
            return
        if 0 < len(names) < groups:
            self._names = PastedList(pasted, f"{groups} groups need at least {groups} names.")
            return
        if self._is_for == "new":
            self._open.begin_a_class()
        if self._open.catch_up():
            with self._open.changing() as the_class:
                self._apply(the_class, names)
        else:
            self.shell.warn("That class was deleted in another tab.")
        self._is_for, self.shell.dialog = "", None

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


def _form_of(the_class: Class) -> ClassForm:
    starter = version_of(the_class.starter or example("dice-war"))
    return ClassForm(the_class.name, max(2, len(the_class.groups)), starter)


def _dialog(
    form: ClassForm,
    names: PastedList,
    titles: Mapping[str, str],
    newcomers: Sequence[str],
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
        class_list_field("Class list: paste it from a spreadsheet or an email", names, rows=5),
        h.p[f"Added in another tab, and kept: {listed(newcomers)}."] if newcomers else None,
        h.footer[None if is_new else delete, CHOOSE_A_FILE, save],
    ]
    return dialog("A new class" if is_new else "Set up this class", body, "wide")
