"""Checks a line that owns no others. Those here end things; each other family has its own module."""

from functools import singledispatch

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.checked import (
    Action,
    Arm,
    Assign,
    Branches,
    End,
    Exit,
    GoOut,
    Leave,
    Run,
    Say,
    Statement,
    in_order,
)
from thunderpig.lang.check.operands import SQUARES, TOKENS, Operand
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    AGAIN,
    ME,
    NO_ITEMS,
    ONE,
    OUT,
    SKIPS,
    ZERO,
    Constant,
    IfElse,
    Kind,
    Term,
)
from thunderpig.lang.check.values import of_seat, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command

_NO_TURN = "It is nobody's turn here. This belongs under `on your turn:`."


@singledispatch
def action_for(phrase: tree.Phrase, scope: Scope) -> Action:
    raise NotImplementedError(phrase)


@action_for.register
def _say(phrase: tree.Say, scope: Scope) -> Action:
    pieces = (
        Constant(each.text, Kind.WORD) if isinstance(each, tree.Word) else told(value(each, scope))
        for each in phrase.pieces
    )
    return Say(tuple(pieces))


def told(piece: Operand) -> Term:
    if teams.is_a_team(piece.node, piece.scope):
        return teams.team_names(
            piece.term, teams.teams_in(piece.scope, piece.node), piece.scope.names
        )
    if piece.kind is Kind.PLAYER:
        return op.TO_BE_NAMED(op.ITEMS(piece.term))
    if piece.kind is Kind.PLAYERS:
        return op.TO_BE_NAMED(piece.term)
    if piece.kind is TOKENS:
        return piece.as_number()
    return op.SQUARE_NAMES(piece.as_piece(SQUARES)) if piece.is_on_a_board else piece.term


@action_for.register
def _win(phrase: tree.Win, scope: Scope) -> Action:
    who = value(phrase.who, scope)
    return End(op.MERGED(who.term) if who.kind is Kind.PLAYERS else op.ITEMS(who.as_seat()))


@action_for.register
def _go_out(phrase: tree.GoOut, scope: Scope) -> Action:
    seat = value(phrase.who, scope).as_seat()
    if not teams.is_a_team(phrase.who, scope):
        return GoOut(seat)
    line, seating = scope.at.line, teams.seating(teams.teams_in(scope, phrase))
    all_out = Assign(OUT, op.WITH_TEAM(OUT.value, seat, seating, ONE))
    if not scope.has_you:
        return all_out
    you_too = Arm(line, op.EQUAL(of_seat(OUT, ME.value), ONE), (Statement(line, GoOut(ME.value)),))
    return in_order(line, all_out, Branches((you_too,)))


@action_for.register
def _skip(phrase: tree.Skip, scope: Scope) -> Action:
    seat = value(phrase.who, scope).as_seat()
    return Assign(SKIPS, op.WITH_SEAT(SKIPS.value, seat, op.ADD(of_seat(SKIPS, seat), ONE)))


@action_for.register
def _reverse(phrase: tree.Reverse, scope: Scope) -> Action:
    if tree.Time.ON_YOUR_TURN not in scope.outline.sections:
        raise phrase.mistake("Nobody takes turns in this game, so there is no order to change.")
    is_reversed = scope.names.is_reversed
    turned = Assign(is_reversed, op.SUBTRACT(ONE, is_reversed.value))
    return in_order(scope.at.line, turned, Say((Constant("Play goes the other way", Kind.WORD),)))


@action_for.register
def _order(phrase: tree.Order, scope: Scope) -> Action:
    match command := phrase.command:
        case Command.GO_ON:
            return Run()
        case Command.STOP_REPEATING | Command.START_AGAIN:
            if not scope.in_loop:
                raise phrase.mistake(
                    f"`{command.value}` belongs inside a `repeat`. Did you mean `end the turn`?",
                    "wrong-instruction",
                )
            return Leave(Exit.LOOP if command is Command.STOP_REPEATING else Exit.TIME_ROUND)
        case Command.END_THE_TURN:
            if not (scope.in_turn or scope.in_each_player):
                raise phrase.mistake(_NO_TURN, "nobodys-turn")
            return Leave(Exit.TURN)
        case Command.END_THE_ROUND:
            if not scope.in_round:
                raise phrase.mistake(
                    "There is no round going on here. Did you mean `end the game`?",
                    "wrong-instruction",
                )
            return Leave(Exit.ROUND)
        case Command.END_THE_GAME:
            return Leave(Exit.GAME)
        case Command.ANOTHER_TURN:
            if not scope.in_turn:
                raise phrase.mistake(_NO_TURN, "nobodys-turn")
            return Assign(AGAIN, ONE)
        case Command.NOBODY_WINS:
            return End(NO_ITEMS)
        case Command.DRAW:
            still_in = op.SEATS_FROM(ZERO, scope.out)
            if not scope.outline.can_be_won:
                return End(still_in)
            return End(
                IfElse(teams.is_one_side(scope.outline.teams), NO_ITEMS, still_in, Kind.PLAYERS)
            )
