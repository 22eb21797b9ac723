"""Lowers throws. In a game with several kinds of die, SHOWING remembers which die each face is on."""

from thunderpig.lang.check import checked
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.dice import fixed_dice
from thunderpig.lang.check.terms import (
    KEPT,
    NO_ITEMS,
    ROLL,
    SHOWING,
    STEP,
    Constant,
    Kind,
    Term,
    number,
)
from thunderpig.lang.ir.flow import Flow
from thunderpig.lang.ir.instructions import Ask, Label
from thunderpig.lang.syntax import tree


def tells_dice_apart(game: checked.Checked) -> bool:
    contents = game.outline.contents
    rerolls = game.only_die is None and contents.has(tree.Reroll, tree.RollTheRest)
    return rerolls or contents.has(tree.DiceShowing)


def throw(action: checked.Throw, flow: Flow, game: checked.Checked) -> None:
    if not (fixed := fixed_dice(action.groups)):
        dice = flow.held(op.HANDFUL(*action.groups))
        flow.store(ROLL, NO_ITEMS)
        flow.store(SHOWING, NO_ITEMS)
        _throw_any(dice.value, False, flow, game)
        return
    flow.add(Ask(flow.line, handful := Constant(fixed, Kind.DICE), "roll"))
    flow.store(ROLL, STEP.value if sum(fixed[::2]) == 1 else _in_order(game))
    if tells_dice_apart(game):
        flow.store(SHOWING, op.SHOWING_AGAIN(NO_ITEMS, handful, STEP.value))


def _in_order(game: checked.Checked) -> Term:
    has_words = any(isinstance(face, str) for die in game.outline.dice.values() for face in die)
    return op.MERGED(STEP.value) if has_words else op.NUMBERS_IN_ORDER(STEP.value)


def rethrow(action: checked.Rethrow, flow: Flow, game: checked.Checked) -> None:
    gone = flow.held(action.faces or ROLL.value).value
    flow.store(ROLL, op.REMOVED(ROLL.value, gone) if action.faces else NO_ITEMS)
    if game.only_die is None:
        before = flow.held(SHOWING.value).value
        flow.store(SHOWING, op.STILL_SHOWING(before, gone))
        dice = op.DICE_GONE(before, SHOWING.value)
    else:
        dice = op.HANDFUL(op.LENGTH(gone), number(game.only_die))
    _throw_any(flow.held(dice).value, action.faces is not None, flow, game)


def _throw_any(dice: Term, joins_the_roll: bool, flow: Flow, game: checked.Checked) -> None:
    """With no dice to throw, nobody is asked."""
    flow.unless(op.NOT(op.IS_EMPTY(dice)), done := Label())
    flow.add(Ask(flow.line, dice, "roll"))
    flow.store(ROLL, op.MERGED(ROLL.value, STEP.value) if joins_the_roll else _in_order(game))
    if tells_dice_apart(game):
        flow.store(SHOWING, op.SHOWING_AGAIN(SHOWING.value, dice, STEP.value))
    flow.mark(done)


def set_aside(action: checked.SetAside, flow: Flow, game: checked.Checked) -> None:
    gone = flow.held(action.faces).value
    flow.store(ROLL, op.REMOVED(ROLL.value, gone))
    flow.store(KEPT, op.MERGED(KEPT.value, gone))
    if tells_dice_apart(game):
        flow.store(SHOWING, op.STILL_SHOWING(SHOWING.value, gone))
