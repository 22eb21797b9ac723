"""A board of squares that are buttons. It knows no game's rules."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.ui.views.parts import flag, remembered

Place = tuple[int, int]  # across and down, from the top left


class Square(NamedTuple):
    name: str
    place: Place
    about: str  # for a screen reader
    look: str = ""
    token: int | None = None  # the seat whose token is on it
    landing: str = ""  # what landing here would do; empty unless it is legal
    is_tab_stop: bool = False
    is_next: bool = False
    note: str = ""  # a few characters from the coach


class Trail(NamedTuple):
    """The way that the latest token has come."""

    number: int  # of the step that moved it last; a new one makes it hop
    seat: int
    places: Sequence[Place]
    is_perched: bool  # on top of another token


def board(squares: Sequence[Square], files: str, ranks: str, trail: Trail | None) -> Node:
    return h.div("#board", style=f"--across:{len(files)};--down:{len(ranks)}")[
        _coordinates(files, ranks),
        h.div("#squares", role="group", aria_label="Board. Arrow keys move between squares.")[
            map(_square, squares), trail and _trail(trail, len(files), len(ranks))
        ],
    ]


@remembered
def token(seat: int) -> Node:
    return h.span(".token", data_side=seat)


@remembered
def _coordinates(files: str, ranks: str) -> Node:
    return [
        h.div(class_=kind, aria_hidden="true")[(h.span[label] for label in labels)]
        for kind, labels in (("ranks", ranks), ("files", files))
    ]


@remembered
def _square(square: Square) -> Node:
    x, y = square.place
    return h.button(
        type="button",
        class_=["square", square.look],
        data_do="choose",
        value=square.name,
        data_x=x,
        data_y=y,
        data_landing=square.landing or None,
        data_next=square.is_next,
        tabindex=0 if square.landing or square.is_tab_stop else -1,
        aria_disabled=flag(not square.landing),
        aria_label=", ".join(filter(None, (square.name, square.about, square.landing))),
    )[
        None if square.token is None else token(square.token),
        h.span(".landing")[square.landing] if square.landing else None,
        h.span(".note")[square.note] if square.note else None,
    ]


def _trail(trail: Trail, across: int, down: int) -> Node:
    (from_x, from_y), (x, y) = trail.places[-2:]
    arcs = "".join(_arc(start, end) for start, end in pairwise(trail.places))
    return [
        h.svg("#trail", viewBox=f"-.5 -.5 {across} {down}", aria_hidden="true")[h.path(d=arcs)],
        h.span(
            id=f"hop-{trail.number}",
            class_=["mover", {"perched": trail.is_perched}],
            style=f"--x:{x};--y:{y};--from-x:{from_x};--from-y:{from_y}",
        )[token(trail.seat)],
    ]


def _arc(start: Place, end: Place) -> str:
    """A slight bow, so that a hop and the hop back do not cover each other."""
    (x, y), (to_x, to_y) = start, end
    bend_x, bend_y = (x + to_x) / 2 + (to_y - y) / 9, (y + to_y) / 2 - (to_x - x) / 9
    return f"M{x} {y}Q{bend_x:.2f} {bend_y:.2f} {to_x} {to_y}"
