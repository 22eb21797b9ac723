"""Checks the lines that move tokens, and the question of whether one can move."""

from thunderpig.lang.board import Way
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.places import set_of, tokens_in_play, way_of
from thunderpig.lang.check.checked import Action, Assign, Move, PickMove, Put, Send, in_order
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.operands import SQUARE, SQUARES, TOKEN, TOKENS, Operand
from thunderpig.lang.check.questions import asked, truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    COUNTS,
    Constant,
    Each,
    Gather,
    Kind,
    Read,
    Term,
    Variable,
    all_of,
)
from thunderpig.lang.check.values import list_in, number_in, value
from thunderpig.lang.mistakes import Noting
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.grammar import grammar
from thunderpig.lang.syntax.tree import Fate


def about_the_move(hop: Term) -> dict[str, Term]:
    """What each of the move's names is, before the token has left."""
    return {
        "token": op.HOP_TOKEN(hop),
        "landing": op.HOP_END(hop),
        "origin": op.ORIGIN(op.HOP_TOKEN(hop)),
        "distance": op.HOP_DISTANCE(hop),
        "path": op.PATH(hop),
    }


def allowed_among(hops: Term, only: tree.Expression | None, node: tree.Node, scope: Scope) -> Term:
    """Those of `hops` that no `you cannot` line forbids, and that meet the condition."""
    if scope.in_ban:
        raise node.mistake("A `you cannot` line cannot itself ask whether a token can move.")
    hop = scope.names.hidden(Kind.HOP)
    about = about_the_move(hop.value)
    meanings = {**scope.meanings, **{name: about[name] for name in scope.names.of_the_move}}
    tests: list[Term] = []
    for ban in scope.outline.bans:
        with Noting(scope.mistakes, ban.at), scope.changed(meanings=meanings, in_ban=True):
            tests.append(op.NOT(_forbids(ban, hop.value, scope)))
    if only:
        with scope.changed(meanings=meanings | {"it": about["landing"]}):
            tests.append(truth(only, scope))
    return Each(Gather.KEEP, hop, hops, all_of(*tests), Kind.HOPS) if tests else hops


def _forbids(ban: tree.Ban | tree.BanOn, hop: Term, scope: Scope) -> Term:
    def of(square: Term) -> Term:
        with scope.changed(meanings={**scope.meanings, "it": square, "square": square}):
            if isinstance(ban, tree.Ban):
                return truth(ban.question, scope)
            it = tree.Name("it", at=ban.at)
            return truth(tree.Compare(it, False, tree.Relation.UPON, ban.squares), scope)

    if ban.reach is tree.Reach.LAND_ON:
        return of(op.HOP_END(hop))
    passed = scope.names.hidden(SQUARE)
    return Each(Gather.ANY, passed, op.PATH(hop), of(passed.value), Kind.TRUTH)


def _hops(tokens: Term, motion: tree.Motion, scope: Scope) -> Term:
    if motion.is_one_of:
        distances = op.NUMBERS_IN(list_in(motion.distance, scope))
    else:
        distances = op.ITEMS(number_in(motion.distance, scope))
    way = Constant(way_of(motion.way, motion, scope), Kind.PRIVATE)
    return op.HOPS(COUNTS.value, tokens, distances, way)


def _only_way(motion: tree.Motion, scope: Scope) -> Way:
    way = way_of(motion.way, motion, scope)
    if way[1:] or motion.is_one_of:
        raise motion.mistake(
            "There is more than one way to make this move. For a race, draw the board under `track:`. "
            "Or say `up`, `down`, `left` or `right`. "
            "Or write `choose where to move your token by the roll`."
        )
    return way


def _one_token(node: tree.Mover, scope: Scope) -> Term:
    is_unknown = isinstance(node, tree.Name) and node.text not in scope.names.named
    if (
        is_unknown
        and isinstance(node, tree.Name)
        and node.text in (*grammar().phrases["B_WAY"], "by")
    ):
        raise node.mistake(f"Say what moves: `move your token {node.text} …`.")
    token = value(node, scope)
    if token.kind is TOKENS:
        raise node.mistake(
            "Tokens move one at a time. Write `choose a token to move by the roll`, "
            "or go through them with `for each token in …:`."
        )
    return token.as_piece(TOKEN)


