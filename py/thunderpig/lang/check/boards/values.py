"""Checks the values that are about squares and tokens."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.places import (
    require_a_route,
    seat_of,
    seats_of,
    set_of,
    sets_of,
    way_of,
)
from thunderpig.lang.check.boards.plan import square_called
from thunderpig.lang.check.operands import SQUARE, SQUARES, TOKEN, TOKENS, how_many
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.teams import rivals
from thunderpig.lang.check.terms import COUNTS, ME, NO, YES, Constant, Kind, Term
from thunderpig.lang.check.values import number_in, term_for, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Survey, Which, Whose


@term_for.register
def _square(node: tree.Square, scope: Scope) -> Term:
    return Constant(square_called(scope.board, node), SQUARE)


@term_for.register
def _rival_area(node: tree.RivalArea, scope: Scope) -> Term:
    name, areas = node.name, scope.board.areas
    if name.text not in areas:
        raise scope.unknown(name.text, areas, "Name it in the key first.", name.at)
    return op.AREA_OF(Constant(name.text, Kind.WORD), rivals(node, scope))


@term_for.register
def _new_token(node: tree.NewToken, scope: Scope) -> Term:
    if not node.kind and scope.board.kinds[1:]:
        raise node.mistake(f"Which kind? Write `a new {scope.board.kinds[0].name}`.")
    return op.NEW_TOKEN(set_of(scope.me(node), node.kind, scope))


def _found(node: tree.Tokens, scope: Scope) -> Term:
    seats = sets_of(seats_of(node.whose, node, scope), node.kind, scope)
    if node.on:
        return op.FOUND(COUNTS.value, seats, value(node.on, scope).as_holder())
    anywhere = tuple(range(scope.board.finish + 1))
    return op.FOUND(COUNTS.value, seats, Constant(anywhere, SQUARES))


@term_for.register
def _tokens(node: tree.Tokens, scope: Scope) -> Term:
    if node.which is Which.EVERY:
        return _found(node, scope)
    if node.on:
        return op.FIRST_TOKEN(_found(node, scope))
    if scope.board.kinds:
        from thunderpig.lang.check.boards.kinds.tokens import one_token

        return one_token(node, scope)
    if node.which is not Which.ONE:
        seat = seat_of(node.whose, node, scope)
        require_a_route(node, scope)
        return op.FURTHEST(COUNTS.value, op.ITEMS(seat), YES if node.which is Which.FRONT else NO)
    if node.whose is not Whose.RIVAL and scope.outline.has_one_token_each:
        return op.ONLY_TOKEN(COUNTS.value, seat_of(node.whose, node, scope))
    raise node.mistake(
        f"Which one? Write `{node.whose.value} token on the landing`, or first `choose a token`."
    )


@term_for.register
def _token_count(node: tree.TokenCount, scope: Scope) -> Term:
    return how_many(_found(node.tokens, scope))


@term_for.register
def _board_measure(node: tree.BoardMeasure, scope: Scope) -> Term:
    of = value(node.of, scope)
    match node.survey:
        case Survey.OWNER_OF:
            return op.OWNER(op.FIRST_TOKEN(of.as_piece(TOKENS)))
        case Survey.PROGRESS_OF:
            require_a_route(node, scope)
            return op.PROGRESS(of.as_piece(TOKENS))
        case Survey.SQUARES_NEXT_TO:
            return op.NEXT_TO(of.as_piece(SQUARES))
        case Survey.SQUARE_OF:
            return of.as_piece(SQUARE)
        case Survey.ROW_OF:
            return op.ROW_OF(of.as_piece(SQUARE))
        case Survey.COLUMN_OF:
            return op.COLUMN_OF(of.as_piece(SQUARE))


@term_for.register
def _steps_between(node: tree.StepsBetween, scope: Scope) -> Term:
    return op.STEPS_BETWEEN(
        *(value(each, scope).as_piece(SQUARE) for each in (node.start, node.end))
    )


@term_for.register
def _away(node: tree.Away, scope: Scope) -> Term:
    way, start = way_of(node.side, node, scope), value(node.start, scope)
    how = number_in(node.distance, scope), Constant(way, Kind.PRIVATE)
    if start.kind is TOKEN:  # along its owner's route
        squares = op.AWAY_FROM_TOKEN(start.term, *how)
    else:
        squares = op.AWAY(ME.value, start.as_piece(SQUARE), *how)
    return squares if way[1:] else op.ONE_SQUARE(squares)
