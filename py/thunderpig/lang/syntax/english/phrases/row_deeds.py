"""Moving a lane, filling a box, and choosing or going through either."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import (
    Meaning,
    finder,
    fixed,
    row_phrase,
    same,
    with_rows,
)
from thunderpig.lang.syntax.english.phrases.changes import set_to
from thunderpig.lang.syntax.english.phrases.row_values import ON_THE_CARD, Key, spoken_of, whole
from thunderpig.lang.syntax.english.talk import ONE, YOU, ZERO, Lines, Talk, block, is_a_roll, lines
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, RowName
from thunderpig.lang.syntax.tree import BOX, Cell, Expression, State, Way

_YOU_LIKE = "[[that] (you|they) (want|like)|of (your|their) choice]"
_NOT_USED = "[that|which] (you|they) have not [yet|already] (used|filled [in]) [yet|before]"
_A = "(a!|one [of]|any [of]|any one [of]) [your|their]"


def _to_each_owner(talk: Talk, cell: Cell, do: Callable[[Cell], tree.Phrase]) -> Lines:
    """`everyone's column 7` is one for each player."""
    if cell.of.owner is None:
        return lines(do(cell))
    return talk.each(
        cell.of.owner, lambda who: lines(do(replace(cell, of=replace(cell.of, owner=who))))
    )


# Choosing


@row_phrase(
    "lane_wanted",
    f"{_A} [<cell_state:state>] (<one_cell:row>|<cells:row>) {ON_THE_CARD} {_YOU_LIKE}",
    f"{_A} <one_cell:row> (that|which) <cell_news:state>",
    f"{_A} <one_cell:row> {_NOT_USED}",
    "(which|your|their|the!) <shared_lane:row>",
)
def _wanted(talk: Talk, row: RowName, state: State | None = None) -> tree.Keys:
    return tree.Keys(tree.Whole(row.name), state or (State.EMPTY if row.is_card else State.ANY))


def _choosing(talk: Talk, row: str, pool: Expression, only: Later[Expression] | None) -> Lines:
    def do() -> Lines:
        spoken_of(talk, the_one := Cell(tree.Whole(row), tree.Name(row)))
        choose = tree.ChooseOne(None, pool, only.read() if only else None, row)
        talk.changed = None
        spoken_of(talk, the_one, was_chosen=True)
        return lines(choose)

    return talk.as_you(talk.subject, do)


_TO_BET = "[(you (want|think)|they (want|think)) will win|[(you|they) want] to (bet on|back|win)]"


@row_phrase(
    "deed",
    f"pick <lane_wanted:pool> {_TO_BET} [where <question:only…>]",
    "(bet on|back|(place|put) [your|their] bet on) <lane_wanted:pool>",
)
def _choose(talk: Talk, pool: tree.Keys, only: Later[Expression] | None = None) -> Lines:
    return _choosing(talk, pool.of.row, pool, only)


same(with_rows("lane_pool"), "<value>")


@row_phrase("lane_pool", "<value:low> to <value:high>")
def _a_range(talk: Talk, low: Expression, high: Expression) -> Expression:
    return tree.Range(low, high)


@row_phrase("lane_pool", "<value> (,|or|, or) <lane_pool:rest>")
def _a_list(talk: Talk, value: Expression, rest: Expression) -> Expression:
    return tree.ListOf((value, *tree.items_of(rest)))


@row_phrase("deed", "pick [one] <one_cell:row> (from|in) <lane_pool:pool> [where <question:only…>]")
def _choose_among(
    talk: Talk, row: RowName, pool: Expression, only: Later[Expression] | None = None
) -> Lines:
    return _choosing(talk, row.name, pool, only)


@row_phrase("deed", "pick <shared:name> from <cells_of:pool> [where <question:only>]")
def _choose_by_name(
    talk: Talk, name: tree.Name, pool: tree.Keys, only: Expression | None = None
) -> Lines:
    return talk.as_you(talk.subject, lambda: lines(tree.ChooseOne(name, pool, only)))


@row_phrase("deed", "pick$ (<keyed_cell:cell>|<pointed_cell:cell>)")
def _prefer(talk: Talk, cell: Cell) -> Lines:
    """In a strategy."""
    return lines(tree.Pick(cell.key))


@row_phrase("deed", "pick$ <cells_of>")
def _prefer_any(talk: Talk, cells_of: tree.Keys) -> Lines:
    return lines(tree.Pick(cells_of))


@row_phrase("deed", "set <place> to <one_lane:row> <written_key:key>")
def _set_to_a_lane(talk: Talk, place: tree.Place, row: RowName, key: Expression) -> Lines:
    doubt = f"Do you mean which {row.name} it is, or how far it has gone?"
    return set_to(talk, place, talk.either(doubt, key, Cell(whole(talk, row), key)))


@row_phrase(
    "deed", "set <whose> (chosen$ <one_cell:row>|<shared_lane:row>) to [<one_cell:same>] <value>"
)
def _set_the_chosen(
    talk: Talk, whose: tree.Who, row: RowName, value: Expression, same: RowName | None = None
) -> Lines:
    return set_to(talk, tree.Owned(whose, tree.chosen_name(row.name)), value)


# Going through them


@row_phrase(
    "each_lane",
    "(each|every) [of] [<whose>] [<cell_state:state>] (<one_cell:row>|<cells:row>)",
    "(each|every) <one_cell:row> (that|which) <cell_news:state>",
    "all [of] [<whose>] [<cell_state:state>] <cells:row>",
)
def _each_lane(
    talk: Talk, row: RowName, state: State = State.ANY, whose: tree.Who | None = None
) -> tree.Keys:
    return tree.Keys(whole(talk, row, whose), state)


@row_phrase(
    "each_lane",
    "((each|every) other <one_lane:row>|[all [of]] [the] other <lanes:row>)",
    "((each|every) <one_lane:row>|all <lanes:row>) (except|but|apart from) <cell>",
    "each of [<whose>] <lanes:row> except <cell>",
)
def _each_other_lane(
    talk: Talk, row: RowName, cell: Cell | None = None, whose: tree.Who | None = None
) -> tree.Keys:
    if not (cell := cell or (talk.lane and talk.lane.cell)) or cell.of.row != row.name:
        raise Mistake(f"Other than which {row.name}? Say `every {row.name} except` that one.")
    return tree.Keys(whole(talk, row, whose), State.ANY, cell.key)


@row_phrase("opener", "for <each_lane>")
def _for_each(talk: Talk, each_lane: tree.Keys) -> tree.Phrase:
    name = tree.Name(each_lane.of.row)
    spoken_of(talk, Cell(each_lane.of, name), was_chosen=True)
    return tree.EachItem(name, each_lane)


@row_phrase("opener", "for (each|every) <one_cell:row> in <cells_of>")
def _for_each_among(talk: Talk, row: RowName, cells_of: tree.Keys) -> tree.Phrase:
    return tree.EachItem(tree.Name(row.name), cells_of)


@row_phrase("opener", "for (each|every) <shared:name> in <cells_of>")
def _for_each_by_name(talk: Talk, name: tree.Name, cells_of: tree.Keys) -> tree.Phrase:
    return tree.EachItem(name, cells_of)


# Moving

_MOVE = "(move|advance|push)"
_GOES = "(move|go|advance|run|gallop|climb|step|jump|hop|crawl)"
same(with_rows("lane_motion"), "<motion>")


@row_phrase("lane_motion", "<way>")
def _one_step(talk: Talk, way: Way) -> tree.Motion:
    return tree.Motion(way, False, ONE)


@row_phrase(
    "deed",
    f"{_MOVE} <cell>",  # so that in `move horse 2`, the 2 is the horse
    f"{_MOVE} <cell> <lane_motion:motion>",
    "(move|advance|push|send) <cell_it:cell> <lane_motion:motion>",
    "(move|go|climb) <lane_motion:motion> (in|on|along) <cell>",
)
@row_phrase("event", f"<cell> {_GOES} [<lane_motion:motion>]")
def _move(talk: Talk, cell: Cell, motion: tree.Motion | None = None) -> Lines:
    row = cell.of.row
    if cell.key == tree.Name(row) and talk.rolls_here and talk.lane is None and talk.dice:
        rolled = replace(cell, key=talk.the_roll())
        chosen = replace(cell, key=tree.Owned(talk.subject, tree.chosen_name(row)))
        cell = talk.either(f"Which {row}: the one rolled, or the one you chose?", rolled, chosen)
    distance = motion.distance if motion else ONE
    if motion is None and talk.rolls_here and not is_a_roll(cell.key):
        distance = talk.either("How far does it move?", ONE, talk.the_roll())
    is_forward = not motion or motion.way not in (Way.BACKWARDS, Way.DOWNWARDS, Way.LEFTWARDS)
    spoken_of(talk, cell if _stays_the_same(cell.key) else replace(cell, key=tree.Name(row)))
    return _to_each_owner(talk, cell, lambda each: tree.MoveLane(each, distance, is_forward))


def _stays_the_same(key: Expression) -> bool:
    """Once `the last horse` has moved, another may be last."""
    return not isinstance(key, tree.FirstKey)


@row_phrase(
    "deed",
    f"{_MOVE} ~the! ~your! ~their! <lane_wanted:pool> [<lane_motion:motion>]",
    "pick <lane_wanted:pool> to move [<lane_motion:motion>]",
)
def _move_any(talk: Talk, pool: tree.Keys, motion: tree.Motion | None = None) -> Lines:
    def do() -> Lines:
        return _choose(talk, pool) + _move(talk, Cell(pool.of, tree.Name(pool.of.row)), motion)

    return talk.as_you(talk.subject, do)


@row_phrase("deed", f"{_MOVE} <each_lane> <lane_motion:motion>")
@row_phrase("event", f"<each_lane> {_GOES} <lane_motion:motion>")
def _move_each(talk: Talk, each_lane: tree.Keys, motion: tree.Motion) -> Lines:
    opener = _for_each(talk, each_lane)
    return block(opener, _move(talk, Cell(each_lane.of, tree.Name(each_lane.of.row)), motion))


@row_phrase(
    "deed",
    f"{_MOVE} (a!|one|the!) [matching] <one_lane:row> [<lane_motion:motion>] for (each|every) dice",
    f"for (each|every) dice [,] {_MOVE} (that|its|the matching) <one_lane:row> [<lane_motion:motion>]",
)
def _move_for_each_die(talk: Talk, row: RowName, motion: tree.Motion | None = None) -> Lines:
    name = tree.Name(row.name)
    cell = spoken_of(talk, Cell(whole(talk, row), name))
    moving = _move(talk, cell, motion or tree.Motion(None, False, ONE))
    return block(tree.EachItem(name, talk.the_roll()), moving)


@row_phrase("deed", "(move|go|climb) <no_board:_> <way> [by] <distance>")
def _move_that_one(talk: Talk, way: Way, distance: Expression) -> Lines:
    """`choose a column and move up 2`"""
    if talk.lane is None:
        raise Mistake("Move what? Name it, as in `move the horse you rolled forward 1`.")
    return _move(talk, talk.lane.cell, tree.Motion(way, False, distance))


@finder("no_board")
def _no_board(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """Takes no words. On a board, `move up 2` is said of a token."""
    if not names.has_board:
        yield start, lambda talk: None


_MARK = "(cross (off|out)|tick [off]|mark [off]|colour [in]|color [in]|shade [in]|fill [in])"
_A_MARK = "(tick|cross|mark|token|tally [mark])"


@row_phrase(
    "deed",
    f"(add|put) (<value> [square|{_A_MARK}]|a! {_A_MARK}) (to|in|on) <lane>",
    f"{_MARK} (<value> square|a! square|the next square) (in|on|of) <lane>",
    "increase <lane> by <value>",
)
def _add(talk: Talk, lane: Cell, value: Expression = ONE) -> Lines:
    return _move(talk, lane, tree.Motion(None, False, value))


@row_phrase("deed", "(take [away]|subtract|remove) <value> [square] (from|off) <lane>")
def _take(talk: Talk, lane: Cell, value: Expression) -> Lines:
    return _move(talk, lane, tree.Motion(Way.BACKWARDS, False, value))


@row_phrase("deed", "(get|draw|add|take|gain) (a!|another|<figure>) <own_lane_key:key>")
def _get_a_part(talk: Talk, key: Key, figure: tree.Number = ONE) -> Lines:
    """`draw a leg`"""
    return _add(talk, Cell(whole(talk, key.row), key.word), figure)


@row_phrase("deed", "lose (a!|<figure>) <own_lane_key:key>")
def _lose_a_part(talk: Talk, key: Key, figure: tree.Number = ONE) -> Lines:
    return _take(talk, Cell(whole(talk, key.row), key.word), figure)


@row_phrase("deed", "draw <lane>")
def _draw_that_part(talk: Talk, lane: Cell) -> Lines:
    return _add(talk, lane)


fixed(with_rows("lane_square"), {ZERO: "the (start|beginning|bottom) [line]"})
same(with_rows("lane_square"), "[square] <value>")
_BACK = "[all the way|straight] [back|forward|up|down]"


@row_phrase("deed", f"(set|put|move|send|reset) <cell> {_BACK} (to|at) <lane_square:value>")
@row_phrase("deed", f"(move|send) <cell_it:cell> {_BACK} to <lane_square:value>", "reset <cell>")
@row_phrase("event", f"<cell> ({_GOES}|return|be sent) {_BACK} to <lane_square:value>")
def _set(talk: Talk, cell: Cell, value: Expression = ZERO) -> Lines:
    if cell.of.row == BOX:
        return _fill(talk, cell, value)
    return _to_each_owner(talk, cell, lambda each: tree.SetLane(each, value))


_TO_THE_START = "[back] to (the (start|beginning) [line]|zero)"


@row_phrase(
    "deed",
    "(reset|clear|wipe|empty|rub out) <all_cells>",
    f"(put|move|send) <all_cells> {_TO_THE_START}",
)
@row_phrase("event", f"<all_cells> ((go|return|move) {_TO_THE_START}|reset|be (reset|cleared))")
def _reset(talk: Talk, all_cells: tree.CellTotal) -> Lines:
    return _to_each_owner(talk, Cell(all_cells.of, ZERO), lambda each: tree.ResetRow(each.of))


# Filling

_FILL = "(fill [in|out]|use|score [in])"
_CROSS_OUT = "(cross (out|off)|tick [off]|mark [off]|cover [up]|shut|zero)"
_WRITE = "(write [down]|put|score|enter|record|take)"
_A_BOX = (
    f"{_A} [empty|free|open|blank|unused] (box$|boxes$) {ON_THE_CARD} {_YOU_LIKE} [{_NOT_USED}]"
)


@row_phrase("box_named", "<box_key:key>")
def _box_named(talk: Talk, key: Key) -> Cell:
    return Cell(tree.Whole(BOX), key.word)


@row_phrase(
    "deed",
    f"{_FILL} {_A_BOX} [in]",
    f"pick {_A_BOX} (to|and) (fill [it] [in]|score [it|in]|use [it])",
    "(fill [in|out]|use) (<box:cell>|<cell_it:cell>) [in]",
    "score [in] <box:cell>",
    f"(write [down]|put|enter|record) the! (score|point) (in|into) ({_A_BOX}|<box:cell>)",
    f"{_WRITE} (your|their) (score|point) (in|into) ({_A_BOX}|<box:cell>|<cell_it:cell>)",
    f"{_WRITE} <value> [point] (in|into) ({_A_BOX}|<box:cell>|<box_named:cell>)",
    "(write|put) <value> [point] (in|into) <box_it:cell>",
    f"pick {_A_BOX} to (write|put) <value> in",
    f"fill [in] ({_A_BOX}|<box:cell>) with <value>",
)
def _fill(talk: Talk, cell: Cell | None = None, value: Expression | None = None) -> Lines:
    if cell and cell.of.row != BOX:
        raise Mistake(f"A {cell.of.row} is not a box. Say how far it moves.")
    if talk.each_has_a_roll and value is None:
        raise Mistake("With whose dice? Put the roll and this line under `for each player:`.")
    owner = (cell and cell.of.owner) or talk.subject
    if owner != YOU and value and any(isinstance(each, tree.Player) for each in value.walk()):
        raise Mistake("This is about too many players at once. First give the number a name.")
    talk.changed = None
    return talk.as_you(owner, lambda: lines(tree.FillBox(cell and cell.key, value)))


@row_phrase("box_it", "it")
def _that_box(talk: Talk) -> Cell:
    return talk.lane.cell if talk.lane else Cell(tree.Whole(BOX), tree.Name(BOX))


@row_phrase(
    "deed",
    f"{_CROSS_OUT} ({_A_BOX}|<box:cell>|<box_named:cell>) {ON_THE_CARD}",
    f"cross ({_A_BOX}|<box:cell>|<box_it:cell>) (out|off) [[on] your card]",
    f"pick {_A_BOX} to {_CROSS_OUT}",
)
def _cross_out(talk: Talk, cell: Cell | None = None) -> Lines:
    return _fill(talk, cell, ZERO)


@row_phrase("deed", f"(cross (out|off)|tick off|mark off|cover) <value> {ON_THE_CARD}")
def _cross_off_a_number(talk: Talk, value: Expression) -> Lines:
    return _fill(talk, Cell(tree.Whole(BOX), value), ZERO)


@row_phrase("deed", "say <said>")
def _say(talk: Talk, said: tuple[Expression, ...]) -> Lines:
    return lines(tree.Say(said))


@row_phrase("said", "<value> [, <said:rest>]")
def _said(
    talk: Talk, value: Expression, rest: tuple[Expression, ...] = ()
) -> tuple[Expression, ...]:
    return (value, *rest)


@row_phrase(
    "clause",
    "(show|reveal) (everyone 's|[all] the!) [chosen$] (<shared_lane:row>|<lanes:row>)",
    "everyone (show|reveal) their <shared_lane:row>",
    "(show|reveal) (everyone 's|[all] the!) <no_picks:_> (pick|bet|choice)",
)
def _show_the_chosen(talk: Talk, row: RowName | None = None) -> Lines:
    rows = [row] if row else sorted(each for each in talk.names.rows if not each.is_each)
    shown = (tree.CrowdOwned(tree.Crowd.EVERYONES, tree.chosen_name(each.name)) for each in rows)
    return lines(*map(tree.Show, shown))


@finder("no_picks")
def _no_picks(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """Takes no words. With nothing else to pick, `the picks` are lanes."""
    if not names.picks and any(not row.is_each for row in names.rows):
        yield start, lambda talk: None
