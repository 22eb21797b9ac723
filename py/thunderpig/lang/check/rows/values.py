"""Checks the values and questions that are about lanes and boxes."""

from dataclasses import replace
from typing import NamedTuple

from thunderpig.lang import limits
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.operands import looked_up
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ONE,
    ZERO,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Term,
    Variable,
    number,
)
from thunderpig.lang.check.values import of_seat, term_for, value
from thunderpig.lang.rows import EMPTY, Row
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import State

NOTHING_WRITTEN = Constant(EMPTY, Kind.WORD)
_NOT_OF_BOXES = (State.LEADING, State.LAST, State.HIGHEST, State.LOWEST)


class HeldRow(NamedTuple):
    """The table's row, or one player's."""

    row: Row
    variable: Variable
    seat: Term | None
    scope: Scope

    @property
    def keys(self) -> Term:
        return Constant(self.row.keys, Kind.LIST)

    @property
    def values(self) -> Term:
        return of_seat(self.variable, self.seat) if self.seat else self.variable.value

    @property
    def ends(self) -> Term:
        """For lanes that have lengths."""
        lengths = self.row.lengths
        if all(isinstance(each, int) for each in lengths):
            return Constant(lengths, Kind.LIST)
        return op.ITEMS(*map(self._end, lengths))

    def _end(self, length: int | str) -> Term:
        if isinstance(length, int):
            return number(length)
        steps = op.SMALLER(value(tree.Name(length), self.scope).term, number(limits.LANE_LENGTH))
        return op.LARGER(ONE, steps)

    def at(self, place: Term) -> Term:
        return op.OF_SEAT(self.values, place, kind=Kind.FACE if self.row.is_card else Kind.NUMBER)

    def place_of(self, key: tree.Expression) -> Term:
        return self.place_of_term(self.key_term(key))

    def key_term(self, key: tree.Expression) -> Term:
        row, scope = self.row, self.scope
        if isinstance(key, tree.Word | tree.Number):
            written = scope.outline.row_plan.key_in(row, key)
            return Constant(written, Kind.WORD if isinstance(written, str) else Kind.NUMBER)
        operand = value(key, scope)
        if row.is_numbered:
            return operand.as_number()
        is_all_words = all(isinstance(each, str) for each in row.keys)
        kinds = (Kind.WORD, Kind.FACE) if is_all_words else (Kind.WORD, Kind.FACE, Kind.NUMBER)
        if (one := operand.as_one()).kind not in kinds:
            raise key.mistake(
                f'Each {row.name} has a name, such as `"{row.keys[0]}"`, but this is {one.kind.value}.'
            )
        if scope.outline.cards or scope.outline.picks:  # their words have capitals of their own
            words = [each for each in row.keys if isinstance(each, str)]
            ways = {
                way: it for it in words for way in (it.casefold(), it.capitalize()) if way != it
            }
            return looked_up(one, dict(ways.items())) if ways else one
        return one

    def place_of_term(self, key: Term) -> Term:
        if isinstance(key, Constant) and key.value in self.row.keys:
            return number(self.row.keys.index(key.value))
        return op.PLACE_OF_KEY(key, self.keys, Constant(self.row.name, Kind.WORD))

    def keys_that_are(self, state: State, node: tree.Node) -> Term:
        row, keys, values = self.row, self.keys, self.values
        if state is State.ANY:
            return keys
        if row.is_card:
            if state in _NOT_OF_BOXES:
                raise node.mistake("A box is either empty or filled. Ask about one of those.")
            is_empty = state in (State.EMPTY, State.UNFINISHED)
            return (op.EMPTY_BOXES if is_empty else op.FILLED_BOXES)(keys, values)
        if state in (State.EMPTY, State.STARTED):
            is_empty = state is State.EMPTY
            return op.KEYS_AT(keys, values, ZERO) if is_empty else op.KEYS_OFF_ZERO(keys, values)
        if state in (State.HIGHEST, State.LOWEST) or (state in _NOT_OF_BOXES and not row.lengths):
            is_most = state in (State.HIGHEST, State.LEADING)
            return (op.KEYS_WITH_MOST if is_most else op.KEYS_WITH_LEAST)(keys, values)
        left = op.STEPS_LEFT(values, self.needed_ends(node))
        if state is State.FINISHED:
            return op.KEYS_AT(keys, left, ZERO)
        if state is State.UNFINISHED:
            return op.KEYS_OFF_ZERO(keys, left)
        return (op.KEYS_WITH_LEAST if state is State.LEADING else op.KEYS_WITH_MOST)(keys, left)

    def needed_ends(self, node: tree.Node) -> Term:
        if not self.row.lengths:
            advice = f"These lanes have no end. Add `the {self.row.plural} need 10 steps`."
            raise node.mistake(advice, "needs-lanes")
        return self.ends


