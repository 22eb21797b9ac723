"""The dialog for a class: its name, its list, its groups and its starting game."""

from collections.abc import Mapping
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.core.errors import BadRecord
from thunderpig.core.words import counted
from thunderpig.formats.class_list import read_class_list
from thunderpig.formats.classes import GROUPS
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import button, remembered
from thunderpig.ui.widgets.fields import file_button, select_field, text_area, text_field


class ClassForm(NamedTuple):
    name: str
    names: str  # as pasted
    groups: int
    starter: str  # a version
    error: str = ""


def class_dialog(form: ClassForm, starters: Mapping[str, str], *, is_new: bool) -> Node:
    return dialog(
        "A new class" if is_new else "Set up this class",
        h.form("#class", data_change="class-form", data_submit="save-class")[
            h.div(".fields")[
                text_field("name", "Class name", form.name, 60),
                select_field(
                    "groups", "Groups", {str(n): str(n) for n in GROUPS}, str(form.groups)
                ),
                select_field("starter", "Starting game", starters, form.starter),
            ],
            h.small[
                "To start from a game of your own, write it in the Workshop. Then pick it here."
            ],
            text_area(
                "names", "Class list: paste it from a spreadsheet or an email", form.names, rows=5
            ),
            h.div(role="status")[None if form.error else names_found(form.names)],
            h.p(".error", role="alert")[form.error],
            h.footer[
                None
                if is_new
                else button("Delete this class", "delete-class", symbol="trash", look="quiet"),
                file_button("Choose a file"),
                h.button(".button.primary")["Save"],
            ],
        ],
        "wide",
    )


@remembered
def names_found(pasted: str) -> Node:
    if not pasted.strip():
        return h.small["The names are optional, and never leave this device."]
    try:
        names, doubt = read_class_list(pasted)
    except BadRecord as error:
        return h.p(".error")[str(error)]
    return [
        h.p[h.b[doubt]] if doubt else None,
        h.small[f"{counted(len(names), 'name')}: {' · '.join(names)}"],
    ]
