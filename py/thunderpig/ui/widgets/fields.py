"""Labelled form fields."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from thunderpig.core.game import Setting
from thunderpig.ui.widgets.buttons import icon


def number_field(setting: Setting, text: str) -> Node:
    low, high, step = setting.allowed[0], setting.allowed[-1], setting.allowed.step
    return h.label[
        h.span[setting.label, h.small[f" ({low} to {high})"]],
        h.input(type="number", name=setting.name, value=text, min=low, max=high, step=step),
    ]


def select_field(name: str, label: str, labels: Mapping[str, str], chosen: str) -> Node:
    return h.label[h.span[label], h.select(name=name)[options(labels, chosen)]]


def options(labels: Mapping[str, str], chosen: str) -> Node:
    return [h.option(value=value, selected=value == chosen)[labels[value]] for value in labels]


def text_field(name: str, label: str, text: str, longest: int) -> Node:
    return h.label[
        h.span[label],
        h.input(type="text", name=name, value=text, maxlength=longest, autocomplete="off"),
    ]


def text_area(name: str, label: Node, text: str, longest: int | None = None, rows: int = 2) -> Node:
    # HTML drops a newline that comes first, so this one keeps the text's own.
    return h.label(".writing")[
        h.span[label], h.textarea(name=name, rows=rows, maxlength=longest)["\n" + text]
    ]


def file_button(
    label: str, *, needs: str | None = None, accept: str | None = None, symbol: str = "import"
) -> Node:
    """The files go to the room's `receive`, once the library that it `needs` has been fetched."""
    picker = h.input(".unseen", type="file", multiple=True, accept=accept, data_needs=needs)
    return h.label(".button")[icon(symbol), label, picker]
