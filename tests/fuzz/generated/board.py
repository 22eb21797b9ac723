"""A board's shape, and where a move over it leads.

Squares count from 1, as a track's do, and a grid's go a1, a2, … b1. The supply is 0. The finish
and nowhere follow the last square, which shows when a token on a track is used as a number.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

SUPPLY = 0
FORWARDS, BACKWARDS = 1, -1
UP, DOWN, LEFT, RIGHT = STRAIGHT = [(0, 1), (0, -1), (-1, 0), (1, 0)]
DIAGONAL = [(-1, 1), (1, 1), (-1, -1), (1, -1)]


class Token(NamedTuple):
    seat: int | None  # None if there is no such token
    square: int


@dataclass
class Board:
    size: int
    cells: list = field(default_factory=list)  # a grid's `(column, row)` for each square
    routes: list = field(default_factory=list)  # this and the next three are by seat
    homes: list = field(default_factory=list)
    starts: list = field(default_factory=list)
    entries: list = field(default_factory=list)
    stars: list = field(default_factory=list)
    links: dict = field(default_factory=dict)
    bans: list = field(default_factory=list)
    entry_throws: tuple = ()
    is_loop: bool = False
    bears_off: bool = False
    too_far: str = "refuse"
    tokens_each: int = 1

    @property
    def squares(self):
        return list(range(1, self.size + 1))

    @property
    def finish(self):
        return self.size + 1

    @property
    def nowhere(self):
        return self.size + 2

    def holds(self, square):
        return 1 <= square <= self.size

    def name(self, square):
        if not self.holds(square):
            return {SUPPLY: "supply", self.finish: "finish", self.nowhere: "nowhere"}[square]
        column, row = self.cell(square)
        return f"{'abcd'[column - 1]}{row}" if self.cells else str(square)

    def cell(self, square):
        return self.cells[square - 1] if self.cells and self.holds(square) else (0, 0)

    def at(self, cell):
        return self.cells.index(cell) + 1

    def start(self, seat):
        return self.starts[seat] if self.starts else [SUPPLY]

    def origin(self, token):
        return self.entries[token.seat] if self.entries and token.square == SUPPLY else token.square

    def progress(self, token):
        if token.seat is None:
            return 0
        way = [*self.routes[token.seat], self.finish]
        return way.index(token.square) + 1 if token.square in way else 0

    def steps_between(self, one, other):
        if not self.cells:
            return abs(one - other)
        return sum(abs(a - b) for a, b in zip(self.cell(one), self.cell(other), strict=True))

    def next_to(self, squares):
        def touch(one, other):
            wraps = self.is_loop and not self.cells and {one, other} == {1, self.size}
            return wraps or self.steps_between(one, other) == 1

        on_board = list(filter(self.holds, squares))
        return [each for each in self.squares if any(touch(each, other) for other in on_board)]

    def reached(self, token, distance, way):
        if self.entry_throws and token.square == SUPPLY:
            if distance not in self.entry_throws:
                return None
            distance = 0 if self.entries else 1
        return self.beyond(token.seat, self.origin(token), distance, way)

    def passed(self, token, distance, way):
        if self.entry_throws and token.square == SUPPLY:
            return []
        sign, end = 1 if distance > 0 else -1, self.reached(token, distance, way)
        steps = range(1, min(abs(distance), 3 * self.nowhere))  # more laps pass nothing new
        on_the_way = {self.reached(token, sign * step, way) for step in steps}
        return [each for each in self.squares if each in on_the_way and each != end]

    def beyond(self, seat, square, distance, way):
        """None if the move cannot be made."""
        if square > self.size:
            return None
        if distance == 0:
            return square
        if way in (FORWARDS, BACKWARDS):
            return self._along(self.routes[seat], square, distance * way)
        if square == SUPPLY:
            return None
        across, up = way if distance > 0 else (-way[0], -way[1])
        line = [*self._ray(square, -across, -up)[::-1], square, *self._ray(square, across, up)]
        return self._counted(line, line.index(square) + abs(distance))

    def _along(self, route, square, distance):
        if square not in route and (square != SUPPLY or distance < 0):
            return None
        place = (route.index(square) if square in route else -1) + distance
        if self.is_loop:
            return route[place % len(route)]
        if place < 0:
            return route[0] if self.starts else SUPPLY
        return self._counted([*route, self.finish] if self.bears_off else route, place)

    def _counted(self, line, place):
        spare = place - (len(line) - 1)
        if spare <= 0:
            return line[place]
        bounced = line[max(0, len(line) - 1 - spare)]
        return {"refuse": None, "stop": line[-1], "bounce": bounced}[self.too_far]

    def _ray(self, square, across, up):
        column, row = self.cell(square)
        if (onward := (column + across, row + up)) not in self.cells:
            return []
        return [self.at(onward), *self._ray(self.at(onward), across, up)]
