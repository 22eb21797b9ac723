"""Lowers the lines that move tokens. `cannot` is where to go if the move is impossible."""

from collections.abc import Mapping

from thunderpig.lang.board import NO_TOKEN, Board
from thunderpig.lang.check import checked
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.moves import about_the_move
from thunderpig.lang.check.terms import (
    COUNTS,
    NO,
    NO_ITEMS,
    YES,
    ZERO,
    Each,
    Gather,
    Joined,
    Joint,
    Kind,
    Term,
    Variable,
    number,
)
from thunderpig.lang.ir.choices import offer, piece_picked
from thunderpig.lang.ir.flow import Flow
from thunderpig.lang.ir.instructions import Ask, Label, Tell, Verify


def forget_the_last_move(flow: Flow, board: Board) -> None:
    nowhere = number(board.nowhere)
    blanks = {"landing": nowhere, "origin": nowhere, "distance": ZERO, "path": NO_ITEMS}
    _remember(blanks | {"token": number(NO_TOKEN)}, flow)


def _remember(about: Mapping[str, Term], flow: Flow) -> None:
    for name, variable in flow.names.of_the_move.items():
        flow.store(variable, about[name], is_harmless=True)


def move(action: checked.Move, flow: Flow, cannot: Label | None) -> None:
    allowed = flow.held(action.allowed).value
    is_possible = op.NOT(op.IS_EMPTY(allowed))
    if cannot:
        flow.unless(is_possible, cannot)
    else:
        why_not = op.STUCK(COUNTS.value, action.token, action.hops)
        flow.add(Verify(flow.line, Joined(Joint.OR, (is_possible, why_not))))
    _make(op.FIRST(allowed, kind=Kind.HOP), action.follower, flow)


def pick_move(action: checked.PickMove, flow: Flow, cannot: Label | None) -> None:
    offer(Ask(flow.line, action.allowed, action.look), flow, cannot)
    _make(piece_picked(action.look), action.follower, flow)


def token_move(action: checked.TokenMove, flow: Flow, cannot: Label | None) -> None:
    allowed, stuck, done = flow.held(action.allowed), cannot or Label(), Label()
    flow.unless(op.NOT(op.IS_EMPTY(allowed.value)), stuck)
    if action.asks_which != NO:
        flow.unless(action.asks_which, picked := Label())
        _pick_the_token(allowed, action.asks_where, flow)
        flow.mark(picked)
    if action.asks_where:
        flow.add(Ask(flow.line, allowed.value, "square"))
    chosen = piece_picked("square") if action.asks_where else op.FIRST(allowed.value, kind=Kind.HOP)
    if action.is_one_of_many:
        hop = flow.held(chosen).value
        last = flow.names.of_the_move["token"].value
        flow.unless(op.EQUAL(op.HOP_TOKEN(hop), last), another := Label())
        _make(hop, None, flow)
        flow.jump(done)
        flow.mark(another)
        flow.store(COUNTS, op.MOVED(COUNTS.value, hop))
    else:
        _make(chosen, action.follower, flow)
    if cannot is None:
        flow.jump(done)
        flow.mark(stuck)
        if action.says:
            flow.add(Tell(flow.line, action.says))
    flow.mark(done)


def _pick_the_token(allowed: Variable, has_options: bool, flow: Flow) -> None:
    """Leaves only its moves allowed."""
    if not has_options:
        flow.add(Ask(flow.line, op.FEW_ENOUGH(allowed.value), "token"))
        flow.store(allowed, op.ITEMS(piece_picked("token"), kind=Kind.HOPS))
        return
    hop = flow.names.hidden(Kind.HOP)
    tokens = Each(Gather.COLLECT, hop, allowed.value, op.HOP_TOKEN(hop.value), Kind.TOKENS)
    flow.add(Ask(flow.line, op.FEW_ENOUGH(op.IN_PLAY(tokens)), "token"))
    is_its = op.EQUAL(op.HOP_TOKEN(hop.value), flow.held(piece_picked("token"), Kind.TOKEN).value)
    flow.store(allowed, Each(Gather.KEEP, hop, allowed.value, is_its, Kind.HOPS))


def _make(chosen: Term, follower: Variable | None, flow: Flow) -> None:
    hop = flow.held(chosen).value
    flow.store(COUNTS, op.MOVED(COUNTS.value, hop))
    there = op.PLACED(op.HOP_TOKEN(hop), op.HOP_END(hop))
    _remember(about_the_move(hop) | {"token": there}, flow)
    if follower and follower != flow.names.of_the_move["token"]:
        flow.store(follower, there, is_harmless=True)


def send(action: checked.Send, flow: Flow) -> None:
    if action.square is None:
        flow.store(COUNTS, op.SENT_BACK(COUNTS.value, action.tokens))
        there: Term | None = None
    else:
        there = flow.held(action.square).value
        flow.store(
            COUNTS, op.SENT(COUNTS.value, action.tokens, there, YES if action.is_capture else NO)
        )
    if token := action.follower:
        flow.store(
            token, op.PLACED(token.value, there or op.START_OF(token.value)), is_harmless=True
        )


def put(action: checked.Put, flow: Flow, cannot: Label | None) -> None:
    each, squares = flow.held(action.each).value, flow.held(action.squares).value
    if cannot:
        needed = op.MULTIPLY(each, op.LENGTH(squares))
        flow.unless(op.AT_LEAST(op.IN_SUPPLY(COUNTS.value, action.supply), needed), cannot)
    flow.store(COUNTS, op.PUT(COUNTS.value, action.supply, each, squares))
