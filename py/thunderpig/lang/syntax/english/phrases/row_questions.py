"""Questions about lanes and boxes."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from thunderpig.lang import limits
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, row_phrase, same, with_rows
from thunderpig.lang.syntax.english.phrases.comparing import compare, denied, true_of_all
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.row_values import (
    CARD,
    FILLED,
    FINISHES,
    ON_THE_CARD,
    Key,
    spoken_of,
    those_that_are,
    whole,
)
from thunderpig.lang.syntax.english.talk import EVERYONE, ONE, THEY, YOU, ZERO, Talk, is_a_group
from thunderpig.lang.syntax.made_names import RowName
from thunderpig.lang.syntax.tree import BOX, Cell, Expression, Relation, State, Who

_Asking: TypeAlias = Callable[[Cell], Expression]
_TO_THE_TOP = "[[have] (reach|get to)] the! (top|end) of"
_FULL = "(full|complete|finished|[all] filled [in|up])"
_DID = f"[have] [already] (fill [in|up]|finish|complete|use|cross (out|off)|tick|finished|completed|{FILLED})"


def _of_each_owner(of: tree.Whole, ask: Callable[[tree.Whole], Expression]) -> Expression:
    """`everyone's card is full`"""
    if of.owner is None or not is_a_group(of.owner):
        return ask(of)
    return true_of_all(of.owner, ask(replace(of, owner=THEY)))


def _is(cell: Cell, state: State) -> Expression:
    return _of_each_owner(cell.of, lambda of: tree.CellIs(Cell(of, cell.key), False, state))


def _all_are(of: tree.Whole, state: State) -> Expression:
    def ask(of: tree.Whole) -> Expression:
        if state is State.FINISHED:
            rest = State.EMPTY if of.row == BOX else State.UNFINISHED
            return compare(tree.CellCount(of, rest), Relation.SAME, ZERO)
        return compare(tree.CellCount(of, state), Relation.SAME, tree.CellCount(of, State.ANY))

    return _of_each_owner(of, ask)


def _is_nobodys(talk: Talk, row: RowName) -> bool:
    """In `the game ends when`, `a column` is anyone's, and `all the boxes` are everyone's."""
    return row.is_each and not talk.has_you and talk.subject == YOU


# What is said of one

same(
    with_rows("cell_news"),
    "be [already|still|now] <cell_place>",
    "have [already] (been|come) <cell_place>",
    "come <cell_place>",
)
fixed(
    with_rows("cell_news"),
    {State.FINISHED: f"[have] {FINISHES}", State.STARTED: "have (started|moved$)"},
)


@row_phrase("cell_news", "([have] win [the race]|be the winner)")
def _wins(talk: Talk) -> State:
    return State.LEADING if talk.is_the_end else State.FINISHED


@row_phrase("cell_asked", "<cell_news:state>")
def _in_a_state(talk: Talk, state: State) -> _Asking:
    return lambda cell: _is(cell, state)


@row_phrase(
    "cell_asked",
    "(be|have) not [been] [yet] <cell_place:state> [yet]",
    "(do|have) not <cell_news:state> [yet]",
)
def _not_in_a_state(talk: Talk, state: State) -> _Asking:
    return lambda cell: denied(_is(cell, state))


@row_phrase("cell_asked", "[have] lose [the race]")
def _loses(talk: Talk) -> _Asking:
    return _not_in_a_state(talk, _wins(talk))


@row_phrase("cell_asked", "have not moved$ [yet]")
def _has_not_moved(talk: Talk) -> _Asking:
    return lambda cell: _is(cell, State.EMPTY)


@row_phrase(
    "cell_asked", "[have] (reach|get to|get up to) [square] <value>", "have move <value> square"
)
def _reaches(talk: Talk, value: Expression) -> _Asking:
    return lambda cell: compare(cell, Relation.AT_LEAST, value)


@row_phrase("cell_asked", "(be|land) (on|at) [square] <test>", "have move <bound:test> [square]")
def _stands_at(talk: Talk, test: Test) -> _Asking:
    return test


fixed(
    with_rows("lane_order"),
    {
        Relation.MORE_THAN: "ahead of|in front of|beating|further than",
        Relation.LESS_THAN: "behind",
        Relation.SAME: "level with",
    },
)


@row_phrase("cell_asked", "be <lane_order> <cell:other>")
def _against(talk: Talk, lane_order: Relation, other: Cell) -> _Asking:
    return lambda cell: compare(cell, lane_order, other)


@row_phrase("simple_question", "<cell> <cell_asked>")
def _of_a_cell(talk: Talk, cell: Cell, cell_asked: _Asking) -> Expression:
    return cell_asked(cell)


# `it is 6` and `it reaches 10` stay with the dice and the pot.
@row_phrase("simple_question", "it <cell_news:state>")
def _of_it(talk: Talk, state: State) -> Expression:
    if talk.lane is None:
        raise Mistake("What is `it` here? Say which lane or box you mean.")
    return _is(talk.lane.cell, state)


@row_phrase("about_them", "<shared_lane:row> <cell_asked>")
def _whose_lane(talk: Talk, row: RowName, cell_asked: _Asking) -> Expression:
    return cell_asked(Cell(tree.Whole(row.name), tree.Owned(THEY, tree.chosen_name(row.name))))


@row_phrase("simple_question", "<value> be <one_cell:row> <written_key:key>")
def _is_that_one(talk: Talk, value: Expression, row: RowName, key: Expression) -> Expression:
    """`your bet is horse 7`"""
    other = Cell(whole(talk, row), key) if isinstance(value, Cell) else key
    return compare(value, Relation.SAME, other)


@row_phrase("simple_question", "<value> be not <one_cell:row> <written_key:key>")
def _is_not_that_one(talk: Talk, value: Expression, row: RowName, key: Expression) -> Expression:
    return denied(_is_that_one(talk, value, row, key))


@row_phrase("test", "(one of|among|in) <cells_of>")
def _is_among(talk: Talk, cells_of: tree.Keys) -> Test:
    return lambda key: _is(spoken_of(talk, Cell(cells_of.of, key)), cells_of.state)


@row_phrase("test", "on <whole_card>")
def _is_on_the_card(talk: Talk, whole_card: tree.Whole) -> Test:
    return _is_among(talk, tree.Keys(whole_card))


_CROSSED_OFF = "(crossed (out|off)|ticked [off]|marked off|covered)"


@row_phrase("simple_question", f"<roll:key> (be|have been) [already] {_CROSSED_OFF}")
@row_phrase("simple_question", f"that number (be|have been) [already] {_CROSSED_OFF}")
def _is_crossed_off(talk: Talk, key: Expression | None = None) -> Expression:
    cell = Cell(whole(talk, RowName(BOX)), key or talk.the_roll())
    return _is(spoken_of(talk, cell), State.FINISHED)


@row_phrase(
    "simple_question", f"(<roll:key>|that number) (be|have) not [been] {_CROSSED_OFF} [yet]"
)
def _is_not_crossed_off(talk: Talk, key: Expression | None = None) -> Expression:
    return denied(_is_crossed_off(talk, key))


# What is said of several


@row_phrase("so_many", "<bound>")
def _within(talk: Talk, bound: Test) -> Test:
    return bound


@row_phrase("so_many", "(~the! <figure:count>|<setting:count>|any|a!)")
def _at_least(talk: Talk, count: Expression = ONE) -> Test:
    return lambda number: compare(
        number, Relation.AT_LEAST if count != ZERO else Relation.SAME, count
    )


@row_phrase("so_many", "no [more]|none")
def _none(talk: Talk) -> Test:
    return _at_least(talk, ZERO)


_ANY_CELLS = "(<cells:row>|<one_cell:row>)"
_ONE_OF = "(any [of]|a!|one [of]|either)"


@row_phrase("simple_question", f"{_ONE_OF} [<whose>] {_ANY_CELLS} <cell_news:state> [first]")
def _any_is(talk: Talk, row: RowName, state: State, whose: Who | None = None) -> Expression:
    of = whole(talk, row, whose)
    spoken_of(talk, Cell(of, tree.FirstKey(of, state)))
    return _some_are(talk, _at_least(talk), row, state, whose)


@row_phrase(
    "simple_question",
    f"<so_many> [of] [<whose>] {_ANY_CELLS} <cell_news:state>",
    f"there be <so_many> <cell_state:state> {_ANY_CELLS} [left]",
)
@row_phrase("holding", f"<so_many> <cell_state:state> {_ANY_CELLS} [left]")
@row_phrase("holding", f"<so_many> {_ANY_CELLS} <cell_place:state>")
def _some_are(
    talk: Talk, so_many: Test, row: RowName, state: State, whose: Who | None = None
) -> Expression:
    if whose is None and _is_nobodys(talk, row):
        theirs = so_many(tree.CellCount(tree.Whole(row.name, THEY), state))
        return tree.Anybody(tree.Those(EVERYONE, theirs))
    return _of_each_owner(whole(talk, row, whose), lambda of: so_many(tree.CellCount(of, state)))


@row_phrase("holding", f"<so_many> {_ANY_CELLS} left")
def _some_left(talk: Talk, so_many: Test, row: RowName) -> Expression:
    return _some_are(talk, so_many, row, State.EMPTY if row.is_card else State.UNFINISHED)


@row_phrase(
    "simple_question", f"{_ONE_OF} [<whose>] {_ANY_CELLS} [have] (reach|get to) [square] <value>"
)
def _any_reaches(
    talk: Talk, row: RowName, value: Expression, whose: Who | None = None
) -> Expression:
    of = whole(talk, row, whose)
    furthest = spoken_of(talk, Cell(of, tree.FirstKey(of, State.HIGHEST)))
    return compare(furthest, Relation.AT_LEAST, value)


@row_phrase(
    "simple_question",
    f"((all [of]) [<whose>] <cells:row>|(every|each) <one_cell:row>) {ON_THE_CARD} <cell_news:state>",
    "[<whose>] <cells:row> be [all] <cell_place:state>",
)
def _every_one_is(talk: Talk, row: RowName, state: State, whose: Who | None = None) -> Expression:
    return _all_are(
        whole(talk, row, whose or (EVERYONE if _is_nobodys(talk, row) else None)), state
    )


_HOLD = "(be [on|at]|have|score)"


@row_phrase(
    "simple_question",
    f"<so_many> of [<whose>] <cells:row> {_HOLD} <test>",
    f"(no!|any!) <so_many> {_ANY_CELLS} {_HOLD} <test>",
)
def _some_hold(
    talk: Talk, so_many: Test, row: RowName, test: Test, whose: Who | None = None
) -> Expression:
    return so_many(those_that_are(talk, row, test, whose))


@row_phrase(
    "simple_question",
    f"(all [of] [<whose>] <cells:row>|(every|each) <one_cell:row>) {_HOLD} <test>",
)
def _all_hold(talk: Talk, row: RowName, test: Test, whose: Who | None = None) -> Expression:
    every = tree.CellCount(whole(talk, row, whose), State.ANY)
    return compare(those_that_are(talk, row, test, whose), Relation.SAME, every)


@row_phrase("simple_question", f"(<anyone:group> 's|any|a!) {CARD} be {_FULL}")
def _any_card_is_full(talk: Talk, group: Who | None = None) -> Expression:
    is_full = _card_is_full(talk, tree.Whole(BOX, THEY))
    talk.they = tree.Those(group or EVERYONE, is_full)
    return tree.Anybody(talk.they)


@row_phrase("simple_question", f"<whole_card> be {_FULL}")
def _card_is_full(talk: Talk, whole_card: tree.Whole) -> Expression:
    return _all_are(whole_card, State.FINISHED)


@row_phrase("simple_question", f"<whole_card> be not {_FULL} [yet]")
def _card_is_not_full(talk: Talk, whole_card: tree.Whole) -> Expression:
    return denied(_card_is_full(talk, whole_card))


@row_phrase("about_them", f"{CARD} be {_FULL}")
@row_phrase("row_feat", f"{_DID} (your|their|the!|a!) [whole] {CARD}")
@row_phrase("row_feat", f"{_DID} (all [of] [your|their] numbers$|every number)")
@row_phrase("holding", f"full {CARD}")
def _has_a_full_card(talk: Talk) -> Expression:
    return _card_is_full(talk, whole(talk, RowName(BOX)))


@row_phrase("simple_question", f"(all [of] [the]|every|each) {CARD} be {_FULL}")
def _every_card_is_full(talk: Talk) -> Expression:
    return _card_is_full(talk, tree.Whole(BOX, EVERYONE))


@row_phrase("simple_question", "<some_cells> be [all|both] <cell_place:state>")
def _these_are(talk: Talk, some_cells: tree.CellTotal, state: State) -> Expression:
    keys = some_cells.keys
    match keys if some_cells.is_span else None:
        case tree.Number(low), tree.Number(high) if 0 <= high - low < limits.LANES:
            keys = tuple(map(tree.Number, range(low, high + 1)))
        case _, _:
            raise Mistake("List each of them, with commas between.")
    questions = tuple(_is(Cell(some_cells.of, key), state) for key in keys)
    return tree.AllOf(questions) if questions[1:] else questions[0]


@row_phrase("simple_question", "<all_cells> (add up to|total|come to|make) <test>")
def _add_up_to(talk: Talk, all_cells: tree.CellTotal, test: Test) -> Expression:
    return test(all_cells)


# What a player has done


@row_phrase("row_feat", f"({_DID}|{_TO_THE_TOP}) <so_many> [of] [your|their] {_ANY_CELLS}")
def _has_finished_some(talk: Talk, so_many: Test, row: RowName) -> Expression:
    return _some_are(talk, so_many, row, State.FINISHED)


@row_phrase("row_feat", f"{_DID} ([all [of]] [your|their] <cells:row>|every <one_cell:row>)")
def _has_finished_all(talk: Talk, row: RowName) -> Expression:
    return _every_one_is(talk, row, State.FINISHED)


@row_phrase("row_feat", f"({_DID}|{_TO_THE_TOP}) <cell> [yet|already]")
def _has_finished(talk: Talk, cell: Cell) -> Expression:
    return _is(cell, State.FINISHED)


@row_phrase("row_feat", f"{_DID} <some_cells>")
def _has_finished_these(talk: Talk, some_cells: tree.CellTotal) -> Expression:
    return _these_are(talk, some_cells, State.FINISHED)


same(with_rows("predicate"), "<row_feat>")


@row_phrase("holding", "<so_many> <own_lane_key:key> [yet]")
def _has_parts(talk: Talk, so_many: Test, key: Key) -> Expression:
    """`you have a body`"""
    return so_many(Cell(whole(talk, key.row), key.word))


@row_phrase("predicate", "[have] (pick|bet on|back|backed) <cell_it:cell>")
def _picked(talk: Talk, cell: Cell) -> Expression:
    chosen = tree.Owned(talk.subject, tree.chosen_name(cell.of.row))
    if isinstance(cell.key, tree.FirstKey):  # on a tie, any of them will do
        return _is(Cell(cell.of, chosen), cell.key.state)
    return compare(chosen, Relation.SAME, cell.key)
