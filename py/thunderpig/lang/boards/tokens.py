"""What generated code calls about tokens.

All the tokens in a game are one `bytes`: at each token's number, how many such tokens there are.
So tokens on one square are alike, and positions that look the same are equal.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import cycle
from typing import Literal, NamedTuple

from thunderpig.core.words import counted
from thunderpig.lang import limits
from thunderpig.lang.boards.board import NO_TOKEN, STRAIGHT, SUPPLY, Board, Hop, Squares, Way
from thunderpig.lang.mistakes import Mistake

How = Literal["move", "link", "put", "send", "send back", "capture"]
_WORK_A_STEP = 10
_WHAT_HAPPENS = "Add `if you cannot:` on the next line, to say what happens."


class Shift(NamedTuple):
    """One token's change of place."""

    how: How
    seat: int
    start: int
    end: int


class Tokens:
    def __init__(self, board: Board, players: int, shifts: list[Shift] | None = None) -> None:
        """Every change is added to `shifts`, if that is given."""
        self.board, self._stride, self._shifts = board, board.stride, shifts
        self.work = 0  # squares and moves looked at, which count towards the limit on steps
        self.everyone = tuple(range(players))
        self.rivals = [tuple(set(self.everyone) - {seat}) for seat in self.everyone]
        self.area, self.next_to = cache(board.area), lru_cache(maxsize=256)(self._next_to)
        # Tokens in the supply or the finish never meet, so no single square holds them.
        self.alone = [(each,) if each in board.places else () for each in range(board.stride)]

    def steps_worked(self) -> int:
        """Since this was last asked."""
        steps, self.work = divmod(self.work, _WORK_A_STEP)
        return steps

    def supplies(self, each: int) -> bytes:
        if not 1 <= each <= limits.TOKENS:
            raise Mistake(f"Each player can have from 1 to {limits.TOKENS} tokens, not {each}.")
        counts = bytearray(self._stride * len(self.everyone))
        for seat in self.everyone:
            for _, square in zip(range(each), cycle(self._starts(seat))):
                counts[seat * self._stride + square] += 1
        return bytes(counts)

    def _starts(self, seat: int) -> Squares:
        return self.board.starts.get(seat) or self.board.starts.get(None) or (SUPPLY,)

    def count(self, counts: bytes, seats: Sequence[int], squares: Squares) -> int:
        total = 0
        self.work += len(seats) * len(squares)
        for seat in seats:
            first = seat * self._stride
            for square in squares:
                total += counts[first + square]
        return total

    def found(self, counts: bytes, seats: Sequence[int], squares: Squares) -> tuple[int, ...]:
        tokens = [seat * self._stride + square for seat in seats for square in squares]
        found = tuple([token for token in tokens if counts[token] for _ in range(counts[token])])
        self.work += len(tokens) + len(found)
        return found

    def seats_on(self, counts: bytes, squares: Squares) -> tuple[int, ...]:
        return tuple([seat for seat in self.everyone if self.count(counts, (seat,), squares)])

    def first(self, tokens: Sequence[int]) -> int:
        return tokens[0] if tokens else NO_TOKEN

    def only(self, counts: bytes, seat: int) -> int:
        return counts.find(1, seat * self._stride, (seat + 1) * self._stride)

    def furthest(self, counts: bytes, seat: int, is_front: bool) -> int:
        tokens = self.in_play(self.found(counts, (seat,), (SUPPLY, *self.board.squares)))
        return (max if is_front else min)(tokens, key=self.board.progress, default=NO_TOKEN)

    def in_play(self, tokens: Iterable[int]) -> tuple[int, ...]:
        """One of each kind, leaving out those that have finished."""
        return tuple(
            each for each in dict.fromkeys(tokens) if each % self._stride < self.board.finish
        )

    def squares_of(self, tokens: Iterable[int]) -> Squares:
        return tuple(sorted({token % self._stride for token in tokens}))

    def square(self, number: int) -> int:
        if not 0 <= number <= len(self.board.squares):
            raise Mistake(f"There is no square {number}. The last is {self.board.squares[-1]}.")
        return number

    def one(self, squares: Squares) -> int:
        if len(squares) > 1:
            raise Mistake(
                f"This is {len(squares)} squares, and I need just one. First `choose` one."
            )
        return squares[0] if squares else self.board.nowhere

    def owner(self, token: int) -> int:
        if token == NO_TOKEN:
            raise Mistake("There is no such token, so it has no owner. Check first, with an `if`.")
        return token // self._stride

    def away(self, seat: int, square: int, distance: int, way: Way) -> Squares:
        found = {self.board.beyond(seat, square, distance, direction) for direction in way}
        return tuple(sorted(each for each in found if each is not None))

    def _next_to(self, squares: Squares) -> Squares:
        """Along a track, or side by side on a grid."""
        board = self.board
        if board.is_track:
            last, wraps = board.squares[-1], board.route(0).is_loop
            near = {each + step for each in squares if each in board.places for step in (-1, 1)}
            near = {(each - 1) % last + 1 for each in near} if wraps else near
        else:
            places = [board.places[each] for each in squares if each in board.places]
            near = {board.at.get((x + i, y + j), 0) for x, y in places for i, j in STRAIGHT}
        return tuple(sorted(near & board.places.keys()))

    def line_of(self, square: int, is_row: bool) -> int:
        """Counted from 1, from the bottom left."""
        if square not in self.board.places:
            return 0
        x, y = self.board.places[square]
        return self.board.down - y if is_row else x + 1

    def steps_between(self, start: int, end: int) -> int:
        if self.board.is_track:
            return abs(start - end)
        return sum(abs(self.line_of(start, n) - self.line_of(end, n)) for n in (False, True))

    def hops(
        self, counts: bytes, tokens: Sequence[int], distances: tuple[int, ...], way: Way
    ) -> list[Hop]:
        """Those worth offering: a token must really go somewhere."""
        self.work += _WORK_A_STEP * len(tokens) * len(distances) * len(way)
        return [
            hop
            for token in tokens
            if counts[token]
            for hop in self.board.hops(token, distances, way)
            if hop.square != token % self._stride
        ]

    def hop_by(self, counts: bytes, token: int, distance: int, way: Way) -> tuple[Hop, ...]:
        return self.board.hops(token, (distance,), way) if counts[token] else ()

    def hop_to(self, counts: bytes, token: int, square: int) -> tuple[Hop, ...]:
        is_possible = counts[token] and square != self.board.nowhere
        return (self.board.hop_to(token, square),) if is_possible else ()

    def stuck(self, counts: bytes, token: int, hops: Sequence[Hop]) -> None:
        """Says why a move that must be made cannot be."""
        board, square = self.board, token % self._stride
        if not counts[token]:
            cause = "The supply is empty" if square == SUPPLY else "There is no such token to move"
        elif hops:
            cause = f"This move to {board.names[hops[0].end]} is blocked"
        elif square == board.finish:
            cause = "This token has finished, so it cannot move"
        elif square == SUPPLY and board.entry_throws:
            cause = "This throw does not let a new token enter"
        elif board.origin(token) == SUPPLY and not board.routes:
            raise Mistake(
                "This token is not on the board yet. Add a line like `tokens start on a1`, at the top."
            )
        else:
            cause = f"This move from {self.place_name(board.origin(token))} goes off the board"
        raise Mistake(f"{cause}. {_WHAT_HAPPENS}")

    def place_name(self, square: int) -> str:
        return f"{'' if square in self.board.places else 'the '}{self.board.names[square]}"

    def moved(self, counts: bytes, hop: Hop) -> bytes:
        after = self._shifted(counts, hop.token, hop.square, "move")
        if hop.end == hop.square:
            return after
        return self._shifted(after, self.placed(hop.token, hop.square), hop.end, "link")

    def placed(self, token: int, square: int) -> int:
        """What `token` is called once it is on `square`."""
        return token if token == NO_TOKEN else token - token % self._stride + square

    def sent(self, counts: bytes, tokens: Iterable[int], square: int, is_capture: bool) -> bytes:
        for token in tokens:
            if square == self.board.nowhere and not is_capture:
                raise Mistake("This sends a token off the board. Check first, with an `if`.")
            counts = self._shifted(counts, token, square, "capture" if is_capture else "send")
        return counts

    def start_of(self, token: int) -> int:
        return self._starts(token // self._stride)[0]

    def sent_back(self, counts: bytes, tokens: Iterable[int]) -> bytes:
        for token in tokens:
            counts = self._shifted(counts, token, self.start_of(token), "send back")
        return counts

    def put(self, counts: bytes, seat: int, each: int, squares: Squares) -> bytes:
        token = seat * self._stride
        if counts[token] < each * len(squares):
            wanted = counted(each * len(squares), "token")
            raise Mistake(
                f"This needs {wanted}, and the supply has {counts[token]}. {_WHAT_HAPPENS}"
            )
        for square in squares:
            for _ in range(each if square != self.board.nowhere else 0):
                counts = self._shifted(counts, token, square, "put")
        return counts

    def _shifted(self, counts: bytes, token: int, square: int, how: How) -> bytes:
        seat, start = divmod(token, self._stride)
        if not counts[token] or start == square:
            return counts
        after = bytearray(counts)
        after[token] -= 1
        after[token - start + square] += square != self.board.nowhere
        if self._shifts is not None:
            self._shifts.append(Shift(how, seat, start, square))
        return bytes(after)

    def label(self, option: int | Hop, is_token: bool, chooser: int) -> str:
        """As a record keeps it: a square's name, and for someone else's token, their seat too."""
        if isinstance(option, Hop):
            option = option.token if is_token else option.square
        seat, square = divmod(option, self._stride)
        name = self.board.names[square]
        return f"{name} seat {seat}" if is_token and seat != chooser else name

    def picked(
        self, label: str, options: Sequence[int | Hop], is_token: bool, chooser: int
    ) -> int | Hop:
        return next(each for each in options if self.label(each, is_token, chooser) == label)
