"""The lines that move, place and choose tokens and squares.

A motion's value is `(distances, ways)`. A `motion` has one of each, and `motions` may have several.
"""

from . import tokens
from .blocks import for_each
from .board import BACKWARDS, DIAGONAL, DOWN, FORWARDS, LEFT, RIGHT, STRAIGHT, UP, Token
from .choices import choose_one, or_else, where, where_with_no_pool
from .instructions import nothing
from .lists import total
from .phrases import Phrase, any_of, atom, custom, fixed, form, in_order
from .strategies import pick
from .tokens import Move, about, allowed, found, in_play, moves, real_moves

NAMED_TOKENS = {"the token": "token", "piece": "piece"}


def _make(t, move, mover):
    tokens.make(t, move)
    if mover.words == "piece":
        t.names["piece"] = t.names["token"]


def _moving(scope, mover, words, possible):
    def attempt(t):
        for move in allowed(t, possible(t, mover.read(t))):
            _make(t, move, mover)
            return True
        return False

    return or_else(scope, f"{scope.worded('[move|advance]')} {mover.words} {words}", attempt)


def move(scope):
    mover, motion = scope.write("mover"), scope.write("motion")
    return _moving(scope, mover, motion.words, lambda t, token: moves(t, token, *motion.read(t)))


def _move_to(scope):
    mover, to = scope.write("mover"), scope.filled("to {destination}")

    def possible(t, token):
        square = to.read(t)
        return [Move(token, square)] if token in t.tokens and square != t.board.nowhere else []

    return _moving(scope, mover, to.words, possible)


def _move_if_possible(scope):
    """The one way to be sure of a move without `if you cannot`."""
    mover, motion = scope.write("mover"), scope.write("motion")

    def read(t):
        for each in real_moves(t, [mover.read(t)], motion.read(t)):
            _make(t, each, mover)

    words = f"if ({mover.words}) can move {motion.words}: move {mover.words} {motion.words}"
    return Phrase(words, read)


def _choose_a_move(scope, words, possible, label, mover):
    only = where(scope.having("it"), kind="board question")

    def attempt(t):
        fitting = [each for each in possible(t) if only.read(t.supposing(about(t, each)))]
        if fitting:
            _make(t, t.ask({t.board.name(label(each)): each for each in fitting}), mover)
        return bool(fitting)

    return or_else(scope, words + only.words, attempt)


def choose_mover(scope):
    line = scope.filled(
        "choose [a token|one of your tokens] to move {motion}",
        lambda t, motion: real_moves(t, in_play(t, found(t, [t.me])), motion),
    )
    return _choose_a_move(scope, line.words, line.read, lambda each: each.token.square, line)


def _choose_landing(scope):
    mover, motions = scope.write("mover"), scope.write("motions")
    return _choose_a_move(
        scope,
        f"choose where to move {mover.words} {motions.words}",
        lambda t: real_moves(t, [mover.read(t)], motions.read(t)),
        lambda each: each.square,
        mover,
    )


def _choose_square(scope):
    template, name, pool = scope.source.choice([
        ("choose a square", "square", lambda t: t.board.squares),
        ("choose a square from {squares}", "square", lambda t, squares: squares),
        ("choose field from {squares}", "field", lambda t, squares: squares),
    ])  # fmt: skip
    line, grants = scope.filled(template, pool), f"{name} chosen_square"
    only = where_with_no_pool(scope.having(f"it {grants}"), 0.5, "board question")
    return choose_one(scope, line, name, lambda t, each: t.board.name(each), only, grants=grants)


def _choose_token(scope):
    template, name, pool = scope.source.choice([
        ("choose [a token|one of your tokens]", "token", lambda t: in_play(t, found(t, [t.me]))),
        ("choose a token from {tokens!}", "token", in_play),
        ("choose piece from {tokens!}", "piece", in_play),
    ])  # fmt: skip
    line, grants = scope.filled(template, pool), f"{name} chosen_token"
    only = where_with_no_pool(scope.having(grants), kind="board question")
    return choose_one(scope, line, name, tokens.label, only, grants=grants)


def _put(scope):
    template, meaning = scope.source.choice([
        ("[put|place] a new token on {place}", lambda t, squares: tokens.put_new(t, 1, squares)),
        ("put {count} new tokens on {place}", tokens.put_new),
        ("put ({small!}) new tokens in {place}", tokens.put_new),
    ])  # fmt: skip
    line = scope.filled(template, meaning)
    return or_else(scope, line.words, line.read)


def _put_on(name):
    def write(scope):
        words = f"put a new token on the {name}"
        return or_else(scope, words, lambda t: tokens.put_new(t, 1, [t.names[name]]))

    return write


