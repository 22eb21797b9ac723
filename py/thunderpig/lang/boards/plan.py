"""Builds the board from a text's headings: its picture, key, areas, links and routes."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from thunderpig.lang import limits
from thunderpig.lang.boards import layout
from thunderpig.lang.boards.board import Board, Link, Place, Route, Squares
from thunderpig.lang.boards.picture import FILES, PLAIN, Mark, marks_in
from thunderpig.lang.lines import UNREAD, Line
from thunderpig.lang.mistakes import Mistake, unknown
from thunderpig.lang.parser import Node

# In the order that they are read.
BOARD_HEADINGS = (
    "picture", "plain_track", "plain_grid", "key", "named_area", "route", "links",
    "token_rule", "tokens_start", "entry_throws",
)  # fmt: skip
# The names that every text with a board has.
ON_EVERY_BOARD = ("supply", "start", "finish", "end", "board")


def square_called(board: Board, spot: Node) -> int:
    square = board.numbers.get(spot.text)
    if square is None or square not in board.places:
        first, last = (board.names[board.squares[n]] for n in (0, -1))
        raise Mistake(
            f"There is no square {spot.text} on this board. They go from {first} to {last}.",
            spot.column,
        )
    return square


class Plan:
    def __init__(self, lines: Sequence[Line], mistakes: list[Mistake]) -> None:
        self.board: Board | None = None
        self.owners: dict[int, int] = {}  # each seat that is named, with a line that names it
        self._marks: Mapping[int, Mark] = {}
        self._meanings = [
            each for line in lines for each in line.body if each.node.kind == "meaning"
        ]
        for line in sorted(lines, key=lambda line: BOARD_HEADINGS.index(line.node.kind)):
            if any(each.node is UNREAD for each in line.body):  # which has its own mistake
                continue
            is_shape = line.node.kind in BOARD_HEADINGS[:3]
            read: Callable[..., None] = getattr(self, f"_{line.node.kind}", lambda *_: None)
            try:
                if is_shape and self.board:
                    raise Mistake("A game has one board, and there is one already.")
                if is_shape:
                    read(line)
                    self._read_key(mistakes)
                elif self.board:
                    read(self.board, line)
            except Mistake as mistake:
                mistakes.append(mistake.at(line.number, line.node.column))
        if board := self.board:
            if not (board.starts or board.entries or board.entry_throws):
                board.starts = {
                    owner: each for owner, each in board.areas.get("start", {}).items() if each
                }
            if board.bears_off:  # so once round
                board.routes = {owner: Route(each.squares) for owner, each in board.routes.items()}

    def _picture(self, line: Line) -> None:
        rows = [(each.number, each.node.text) for each in line.body if each.node.kind == "row"]
        if not rows:
            raise Mistake("Draw the board on the lines underneath, moved to the right: `. . * . .`")
        marks = marks_in(rows, is_track=line.node.text in ("track", "loop"))
        if line.node.text in ("track", "loop"):
            starts = [
                each.node.text
                for each in self._meanings
                if any(part.text == "start" for part in each.node.parts)
            ]
            start = next((place for place, mark in marks.items() if mark.text in starts), None)
            order, is_loop = layout.traced(marks, start)
            is_loop |= line.node.text == "loop"
            is_laid_out = len(rows) > 1
            self._lay_track(
                order if is_laid_out else (layout.ring if is_loop else layout.winding)(len(order)),
                is_loop,
            )
        else:
            order = self._lay_grid(list(marks), 1 + max(y for _, y in marks))
        self._marks = {square: marks[place] for square, place in enumerate(order, 1)}

    def _plain_track(self, line: Line) -> None:
        shape, length = line.node.parts
        if not 2 <= int(length.text) <= limits.SQUARES:
            raise Mistake(f"A track has from 2 to {limits.SQUARES} squares.", length.column)
        is_loop = shape.text.startswith("loop")
        self._lay_track((layout.ring if is_loop else layout.winding)(int(length.text)), is_loop)

    def _plain_grid(self, line: Line) -> None:
        across, down = (int(part.text) for part in line.node.parts)
        if not (min(across, down) >= 1 and max(across, down) <= limits.BOARD_SIDE):
            raise Mistake(f"A grid is from 1 by 1 to {limits.BOARD_SIDE} by {limits.BOARD_SIDE}.")
        self._lay_grid([(x, y) for x in range(across) for y in range(down)], down)

    def _lay_track(self, places: Sequence[Place], is_loop: bool) -> None:
        names = [str(square) for square in range(1, len(places) + 1)]
        self.board = Board(dict(enumerate(places, 1)), names, is_track=True)
        self.board.routes[None] = Route(self.board.squares, is_loop)

    def _lay_grid(self, places: Sequence[Place], down: int) -> list[Place]:
        order = sorted(places, key=lambda place: (place[0], -place[1]))
        names = [f"{FILES[x]}{down - y}" for x, y in order]
        self.board = Board(dict(enumerate(order, 1)), names, is_track=False)
        return order

    def _read_key(self, mistakes: list[Mistake]) -> None:
        assert self.board
        for line in self._meanings:
            squares = tuple(
                each for each, mark in self._marks.items() if mark.text == line.node.text
            )
            try:
                for area in line.node.parts:
                    if area.kind != "area":
                        raise Mistake(
                            "The key gives a name of one word: `X is a trap`, "
                            "or `H is the home of player 1`. "
                            "Say what happens there under `on your turn:`, with `if the landing is a trap:`."
                        )
                    self._add_area(self.board, area.text, self._owner(area.parts, line), squares)
            except Mistake as mistake:
                mistakes.append(mistake.at(line.number, line.node.column))
        known = {*PLAIN, *(line.node.text for line in self._meanings)}
        for square, (text, number, column) in self._marks.items():
            if text not in known:
                known.add(text)
                advice = f"Under `key:`, say what it is, as in `{text[:20]} is a trap`."
                mistakes.append(
                    Mistake(f"The mark `{text[:20]}` is not in the key. {advice}", column, number)
                )
            if text not in tuple(PLAIN):
                self.board.marks[square] = text

    def _add_area(self, board: Board, name: str, owner: int | None, squares: Squares) -> None:
        if name in ("supply", "board", "route", "token", "tokens", "square", "landing", "score"):
            raise Mistake(f"`{name}` already means something on a board. Pick another name.")
        parts = board.areas.setdefault(name, {})
        parts[owner] = tuple(sorted({*parts.get(owner, ()), *squares}))

    def _owner(self, numbers: Sequence[Node], line: Line) -> int | None:
        if not numbers:
            return None
        if not 1 <= int(numbers[0].text) <= limits.PLAYERS:
            raise Mistake(f"Players are numbered from 1 to {limits.PLAYERS}.", numbers[0].column)
        self.owners.setdefault(int(numbers[0].text) - 1, line.number)
        return int(numbers[0].text) - 1

    def _named_area(self, board: Board, line: Line) -> None:
        name, *owner, runs = line.node.parts
        self._add_area(board, name.text, self._owner(owner, line), _squares_in(board, runs))

    def _route(self, board: Board, line: Line) -> None:
        *owner, runs = line.node.parts
        squares = _squares_in(board, runs)
        is_loop = len(squares) > 2 and squares[0] == squares[-1]
        squares = squares[: len(squares) - is_loop]
        if twice := next((each for each in squares if squares.count(each) > 1), None):
            raise Mistake(
                f"This route passes {board.names[twice]} twice, so a token there would be lost."
            )
        board.routes[self._owner(owner, line)] = Route(squares, is_loop)

    def _links(self, board: Board, line: Line) -> None:
        name, runs = line.node.parts
        for run in runs.parts:
            if len(run.parts) != 2:
                raise Mistake("A link has two ends, as in `ladder from 4 to 14`.", run.column)
            start, end = (square_called(board, each) for each in run.parts)
            if start in board.links or start == end:
                raise Mistake(
                    f"A link from {board.names[start]} must lead to one other square.", run.column
                )
            goes = "ladder" if end > start else "snake"
            if (
                board.is_track
                and name.text.startswith(("ladder", "snake"))
                and goes not in name.text
            ):
                raise Mistake(
                    "A ladder goes up, and a snake goes down. Swap the two ends.", run.column
                )
            board.links[start] = Link(name.text.split()[0].removesuffix("s"), end)

    def _token_rule(self, board: Board, line: Line) -> None:
        rule = line.node.parts[0].text
        board.bears_off |= "bear" in rule
        if "bounce" in rule:
            board.at_the_end = "bounce"
        elif "exact" not in rule and board.at_the_end == "refuse":
            board.at_the_end = "stop"

    def _tokens_start(self, board: Board, line: Line) -> None:
        phrase, where = line.node.parts
        if where.kind == "runs":
            squares: Mapping[int | None, Squares] = {None: _squares_in(board, where)}
        elif where.text == "board":
            squares = {None: board.squares}
        elif where.text in board.areas:
            squares = board.areas[where.text]
        else:
            raise unknown(where.text, board.areas, "Name it in the key first.", where.column)
        if "enter" in phrase.text:
            if any(len(each) > 1 for each in squares.values()):
                raise Mistake("Tokens enter from one square for each player, and this is several.")
            board.entries = squares
        else:
            board.starts = squares

    def _entry_throws(self, board: Board, line: Line) -> None:
        if board.starts:
            raise Mistake(
                "These tokens start on the board, so they never enter. Keep one of the two lines."
            )
        board.entry_throws = tuple(int(part.text) for part in line.node.parts)


def _squares_in(board: Board, runs: Node) -> Squares:
    """`a1 to a4 to c4, e1` in order, with every square on the way."""
    squares: list[int] = []
    for run in runs.parts:
        corners = [square_called(board, spot) for spot in run.parts]
        squares.append(corners[0])
        for (start, end), spot in zip(pairwise(corners), run.parts[1:], strict=True):
            squares += _after(board, start, end, spot)
    return tuple(squares)


def _after(board: Board, start: int, end: int, spot: Node) -> list[int]:
    if board.is_track:
        if end < start and board.route(-1).is_loop:
            return [*board.squares[start:], *board.squares[:end]]
        step = 1 if end > start else -1
        return list(range(start + step, end + step, step))
    (x, y), (to_x, to_y) = board.places[start], board.places[end]
    steps = max(abs(to_x - x), abs(to_y - y))
    places = [
        (x + (to_x - x) * n // steps, y + (to_y - y) * n // steps) for n in range(1, steps + 1)
    ]
    if {abs(to_x - x), abs(to_y - y)} - {0, steps} or not all(each in board.at for each in places):
        raise Mistake(
            f"There is no straight line of squares from {board.names[start]} to {spot.text}. "
            "Name each corner on the way.",
            spot.column,
        )
    return [board.at[place] for place in places]