def follower_of(token: Term) -> Variable | None:
    """A name for a token goes where the token goes."""
    return token.variable if isinstance(token, Read) and token.kind is TOKEN else None


@action_for.register
def _move(phrase: tree.Move | tree.MoveTo, scope: Scope) -> Action:
    token = _one_token(phrase.token, scope)
    if isinstance(phrase, tree.MoveTo):
        hops = op.HOP_TO(COUNTS.value, token, value(phrase.square, scope).as_piece(SQUARE))
    else:
        distance = number_in(phrase.motion.distance, scope)
        way = Constant(_only_way(phrase.motion, scope), Kind.PRIVATE)
        hops = op.HOP_BY(COUNTS.value, token, distance, way)
    return Move(token, hops, allowed_among(hops, None, phrase, scope), follower_of(token))


@action_for.register
def _choose_mover(phrase: tree.ChooseMover, scope: Scope) -> Action:
    hops = _hops(tokens_in_play(scope.me(phrase), scope), phrase.motion, scope)
    _only_way(phrase.motion, scope)
    return PickMove(allowed_among(hops, phrase.only, phrase, scope), "token", None)


@action_for.register
def _choose_landing(phrase: tree.ChooseLanding, scope: Scope) -> Action:
    scope.me(phrase)
    token = _one_token(phrase.token, scope)
    hops = _hops(op.ITEMS(token, kind=TOKENS), phrase.motion, scope)
    return PickMove(allowed_among(hops, phrase.only, phrase, scope), "square", follower_of(token))


@truth.register
def _can_move(node: tree.CanMove, scope: Scope) -> Term:
    def ask(subject: Operand) -> Term:
        if scope.board.kinds:
            from thunderpig.lang.check.boards.kinds.moves import can_move

            return can_move(node, subject)
        is_player = subject.kind is Kind.PLAYER
        tokens = tokens_in_play(subject.as_seat(), scope) if is_player else subject.as_piece(TOKENS)
        return op.NOT(
            op.IS_EMPTY(allowed_among(_hops(tokens, node.motion, scope), None, node, scope))
        )

    return asked(node, ask, scope)


@action_for.register
def _send(phrase: tree.Send | tree.TakeOff, scope: Scope) -> Action:
    node = phrase.tokens
    if isinstance(node, tree.Tokens) and node.whose is tree.Whose.RIVAL and not node.on:
        raise node.mistake("Which? Write `rival tokens on the landing`.")
    operand = value(node, scope)
    tokens, follower = operand.as_piece(TOKENS), follower_of(operand.term)
    if isinstance(phrase, tree.Send):
        return Send(tokens, value(phrase.square, scope).as_piece(SQUARE), False, follower)
    if phrase.fate is Fate.SEND_BACK:
        return Send(tokens, None, False, follower)
    is_capture = phrase.fate is Fate.CAPTURE
    square = scope.board.nowhere if is_capture else scope.board.finish
    return Send(tokens, Constant(square, SQUARE), is_capture, follower)


@action_for.register
def _swap_places(phrase: tree.SwapPlaces, scope: Scope) -> Action:
    yours, theirs = (
        tree.Tokens(whose, tree.Which.ONE, at=phrase.at)
        for whose in (tree.Whose.YOUR, tree.Whose.THEIR)
    )
    other, was_on = scope.names.hidden(Kind.PLAYER), scope.names.hidden(SQUARE)
    picked = Assign(other, value(phrase.other, scope).as_seat())
    with scope.changed(has_they=True, they_are=other):
        you, they = value(yours, scope), value(theirs, scope)
    return in_order(
        scope.at.line,
        picked,
        Assign(was_on, you.as_piece(SQUARE)),
        Send(you.as_piece(TOKENS), they.as_piece(SQUARE), False, None),
        Send(they.as_piece(TOKENS), was_on.value, False, None),
    )


@action_for.register
def _put(phrase: tree.Put, scope: Scope) -> Action:
    supply, count = set_of(scope.me(phrase), phrase.kind, scope), number_in(phrase.count, scope)
    return Put(count, value(phrase.squares, scope).as_piece(SQUARES), supply)
