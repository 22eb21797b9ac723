"""How a board from a rules text looks before any token is on it: its squares, links and key."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

import htpy as h
from htpy import Node

from thunderpig.core.words import counted
from thunderpig.lang import nouns
from thunderpig.lang.board import Board, Place
from thunderpig.ui.widgets.board import Frame, Look, Pile, Square, Trail, emblem_of, still_board
from thunderpig.ui.widgets.buttons import remembered

_GROUNDS = 6


def frame_of(board: Board) -> Frame:
    return Frame(board.across, board.down, not board.is_track)


@lru_cache(maxsize=4)
def empty_squares(board: Board) -> Mapping[int, Square]:
    """By number, in reading order, or along the track."""
    reading_order = sorted(board.squares, key=lambda n: board.places[n][::-1])
    order = board.squares if board.is_track else reading_order
    return {number: _square(board, number) for number in order}


def _square(board: Board, number: int) -> Square:
    areas, (x, y) = board.areas_at(number), board.places[number]
    about = [_area_name(*each) for each in areas]
    if link := board.links.get(number):
        about.append(f"{link.name} to {board.names[link.to]}")
    look, owner = _look(board, *areas[0]) if areas else ("light" if (x + y) % 2 else "dark", None)
    return Square(
        board.names[number],
        (x, y),
        ", ".join(about),
        f"drawn {look}",
        owner=owner,
        number=board.names[number] if board.is_track else "",
        mark=_mark(board, *areas[0]) if areas else "",
    )


def _looks(board: Board) -> Sequence[Look]:
    if not board.kinds:
        return ()
    from thunderpig.ui.widgets.token_looks import looks_of

    return looks_of(board)


def pile_of(board: Board, token: int, size: int = 1) -> Pile:
    look = _looks(board)[board.kind_of(token)] if board.kinds else None
    return Pile(token // board.span, size, look=look)


def piles_on(board: Board, counts: bytes, square: int) -> list[Pile]:
    tokens = range(square, len(counts), board.stride)
    return [pile_of(board, each, counts[each]) for each in tokens if counts[each]]


def _in_words(pile: Pile) -> str:
    noun = pile.look.name if pile.look else "token"
    return counted(pile.size, noun, nouns.plural(noun))


def with_piles(
    square: Square, piles: Sequence[Pile], names: Sequence[str], trail: Trail | None = None
) -> Square:
    holds = ", ".join(f"{_in_words(each)} of {names[each.seat]}" for each in piles)
    if trail and not (trail.is_perched and trail.token.look):  # it draws the token that has hopped
        seat = trail.token.seat
        piles = [each._replace(size=each.size - 1) if each.seat == seat else each for each in piles]
    return square._replace(
        about=", ".join(filter(None, (square.about, holds or "empty"))),
        piles=tuple(each for each in piles if each.size),
    )


def _area_name(name: str, owner: int | None) -> str:
    area = name.replace("_", " ")
    return area if owner is None else f"{area} of player {owner + 1}"


def _look(board: Board, name: str, owner: int | None) -> tuple[str, int | None]:
    shared = [each for each, parts in board.areas.items() if None in parts]
    return ("owned" if owner is not None else f"ground-{shared.index(name) % _GROUNDS}"), owner


def _mark(board: Board, name: str, owner: int | None) -> str:
    """So that colour is not all that tells areas apart."""
    squares = board.areas[name][owner]
    marks = [board.marks.get(each, name[0].upper()) for each in squares] or [""]
    return max(marks, key=marks.count)[:2].replace("*", "★")


@remembered
def key(board: Board) -> Node:
    def entry(name: str, owner: int | None) -> Node:
        look, _ = _look(board, name, owner)
        swatch = h.span(class_=["swatch", look], data_seat=owner, aria_hidden="true")
        return h.li[swatch[_mark(board, name, owner)], _area_name(name, owner)]

    entries = [entry(name, owner) for name, parts in board.areas.items() for owner in parts]
    kinds = [
        h.li[
            h.span(".token", data_seat="", data_kind=each.outline, aria_hidden="true")[
                emblem_of(each)
            ],
            h.bdi[each.name],
        ]
        for each in _looks(board)
    ]
    return h.ul(".board-key", aria_label="Key")[kinds, entries[:16]] if entries or kinds else None


@remembered
def lines(board: Board, seat: int | None = None) -> Node:
    """The links, and one seat's route if the squares' numbers do not show it."""
    route = board.route(seat or 0)
    is_plain = board.is_track and route.squares == board.squares
    squares = (*route.squares, *route.squares[:1]) if route.is_loop else route.squares
    places = [board.places[each] for each in squares]
    links = (
        _link(each.name, board.places[start], board.places[each.to])
        for start, each in board.links.items()
    )
    return [_route(seat or 0, places) if len(places) > 1 and not is_plain else None, links]


def _route(seat: int, places: Sequence[Place]) -> Node:
    return h.g(".route", data_seat=seat)[
        h.polyline(points=" ".join(f"{x},{y}" for x, y in places)),
        h.circle(cx=places[0][0], cy=places[0][1], r="0.11"),
        _arrowhead(*places[-2:]),
    ]


def _turned(start: Place, end: Place) -> tuple[str, float]:
    """A transform that lays the x axis from `start` towards `end`, and how far that is."""
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return f"translate({start[0]} {start[1]})rotate({angle:.1f})", round(math.dist(start, end), 2)


def _arrowhead(start: Place, end: Place) -> Node:
    transform, length = _turned(start, end)
    return h.path(".head", transform=transform, d=f"M{length} 0l-.26 -.15v.3z")


def _link(name: str, start: Place, end: Place) -> Node:
    transform, length = _turned(start, end)
    if name == "ladder":
        rungs = "".join(f"M{n / 4} -.1v.2" for n in range(1, math.ceil(length * 4)))
        return h.path(".ladder", transform=transform, d=f"M0 -.1H{length}M0 .1H{length}{rungs}")
    if name == "snake":
        bends = max(2, round(length * 1.3))
        bend = length / bends
        body = f"M0 0q{bend / 2:.2f} .36 {bend:.2f} 0" + f"t{bend:.2f} 0" * (bends - 1)
        return h.g(".snake", transform=transform)[
            h.path(d=body), h.circle(r="0.15"), h.path(".eyes", d="M0 -.06h0M0 .06h0")
        ]
    return h.g(".passage")[
        h.path(transform=transform, d=f"M0 0H{length - 0.2:.2f}"),
        h.circle(cx=start[0], cy=start[1], r="0.1"),
        _arrowhead(start, end),
    ]


def board_picture(board: Board) -> Node:
    return h.div(".board-picture")[
        still_board(frame_of(board), list(empty_squares(board).values()), lines(board)), key(board)
    ]


def heat_map(board: Board, title: str, per_game: Mapping[str, float]) -> Node:
    most = max(per_game.values(), default=0) or 1

    def warmed(square: Square) -> Square:
        times = per_game.get(square.name, 0)
        return square._replace(look="heated", heat=times / most, note=_brief(times), mark="")

    squares = [warmed(each) for each in empty_squares(board).values()]
    return h.figure(".heat-map")[h.figcaption[title], still_board(frame_of(board), squares)]


def _brief(times: float) -> str:
    """In three characters, to fit on a square."""
    if times < 0.995:
        return f"{times:.2f}".removeprefix("0") if times else "–"
    return f"{times:.1f}" if times < 9.95 else f"{times:.0f}"
