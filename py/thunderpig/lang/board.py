"""A board's squares, areas, links and routes, and where a move over them leads.

Squares count from 1. Three places off the board are numbered too: the supply is 0, and the finish
and nowhere follow the last square. A token is `set * board.stride + square`, where a set is one seat's
tokens of one kind: `seat * len(board.kinds) + kind`, or just the seat on a board with no kinds.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from thunderpig.lang.labels import seat_label

Place: TypeAlias = tuple[int, int]  # across and down, from the top left
Squares: TypeAlias = tuple[int, ...]
Direction: TypeAlias = tuple[int, ...]  # one number is along a route, and two are over the picture
Way: TypeAlias = tuple[Direction, ...]
How: TypeAlias = Literal["move", "link", "put", "send", "send back", "capture"]

SUPPLY, NO_TOKEN = 0, -1
FORWARDS, BACKWARDS = (1,), (-1,)
UP, DOWN, LEFT, RIGHT = STRAIGHT = ((0, -1), (0, 1), (-1, 0), (1, 0))
DIAGONAL = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Route(NamedTuple):
    squares: Squares
    is_loop: bool = False


class Link(NamedTuple):
    name: str  # such as "ladder"
    to: int


class Hop(NamedTuple):
    """A move that the shape of the board allows."""

    token: int
    square: int
    end: int  # after any link
    distance: int
    direction: Direction = ()  # none for a move straight to a square


class Shift(NamedTuple):
    """One token's change of place."""

    how: How
    seat: int
    start: int
    end: int
    kind: int = 0


class TokenKind(NamedTuple):
    name: str  # of one
    starts: dict[int | None, Squares]  # if they are not where the other tokens start


