"""Squares and tokens, and the numbers and questions that are about them."""

from . import tokens
from .board import BACKWARDS, DOWN, FORWARDS, LEFT, RIGHT, STRAIGHT, SUPPLY, UP, Token
from .phrases import Phrase, any_of, atom, custom, fixed, form, named
from .tokens import first, found, in_play, real_moves, rivals


def _coordinate(scope):
    square = scope.source.choice(scope.draft.board.squares)
    return Phrase(scope.draft.board.name(square), lambda t: square, is_atom=True)


def _homes(t, seats):
    return sorted({square for seat in seats for square in t.board.homes[seat]})


def _starts(t):
    return sorted({square for seat in t.seats for square in t.board.start(seat)})


def _furthest(t, seats, extreme):
    mine = in_play(t, found(t, seats))
    return extreme(mine, key=t.board.progress, default=tokens.no_token(t))


def _away(t, seat, square, distance, ways):
    return sorted({t.board.beyond(seat, square, distance, way) for way in ways} - {None})


def _one_away(t, distance, way, square, seat=None):
    squares = _away(t, t.me if seat is None else seat, square, distance, [way])
    return squares[0] if squares else t.board.nowhere


def _around(t, distance, square):
    return _away(t, t.me, square, distance, STRAIGHT if t.board.cells else [FORWARDS, BACKWARDS])


def _all_in(these, those):
    return bool(these) and set(these) <= set(those)


def _squares_of(some):
    return [token.square for token in some]


