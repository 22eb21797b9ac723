"""Labelled form fields."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from thunderpig.core.game import Setting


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
