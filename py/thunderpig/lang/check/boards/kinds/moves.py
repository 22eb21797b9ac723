"""Checks the lines that move tokens of several kinds. A move that cannot be made is just not made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import singledispatch
from typing import NamedTuple

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.kinds.gaits import hops_of
from thunderpig.lang.check.boards.kinds.tokens import (
    THE_LANDING,
    THE_TOKEN,
    every,
    is_any_of_several,
    is_in_play,
    is_of_kind,
    seat_of_token,
    those,
)
from thunderpig.lang.check.boards.moves import allowed_among, follower_of
from thunderpig.lang.check.boards.places import sets_of
from thunderpig.lang.check.checked import (
    Action,
    Arm,
    Assign,
    Branches,
    Fallback,
    ForEach,
    PickOne,
    Run,
    Send,
    Statement,
    TokenMove,
    in_order,
)
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.operands import SQUARE, TOKEN, TOKENS, Operand
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    COUNTS,
    ME,
    NO,
    YES,
    Constant,
    Each,
    Gather,
    IfElse,
    Joined,
    Joint,
    Kind,
    Term,
    Variable,
    all_of,
)
from thunderpig.lang.check.values import value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Fate, Which, Whose

_YOUR_TOKENS = tree.Tokens(Whose.YOUR, Which.EVERY)


class _Movers(NamedTuple):
    """The tokens that a line is about."""

    tokens: Term
    kinds: Sequence[str]  # that they may be of
    is_each: bool = False
    is_picked: Term = NO  # whether the player says which one
    follower: Variable | None = None


def _kinds_of(node: tree.Expression, scope: Scope) -> list[str]:
    node = node.tokens if isinstance(node, tree.LandedOn) else node
    if isinstance(node, tree.Tokens | tree.NewToken) and node.kind:
        return [node.kind]
    return [each.name for each in scope.board.kinds]


def _movers(node: tree.Expression, scope: Scope, usually: Whose = Whose.YOUR) -> _Movers:
    """`a goose` is one of `usually`'s, unless only one player has any."""
    kinds, lineups = _kinds_of(node, scope), scope.outline.lineups
    if isinstance(node, tree.NewToken) and not node.kind:
        node = tree.Tokens(Whose.YOUR, Which.EVERY, tree.Name("supply", at=node.at), at=node.at)
        return _Movers(op.IN_PLAY(every(node, scope)), kinds, is_picked=YES)
    if isinstance(node, tree.Tokens) and is_any_of_several(node, scope):
        if node.whose is Whose.ALL and lineups.owners(node.kind)[1:]:
            return _movers(replace(node, whose=usually), scope)
        me = scope.me(node)
        tokens: Term = op.IN_PLAY(every(node, scope))
        if node.kind or node.whose is not Whose.YOUR:
            return _Movers(tokens, kinds, is_picked=YES)
        last = value(THE_TOKEN, scope).term  # `your token` is the one that you have just moved
        has_moved = op.EQUAL(seat_of_token(last, scope), me)
        tokens = IfElse(has_moved, op.ITEMS(last), tokens, TOKENS)
        return _Movers(tokens, kinds, is_picked=op.NOT(has_moved))
    operand = value(node, scope)
    tokens = operand.as_piece(TOKENS)
    return _Movers(tokens, kinds, operand.kind is TOKENS, follower=follower_of(operand.term))


def _without_the_safe(
    movers: _Movers, node: tree.Expression, fate: Fate | None, scope: Scope
) -> _Movers:
    """Nobody else takes a safe token off, and it stays put when it is landed on."""
    contents = scope.outline.contents
    safe = [each.kind for each in contents.every(tree.Safe)]
    if fate is Fate.SEND_BACK:  # one that has been caught must still be there when the turn ends
        safe += [each.kind for each in contents.every(tree.Catch) if each.count == tree.Number(1)]
    is_bumped = isinstance(node, tree.LandedOn) or (
        isinstance(node, tree.Tokens) and node.on == THE_LANDING
    )
    if not {*safe} & {*movers.kinds} or not (is_bumped or fate in (Fate.CAPTURE, Fate.SEND_BACK)):
        return movers

    def is_at_risk(token: Term) -> Term:
        is_unsafe = op.NOT(is_of_kind(token, safe, scope))
        is_own = op.EQUAL(seat_of_token(token, scope), ME.value)
        return is_unsafe if is_bumped else Joined(Joint.OR, (is_unsafe, is_own))

    return movers._replace(tokens=those(movers.tokens, is_at_risk, scope))


