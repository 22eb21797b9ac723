"""Lowers the choices of one item, or of several. `cannot` is where to go if nothing is on offer."""

from thunderpig.lang import limits
from thunderpig.lang.check import checked
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.terms import (
    ASKED,
    LAST_CHOSEN,
    ME,
    NO,
    NO_ITEMS,
    STEP,
    YES,
    ZERO,
    Constant,
    Each,
    Gather,
    Kind,
    Term,
    Variable,
    all_of,
    number,
)
from thunderpig.lang.ir.flow import Flow
from thunderpig.lang.ir.instructions import Ask, Label


def offer(ask: Ask, flow: Flow, cannot: Label | None) -> None:
    flow.add(ask._replace(term=on_offer(ask.term, flow, cannot)))


def on_offer(options: Term, flow: Flow, cannot: Label | None) -> Term:
    """Play gets past this only if there are some."""
    if cannot is None:
        return op.SOMETHING_TO_CHOOSE(options)
    held = flow.held(options).value
    flow.unless(op.NOT(op.IS_EMPTY(held)), cannot)
    return held


def piece_picked(look: str) -> Term:
    return op.PIECE_PICKED(STEP.value, ASKED.value, YES if look == "token" else NO, ME.value)


def pick_one(action: checked.PickOne, flow: Flow, cannot: Label | None) -> None:
    variable, look = action.variable, action.look
    # Any other pool is a list, and so is within the limit already.
    options = op.FEW_ENOUGH(action.options) if look == "token" else action.options
    name = action.about or variable.name
    offer(Ask(flow.line, options, look, name, verb=action.verb), flow, cannot)
    if look == "player":
        answer: Term = op.SEAT_PICKED(STEP.value)
    elif look in ("square", "token"):
        answer = piece_picked(look)
    else:
        answer = op.OPTION_PICKED(STEP.value, ASKED.value)
    is_a_list = variable.kind in (Kind.LIST, Kind.SQUARES)
    flow.store(variable, op.ITEMS(answer) if is_a_list else answer)
    if action.is_the_choice:
        _make_it_the_choice(variable, flow)


def _make_it_the_choice(answer: Variable, flow: Flow) -> None:
    holder = flow.names.copies.get(answer, answer)
    if holder != answer:
        flow.store(holder, answer.value)
    flow.store(LAST_CHOSEN, number(holder.number))


def pick_some(action: checked.PickSome, flow: Flow, cannot: Label | None) -> None:
    """One at a time, and then "done". Only picks that can be finished are offered."""
    picked, pick = action.variable, flow.names.hidden(Kind.FACE)
    left = flow.held(action.items)
    fewest = _settled(action.fewest or ZERO, flow)
    most = _settled(action.most or number(limits.LIST_ITEMS), flow)
    if action.fits is None:
        options = op.FREE_PICKS(left.value, op.LENGTH(picked.value), fewest, most)
        after = op.REMOVED(left.value, op.ITEMS(pick.value))
    else:
        fits = action.fits
        if action.fewest or action.most:
            fits = all_of(op.BETWEEN(fewest, op.LENGTH(picked.value), most), fits)
        fitting = Each(Gather.COLLECT, picked, op.WAYS_TO_PICK(left.value), fits, Kind.PRIVATE)
        left = flow.held(op.ENDINGS(left.value, fitting))
        options, after = op.NEXT_PICKS(left.value), op.AFTER_PICK(left.value, pick.value)
    flow.store(picked, NO_ITEMS)
    _make_it_the_choice(picked, flow)  # it is empty, if nothing is on offer
    again, done = flow.mark(), Label()
    offer(Ask(flow.line, options, action.look, picked.name, picked), flow, cannot)
    flow.store(pick, op.OPTION_PICKED(STEP.value, ASKED.value))
    flow.unless(op.NOT(op.IS_DONE(pick.value)), done)
    flow.store(picked, op.MERGED(picked.value, op.ITEMS(pick.value)))
    flow.store(left, after)
    flow.jump(again)
    flow.mark(done)
    _make_it_the_choice(picked, flow)


def _settled(bound: Term, flow: Flow) -> Term:
    """It is worked out once, before the first pick."""
    return bound if isinstance(bound, Constant) else flow.held(bound).value
