"""Finding and moving the tokens on a table."""

from typing import NamedTuple

from .board import SUPPLY, Token


class Move(NamedTuple):
    token: Token
    square: int  # before any link
    distance: int = 0
    path: tuple = ()


def no_token(t):
    return Token(None, t.board.nowhere)


def set_out(t):
    for seat in t.seats:
        start = t.board.start(seat)
        t.tokens += [Token(seat, start[n % len(start)]) for n in range(t.board.tokens_each)]
    forget_the_move(t)
    t.names.update(landing=SUPPLY, origin=SUPPLY)  # until the first round


def forget_the_move(t):
    nowhere = t.board.nowhere
    t.names.update(token=no_token(t), landing=nowhere, origin=nowhere, distance=0, path=[])


def rivals(t):
    return [seat for seat in t.seats if seat != t.me]


def finish(t):
    if t.board.bears_off or "bears_off" in t.facts:
        return [t.board.finish]
    return sorted({route[-1] for route in t.board.routes})


def found(t, seats, squares=None):
    squares = range(t.board.nowhere) if squares is None else squares
    wanted = [Token(seat, square) for seat in seats for square in squares]
    return [token for token in wanted for _ in range(t.tokens.count(token))]


def first(t, tokens):
    return tokens[0] if tokens else no_token(t)


def in_play(t, tokens):
    """Tokens on one square are alike, so one stands for them all."""
    return [token for token in dict.fromkeys(tokens) if token.square <= t.board.size]


def label(t, token):
    name = t.board.name(token.square)
    return name if token.seat == t.me else f"{name} seat {token.seat}"


def shift(t, token, square):
    if token in t.tokens:
        t.tokens.remove(token)
        if square != t.board.nowhere:
            t.tokens.append(Token(token.seat, square))


def moves(t, token, distances, ways):
    """One for each square in reach, in the order of the squares."""
    reach = {}
    for distance in distances if token in t.tokens else ():
        for way in ways:
            square = t.board.reached(token, distance, way)
            if square is not None and square not in reach:
                reach[square] = Move(token, square, distance, t.board.passed(token, distance, way))
    return [reach[square] for square in sorted(reach)]


def real_moves(t, tokens, motion):
    """A move that goes nowhere can be made, but is never offered."""
    possible = [move for token in tokens for move in moves(t, token, *motion)]
    return allowed(t, [move for move in possible if move.square != move.token.square])


def about(t, move):
    stays = move.square == move.token.square
    landing = move.square if stays else t.board.links.get(move.square, move.square)
    return {
        "token": move.token,
        "landing": landing,
        "it": landing,
        "origin": t.board.origin(move.token),
        "distance": move.distance,
        "path": list(move.path),
    }


def allowed(t, possible):
    def is_banned(move):
        names = about(t, move)
        return any(
            forbids(t.supposing(names | {"it": square}))
            for is_passing, forbids in t.board.bans
            for square in (move.path if is_passing else [names["landing"]])
        )

    return [move for move in possible if not is_banned(move)]


def make(t, move):
    names = about(t, move)
    shift(t, move.token, names["landing"])
    t.names.update(names, token=Token(move.token.seat, names["landing"]))


def put_new(t, count, squares):
    new = Token(t.me, SUPPLY)
    if t.tokens.count(new) < count * len(squares):
        return False
    for square in squares:
        for _ in range(count if square != t.board.nowhere else 0):
            shift(t, new, square)
    return True
