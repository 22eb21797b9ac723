"""What generated code calls about tokens.

All the tokens in a game are one `bytes`: at each token's number, how many such tokens there are.
So tokens of one set on one square are alike, and positions that look the same are equal.
Where there are kinds of token, what is called a seat here is a set: see board.py.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NoReturn

from thunderpig.core.words import counted
from thunderpig.lang import limits
from thunderpig.lang.board import NO_TOKEN, SUPPLY, Board, Hop, How, Shift, Squares, Way
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.runtime.guards import WHAT_HAPPENS
from thunderpig.lang.runtime.meter import Meter

_TO_SHIFT = 900
_FEW = 4  # looks at a square, which cost no more than the call itself


class Tokens:
    def __init__(
        self, board: Board, players: int, meter: Meter, shifts: list[Shift] | None
    ) -> None:
        """Every change is added to `shifts`, if that is given."""
        self._board, self._stride, self._shifts = board, board.stride, shifts
        self._seats, self._spend = range(players), meter.spend
        self.rivals = [tuple(each for each in self._seats if each != seat) for seat in self._seats]

    def supplies(self, each: int) -> bytes:
        return self.lined_up([(each,)] * len(self._seats))

    def lined_up(self, by_seat: Sequence[Sequence[int]]) -> bytes:
        """From how many each seat has of each kind. Kinds with the same start share it out."""
        counts = bytearray(self._board.span * len(by_seat))
        for seat, by_kind in enumerate(by_seat):
            if not 1 <= (total := sum(by_kind)) <= limits.TOKENS or min(by_kind) < 0:
                wrong = min(by_kind) if min(by_kind) < 0 else total
                raise Mistake(
                    f"Each player can have from 1 to {limits.TOKENS} tokens, not {wrong}."
                )
            squares: dict[Squares, Iterator[int]] = {}
            for kind, count in enumerate(by_kind):
                first = seat * self._board.span + kind * self._stride
                starts = self._board.starts_of(first)
                for _ in range(count):
                    counts[first + next(squares.setdefault(starts, cycle(starts)))] += 1
        return bytes(counts)

    def token_count(self, counts: bytes, seats: Sequence[int], squares: Squares) -> int:
        if len(seats) * len(squares) > _FEW:
            self._spend(len(seats) * (60 + 42 * len(squares)))
        total = 0
        for seat in seats:
            first = seat * self._stride
            for square in squares:
                total += counts[first + square]
        return total

    def in_supply(self, counts: bytes, seat: int) -> int:
        return counts[seat * self._stride]

    def found(self, counts: bytes, seats: Sequence[int], squares: Squares) -> tuple[int, ...]:
        stride, found = self._stride, list[int]()
        for seat in seats:
            first = seat * stride
            for square in squares:
                if count := counts[first + square]:
                    found += [first + square] * count
        self._spend(400 + len(seats) * (60 + 42 * len(squares)) + 100 * len(found))
        return tuple(found)

    def seats_on(self, counts: bytes, squares: Squares) -> tuple[int, ...]:
        self._spend(300 * len(self._seats))
        return tuple([seat for seat in self._seats if self.token_count(counts, (seat,), squares)])

    def first_token(self, tokens: Sequence[int]) -> int:
        return tokens[0] if tokens else NO_TOKEN

    def only_token(self, counts: bytes, seat: int) -> int:
        return counts.find(1, seat * self._stride, (seat + 1) * self._stride)

    def furthest(self, counts: bytes, seats: Sequence[int], is_front: bool) -> int:
        tokens = self.in_play(self.found(counts, seats, (SUPPLY, *self._board.squares)))
        self._spend(500 + 300 * len(tokens))
        return (max if is_front else min)(tokens, key=self._board.progress, default=NO_TOKEN)

    def progress(self, tokens: Sequence[int]) -> int:
        self._spend(200 + 300 * len(tokens))
        return sum(map(self._board.progress, tokens))

    def in_play(self, tokens: Sequence[int]) -> tuple[int, ...]:
        """One of those that are alike, leaving out those that have finished."""
        self._spend(500 + 40 * len(tokens))
        stride, finish = self._stride, self._board.finish
        return tuple([each for each in dict.fromkeys(tokens) if each % stride < finish])

    def owner(self, token: int) -> int:
        if token == NO_TOKEN:
            raise Mistake("There is no such token, so it has no owner. Check first, with an `if`.")
        return token // self._board.span

    def hops(
        self, counts: bytes, tokens: Sequence[int], distances: tuple[int, ...], way: Way
    ) -> tuple[Hop, ...]:
        """Those worth offering: a token must really go somewhere."""
        self._spend(400 + 1500 * len(tokens) * len(distances) * len(way))
        stride, hops_of = self._stride, self._board.hops
        return tuple([
            hop
            for token in tokens
            if counts[token]
            for hop in hops_of(token, distances, way)
            if hop.square != token % stride
        ])  # fmt: skip

    def hop_by(self, counts: bytes, token: int, distance: int, way: Way) -> tuple[Hop, ...]:
        return self._board.hops(token, (distance,), way) if counts[token] else ()

    def hop_to(self, counts: bytes, token: int, square: int) -> tuple[Hop, ...]:
        is_possible = counts[token] and square != self._board.nowhere
        return (self._board.hop_to(token, square),) if is_possible else ()

    def stuck(self, counts: bytes, token: int, hops: Sequence[Hop]) -> NoReturn:
        """Says why a move that must be made cannot be."""
        board, square = self._board, token % self._stride
        if not counts[token]:
            cause = (
                "The supply is empty." if square == SUPPLY else "There is no such token to move."
            )
        elif hops:
            cause = f"This move to {board.names[hops[0].end]} is blocked."
        elif square == board.finish:
            cause = "This token has finished, so it cannot move."
        elif square == SUPPLY and board.entry_throws:
            cause = "This throw does not let a new token enter."
        elif board.origin(token) == SUPPLY and not board.routes:
            raise Mistake(
                "This token is not on the board yet. Add a line like `tokens start on a1`, at the top."
            )
        else:
            cause = f"This move from {board.place_name(board.origin(token))} goes off the board."
        raise Mistake(f"{cause} {WHAT_HAPPENS}")

    def moved(self, counts: bytes, hop: Hop) -> bytes:
        after = self._shifted(counts, hop.token, hop.square, "move")
        if hop.end == hop.square:
            return after
        return self._shifted(after, self.placed(hop.token, hop.square), hop.end, "link")

    def placed(self, token: int, square: int) -> int:
        """What `token` is called once it is on `square`."""
        return token if token == NO_TOKEN else token - token % self._stride + square

    def sent(self, counts: bytes, tokens: Sequence[int], square: int, is_capture: bool) -> bytes:
        if tokens:
            self._spend(_TO_SHIFT * len(tokens))
        for token in tokens:
            if square == self._board.nowhere and not is_capture:
                raise Mistake("This sends a token off the board. Check first, with an `if`.")
            counts = self._shifted(counts, token, square, "capture" if is_capture else "send")
        return counts

    def start_of(self, token: int) -> int:
        return self._board.starts_of(token)[0]

    def sent_back(self, counts: bytes, tokens: Sequence[int]) -> bytes:
        if tokens:
            self._spend(_TO_SHIFT * len(tokens))
        for token in tokens:
            counts = self._shifted(counts, token, self.start_of(token), "send back")
        return counts

    def put(self, counts: bytes, seat: int, each: int, squares: Squares) -> bytes:
        token = seat * self._stride
        if counts[token] < each * len(squares):
            wanted = counted(each * len(squares), "token")
            raise Mistake(
                f"This needs {wanted}, and the supply has {counts[token]}. {WHAT_HAPPENS}"
            )
        self._spend((150 + _TO_SHIFT * max(0, each)) * len(squares))
        for square in squares:
            for _ in range(each if square != self._board.nowhere else 0):
                counts = self._shifted(counts, token, square, "put")
        return counts

    def _shifted(self, counts: bytes, token: int, square: int, how: How) -> bytes:
        start = token % self._stride
        if not counts[token] or start == square:
            return counts
        after = bytearray(counts)
        after[token] -= 1
        if square != self._board.nowhere:
            after[token - start + square] += 1
        if self._shifts is not None:
            seat, place = divmod(token, self._board.span)
            self._shifts.append(Shift(how, seat, start, square, place // self._stride))
        return bytes(after)

    def piece_labels(self, pieces: Sequence[int], is_token: bool, chooser: int) -> list[str]:
        self._spend(300 * len(pieces))
        return [self._board.label(each, is_token, chooser) for each in pieces]

    def piece_picked(
        self, label: str, options: Sequence[int | Hop], is_token: bool, chooser: int
    ) -> int | Hop:
        board = self._board
        picked = board.token_labelled(label, chooser) if is_token else board.numbers[label]
        for option in options:
            if isinstance(option, Hop) and (option.token if is_token else option.square) == picked:
                return option
        return picked
