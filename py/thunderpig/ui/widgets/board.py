"""A board of squares, to play on or to look at. It knows no game's rules."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import htpy as h
from htpy import Node

from thunderpig.ui.widgets.buttons import Press, flag, remembered

Place = tuple[int, int]  # across and down, from the top left
_MOST_KINDS_SHOWN = 9  # on one square


class Frame(NamedTuple):
    across: int
    down: int
    has_coordinates: bool = True


class Look(NamedTuple):
    """A kind of token."""

    name: str
    outline: int
    picture: str  # an SVG path, if it has one
    letters: str


class Pile(NamedTuple):
    """One seat's tokens, of one kind, on one square."""

    seat: int
    size: int = 1
    is_plain: bool = False  # black or white, and not in the seat's colour
    look: Look | None = None


class Square(NamedTuple):
    name: str
    place: Place
    about: str  # for a screen reader
    look: str = ""
    piles: tuple[Pile, ...] = ()
    landing: str = ""  # what picking it would do; empty unless it is legal
    is_tab_stop: bool = False
    is_next: bool = False
    note: str = ""  # a few characters from the coach, or a figure
    option: str = ""  # if that is not just its name
    owner: int | None = None
    number: str = ""  # on a track
    mark: str = ""
    heat: float | None = None  # from 0 to 1
    is_open: bool = False  # it can be picked, though it does not glow


class Trail(NamedTuple):
    """The way that the latest token has come."""

    number: int  # of the step that moved it last; a new one makes it hop
    token: Pile
    places: Sequence[Place]
    is_perched: bool  # on top of another token
    legs: int = 1  # that it took in that step


def board(
    frame: Frame,
    squares: Sequence[Square],
    pick: Callable[[str], Press],
    trail: Trail | None,
    lines: Node = None,
) -> Node:
    """`lines` are drawn over the squares, each square being one unit wide."""
    about = "Board. Arrow keys move between squares."
    group = h.div("#squares.squares", role="group", aria_label=about)[
        (_button(each, pick(each.option or each.name)) for each in squares),
        _overlay(frame, lines),
        trail and _trail(frame, trail),
    ]
    return _framed(group, frame, "board")


def still_board(frame: Frame, squares: Sequence[Square], lines: Node = None) -> Node:
    items = (
        h.div(_looks(each), role="listitem")[
            h.span(".unseen")[f"{each.name}, {each.about}"], _inside(each)
        ]
        for each in squares
    )
    return _framed(h.div(".squares", role="list")[items, _overlay(frame, lines)], frame, None)


def _framed(squares: Node, frame: Frame, name: str | None) -> Node:
    looks = {"board": True, "unlettered": not frame.has_coordinates}
    return h.div(id=name, class_=looks, style=f"--across:{frame.across};--down:{frame.down}")[
        _coordinates(frame) if frame.has_coordinates else None, squares
    ]


@remembered
def token(pile: Pile) -> Node:
    if pile.is_plain:
        return h.span(".token", data_side=pile.seat)
    look = pile.look
    return h.span(
        ".token", data_seat=pile.seat, data_kind=look and look.outline, aria_hidden="true"
    )[
        [emblem_of(look), h.i[pile.seat + 1]] if look else pile.seat + 1,
        h.small[f"×{pile.size}"] if pile.size > 1 else None,
    ]


def emblem_of(look: Look) -> Node:
    return h.svg(viewBox="0 0 24 24")[h.path(d=look.picture)] if look.picture else look.letters


def _piles(piles: Sequence[Pile]) -> Node:
    if not piles[0].look:
        return map(token, piles[:4])
    if len(piles) <= _MOST_KINDS_SHOWN:
        return map(token, piles)
    shown, rest = piles[: _MOST_KINDS_SHOWN - 1], piles[_MOST_KINDS_SHOWN - 1 :]
    more = h.span(".more", aria_hidden="true")[f"+{sum(each.size for each in rest)}"]
    return [map(token, shown), more]


def stack(pile: Pile, size: int, words: str) -> Node:
    """Tokens that are waiting beside the board."""
    return h.p(".stack")[h.span(aria_hidden="true")[[token(pile)] * size], h.small[words]]


@remembered
def _coordinates(frame: Frame) -> Node:
    ranks, files = range(frame.down, 0, -1), "abcdefghijkl"[: frame.across]
    return [
        h.div(".ranks", aria_hidden="true")[(h.span[each] for each in ranks)],
        h.div(".files", aria_hidden="true")[(h.span[each] for each in files)],
    ]


def _looks(square: Square) -> dict[str, str | int | None]:
    x, y = square.place
    heat = "" if square.heat is None else f";--heat:{square.heat:.2f}"
    return {
        "class": f"square {square.look}".strip(),
        "style": f"grid-area:{y + 1}/{x + 1}{heat}",
        "data-seat": square.owner,
    }


def _inside(square: Square) -> Node:
    return [
        h.span(".number", aria_hidden="true")[square.number] if square.number else None,
        h.span(".mark", aria_hidden="true")[square.mark] if square.mark else None,
        h.span(".piles")[_piles(square.piles)] if square.piles else None,
        h.span(".landing")[square.landing] if square.landing else None,
        h.span(".note")[square.note] if square.note else None,
    ]


@remembered
def _button(square: Square, press: Press) -> Node:
    x, y = square.place
    return h.button(
        {**_looks(square), **press.attributes},
        data_x=x,
        data_y=y,
        data_landing=square.landing or None,
        data_next=square.is_next,
        tabindex=0 if square.landing or square.is_tab_stop else -1,
        aria_disabled=flag(not (square.landing or square.is_open)),
        aria_label=", ".join(filter(None, (square.name, square.about, square.landing))),
    )[_inside(square)]


def _overlay(frame: Frame, lines: Node, name: str | None = None) -> Node:
    box = f"-.5 -.5 {frame.across} {frame.down}"
    return h.svg(".overlay", id=name, viewBox=box, aria_hidden="true")[lines] if lines else None


def _trail(frame: Frame, trail: Trail) -> Node:
    (x, y), (via_x, via_y) = trail.places[-1], trail.places[-2]
    from_x, from_y = trail.places[-1 - trail.legs]
    arcs = "".join(_arc(start, end) for start, end in pairwise(trail.places))
    return [
        _overlay(frame, h.path(d=arcs), "trail"),
        h.span(
            id=f"hop-{trail.number}",
            class_=["mover", {"perched": trail.is_perched, "linked": trail.legs > 1}],
            style=f"--x:{x};--y:{y};--from-x:{from_x};--from-y:{from_y};--via-x:{via_x};--via-y:{via_y}",
        )[token(trail.token)],
    ]


def _arc(start: Place, end: Place) -> str:
    """A slight bow, so that a hop and the hop back do not cover each other."""
    (x, y), (to_x, to_y) = start, end
    bend_x, bend_y = (x + to_x) / 2 + (to_y - y) / 9, (y + to_y) / 2 - (to_x - x) / 9
    return f"M{x} {y}Q{bend_x:.2f} {bend_y:.2f} {to_x} {to_y}"
