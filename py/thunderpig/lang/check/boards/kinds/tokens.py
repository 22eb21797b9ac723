"""Which tokens a phrase means, and the questions about them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from thunderpig.lang import nouns
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.places import require_a_route, seats_of, sets_of
from thunderpig.lang.check.operands import SQUARE, TOKEN, TOKENS, Operand
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    COUNTS,
    NO,
    YES,
    ZERO,
    Constant,
    Each,
    Gather,
    Kind,
    Term,
    all_of,
    number,
)
from thunderpig.lang.check.values import number_in, term_for, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Relation, Which, Whose

THE_TOKEN, THE_LANDING = tree.Name("token"), tree.Name("landing")


def counts_of(seat: Term, scope: Scope) -> Term:
    """How many of each kind a seat starts with."""

    def row(held: dict[str, tree.KindCount]) -> Term:
        counts = (held.get(kind.name) for kind in scope.board.kinds)
        return op.ITEMS(*(number_in(each.count, scope) if each else ZERO for each in counts))

    rows = op.ITEMS(*map(row, scope.outline.lineups.by_seat), kind=Kind.PRIVATE)
    return op.OF_SEAT(rows, seat, kind=Kind.LIST)


def lined_up(scope: Scope) -> Term:
    seat = scope.names.hidden(Kind.PLAYER)
    return op.LINED_UP(
        Each(Gather.COLLECT, seat, op.EVERY_SEAT(), counts_of(seat.value, scope), Kind.PRIVATE)
    )


def seat_of_token(token: Term, scope: Scope) -> Term:
    """Below 0 if there is no such token."""
    return op.DIVIDE(token, number(scope.board.span), kind=Kind.PLAYER)


def is_of_kind(token: Term, kinds: Sequence[str], scope: Scope) -> Term:
    board = scope.board
    kind = op.REMAINDER(op.DIVIDE(token, number(board.stride)), number(len(board.kinds)))
    return op.CONTAINS(Constant(tuple(map(board.kind_number, kinds)), Kind.LIST), kind)


def those(tokens: Term, test: Callable[[Term], Term], scope: Scope) -> Term:
    token = scope.names.hidden(TOKEN)
    return Each(Gather.KEEP, token, tokens, test(token.value), TOKENS)


def every(node: tree.Tokens, scope: Scope) -> Term:
    """All that it could mean."""
    return value(replace(node, which=Which.EVERY), scope).term


def is_any_of_several(node: tree.Expression, scope: Scope) -> bool:
    """As `your guard` is, where you have three."""
    if not (isinstance(node, tree.Tokens) and node.which is Which.ONE and node.on is None):
        return False
    lineups = scope.outline.lineups
    if node.whose in (Whose.YOUR, Whose.THEIR):
        return not lineups.is_one_each(node.kind)
    is_one_owner = len(lineups.owners(node.kind)) == 1
    is_one_rival = node.whose is Whose.RIVAL and len(lineups.by_seat) == 2
    return not (lineups.is_one_each(node.kind) and (is_one_owner or is_one_rival))


def one_token(node: tree.Tokens, scope: Scope) -> Term:
    if node.which is not Which.ONE:
        require_a_route(node, scope)
        sets = sets_of(seats_of(node.whose, node, scope), node.kind, scope)
        return op.FURTHEST(COUNTS.value, sets, YES if node.which is Which.FRONT else NO)
    if is_any_of_several(node, scope):
        noun = node.kind or "token"
        raise node.mistake(
            f"Which {noun}? Write `your front {noun}`, or first `choose {nouns.one(noun)}`, "
            "which is then `the token`."
        )
    return op.FIRST_TOKEN(every(node, scope))


def asked_of_any(node: tree.Tokens, answer: Callable[[Operand], Term], scope: Scope) -> Term:
    """`a goose is on c3`"""
    token = scope.names.hidden(TOKEN)
    each = answer(Operand(token.value, node, scope))
    return Each(Gather.ANY, token, every(node, scope), each, Kind.TRUTH)


def compared_with_a_kind(subject: Operand, relation: Relation, node: tree.Tokens) -> Term | None:
    """`the token is a hare`, and `your king is next to a guard`. None if it is neither."""
    scope = subject.scope
    if node.on or node.which not in (Which.ONE, Which.EVERY):
        return None
    if relation is Relation.SAME and subject.kind is TOKEN and node.kind:
        seats = seats_of(node.whose, node, scope)
        is_theirs = op.CONTAINS(seats, seat_of_token(subject.term, scope))
        return all_of(is_theirs, is_of_kind(subject.term, [node.kind], scope))
    if relation is Relation.SAME and subject.kind in (Kind.NUMBER, Kind.FACE) and node.kind:
        raise subject.node.mistake(f"Only a token can be {nouns.one(node.kind)}.")
    if relation in (Relation.UPON, Relation.NEXT_TO) and subject.kind in (TOKEN, SQUARE):
        squares = subject.as_holder()
        squares = op.NEXT_TO(squares) if relation is Relation.NEXT_TO else squares
        return op.NOT(op.IS_EMPTY(_others_on(squares, subject.term, node, scope)))
    return None


def _others_on(squares: Term, itself: Term, node: tree.Tokens, scope: Scope) -> Term:
    sets = sets_of(seats_of(node.whose, node, scope), node.kind, scope)
    found = op.FOUND(COUNTS.value, sets, squares)
    return op.REMOVED(found, op.ITEMS(itself), kind=TOKENS) if itself.kind is TOKEN else found


@term_for.register
def _landed_on(node: tree.LandedOn, scope: Scope) -> Term:
    landing, token = (value(each.moved_to(node.at), scope) for each in (THE_LANDING, THE_TOKEN))
    return _others_on(landing.as_holder(), token.term, node.tokens, scope)


@truth.register
def _lands_on(node: tree.LandsOn, scope: Scope) -> Term:
    return op.NOT(op.IS_EMPTY(_landed_on(tree.LandedOn(node.tokens, at=node.at), scope)))


@term_for.register
def _own_move(node: tree.OwnMove, scope: Scope) -> Term:
    raise node.mistake("Say how far, as in `by the roll`.")


@term_for.register
def _line_of_squares(node: tree.LineOfSquares, scope: Scope) -> Term:
    board = scope.board
    noun, most = ("row", board.down) if node.is_a_row else ("column", board.across)
    if not 1 <= node.number <= most:
        raise node.mistake(f"There is no {noun} {node.number}. They count from 1 to {most}.")
    lines = {n: board.down - y if node.is_a_row else x + 1 for n, (x, y) in board.places.items()}
    return Constant(tuple(n for n in board.squares if lines[n] == node.number), Kind.SQUARES)


def is_in_play(token: Term, scope: Scope) -> Term:
    """It is neither finished nor captured, and there is such a token."""
    return op.LESS(op.SQUARE_UNDER(token), number(scope.board.finish))