def _sending(template, destination, kinds=("mover", "placed tokens"), fact=None):
    """`…` is what is sent. A name for a token goes where the token goes."""

    def write(scope):
        sent = scope.write(scope.source.choice(kinds))
        if fact:
            scope.draft.facts.add(fact)

        def read(t, *values):
            some = sent.read(t)
            for token in [some] if isinstance(some, Token) else some:
                if token.seat is not None:
                    tokens.shift(t, token, square := destination(t, token, *values))
                    if sent.words in NAMED_TOKENS:
                        t.names[NAMED_TOKENS[sent.words]] = Token(token.seat, square)

        return scope.filled(template.replace("…", sent.words), read)

    return write


def _start(t, token):
    return t.board.start(token.seat)[0]


def _send_back_and_look(scope):
    def look(t):
        t.names["pot"] += t.board.progress(t.names["token"])

    sending = _sending("send back …", _start, ["the token"])(scope)
    return in_order(sending, Phrase("add the progress of the token to pot", look))


def _given(t, token, square):
    return square


def _usual_ways(t):
    return [FORWARDS] if t.board.routes else STRAIGHT


# fmt: off
FORMS = {
    "distance": [
        atom("the roll", lambda t: total(t.roll), weight=3), any_of("pips", weight=4), any_of("amount"),
    ],
    "way": [
        fixed("[forwards|forward|ahead]", FORWARDS, "route"),
        fixed("[back|backwards]", BACKWARDS, "route"),
        fixed("up", UP, "grid"), fixed("down", DOWN, "grid"),
        fixed("left", LEFT, "grid"), fixed("right", RIGHT, "grid"),
    ],
    "ways": [
        any_of("way", lambda t, way: [way]),
        fixed("forwards or backwards", [FORWARDS, BACKWARDS], "route", 2),
        fixed("in a straight line", STRAIGHT, "grid"),
        fixed("diagonally", DIAGONAL, "grid"),
        fixed("in any direction", STRAIGHT + DIAGONAL, "grid"),
    ],
    "motion": [
        atom("by {distance}[| squares]", lambda t, n: ([n], [FORWARDS]), "route", 4),
        atom("{way} [by |]{pips}", lambda t, way, n: ([n], [way])),
        atom("by {distance} {way}", lambda t, n, way: ([n], [way])),
    ],
    "motions": [
        atom("by {distance}", lambda t, n: ([n], _usual_ways(t))),
        atom("by {pips} {ways}", lambda t, n, ways: ([n], ways), weight=2),
        atom("by ({amount!}) squares {ways}", lambda t, n, ways: ([n], ways)),
        atom("by [one|any] of ({few!}) squares {ways}", lambda t, *motion: motion, "wordless", 2),
    ],
    # Always in brackets, since `to the square` is read as the start of `to square 5`.
    "destination": [
        any_of("coordinate"),
        atom("({square!})", lambda t, square: square),
        atom("(1 + {small})", lambda t, n: 1 + n, "track"),
    ],
    "the token": [form("the token", lambda t: t.names["token"])],
    "own token": [
        form("the token", lambda t: t.names["token"]),
        form("your tokens", lambda t: found(t, [t.me])),
    ],
    "line": [
        any_of("board line", needs="board you", weight=45),
        # A square or a token that has just been picked should be put to use.
        *(any_of("board line", needs=f"you {tag}", weight=150) for tag in ("square", "field", "piece")),
    ],
    "board line": [
        custom(move, weight=5),
        custom(_move_to, weight=1.5),
        custom(_move_if_possible),
        custom(choose_mover, "asking", 4),
        custom(_choose_landing, "asking", 4),
        custom(_choose_square, "asking any_answer", 2),
        custom(_choose_token, "asking any_answer", 2),
        custom(_put, weight=2),
        custom(_put_on("square"), "square", 10),
        custom(_put_on("field"), "field", 10),
        custom(_sending("[send back …|send … back|return … back to the start]", _start), weight=2),
        custom(_send_back_and_look, "route"),
        custom(_sending("send … to {coordinate}", _given)),
        custom(_sending("put … on {coordinate}", _given, ["own token"]), weight=0.7),
        custom(_sending("capture …", lambda t, token: t.board.nowhere), weight=0.7),
        custom(_sending("bear off …", lambda t, token: t.board.finish, fact="bears_off"), weight=0.7),
        custom(for_each("token in {tokens!}", "token"), "nesting"),
        custom(for_each("field in {area}", "field"), "nesting", 0.7),
        form('say "Look at", {square}, {token}, {squares}', nothing, weight=0.5),
    ],
    "pick": [
        form("pick {squares}", lambda t, squares: pick(t, *map(t.board.name, squares)), "board", 3),
        form(
            "pick {tokens!}",
            lambda t, some: pick(t, *[tokens.label(t, each) for each in some]), "board", 3,
        ),
        form("pick {token!}", lambda t, token: pick(t, tokens.label(t, token)), "board", 2),
    ],
}
# fmt: on
