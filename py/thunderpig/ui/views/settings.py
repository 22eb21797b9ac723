"""The dialog for preferences."""

import htpy as h
from htpy import Node

from thunderpig.ui.stored.preferences import PREFERENCES, Preferences
from thunderpig.ui.views.parts import dialog


def settings_dialog(preferences: Preferences) -> Node:
    return dialog(
        "Settings",
        h.form(data_change="prefer", data_submit="close")[
            (_row(name, preferences[name]) for name in PREFERENCES)
        ],
    )


def _row(name: str, chosen: str) -> Node:
    label, choices = PREFERENCES[name]
    return h.fieldset(".pills")[
        h.legend[label],
        (
            h.label[h.input(type="radio", name=name, value=value, checked=value == chosen), words]
            for value, words in choices.items()
        ),
    ]
