"""Checks the questions about where tokens are, and what a square holds."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.places import means_any_token, seats_of, sets_of
from thunderpig.lang.check.operands import SQUARE, SQUARES, TOKENS, Operand, how_many
from thunderpig.lang.check.terms import COUNTS, ZERO, Kind, Term, number
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Relation, Whose


def is_there(subject: Operand, relation: Relation, other: Operand) -> Term:
    """`is`, `is in`, `is on` and `is next to`."""
    if subject.kind is TOKENS and relation is Relation.SAME and not other.is_on_a_board:
        return op.EQUAL(subject.as_number(), other.as_number())
    squares = other.as_piece(SQUARES)
    if relation is Relation.NEXT_TO:
        squares = op.NEXT_TO(squares)
    if subject.kind is Kind.PLAYER:  # `if you are on 63:`
        sets = sets_of(op.ITEMS(subject.as_seat()), "", subject.scope)
        return op.MORE(op.TOKEN_COUNT(COUNTS.value, sets, squares), ZERO)
    if subject.kind in (SQUARES, TOKENS):
        return op.ALL_IN(subject.as_piece(SQUARES), squares)
    square = subject.as_piece(SQUARE) if subject.is_on_a_board else subject.as_number()
    return op.CONTAINS(squares, square)


def has_tokens(subject: Operand, wanted: tree.Expression) -> Term | None:
    """None if what is wanted is not a number of tokens."""
    match wanted:
        case tree.SeveralTokens(fewest, whose, kind):
            return has_at_least(subject, fewest, whose, kind)
        case tree.Tokens(whose, on=None, kind=kind):
            return has_at_least(subject, 1, whose, kind)
    return has_at_least(subject, 1, Whose.ALL) if means_any_token(wanted, subject.scope) else None


def has_at_least(subject: Operand, fewest: int, whose: Whose, kind: str = "") -> Term:
    if subject.kind is TOKENS:
        return op.AT_LEAST(how_many(subject.term), number(fewest))
    seats = sets_of(seats_of(whose, subject.node, subject.scope), kind, subject.scope)
    return op.AT_LEAST(op.TOKEN_COUNT(COUNTS.value, seats, subject.as_holder()), number(fewest))


def overlap(these: Operand, those: Operand) -> Term:
    return op.NOT(op.IS_EMPTY(op.AMONG(these.as_piece(SQUARES), those.as_piece(SQUARES))))