def held_row(whole: tree.Whole, scope: Scope) -> HeldRow:
    row = scope.outline.row_plan.row_called(whole.row, whole.at)
    variable = scope.names.named[row.held_in]
    if not row.is_each:
        if whole.owner:
            raise whole.mistake(
                f"The {row.plural} belong to the table, not to a player. Write `the {row.plural}`."
            )
        return HeldRow(row, variable, None, scope)
    seat = value(whole.owner, scope).as_seat() if whole.owner else scope.me(whole)
    return HeldRow(row, variable, seat, scope)


def kind_of_key(row: Row) -> Kind:
    return Kind.NUMBER if row.is_numbered else Kind.FACE


@term_for.register
def _cell(node: tree.Cell, scope: Scope) -> Term:
    held = held_row(node.of, scope)
    there = held.at(held.place_of(node.key))
    return op.WRITTEN_IN(there) if held.row.is_card else there


@term_for.register
def _keys(node: tree.Keys, scope: Scope) -> Term:
    if node.but:
        left_out = op.ITEMS(held_row(node.of, scope).key_term(node.but))
        return op.WITHOUT(_keys(replace(node, but=None), scope), left_out)
    if node.state is State.ANY and not node.of.owner:  # they are the same for everyone
        return Constant(scope.outline.row_plan.row_called(node.of.row, node.at).keys, Kind.LIST)
    return held_row(node.of, scope).keys_that_are(node.state, node)


@term_for.register
def _first_key(node: tree.FirstKey, scope: Scope) -> Term:
    held = held_row(node.of, scope)
    found = held.keys_that_are(node.state, node)
    if node.state not in _NOT_OF_BOXES:  # so there may be none
        missing = Constant(f"There is no {node.state.value} {held.row.name}.", Kind.WORD)
        found = IfElse(op.IS_EMPTY(found), op.FAIL(missing), found, Kind.LIST)
    return op.FIRST(found, kind=kind_of_key(held.row))


@term_for.register
def _count(node: tree.CellCount, scope: Scope) -> Term:
    return op.LENGTH(_keys(tree.Keys(node.of, node.state, at=node.at), scope))


@term_for.register
def _those_that(node: tree.CellsThat, scope: Scope) -> Term:
    held = held_row(node.of, scope)
    key = scope.names.hidden(kind_of_key(held.row))
    with scope.changed(meanings={held.row.name: key.value}):
        fits = truth(node.question, scope)
    return op.LENGTH(Each(Gather.KEEP, key, held.keys, fits, Kind.LIST))


@term_for.register
def _total(node: tree.CellTotal, scope: Scope) -> Term:
    held = held_row(node.of, scope)
    keys = held.row.keys
    places = [keys.index(scope.outline.row_plan.key_in(held.row, each)) for each in node.keys]
    if node.is_span:
        places = list(range(min(places), max(places) + 1))
    counted = tuple(sorted(set(places)) or range(len(keys)))
    return op.TOTAL_WRITTEN(held.values, Constant(counted, Kind.LIST))


@truth.register
def _cell_is(node: tree.CellIs, scope: Scope) -> Term:
    held = held_row(node.cell.of, scope)
    is_so = op.CONTAINS(held.keys_that_are(node.state, node), held.key_term(node.cell.key))
    return op.NOT(is_so) if node.is_denied else is_so
