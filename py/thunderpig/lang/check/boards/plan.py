"""Builds the board from a text's headings: its picture, key, areas, links and routes."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from thunderpig.lang import limits
from thunderpig.lang.board import Board, Link, Place, Route, Squares
from thunderpig.lang.check.boards import layout
from thunderpig.lang.check.boards.marks import FILES, PLAIN, Mark, marks_in
from thunderpig.lang.mistakes import Mistake, Noting, unknown
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Overshoot, Passage, Shape

_SHAPES = (tree.Picture, tree.PlainTrack, tree.PlainGrid)
_IN_ORDER = (
    *_SHAPES, tree.Key, tree.Area, tree.Route, tree.Links,
    tree.TokenRule, tree.TokensStart, tree.EntryThrows, tree.Lineup, tree.KindStarts,
)  # fmt: skip
_TAKEN = ("supply", "board", "route", "token", "tokens", "square", "landing", "score")


def square_called(board: Board, node: tree.Number | tree.Square) -> int:
    name = str(node.value) if isinstance(node, tree.Number) else node.name
    square = board.numbers.get(name)
    if square is None or square not in board.places:
        first, last = (board.names[board.squares[n]] for n in (0, -1))
        raise node.mistake(
            f"There is no square {name} on this board. They go from {first} to {last}."
        )
    return square


class Plan:
    def __init__(self, lines: Sequence[tree.Line], mistakes: list[Mistake]) -> None:
        self.board: Board | None = None
        self.owners: dict[int, int] = {}  # each seat that is named, with a line that names it
        self._marks: Mapping[int, Mark] = {}
        lines = [line for line in lines if isinstance(line.phrase, tree.BoardHeading)]
        drawn = (each.phrase for line in lines for each in line.body)
        self._key = [each for each in drawn if isinstance(each, tree.Meaning)]
        for line in sorted(lines, key=lambda line: _IN_ORDER.index(type(line.phrase))):
            if any(isinstance(each.phrase, tree.Unread) for each in line.body):
                continue  # it has its own mistake
            with Noting(mistakes, line.at):
                if isinstance(line.phrase, _SHAPES):
                    if self.board:
                        raise Mistake("A game has one board, and there is one already.")
                    self.board = self._shape(line.phrase, line.body)
                    self._read_key(self.board, mistakes)
                elif self.board:
                    if isinstance(line.phrase, tree.Lineup) and not self.board.kinds:
                        self._name_the_kinds(self.board, lines, mistakes)
                    self._add_to(self.board, line.phrase)
        if board := self.board:
            if not (board.starts or board.entries or board.entry_throws):
                starts = board.areas.get("start", {})
                board.starts = {owner: each for owner, each in starts.items() if each}
            if board.bears_off:  # so once round
                board.routes = {owner: Route(each.squares) for owner, each in board.routes.items()}

    def _shape(
        self, phrase: tree.Picture | tree.PlainTrack | tree.PlainGrid, body: Sequence[tree.Line]
    ) -> Board:
        match phrase:
            case tree.Picture(shape):
                return self._drawn(
                    shape, [each.phrase for each in body if isinstance(each.phrase, tree.Row)]
                )
            case tree.PlainTrack(shape, length):
                if not 2 <= length.value <= limits.SQUARES:
                    raise length.mistake(f"A track has from 2 to {limits.SQUARES} squares.")
                return _laid_out_track(length.value, shape is Shape.LOOP)
            case tree.PlainGrid(across, down):
                if not (min(across, down) >= 1 and max(across, down) <= limits.BOARD_SIDE):
                    raise Mistake(
                        f"A grid is from 1 by 1 to {limits.BOARD_SIDE} by {limits.BOARD_SIDE}."
                    )
                return _grid([(x, y) for x in range(across) for y in range(down)])

    def _drawn(self, shape: Shape, rows: Sequence[tree.Row]) -> Board:
        if not rows:
            raise Mistake("Draw the board on the lines underneath, moved to the right: `. . * . .`")
        marks = marks_in(rows, is_track=shape is not Shape.GRID)
        if shape is Shape.GRID:
            board = _grid(list(marks))
            order = list(board.places.values())
        else:
            starts = {
                meaning.mark
                for meaning in self._key
                if any(
                    isinstance(each, tree.KeyArea) and each.name == "start"
                    for each in meaning.areas
                )
            }
            start = next((place for place, mark in marks.items() if mark.text in starts), None)
            order, is_loop = layout.traced(marks, start)
            is_loop |= shape is Shape.LOOP
            board = _track(order, is_loop) if rows[1:] else _laid_out_track(len(order), is_loop)
        self._marks = {square: marks[place] for square, place in enumerate(order, 1)}
        return board

    def _read_key(self, board: Board, mistakes: list[Mistake]) -> None:
        for meaning in self._key:
            squares = tuple(each for each, mark in self._marks.items() if mark.text == meaning.mark)
            with Noting(mistakes, meaning.at):
                for area in meaning.areas:
                    if isinstance(area, tree.Misnamed):
                        raise Mistake(
                            "The key gives a name of one word: `X is a trap`, "
                            "or `H is the home of player 1`. "
                            "Say what happens there under `on your turn:`, with `if the landing is a trap:`."
                        )
                    _add_area(board, area.name, self._owner(area.owner), squares)
        known = {*PLAIN, *(meaning.mark for meaning in self._key)}
        for square, (text, at) in self._marks.items():
            if text not in known:
                known.add(text)
                advice = (
                    f"The mark `{text[:20]}` is not in the key. "
                    f"Under `key:`, say what it is, as in `{text[:20]} is a trap`."
                )
                mistakes.append(Mistake(advice, at))
            if text not in PLAIN:
                board.marks[square] = text

    def _name_the_kinds(
        self, board: Board, lines: Sequence[tree.Line], mistakes: list[Mistake]
    ) -> None:
        from thunderpig.lang.check.boards.kinds.lineup import name_the_kinds

        name_the_kinds(board, lines, mistakes)
        owners = [line.phrase.owner for line in lines if isinstance(line.phrase, tree.Lineup)]
        if None not in owners:  # so nobody else can play
            for owner in owners:
                self._owner(owner)

    def _owner(self, player: tree.Number | None) -> int | None:
        if player is None:
            return None
        if not 1 <= player.value <= limits.PLAYERS:
            raise player.mistake(f"Players are numbered from 1 to {limits.PLAYERS}.")
        self.owners.setdefault(player.value - 1, player.at.line)
        return player.value - 1

    def _add_to(self, board: Board, phrase: tree.Phrase) -> None:
        match phrase:
            case tree.Area(name, owner, stretches):
                _add_area(board, name.text, self._owner(owner), _squares_in(board, stretches))
            case tree.Route(owner, stretches):
                board.routes[self._owner(owner)] = _route(board, stretches)
            case tree.Links(passage, stretches):
                for stretch in stretches:
                    _add_link(board, passage, stretch)
            case tree.TokenRule(overshoot):
                _add_token_rule(board, overshoot)
            case tree.TokensStart(tree.Arrival.START_ON, where):
                board.starts = _squares_by_owner(board, where)
            case tree.TokensStart(tree.Arrival.ENTER_FROM, where):
                entries = _squares_by_owner(board, where)
                if any(len(each) > 1 for each in entries.values()):
                    raise Mistake(
                        "Tokens enter from one square for each player, and this is several."
                    )
                board.entries = entries
            case tree.KindStarts(kind, owner, where) if any(kind == it.name for it in board.kinds):
                seat, starts = self._owner(owner), _squares_by_owner(board, where)
                if owner and not (squares := starts.get(seat) or starts.get(None)):
                    raise Mistake(f"No part of that area is player {owner.value}'s.")
                own = board.kinds[board.kind_number(kind)].starts
                own.update({seat: squares} if owner and squares else starts)
            case tree.EntryThrows(throws):
                if board.starts:
                    raise Mistake(
                        "These tokens start on the board, so they never enter. Keep one of the two lines."
                    )
                board.entry_throws = throws


def _laid_out_track(length: int, is_loop: bool) -> Board:
    return _track(layout.ring(length) if is_loop else layout.winding(length), is_loop)


def _track(places: Sequence[Place], is_loop: bool) -> Board:
    names = [str(square) for square in range(1, len(places) + 1)]
    board = Board(dict(enumerate(places, 1)), names, is_track=True)
    board.routes[None] = Route(board.squares, is_loop)
    return board


def _grid(places: Sequence[Place]) -> Board:
    order = sorted(places, key=lambda place: (place[0], -place[1]))
    down = 1 + max(y for _, y in places)
    names = [f"{FILES[x]}{down - y}" for x, y in order]
    return Board(dict(enumerate(order, 1)), names, is_track=False)


def _add_area(board: Board, name: str, owner: int | None, squares: Squares) -> None:
    if name in _TAKEN:
        raise Mistake(f"`{name}` already means something on a board. Pick another name.")
    parts = board.areas.setdefault(name, {})
    parts[owner] = tuple(sorted({*parts.get(owner, ()), *squares}))


def _route(board: Board, stretches: Sequence[tree.Stretch]) -> Route:
    squares = _squares_in(board, stretches)
    is_loop = len(squares) > 2 and squares[0] == squares[-1]
    squares = squares[:-1] if is_loop else squares
    if twice := next((each for each in squares if squares.count(each) > 1), None):
        raise Mistake(
            f"This route passes {board.names[twice]} twice, so a token there would be lost."
        )
    return Route(squares, is_loop)


def _add_link(board: Board, passage: Passage, stretch: tree.Stretch) -> None:
    if len(stretch.corners) != 2:
        raise stretch.mistake("A link has two ends, as in `ladder from 4 to 14`.")
    start, end = (square_called(board, each) for each in stretch.corners)
    if start in board.links or start == end:
        raise stretch.mistake(f"A link from {board.names[start]} must lead to one other square.")
    if board.is_track and passage is (Passage.SNAKE if end > start else Passage.LADDER):
        raise stretch.mistake("A ladder goes up, and a snake goes down. Swap the two ends.")
    board.links[start] = Link(passage.value, end)


def _add_token_rule(board: Board, overshoot: Overshoot) -> None:
    board.bears_off |= overshoot in (Overshoot.TOKENS_BEAR_OFF, Overshoot.TOKENS_BEAR_OFF_EXACTLY)
    if overshoot is Overshoot.TOKENS_BOUNCE:
        board.at_the_end = "bounce"
    elif overshoot is not Overshoot.TOKENS_BEAR_OFF_EXACTLY and board.at_the_end == "refuse":
        board.at_the_end = "stop"


def _squares_by_owner(
    board: Board, where: tree.Name | Sequence[tree.Stretch]
) -> Mapping[int | None, Squares]:
    if not isinstance(where, tree.Name):
        return {None: _squares_in(board, where)}
    if where.text == "board":
        return {None: board.squares}
    if where.text not in board.areas:
        raise unknown(where.text, board.areas, "Name it in the key first.", where.at)
    return board.areas[where.text]


def _squares_in(board: Board, stretches: Sequence[tree.Stretch]) -> Squares:
    """`a1 to a4 to c4, e1` in order, with every square on the way."""
    squares: list[int] = []
    for stretch in stretches:
        corners = [square_called(board, each) for each in stretch.corners]
        squares.append(corners[0])
        for (start, end), node in zip(pairwise(corners), stretch.corners[1:], strict=True):
            squares += _after(board, start, end, node)
    return tuple(squares)


def _after(board: Board, start: int, end: int, node: tree.Node) -> list[int]:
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
        raise node.mistake(
            f"There is no straight line of squares from {board.names[start]} to {board.names[end]}. "
            "Name each corner on the way."
        )
    return [board.at[place] for place in places]