def _moving(
    movers: _Movers,
    hops_for: Callable[[Term], tuple[Term, bool]],
    phrase: tree.Phrase,
    scope: Scope,
) -> Action:
    only = getattr(phrase, "only", None)
    if not movers.is_each:
        hops, has_options = hops_for(movers.tokens)
        asks_where = has_options or isinstance(phrase, tree.ChooseLanding)
        if asks_where:
            scope.me(phrase)
        allowed = allowed_among(hops, only, phrase, scope)
        says = _could_not_move(phrase, movers)
        return TokenMove(allowed, movers.is_picked, asks_where, movers.follower, says)
    token = scope.names.hidden(TOKEN)
    hops, has_options = hops_for(op.ITEMS(token.value, kind=TOKENS))
    if has_options:
        scope.me(phrase)
    allowed = allowed_among(hops, only, phrase, scope)
    move = TokenMove(allowed, NO, has_options, None, None, is_one_of_many=True)
    return ForEach(token, movers.tokens, (Statement(scope.at.line, move),), is_a_repeat=False)


def _could_not_move(phrase: tree.Phrase, movers: _Movers) -> Term:
    node = getattr(phrase, "token", _YOUR_TOKENS)
    if movers.is_picked != NO or (isinstance(node, tree.Tokens) and node.whose is Whose.YOUR):
        what = "could not move" + (f" the {movers.kinds[0]}" if len(movers.kinds) == 1 else "")
        return op.ITEMS(op.TO_BE_NAMED(op.ITEMS(ME.value)), Constant(what, Kind.WORD))
    noun = movers.kinds[0] if len(movers.kinds) == 1 else "token"
    return op.ITEMS(Constant(f"The {noun} could not move", Kind.WORD))


@singledispatch
def action_with_kinds(phrase: tree.Phrase, scope: Scope) -> Action:
    return action_for(phrase, scope)


@action_with_kinds.register
def _move(phrase: tree.Move | tree.ChooseLanding, scope: Scope) -> Action:
    movers = _without_the_safe(_movers(phrase.token, scope), phrase.token, None, scope)
    return _moving(
        movers, lambda tokens: hops_of(tokens, movers.kinds, phrase.motion, scope), phrase, scope
    )


@action_with_kinds.register
def _choose_mover(phrase: tree.ChooseMover, scope: Scope) -> Action:
    yours = op.IN_PLAY(every(_YOUR_TOKENS.moved_to(phrase.at), scope))
    movers = _Movers(yours, _kinds_of(_YOUR_TOKENS, scope), is_picked=YES)
    return _moving(
        movers, lambda tokens: hops_of(tokens, movers.kinds, phrase.motion, scope), phrase, scope
    )


@action_with_kinds.register
def _move_to(phrase: tree.MoveTo, scope: Scope) -> Action:
    movers = _without_the_safe(_movers(phrase.token, scope), phrase.token, None, scope)
    square = value(phrase.square, scope).as_piece(SQUARE)

    def hops_for(tokens: Term) -> tuple[Term, bool]:
        token = scope.names.hidden(TOKEN)
        able = those(
            op.IN_PLAY(tokens),
            lambda each: op.NOT(op.IS_EMPTY(op.HOP_TO(COUNTS.value, each, square))),
            scope,
        )
        hop = op.FIRST(op.HOP_TO(COUNTS.value, token.value, square), kind=Kind.HOP)
        return Each(Gather.COLLECT, token, able, hop, Kind.HOPS), False

    return _moving(movers, hops_for, phrase, scope)


def can_move(node: tree.CanMove, subject: Operand) -> Term:
    scope = subject.scope
    if subject.kind is Kind.PLAYER:
        everywhere = Constant(tuple(range(scope.board.finish)), Kind.SQUARES)
        sets = sets_of(op.ITEMS(subject.as_seat()), "", scope)
        tokens: Term = op.FOUND(COUNTS.value, sets, everywhere)
    else:
        tokens = subject.as_piece(TOKENS)
    hops, _ = hops_of(op.IN_PLAY(tokens), _kinds_of(node.subject, scope), node.motion, scope)
    return op.NOT(op.IS_EMPTY(allowed_among(hops, None, node, scope)))


