"""Settles what `is` and `has` mean, from the kinds on either side."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.boards import questions as boards
from thunderpig.lang.check.operands import Operand
from thunderpig.lang.check.terms import PEOPLE, Kind, Term, number
from thunderpig.lang.check.values import number_in, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Relation

_ORDERINGS = {
    Relation.AT_LEAST: op.AT_LEAST,
    Relation.AT_MOST: op.AT_MOST,
    Relation.MORE_THAN: op.MORE,
    Relation.LESS_THAN: op.LESS,
}
_NOTHING = tree.Known(tree.Fact.NOTHING)
_ANY_OF_SEVERAL = "To ask about any of several, put `or` before the last: `is 2, 3 or 12`."


def compared(subject: Operand, relation: Relation, node: tree.Expression) -> Term:
    if relation is Relation.HOLDS:
        _refuse_a_range(node)
        return holds(subject, node)
    if isinstance(node, tree.Tokens) and subject.scope.board.kinds:
        from thunderpig.lang.check.boards.kinds.tokens import compared_with_a_kind

        if answer := compared_with_a_kind(subject, relation, node):
            return answer
    # On a board, a list may be squares to be on. Otherwise its items are beside the point.
    is_one_thing = subject.kind is not Kind.LIST and not subject.scope.outline.board
    if relation is Relation.SAME and is_one_thing and isinstance(node, tree.ListOf):
        raise node.mistake(_ANY_OF_SEVERAL)
    other = value(node, subject.scope)
    if relation in _ORDERINGS:
        return _ORDERINGS[relation](subject.as_number(), other.as_number())
    if (
        relation in (Relation.UPON, Relation.NEXT_TO)
        or subject.is_on_a_board
        or other.is_on_a_board
    ):
        return boards.is_there(subject, relation, other)
    _refuse_a_range(node)
    return _has_value(other, subject) if relation is Relation.INSIDE else _same(subject, other)


def _refuse_a_range(node: tree.Expression) -> None:
    if isinstance(node, tree.Dash):
        low, high = node.left.value, node.right.value
        raise node.mistake(f"`-` takes away. For a range, write `is between {low} and {high}`.")


def _same(subject: Operand, other: Operand) -> Term:
    if isinstance(other.node, tree.ListOf) or other.node == _NOTHING:
        dice = subject.scope.dice_in_the_roll if subject.is_the_roll else None
        is_misfit = isinstance(other.node, tree.ListOf) and dice not in (
            None,
            len(other.node.items),
        )
        if subject.kind is not Kind.LIST or is_misfit:
            raise other.node.mistake(_ANY_OF_SEVERAL)
        return op.SAME_ITEMS(subject.term, other.as_list())
    this, that = _one_beside(subject, other), _one_beside(other, subject)
    kinds = {this.kind, that.kind}
    if (
        Kind.PLAYERS in kinds
        or kinds == {Kind.NUMBER, Kind.WORD}
        or (Kind.PLAYER in kinds and len(kinds) > 1)
    ):
        raise subject.node.mistake(
            f"These can never be the same: one is {this.kind.value}, and the other is {that.kind.value}."
        )
    if this.kind is Kind.PLAYER and (together := _on_one_team(subject, other)):
        return together
    return op.EQUAL(this, that)


def _on_one_team(one: Operand, other: Operand) -> Term | None:
    """If either is a team, then any of its players will do."""
    scope = one.scope
    if not (teams.is_a_team(one.node, scope) or teams.is_a_team(other.node, scope)):
        return None
    seats, plan = op.ITEMS(other.as_seat(), kind=Kind.PLAYERS), teams.teams_in(scope, one.node)
    return op.NOT(op.IS_EMPTY(teams.siding_with(one.term, seats, plan)))


def _one_beside(operand: Operand, other: Operand) -> Term:
    """Two cards are the same if their ranks are, and a card is the number that it is worth."""
    cards, kinds = operand.scope.outline.cards, (Kind.FACE, Kind.LIST)
    if not (cards and cards.worths and operand.kind in kinds):
        return operand.as_one()
    if other.kind is Kind.NUMBER:
        return operand.as_number()
    return op.SINGLE(operand.as_ranks()) if other.kind in kinds else operand.as_one()


def holds(items: Operand, wanted: tree.Expression) -> Term:
    if tokens := boards.has_tokens(items, wanted):
        return tokens
    if isinstance(wanted, tree.Pattern) and items.kind not in PEOPLE:
        return _has_pattern(items, wanted)
    if items.kind is Kind.PLAYER:
        raise items.node.mistake(
            "Ask about a number of theirs, as in `if your score is at least 10:`."
        )
    return _has_value(items, value(wanted, items.scope))


def _has_value(items: Operand, wanted: Operand) -> Term:
    if items.is_on_a_board or wanted.is_on_a_board:
        return boards.overlap(items, wanted)
    if items.kind is Kind.PLAYERS:
        return _on_one_team(items, wanted) or op.CONTAINS(items.term, wanted.as_player())
    if isinstance(items.node, tree.Sort) and wanted.kind is Kind.FACE:
        return op.CONTAINS(items.term, wanted.term)  # `it is a heart`, whatever its rank
    if wanted.kind in (Kind.NUMBER, Kind.FACE):
        return op.CONTAINS(items.as_ranks(), wanted.as_rank())
    if wanted.kind is Kind.WORD:
        return op.CONTAINS(items.as_list(), wanted.term)
    return op.HAS_ALL(items.as_list(), wanted.as_list())


def _has_pattern(operand: Operand, pattern: tree.Pattern) -> Term:
    items = operand.as_ranks()
    match pattern:
        case tree.Pair():
            return op.AT_LEAST(op.BIGGEST_MATCH(items), number(2))
        case tree.OfAKind(count):
            return op.AT_LEAST(op.BIGGEST_MATCH(items), number(count))
        case tree.Pairs(count):
            return op.AT_LEAST(op.PAIRS(items), number(count))
        case tree.FullHouse():
            return op.IS_FULL_HOUSE(items)
        case tree.Run(length):
            return op.AT_LEAST(op.LONGEST_RUN(items), number_in(length, operand.scope))
        case tree.Several(count, face):
            return op.AT_LEAST(op.COUNT(items, number(face)), number(count))
    raise NotImplementedError(pattern)
