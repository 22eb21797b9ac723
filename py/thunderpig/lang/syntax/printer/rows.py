"""Prints what is said of lanes and score cards."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from thunderpig.core.words import with_an_article
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import several
from thunderpig.lang.syntax.tree import BOX, Expression, Person, State

if TYPE_CHECKING:
    from thunderpig.lang.syntax.printer.values import Style

_PREDICATES = {State.LEADING: "in the lead", State.ANY: "there"}


def row_phrase(phrase: tree.Phrase, style: "Style") -> str | None:
    match phrase:
        case tree.Lanes(row, keys, is_each, holder):
            who = "each player has" if is_each else "there is"
            thing = "number" if row == holder else row
            return f"{who} a {holder} for each {thing} {_keys(keys, style)}"
        case tree.LaneLengths(row, keys, lengths):
            which = f"{several(row)} {_listed(keys, style)}" if keys else f"the {several(row)}"
            which = f"{row} {_listed(keys, style)} needs" if len(keys) == 1 else f"{which} need"
            return f"{which} {_listed(lengths, style)} steps"
        case tree.Boxes(keys):
            return f"each player has boxes {_keys(keys, style)}"
        case tree.ScoreCard():
            return "score card"
        case tree.Box(key, is_bonus):
            return f"{'bonus' if is_bonus else BOX} {style.bare(key)}"
        case tree.Race(row):
            return f"the first {row} to finish wins"
        case tree.FirstWho(question):
            return f"a player wins as soon as {style.value(question)}"
        case tree.EndsWhen(question):
            return f"the game ends when {style.value(question)}"
        case tree.MoveLane(cell, amount, is_forward):
            return f"move {_cell(cell, style)} {'forward' if is_forward else 'back'} {_tight(amount, style)}"
        case tree.SetLane(cell, value):
            return f"set {_cell(cell, style)} to {style.bare(value)}"
        case tree.ResetRow(whole):
            return f"reset {_whose(whole, style) or 'the '}{several(whole.row)}"
        case tree.FillBox(key, value):
            box = _cell(tree.Cell(tree.Whole(BOX), key), style) if key else "a box"
            if value == tree.Number(0):
                return f"cross out {box}"
            return f"write {_tight(value, style)} in {box}" if value else f"fill {box}"
        case tree.ChooseOne(None, tree.Keys(whole, state) as pool, only):
            where = f" where {style.value(only)}" if only else ""
            if whole.owner:
                return f"choose a {whole.row} from {style.bare(pool)}{where}"
            what = f"{_adjective(whole, state)}{whole.row}"
            return f"choose {with_an_article(what)}{where}"
        case tree.EachItem(tree.Name(name), tree.Keys(whole, state, but)) if name == whole.row:
            left_out = f" except {_cell(tree.Cell(whole, but), style)}" if but else ""
            if whole.owner is None:
                return f"for each {_adjective(whole, state)}{name}{left_out}"
            return f"for each of {style.bare(tree.Keys(whole, state))}{left_out}"
    return None


def row_value(node: Expression, style: "Style") -> str | None:
    match node:
        case tree.Cell():
            return (
                f"the {'points in' if node.of.row == BOX else 'position of'} {_cell(node, style)}"
            )
        case tree.Keys(whole, state):
            return f"{_whose(whole, style) or 'the '}{_adjective(whole, state)}{several(whole.row)}"
        case tree.FirstKey(whole, State.EMPTY):
            return f"{_whose(whole, style) or 'the '}first empty {whole.row}"
        case tree.FirstKey(whole, state):
            return f"{_whose(whole, style) or 'the '}{_adjective(whole, state)}{whole.row}"
        case tree.CellCount(whole, state):
            which = f"{_whose(whole, style)}{_adjective(whole, state)}{several(whole.row)}"
            return f"the number of {which}"
        case tree.CellsThat(whole, question):
            are = style.claimed(question).replace("is", "are", 1)
            return f"the number of {_whose(whole, style)}{several(whole.row)} that {are}"
        case tree.CellTotal(whole, keys, is_span):
            named = (" to " if is_span else ", ").join(map(style.bare, keys))
            return f"the total of {_whose(whole, style)}{several(whole.row)} {named}".rstrip()
        case tree.CellIs(cell, is_denied, state):
            is_so = _PREDICATES.get(state) or _adjective(cell.of, state).strip()
            return f"{_cell(cell, style)} is {'not ' if is_denied else ''}{is_so}"
    return None


def _keys(keys: Expression, style: "Style") -> str:
    return _listed(tree.items_of(keys), style).removeprefix("the numbers ")


def _listed(items: Sequence[Expression], style: "Style") -> str:
    return ", ".join(map(style.bare, items))


def _tight(value: Expression, style: "Style") -> str:
    is_short = isinstance(value, tree.Number | tree.Word | tree.Name | tree.Known | tree.Owned)
    return style.bare(value) if is_short else f"({style.bare(value)})"


def _adjective(whole: tree.Whole, state: State) -> str:
    word = "filled" if (whole.row, state) == (BOX, State.FINISHED) else state.value
    return f"{word} ".lstrip()


def _whose(whole: tree.Whole, style: "Style") -> str:
    match whole.owner:
        case None:
            return ""
        case tree.Player(Person.YOU):
            return "your "
        case tree.Player(Person.THEY):
            return "their "
        case owner:
            return f"{style.bare(owner)}'s "


def _cell(cell: tree.Cell, style: "Style") -> str:
    whose, row, key = _whose(cell.of, style), cell.of.row, cell.key
    if key == tree.Name(row):
        return f"{whose or 'the '}{row}"
    if not whose and isinstance(key, tree.Owned) and key.name == tree.chosen_name(row):
        return style.bare(key)
    if isinstance(key, tree.FirstKey) and key.of == cell.of:
        return style.bare(key)
    is_written_out = isinstance(key, tree.Number | tree.Word)
    return f"{whose}{row} {style.bare(key) if is_written_out else f'({style.bare(key)})'}"