@dataclass(eq=False)
class Board:
    """In `areas`, `routes`, `starts` and `entries`, the owner None stands for everyone."""

    places: Mapping[int, Place]
    square_names: Sequence[str]
    is_track: bool
    marks: dict[int, str] = field(default_factory=dict)
    areas: dict[str, dict[int | None, Squares]] = field(default_factory=dict)
    links: dict[int, Link] = field(default_factory=dict)
    routes: dict[int | None, Route] = field(default_factory=dict)
    starts: Mapping[int | None, Squares] = field(default_factory=dict)
    entries: Mapping[int | None, Squares] = field(default_factory=dict)
    entry_throws: tuple[int, ...] = ()
    at_the_end: Literal["refuse", "stop", "bounce"] = "refuse"
    bears_off: bool = False
    kinds: tuple[TokenKind, ...] = ()

    def __post_init__(self) -> None:
        self.squares: Squares = tuple(sorted(self.places))
        self.finish, self.nowhere, self.stride = (len(self.squares) + n for n in (1, 2, 3))
        self.span = self.stride  # from a token to the same one of the next seat
        self.names = ("supply", *self.square_names, "finish", "nowhere")
        self.numbers = {name: square for square, name in enumerate(self.names)}
        self.at = {place: square for square, place in self.places.items()}
        self.across, self.down = (1 + max(each) for each in zip(*self.at, strict=True))
        self.hops = lru_cache(maxsize=8192)(self._hops)
        self.path = lru_cache(maxsize=4096)(self._path)
        self._ray, self._course = cache(self._ray_from), cache(self._course_of)

    def give_kinds(self, kinds: tuple[TokenKind, ...]) -> None:
        self.kinds, self.span = kinds, self.stride * len(kinds)

    def kind_number(self, name: str) -> int:
        return [each.name for each in self.kinds].index(name)

    def kind_of(self, token: int) -> int:
        return token % self.span // self.stride

    def noun(self, token: int) -> str:
        return self.kinds[self.kind_of(token)].name if self.kinds else "token"

    def starts_of(self, token: int) -> Squares:
        """Where tokens like it begin."""
        seat, own = token // self.span, self.kinds[self.kind_of(token)].starts if self.kinds else {}
        starts = own.get(seat) or own.get(None) or self.starts.get(seat) or self.starts.get(None)
        return starts or (SUPPLY,)

    def route(self, seat: int) -> Route:
        return self.routes.get(seat) or self.routes.get(None) or Route(())

    def area(self, name: str, seats: Sequence[int] | None = None) -> Squares:
        """The part that these seats own or share, or else all of it."""
        parts = self.areas[name].items()
        return tuple(
            sorted({
                square
                for owner, squares in parts
                if seats is None or owner is None or owner in seats
                for square in squares
            })
        )  # fmt: skip

    def areas_at(self, square: int) -> list[tuple[str, int | None]]:
        """Each with its owner, smallest first."""
        found = (
            (len(squares), name, owner)
            for name, parts in self.areas.items()
            for owner, squares in parts.items()
            if square in squares
        )
        return [(name, owner) for _, name, owner in sorted(found, key=lambda each: each[:2])]

    @cached_property
    def is_race(self) -> bool:
        """Whether a token that is further along is nearer to an end."""
        return any(not route.is_loop for route in self.routes.values())

    def progress(self, token: int) -> int:
        """How many squares along its route. 0 in the supply, or off the route."""
        seat, square = token // self.span, token % self.stride
        route, _, places = self._course(seat)
        return len(route.squares) + 1 if square == self.finish else places.get(square, 0)

    def origin(self, token: int) -> int:
        """Where a move is counted from."""
        seat, square = token // self.span, token % self.stride
        entry = self.entries.get(seat) or self.entries.get(None)
        return entry[0] if entry and square == SUPPLY else square

    def label(self, option: int | Hop, is_token: bool, chooser: int) -> str:
        """As a record keeps it: a square's name. A token adds any kind, and its seat if another's."""
        if isinstance(option, Hop):
            option = option.token if is_token else option.square
        seat, name = option // self.span, self.names[option % self.stride]
        if is_token and self.kinds:
            name = f"{name} {self.noun(option)}"
        return f"{name} {seat_label(seat)}" if is_token and seat != chooser else name

    def token_labelled(self, label: str, chooser: int) -> int:
        """The reverse of `label`."""
        words, _, owner = label.partition(" seat ")
        name, _, kind = words.partition(" ")
        first = (int(owner) if owner else chooser) * self.span
        return first + (self.kind_number(kind) * self.stride if kind else 0) + self.numbers[name]

    def place_name(self, square: int) -> str:
        return self.names[square] if square in self.places else f"the {self.names[square]}"

    def hop_to(self, token: int, square: int, distance: int = 0, *direction: int) -> Hop:
        link = self.links.get(square) if square != token % self.stride else None
        return Hop(token, square, link.to if link else square, distance, direction)

    def _hops(self, token: int, distances: tuple[int, ...], way: Way) -> tuple[Hop, ...]:
        """One for each square in reach, in the order of the squares."""
        found: dict[int, Hop] = {}
        for distance in distances:
            for direction in way:
                if (square := self._reached(token, distance, direction)) is not None:
                    found.setdefault(square, self.hop_to(token, square, distance, *direction))
        return tuple(found[square] for square in sorted(found))

    def _path(self, hop: Hop) -> Squares:
        """The squares that it passes over. Two laps pass all that more could."""
        sign, steps = (1 if hop.distance > 0 else -1), min(abs(hop.distance), 2 * self.stride)
        if not hop.direction or self._enters(hop.token):
            return ()
        passed = (self._reached(hop.token, sign * n, hop.direction) for n in range(1, steps))
        return tuple(
            sorted({each for each in passed if each and each in self.places} - {hop.square})
        )

    def _enters(self, token: int) -> bool:
        return bool(self.entry_throws) and token % self.stride == SUPPLY

    def _reached(self, token: int, distance: int, direction: Direction) -> int | None:
        if self._enters(token):
            if distance not in self.entry_throws:
                return None
            distance = 1 if self.origin(token) == SUPPLY else 0
        square = self.beyond(token // self.span, self.origin(token), distance, direction)
        if square == SUPPLY and self.kinds and self.starts_of(token) != (SUPPLY,):
            return self.route(token // self.span).squares[0]  # it never leaves the board
        return square

    def beyond(self, seat: int, square: int, distance: int, direction: Direction) -> int | None:
        """The square that far from `square`, as the rule for the end of the board has it."""
        if square in (self.finish, self.nowhere):
            return None
        if not distance:
            return square
        if len(direction) == 1:
            return self._along(seat, square, distance * direction[0])
        if square == SUPPLY:
            return None
        across, down = (each if distance > 0 else -each for each in direction)
        behind = self._ray(square, -across, -down)
        line = (*behind[::-1], square, *self._ray(square, across, down))
        return self._within(line, len(behind) + abs(distance), 0)

    def _course_of(self, seat: int) -> tuple[Route, Squares, Mapping[int, int]]:
        """A seat's route, the same from the supply to the finish, and each square's place in that."""
        route = self.route(seat)
        line = (SUPPLY, *route.squares, *([self.finish] if self.bears_off else []))
        return route, line, {square: place for place, square in enumerate(line)}

    def _along(self, seat: int, square: int, distance: int) -> int | None:
        route, line, places = self._course(seat)
        if square not in places or not route.squares or (square == SUPPLY and distance < 0):
            return None
        place = places[square] + distance
        if route.is_loop:
            return route.squares[(place - 1) % len(route.squares)]
        return self._within(line, max(bool(self.starts), place), 1)

    def _within(self, line: Squares, place: int, first: int) -> int | None:
        last = len(line) - 1
        if place <= last:
            return line[place]
        if self.at_the_end == "refuse":
            return None
        return line[last if self.at_the_end == "stop" else max(first, 2 * last - place)]

    def _ray_from(self, square: int, across: int, down: int) -> list[int]:
        """As far as the edge, or a gap."""
        (x, y), ray = self.places[square], []
        while (x := x + across, y := y + down) in self.at:
            ray.append(self.at[x, y])
        return ray