# fmt: off
FORMS = {
    "coordinate": [custom(_coordinate, is_leaf=True)],
    "square": [
        any_of("coordinate", needs="grid", weight=3),
        form("the square of {coordinate}", lambda t, square: square, "track", 2),
        named("the landing", "landing", weight=4),
        named("the origin", "origin"),
        named("it", "it", "it", 12),
        named("the square", "square", "square", 12),
        named("field", "field", "field", 12),
        atom("the choice", lambda t: t.choice, "chosen_square", 8),
        form("the square of {token}", lambda t, token: token.square, weight=2),
        form("item {pips} in your route", lambda t, place: t.board.routes[t.me][place - 1], "you route"),
        form("{count} {along} {square}", _one_away, "you route"),
        form(
            "{count} {along} {token}",
            lambda t, n, way, token: _one_away(t, n, way, token.square, token.seat), "route",
        ),
        form("{count} {beside} {square}", _one_away, "grid", 2),
    ],
    "along": [fixed("[|squares ]ahead of", FORWARDS), fixed("[|squares ]behind", BACKWARDS)],
    "beside": [fixed("above", UP), fixed("below", DOWN), fixed("left of", LEFT), fixed("right of", RIGHT)],
    "area": [
        atom("[a|the] star", lambda t: t.board.stars, weight=3),
        atom("the home", lambda t: _homes(t, t.seats)),
        atom("your home", lambda t: _homes(t, [t.me]), "you", 2),
        atom("their home", lambda t: _homes(t, [t.names["they"]]), "they", 12),
        atom("rival home", lambda t: _homes(t, rivals(t)), "you"),
    ],
    "squares": [
        any_of("area", weight=5),
        atom("the board", lambda t: t.board.squares, weight=2),
        fixed("the supply", [SUPPLY]),
        atom("the start", _starts, weight=0.5),
        atom("the finish", tokens.finish, "finish"),
        atom("your route", lambda t: t.board.routes[t.me], "you route"),
        named("the path", "path", weight=2),
        form("{square}, {square}", lambda t, *squares: sorted(set(squares))),
        form(
            "{squares} without {place}",
            lambda t, these, gone: [each for each in these if each not in gone],
        ),
        form("the squares next to {place}", lambda t, squares: t.board.next_to(squares)),
        form("{count} [squares |]away from {square}", _around, "you"),
    ],
    "place": [
        any_of("squares", weight=3),
        any_of("square", lambda t, square: [square], weight=2),
        any_of("coordinate", lambda t, square: [square]),
    ],
    # Tokens in the supply or the finish never meet, so one square holds them only if it is on the board.
    "holder": [any_of("squares"), any_of("square", lambda t, square: [square] * t.board.holds(square))],
    "whose": [
        atom("your", lambda t: [t.me], "you", 3),
        atom("their", lambda t: [t.names["they"]], "they", 12),
    ],
    "anybody": [any_of("whose", needs="you"), atom("rival", rivals, "you"), atom("all", lambda t: t.seats)],
    # What can follow `move`, where brackets are not allowed.
    "mover": [
        form("the token", lambda t: t.names["token"], weight=2),
        form("piece", lambda t: t.names["piece"], "piece", 30),
        form("a new token", lambda t: Token(t.me, SUPPLY), "you", 2),
        form("{whose} token", lambda t, seats: first(t, found(t, seats)), "you one_token", 8),
        form("{whose} front token", lambda t, seats: _furthest(t, seats, max), "you route", 2),
        form("{whose} back token", lambda t, seats: _furthest(t, seats, min), "you route", 2),
        form("{whose} token on {holder}", lambda t, *where: first(t, found(t, *where)), "you"),
        form("a rival token on {holder}", lambda t, squares: first(t, found(t, rivals(t), squares)), "you"),
    ],
    "token": [any_of("mover"), atom("the choice", lambda t: t.choice, "chosen_token", 2)],
    "placed tokens": [form("{anybody} tokens [on|in] {holder}", found)],
    "tokens": [any_of("placed tokens", weight=2), form("{anybody} tokens", found)],
    "counted tokens": [
        any_of("tokens", weight=3),
        atom("{whose} supply", lambda t, seats: found(t, seats, [SUPPLY]), "you", 2),
        atom("{whose} finish", lambda t, seats: found(t, seats, tokens.finish(t)), "you finish", 3),
    ],
    "number": [any_of("board number", needs="board", weight=20)],
    "amount": [
        any_of("counted tokens", lambda t, some: len(some), "board", 1),
        any_of("token", lambda t, token: token.square, "track", 0.7),
    ],
    "board number": [
        named("the distance", "distance"),
        form("the number of {tokens!}", lambda t, some: len(some), weight=3),
        # The first release cannot read this once a setting has made `tokens` a name.
        form(
            "the number of tokens on {coordinate}",
            lambda t, square: len(found(t, t.seats, [square])), "tokens_is_a_keyword",
        ),
        form("the size of {squares}", lambda t, squares: len(squares)),
        form("the row of {square}", lambda t, square: t.board.cell(square)[1], "grid"),
        form("the column of {token}", lambda t, token: t.board.cell(token.square)[0], "grid"),
        form(
            "the steps between {square} and {square}",
            lambda t, *ends: t.board.steps_between(*ends), weight=2,
        ),
        form("the progress of {token}", lambda t, token: t.board.progress(token), "route"),
        form("the progress of {tokens}", lambda t, some: sum(map(t.board.progress, some)), "route"),
    ],
    "question": [any_of("board question", needs="board", weight=35)],
    "board question": [
        form("{square} is [|on |in ]{place}", lambda t, square, squares: square in squares, weight=3),
        form("{square} is not {area}", lambda t, square, squares: square not in squares),
        form("{token} is [on|in|at] {place}", lambda t, token, squares: token.square in squares, weight=2),
        form("{token} is not on {place}", lambda t, token, squares: token.square not in squares),
        form("{square} is next to {place}", lambda t, square, squares: square in t.board.next_to(squares)),
        form("{squares} is in {place}", lambda t, these, those: _all_in(these, those), weight=0.5),
        form("{tokens} are [on|in] {place}", lambda t, some, squares: _all_in(_squares_of(some), squares)),
        form(
            "all your tokens are in the finish",
            lambda t: _all_in(_squares_of(found(t, [t.me])), tokens.finish(t)), "you finish",
        ),
        form("you are on {place}", lambda t, squares: bool(found(t, [t.me], squares)), "you"),
        form(
            "{holder} {is} empty",
            lambda t, squares, compare: compare(found(t, t.seats, squares), []), weight=2,
        ),
        form("{counted tokens} is not empty", lambda t, some: bool(some)),
        form("{holder} has a rival token", lambda t, squares: bool(found(t, rivals(t), squares)), "you"),
        form("{holder} has no rival tokens", lambda t, squares: not found(t, rivals(t), squares), "you"),
        form("{holder} has your token", lambda t, squares: bool(found(t, [t.me], squares)), "you"),
        form(
            "{holder} has {count} of your tokens",
            lambda t, squares, n: len(found(t, [t.me], squares)) >= n, "you",
        ),
        form("{holder} has {count} tokens", lambda t, squares, n: len(found(t, t.seats, squares)) >= n),
        form(
            "{squares} has {square}", lambda t, squares, square: square in squares, weight=0.5,
        ),
        # Only a token that is somewhere has an owner.
        form(
            "the token is on the board and the owner of the token is {player}",
            lambda t, seat: t.board.holds(t.names["token"].square) and t.names["token"].seat == seat,
        ),
        form(
            "you can move {motions}",
            lambda t, how: bool(real_moves(t, found(t, [t.me]), how)), "you moving", 2,
        ),
        form(
            "{token} [cannot|can't] move {motions}",
            lambda t, token, how: not real_moves(t, [token], how), "you moving",
        ),
    ],
}
# fmt: on
