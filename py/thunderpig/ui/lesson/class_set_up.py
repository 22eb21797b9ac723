"""The dialog for a class: its name, its list, its groups and its starting game."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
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
from thunderpig.ui.storage.games import GivenGames, OwnGames
from thunderpig.ui.widgets.buttons import button
from thunderpig.ui.widgets.fields import select_field, text_field

_LONGEST_NAME = 60


class ClassForm(NamedTuple):
    name: str = ""
    groups: int = 2
    starter: str = ""  # a version


class ClassSetUp(Part):
    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class.shell)
        self._open, self._form, self._names = open_class, ClassForm(), PastedList()
        self._form_is_for = ""  # until it is saved, so that Escape loses no pasted list
        self._starters: dict[str, str] = {}  # texts, by version

    @action
    def edit_class(self, is_new: bool) -> None:
        the_class, store = Class("") if is_new else self._open.the_class, self.shell.store
        texts = [
            the_class.starter or example("dice-war"),
            *(each.playable for each in OwnGames(store).newest_first()),
            *(each.text for each in GivenGames(store).each_once() if each.is_played),
            *map(example, NAMES),
        ]
        self._starters = {version_of(text): text for text in texts}
        titles = {version: written(text).title for version, text in self._starters.items()}
        if self._form_is_for != (key := "new" if is_new else self._open.key):
            self._form_is_for, self._names = key, PastedList("\n".join(the_class.names))
            groups = max(2, len(the_class.groups))
            self._form = ClassForm(the_class.name, groups, version_of(texts[0]))
        self.shell.dialog = lambda: _dialog(self._form, self._names, titles, is_new=is_new)

    @action
    def class_form(self, form: Form) -> None:
        self._form = ClassForm(form["name"], int(form["groups"]), form["starter"])
        self._names = PastedList(form["names"])

    def receive(self, uploads: Sequence[Upload]) -> None:
        self._names = self._names.replaced_by(uploads)

    @action
    def save_class(self, form: Form) -> None:
        self.class_form(form)
        (name, groups, version), pasted = self._form, self._names.text
        try:
            names = read_class_list(pasted).names if pasted.strip() else []
        except BadRecord as error:
            self._names = PastedList(pasted, str(error))
            return
        if 0 < len(names) < groups:
            self._names = PastedList(pasted, f"{groups} groups need at least {groups} names.")
            return
        is_new, starter = self._form_is_for == "new", self._starters[version]
        the_class = Class("") if is_new else self._open.the_class
        the_class.name = name.strip()[:_LONGEST_NAME] or "My class"
        the_class.groups = regrouped(the_class.groups, names, groups, SystemRandom())
        the_class.starter = "" if starter == example("dice-war") else starter
        self._open.open(self._open.classes.new_key() if is_new else self._open.key, the_class)
        self._form_is_for, self.shell.dialog = "", None


def _dialog(form: ClassForm, names: PastedList, titles: Mapping[str, str], *, is_new: bool) -> Node:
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
        h.footer[None if is_new else delete, CHOOSE_A_FILE, save],
    ]
    return dialog("A new class" if is_new else "Set up this class", body, "wide")
