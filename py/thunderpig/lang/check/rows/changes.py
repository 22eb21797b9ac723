"""Checks the lines that move a lane or fill a box, and what rows add to a game's start and end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from thunderpig.core.game import Face
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.blocks import block
from thunderpig.lang.check.by_choice import term_by_choice
from thunderpig.lang.check.checked import (
    Action,
    Arm,
    Assign,
    Block,
    Branches,
    Ending,
    OnlyIf,
    PickOne,
    Statement,
    Uncover,
    in_order,
)
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.rows.values import NOTHING_WRITTEN, HeldRow, held_row
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ME,
    SCORES,
    ZERO,
    Constant,
    Each,
    Gather,
    Kind,
    Term,
    number,
)
from thunderpig.lang.check.values import number_in, of_seat, value
from thunderpig.lang.mistakes import Noting
from thunderpig.lang.rows import EMPTY, Row
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import BOX, Command, State

_YOUR_SCORE = tree.Owned(tree.Player(tree.Person.YOU), tree.Name("score"))
_THEY = tree.Player(tree.Person.THEY)
_THE_ROLL = tree.Known(tree.Fact.THE_ROLL)
_LEAVING = (Command.END_THE_TURN, Command.END_THE_ROUND)


def _blank(row: Row) -> Term:
    return Constant((EMPTY if row.is_card else 0,) * (len(row.keys) + len(row.bonuses)), Kind.LIST)


def blank_rows(scope: Scope) -> Iterator[Statement]:
    for row in scope.outline.row_plan.rows.values():
        blank = op.FOR_EVERY_SEAT(_blank(row)) if row.is_each else _blank(row)
        yield Statement(row.line, Assign(scope.names.named[row.held_in], blank))


def endings(scope: Scope) -> Iterator[Ending]:
    """Each `the game ends when`. A game with a score card also ends when all the cards are full."""
    plan = scope.outline.row_plan
    for heading in plan.endings:
        with Noting(scope.mistakes, heading.at), scope.changed(at=heading.at, has_you=False):
            yield _ending(heading, scope)
    if card := plan.rows.get(BOX):
        seat = scope.names.hidden(Kind.PLAYER)
        held = HeldRow(card, scope.names.named[card.held_in], seat.value, scope)
        is_full = op.IS_EMPTY(op.EMPTY_BOXES(held.keys, held.values))
        still_in = op.SEATS_FROM(ZERO, scope.out)
        yield Ending(card.line, Each(Gather.ALL, seat, still_in, is_full, Kind.TRUTH))


def _ending(heading: tree.EndsWhen | tree.FirstWho | tree.Race, scope: Scope) -> Ending:
    line, plan = heading.at.line, scope.outline.row_plan
    if isinstance(heading, tree.EndsWhen):
        return Ending(line, _asked(heading.question, scope))
    if isinstance(heading, tree.FirstWho):
        winners = _those(heading.question, scope)
        return Ending(line, op.NOT(op.IS_EMPTY(winners)), winners)
    whole = tree.Whole(heading.row, at=heading.at)
    if plan.row_called(heading.row, heading.at).is_each:
        theirs = tree.CellCount(replace(whole, owner=_THEY), State.FINISHED, at=heading.at)
        has_one = tree.Compare(theirs, False, tree.Relation.MORE_THAN, tree.Number(0))
        return _ending(tree.FirstWho(has_one, at=heading.at), scope)
    is_over = op.NOT(op.IS_EMPTY(held_row(whole, scope).keys_that_are(State.FINISHED, heading)))
    if not plan.is_for_backers:
        return Ending(line, is_over)
    chosen = tree.Cell(whole, tree.Owned(_THEY, tree.chosen_name(heading.row)))
    return Ending(line, is_over, _those(tree.CellIs(chosen, False, State.FINISHED), scope))


def _those(question: tree.Expression, scope: Scope) -> Term:
    those = tree.Those(tree.Known(tree.Fact.EVERYONE), question)
    return term_by_choice(lambda: value(those, scope).term, scope)


def _asked(question: tree.Expression, scope: Scope) -> Term:
    return term_by_choice(lambda: truth(question, scope), scope)


def _stored(held: HeldRow, values: Term) -> Sequence[Action]:
    """Rows lie on the table for all to see, as tokens do."""
    new = op.WITH_SEAT(held.variable.value, held.seat, values) if held.seat else values
    return Assign(held.variable, new), Uncover((held.variable,))


def _put(held: HeldRow, place: Term, new: Term) -> Sequence[Action]:
    return _stored(held, op.WITH_SEAT(held.values, place, new))


def _lane_changed(cell: tree.Cell, change: Callable[[Term], Term], scope: Scope) -> Action:
    held, place = held_row(cell.of, scope), scope.names.hidden(Kind.NUMBER)
    if held.row.is_card:
        raise cell.mistake('A box is filled only once. Write a line like `write 5 in box "A"`.')
    new = change(held.at(place.value))
    if held.row.lengths:
        new = op.LARGER(ZERO, op.SMALLER(new, op.OF_SEAT(held.ends, place.value)))
    find = Assign(place, held.place_of(cell.key))
    storing = _put(held, place.value, op.BOUNDED(new))
    return in_order(scope.at.line, find, *storing, _now_the_one(held, place.value))


def _now_the_one(held: HeldRow, place: Term) -> Action:
    """`the horse` follows whichever moved last, as `the token` does."""
    variable = held.scope.names.named[held.row.name]
    return Assign(variable, op.OF_SEAT(held.keys, place, kind=variable.kind))


@action_for.register
def _move_lane(phrase: tree.MoveLane, scope: Scope) -> Action:
    way = op.ADD if phrase.is_forward else op.SUBTRACT
    return _lane_changed(phrase.cell, lambda old: way(old, number_in(phrase.amount, scope)), scope)


@action_for.register
def _set_lane(phrase: tree.SetLane, scope: Scope) -> Action:
    return _lane_changed(phrase.cell, lambda old: number_in(phrase.value, scope), scope)


@action_for.register
def _reset(phrase: tree.ResetRow, scope: Scope) -> Action:
    held = held_row(phrase.of, scope)
    return in_order(scope.at.line, *_stored(held, _blank(held.row)))


@action_for.register
def _fill(phrase: tree.FillBox, scope: Scope) -> Action:
    card, line = held_row(tree.Whole(BOX, at=phrase.at), scope), scope.at.line
    place, choice = scope.names.hidden(Kind.NUMBER), scope.choice
    empty = card.keys_that_are(State.EMPTY, phrase)
    finding: list[Action]
    if phrase.key:
        can_fill = op.CONTAINS(empty, card.key_term(phrase.key))
        finding = [Assign(place, card.place_of(phrase.key)), _now_the_one(card, place.value)]
    else:
        can_fill, box = op.NOT(op.IS_EMPTY(empty)), scope.names.named[BOX]
        pick = PickOne(box, empty, "number", is_the_choice=False, about=card.row.held_in)
        finding = [pick, Assign(place, card.place_of_term(box.value))]
    if phrase.value:
        scoring = action_for(tree.Add(phrase.value, _YOUR_SCORE), scope)
    else:
        scoring = _by_its_rules(card, phrase.key, place.value)
    before = scope.names.hidden(Kind.NUMBER)
    filling = in_order(
        line,
        *finding,
        Assign(before, of_seat(SCORES, ME.value)),
        scoring,
        *_put(card, place.value, _gained_since(before.value)),
        *(_bonus(card, name, line) for name in card.row.bonuses),
    )
    # The boxes' own lines have settled what `the choice` is for themselves.
    scope.choice = choice
    scope.has_read_the_choice = any(
        isinstance(each, tree.Name) or each == tree.Known(tree.Fact.THE_CHOICE)
        for each in phrase.walk()
    )
    return OnlyIf(can_fill, filling.body)


def _gained_since(before: Term) -> Term:
    return op.SUBTRACT(of_seat(SCORES, ME.value), before)


def _by_its_rules(card: HeldRow, key: tree.Expression | None, place: Term) -> Action:
    scope, line = card.scope, card.scope.at.line
    keys = card.row.keys
    wanted: Sequence[Face] = keys
    if isinstance(key, tree.Word | tree.Number):
        wanted = [scope.outline.row_plan.key_in(card.row, key)]
    arms = []
    for name in wanted:
        rules = scope.outline.row_plan.rules.get(name)
        if rules:
            body = box_lines(rules, scope)
        else:
            body = (Statement(line, action_for(tree.Add(_THE_ROLL, _YOUR_SCORE), scope)),)
        is_this_one = op.EQUAL(place, number(keys.index(name)))
        arms.append(Arm(line, None if name == wanted[-1] else is_this_one, body))
    return Branches(tuple(arms))


def _bonus(card: HeldRow, name: str, line: int) -> Action:
    """It is tried after each box, until it scores."""
    scope, row = card.scope, card.row
    place, before = number(len(row.keys) + row.bonuses.index(name)), scope.names.hidden(Kind.NUMBER)
    gained = _gained_since(before.value)
    noting = OnlyIf(op.NOT(op.EQUAL(gained, ZERO)), in_order(line, *_put(card, place, gained)).body)
    trying = (
        Statement(line, Assign(before, of_seat(SCORES, ME.value))),
        *box_lines(scope.outline.row_plan.rules[name], scope),
        Statement(line, noting),
    )
    return OnlyIf(op.EQUAL(card.at(place), NOTHING_WRITTEN), trying)


def box_lines(box: tree.Line, scope: Scope) -> Block:
    with scope.changed(at=scope.at, in_loop=False):
        return block(box.body, scope)


def check_boxes(scope: Scope) -> None:
    """Even those that no line fills. A box must come to its end, where its points are written down."""
    outline = scope.outline
    boxes = list(outline.row_plan.rules.values())
    for box in boxes:
        with scope.changed(has_you=True, has_they=True, in_turn=True, in_round=True):
            box_lines(box, scope)
    lines, done = tree.all_lines(boxes), set[str]()
    for line in lines:
        match line.phrase:
            case tree.Do(name) if name in outline.rules and name not in done:
                done.add(name)
                lines += tree.all_lines(outline.rules[name].body)
            case tree.Order(command) if command in _LEAVING:
                advice = "Put it after the line that fills the box."
                message = f"`{command.value}` would leave the box empty. {advice}"
                scope.mistakes.append(line.mistake(message))
