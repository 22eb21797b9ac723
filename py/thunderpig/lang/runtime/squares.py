"""What generated code asks about a board's squares, whatever is on them."""

from collections.abc import Sequence
from functools import cache, lru_cache

from thunderpig.lang.board import STRAIGHT, Board, Hop, Squares, Way
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.runtime.meter import Meter


class Geometry:
    def __init__(self, board: Board, meter: Meter) -> None:
        self._board, self._spend = board, meter.spend
        self.stride, self.origin = board.stride, board.origin
        self.area_of, self._beside = cache(board.area), lru_cache(maxsize=256)(self._beside_any)
        # Tokens in the supply or the finish never meet, so no single square holds them.
        self.alone = [(each,) if each in board.places else () for each in range(board.stride)]

    def squares_under(self, tokens: Sequence[int]) -> Squares:
        self._spend(500 + 30 * len(tokens))
        return tuple(sorted({token % self.stride for token in tokens}))

    def square_numbered(self, number: int) -> int:
        if not 0 <= number <= len(self._board.squares):
            raise Mistake(f"There is no square {number}. The last is {self._board.squares[-1]}.")
        return number

    def one_square(self, squares: Squares) -> int:
        if len(squares) > 1:
            raise Mistake(
                f"This is {len(squares)} squares, and I need just one. First `choose` one."
            )
        return squares[0] if squares else self._board.nowhere

    def square_names(self, squares: Squares) -> tuple[str, ...]:
        self._spend(300 + 30 * len(squares))
        return tuple([self._board.names[each] for each in squares])

    def route_of(self, seat: int) -> Squares:
        return self._board.route(seat).squares

    def away(self, seat: int, square: int, distance: int, way: Way) -> Squares:
        self._spend(800 + 1200 * len(way))
        found = {self._board.beyond(seat, square, distance, direction) for direction in way}
        return tuple(sorted(each for each in found if each is not None))

    def away_from_token(self, token: int, distance: int, way: Way) -> Squares:
        return self.away(max(0, token) // self._board.span, token % self.stride, distance, way)

    def path(self, hop: Hop) -> Squares:
        self._spend(300 + 700 * min(abs(hop.distance), 2 * self.stride))
        return self._board.path(hop)

    def next_to(self, squares: Squares) -> Squares:
        self._spend(150 + 4 * len(squares))
        return self._beside(squares)

    def _beside_any(self, squares: Squares) -> Squares:
        """Along a track, or side by side on a grid."""
        board = self._board
        if board.is_track:
            last, wraps = board.squares[-1], board.route(0).is_loop
            near = {each + step for each in squares if each in board.places for step in (-1, 1)}
            near = {(each - 1) % last + 1 for each in near} if wraps else near
        else:
            places = [board.places[each] for each in squares if each in board.places]
            near = {board.at.get((x + i, y + j), 0) for x, y in places for i, j in STRAIGHT}
        return tuple(sorted(near & board.places.keys()))

    def row_of(self, square: int) -> int:
        """Counted from 1, from the bottom."""
        place = self._board.places.get(square)
        return self._board.down - place[1] if place else 0

    def column_of(self, square: int) -> int:
        place = self._board.places.get(square)
        return place[0] + 1 if place else 0

    def steps_between(self, start: int, end: int) -> int:
        if self._board.is_track:
            return abs(start - end)
        across = abs(self.column_of(start) - self.column_of(end))
        return across + abs(self.row_of(start) - self.row_of(end))