def _with_the_one(movers: _Movers, then: Callable[[Term], Action], scope: Scope) -> Action:
    """The player picks one of them first, if there is any."""
    if movers.is_picked == NO:
        return then(movers.tokens)
    line, token = scope.at.line, scope.names.hidden(TOKEN)
    pick = PickOne(token, movers.tokens, "token", is_the_choice=False)
    first = Assign(token, op.FIRST_TOKEN(movers.tokens))
    asking = Arm(line, movers.is_picked, (Statement(line, pick, Fallback(line, None, ())),))
    return in_order(line, first, Branches((asking,)), then(op.ITEMS(token.value, kind=TOKENS)))


@action_with_kinds.register
def _send(phrase: tree.Send | tree.TakeOff, scope: Scope) -> Action:
    node, fate = phrase.tokens, phrase.fate if isinstance(phrase, tree.TakeOff) else None
    if isinstance(node, tree.Tokens) and node.whose is Whose.RIVAL and not (node.on or node.kind):
        raise node.mistake("Which? Write `rival tokens on the landing`.")
    usually = Whose.RIVAL if fate in (Fate.CAPTURE, Fate.SEND_BACK) else Whose.YOUR
    movers = _without_the_safe(_movers(node, scope, usually), node, fate, scope)
    square: Term | None = None
    if isinstance(phrase, tree.Send):
        square = value(phrase.square, scope).as_piece(SQUARE)
    elif fate is not Fate.SEND_BACK:
        square = Constant(
            scope.board.nowhere if fate is Fate.CAPTURE else scope.board.finish, SQUARE
        )

    def sending(tokens: Term) -> Action:
        """A token that has finished is out of reach."""
        tokens = those(tokens, lambda token: is_in_play(token, scope), scope)
        if movers.follower is None:
            return Send(tokens, square, fate is Fate.CAPTURE, None)
        send = Statement(scope.at.line, Send(tokens, square, fate is Fate.CAPTURE, movers.follower))
        return Branches((Arm(scope.at.line, op.NOT(op.IS_EMPTY(tokens)), (send,)),))

    return _with_the_one(movers, sending, scope)


@action_with_kinds.register
def _swap(phrase: tree.SwapTokens, scope: Scope) -> Action:
    line, ends = scope.at.line, [scope.names.hidden(TOKEN), scope.names.hidden(TOKEN)]
    steps = [
        _with_the_one(
            _movers(node, scope),
            lambda tokens, end=end: Assign(end, op.FIRST_TOKEN(tokens)),  # type: ignore[misc]
            scope,
        )
        for node, end in zip((phrase.first, phrase.second), ends, strict=True)
    ]
    this, that = (each.value for each in ends)
    last = scope.names.of_the_move["token"]
    there, here = op.SQUARE_UNDER(that), op.SQUARE_UNDER(this)
    followed = IfElse(op.EQUAL(last.value, that), op.PLACED(that, here), last.value, TOKEN)
    swap = in_order(
        line,
        Send(op.ITEMS(this), there, False, None),
        Send(op.ITEMS(that), here, False, None),
        Assign(last, IfElse(op.EQUAL(last.value, this), op.PLACED(this, there), followed, TOKEN)),
    )
    are_in_play = all_of(is_in_play(this, scope), is_in_play(that, scope))
    return in_order(line, *steps, Branches((Arm(line, are_in_play, swap.body),)))


@action_with_kinds.register
def _swap_places(phrase: tree.SwapPlaces, scope: Scope) -> Action:
    """Your token, with the other player's front one."""
    other = scope.names.hidden(Kind.PLAYER)
    picked = Assign(other, value(phrase.other, scope).as_seat())
    yours = tree.Tokens(Whose.YOUR, Which.ONE, at=phrase.at)
    theirs = tree.Tokens(
        Whose.THEIR, Which.FRONT if scope.board.routes else Which.ONE, at=phrase.at
    )
    with scope.changed(has_they=True, they_are=other):
        swap = Statement(scope.at.line, _swap(tree.SwapTokens(yours, theirs, at=phrase.at), scope))
    is_another = op.NOT(op.EQUAL(other.value, ME.value))
    return Run((
        Statement(scope.at.line, picked),
        Statement(scope.at.line, Branches((Arm(scope.at.line, is_another, (swap,)),))),
    ))  # fmt: skip


@action_with_kinds.register
def _put(phrase: tree.Put, scope: Scope) -> Action:
    if not phrase.kind and scope.board.kinds[1:]:
        raise phrase.mistake(f"Which kind? Write `put a new {scope.board.kinds[0].name} on …`.")
    return action_for(phrase, scope)
