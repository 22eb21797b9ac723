"""Checks the headings that end a game: `play 5 rounds` and `first to 50 wins`."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.places import sets_of
from thunderpig.lang.check.by_choice import term_by_choice
from thunderpig.lang.check.checked import Goal, LastRound
from thunderpig.lang.check.operands import SQUARE, SQUARES
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.teams import team_totals
from thunderpig.lang.check.terms import (
    COUNTS,
    NO,
    ROUND,
    SCORES,
    YES,
    ZERO,
    Constant,
    Each,
    Gather,
    Kind,
    Term,
    Variable,
    all_of,
    fixed_number,
)
from thunderpig.lang.check.values import number_in, value
from thunderpig.lang.mistakes import Noting, Spot
from thunderpig.lang.syntax import tree


def last_round(scope: Scope) -> LastRound | None:
    heading, lines = scope.outline.rounds, scope.outline.setting_lines
    if heading is None and "rounds" in lines:
        heading = tree.Rounds(tree.Name("rounds"), at=Spot(lines["rounds"], 1))
    if heading is None:
        return None
    with Noting(scope.mistakes, heading.at), scope.changed(at=heading.at, has_you=False):
        rounds = term_by_choice(lambda: number_in(heading.count, scope), scope)
        if fixed_number(rounds) == 0:
            raise heading.mistake("A game needs at least 1 round.")
        return LastRound(heading.at.line, op.AT_LEAST(ROUND.value, rounds))
    return None


def goal(scope: Scope) -> Goal | None:
    if (heading := scope.outline.first_to) is None:
        return None
    with Noting(scope.mistakes, heading.at), scope.changed(at=heading.at, has_you=False):
        is_reached = term_by_choice(lambda: _reaching(heading, scope)[0], scope)
        leaders = term_by_choice(lambda: _reaching(heading, scope)[1], scope)
        return Goal(heading.at.line, is_reached, leaders)
    return None


def ranked_by(scope: Scope) -> Variable:
    if unit := scope.outline.ranked_by:
        with Noting(scope.mistakes, unit.at):
            return _counted(unit, scope)
    return SCORES


def _counted(unit: tree.Name | None, scope: Scope) -> Variable:
    variable = scope.variable(unit, is_each=True) if unit else SCORES
    if unit and variable.kind is not Kind.NUMBER:
        raise unit.mistake(f"`{unit.text}` is not always a number, so it cannot decide who wins.")
    return variable


def _reaching(heading: tree.FirstTo, scope: Scope) -> tuple[Term, Term]:
    """Whether anyone is there, and who."""
    target, variable = value(heading.goal, scope), _counted(heading.unit, scope)
    counted: Term = variable.value
    if heading.is_by_team and scope.outline.teams:
        counted = team_totals(variable, scope.outline.teams, scope.names)
    if heading.is_downwards:
        lowest = op.BEST_SEATS(counted, scope.out, YES)
        return op.AT_MOST(op.OF_SEAT(counted, op.FIRST(lowest)), target.as_number()), lowest
    if not heading.unit and (target.is_on_a_board or _is_a_plain_race(scope)):
        if target.is_on_a_board:
            squares = target.as_piece(SQUARES)
        else:
            squares = op.SPAN(target.as_piece(SQUARE), Constant(scope.board.finish, SQUARE))
        there = _seats_on(squares, scope)
        return op.NOT(op.IS_EMPTY(there)), there
    points, leaders = target.as_number(), op.BEST_SEATS(counted, scope.out, NO)
    is_reached: Term = op.AT_LEAST(op.BEST_OF(counted), points)
    if scope.outline.can_go_out:  # the best score may belong to someone who is out
        is_reached = all_of(is_reached, op.AT_LEAST(op.OF_SEAT(counted, op.FIRST(leaders)), points))
    return is_reached, leaders


def _seats_on(squares: Term, scope: Scope) -> Term:
    if not scope.board.kinds:
        return op.SEATS_ON(COUNTS.value, squares)
    seat = scope.names.hidden(Kind.PLAYER)
    count = op.TOKEN_COUNT(COUNTS.value, sets_of(op.ITEMS(seat.value), "", scope), squares)
    return Each(Gather.KEEP, seat, op.EVERY_SEAT(), op.MORE(count, ZERO), Kind.PLAYERS)


def _is_a_plain_race(scope: Scope) -> bool:
    """On a track with no scoring, a number means a square."""
    board, contents = scope.outline.board, scope.outline.contents
    keeps_score = contents.has(tree.Gain, tree.Lose) or tree.Name("score") in contents.every(
        tree.Name
    )
    return bool(board and board.is_track) and not keeps_score
