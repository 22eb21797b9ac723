"""Checks the lines that change what a name holds: `set`, `add`, `take`, `you gain` and `you lose`."""

from collections.abc import Callable

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.checked import Action, Assign, in_order
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.operands import merged
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ON_A_BOARD,
    ONE,
    PEOPLE,
    SCORES,
    Call,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Let,
    Term,
    Variable,
    walk,
)
from thunderpig.lang.check.values import list_in, number_in, of_seat, value
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import plurals_of
from thunderpig.lang.syntax.tree import Crowd

_GROWING = (
    op.ADD,
    op.SUBTRACT,
    op.MULTIPLY,
    op.DIFFERENCE,
    op.SUM,
    op.TOTAL,
    op.SINGLE,
    op.PRODUCT,
)
_YOU = tree.Player(tree.Person.YOU)


@action_for.register
def _set(phrase: tree.Set, scope: Scope) -> Action:
    variable, operand = _variable_at(phrase.place, scope), value(phrase.value, scope)
    if variable.kind in ON_A_BOARD:
        new = operand.as_piece(variable.kind)
    elif variable.kind is Kind.LIST:
        new = operand.as_list()
    elif variable.kind is Kind.NUMBER:
        new = operand.as_number()
    else:
        new = operand.as_one()
        if new.kind is not variable.kind and {new.kind, variable.kind} & {*PEOPLE, *ON_A_BOARD}:
            raise phrase.value.mistake(
                f"`{variable.name}` is {variable.kind.value} elsewhere, "
                f"so it cannot be {new.kind.value} here."
            )
    return _store(variable, phrase.place, lambda old: new, scope)


@action_for.register
def _add_or_take(phrase: tree.Add | tree.Take, scope: Scope) -> Action:
    variable, is_adding = _variable_at(phrase.place, scope), isinstance(phrase, tree.Add)
    if variable.kind is Kind.LIST:
        items = list_in(phrase.amount, scope)

        def changed(old: Term) -> Term:
            return merged([old, items]) if is_adding else op.REMOVED(old, items)

        return _store(variable, phrase.place, changed, scope)
    if variable.kind not in (Kind.NUMBER, Kind.FACE):
        raise phrase.place.mistake(
            f"`{variable.name}` is {variable.kind.value}, so it cannot go up or down."
        )
    return _store(variable, phrase.place, _by(number_in(phrase.amount, scope), is_adding), scope)


@action_for.register
def _transfer(phrase: tree.Transfer, scope: Scope) -> Action:
    amount = scope.names.hidden(Kind.NUMBER)
    return in_order(
        scope.at.line,
        Assign(amount, number_in(phrase.amount, scope)),
        _store(_number_at(phrase.source, scope), phrase.source, _by(amount.value, False), scope),
        _store(_number_at(phrase.target, scope), phrase.target, _by(amount.value, True), scope),
    )


@action_for.register
def _swap(phrase: tree.Swap, scope: Scope) -> Action:
    first, second = _variable_at(phrase.first, scope), _variable_at(phrase.second, scope)
    if first.kind is not second.kind:
        raise phrase.mistake(
            f"These cannot be swapped: one is {first.kind.value}, and the other is {second.kind.value}."
        )
    spare, other = scope.names.hidden(first.kind), value(phrase.second, scope).term
    return in_order(
        scope.at.line,
        Assign(spare, value(phrase.first, scope).term),
        _store(first, phrase.first, lambda old: other, scope),
        _store(second, phrase.second, lambda old: spare.value, scope),
    )


def _number_at(place: tree.Place, scope: Scope) -> Variable:
    variable = _variable_at(place, scope)
    if variable.kind not in (Kind.NUMBER, Kind.FACE):
        raise place.mistake(f"`{variable.name}` is not a number, so it cannot go up or down.")
    return variable


@action_for.register
def _gain_or_lose(phrase: tree.Gain | tree.Lose, scope: Scope) -> Action:
    """`you gain 3`, `you gain a point`, `you lose 2 lives` and `you lose a life`."""
    amount, is_gain = phrase.amount, isinstance(phrase, tree.Gain)
    if phrase.unit:
        variable = _counted_by(phrase.unit, scope) or scope.variable(phrase.unit, is_each=True)
        change = number_in(amount, scope)
    elif isinstance(amount, tree.Name) and (unit := _counted_by(amount, scope)):
        variable, change = unit, ONE
    else:
        _refuse_what_is_not_points(amount, is_gain)
        variable, change = SCORES, number_in(amount, scope)
    if variable.kind not in (Kind.NUMBER, Kind.FACE):
        raise phrase.mistake(f"`{variable.name}` is not a number, so it cannot go up or down.")
    place = tree.Owned(phrase.who, tree.Name(variable.name))
    return _store(variable, place, _by(change, is_gain), scope)


def _refuse_what_is_not_points(amount: tree.Expression, is_gain: bool) -> None:
    if amount == tree.Known(tree.Fact.THE_ROUND):
        raise amount.mistake(
            "A round has no winner of its own. Write `you score 1`, or `end the round`.",
            "wrong-instruction",
        )
    if is_gain or not isinstance(amount, tree.Owned):
        return
    if amount.owner == _YOU and not amount.is_roundabout and (name := amount.name.text) != "score":
        raise amount.mistake(
            f"Write `set your {name} to 0`, or `take your {name} from your score`.",
            "wrong-instruction",
        )


def _counted_by(unit: tree.Name, scope: Scope) -> Variable | None:
    """The players' own number that a word like `life` counts."""
    word, named = unit.text, scope.names.named
    if word in scope.outline.settings or (word in named and not named[word].is_each):
        return None
    variables = (named[each] for each in plurals_of(word) if each in named)
    return next((each for each in variables if each.is_each), None)


def _by(amount: Term, is_up: bool) -> Callable[[Term], Term]:
    def changed(old: Term) -> Term:
        old = op.NOT_A_WORD(old) if old.kind is Kind.FACE else old
        return op.ADD(old, amount) if is_up else op.SUBTRACT(old, amount)

    return changed


def _variable_at(place: tree.Place, scope: Scope) -> Variable:
    name = tree.name_in(place)
    if isinstance(place, tree.CrowdOwned) and place.crowd in (Crowd.ANYONES, Crowd.NOBODYS):
        raise place.mistake(f"Whose? Write `your {name.text}` or `everyone's {name.text}`.")
    return scope.variable(name, is_each=not isinstance(place, tree.Name))


def _can_grow(items: Term) -> bool:
    """Whether a list may be given a number that is bigger than any the game holds."""
    return any(isinstance(each, Call) and each.operation in _GROWING for each in walk(items))


def _within_limits(variable: Variable, term: Term, scope: Scope) -> Term:
    for limit in scope.outline.limits:
        if (
            scope.names.named.get(tree.name_in(limit.place).text) == variable
            and term.kind is Kind.NUMBER
        ):
            nearer = op.SMALLER if limit.extreme is tree.Extreme.HIGHEST else op.LARGER
            term = nearer(term, number_in(limit.value, scope))
    return term


def _store(
    variable: Variable, place: tree.Place, changed: Callable[[Term], Term], scope: Scope
) -> Action:
    change, plan = _assign(variable, place, changed, scope), scope.outline.teams
    if plan and variable.name == scope.outline.added_up_as_points and variable.kind is Kind.NUMBER:
        totals = Assign(SCORES, teams.team_totals(variable, plan, scope.names))
        return in_order(scope.at.line, change, totals)
    return change


def _assign(
    variable: Variable, place: tree.Place, changed: Callable[[Term], Term], scope: Scope
) -> Assign:
    def new(old: Term) -> Term:
        term = _within_limits(variable, changed(old), scope)
        if isinstance(term, Constant) or variable.kind not in (Kind.NUMBER, Kind.FACE, Kind.LIST):
            return term
        if variable.kind is Kind.LIST:
            return op.BOUNDED_ITEMS(term) if _can_grow(term) else term
        return op.BOUNDED(term, kind=term.kind)

    if isinstance(place, tree.Name):
        return Assign(variable, new(variable.value))
    if isinstance(place, tree.Owned):
        seat = value(place.owner, scope).as_seat()
        if teams.is_a_team(place.owner, scope) and not teams.is_shared(variable, scope):
            raise place.owner.mistake(
                f"Each player has their own `{variable.name}`, so say which player. "
                f"Or add `teammates share their {variable.name}` at the top.",
                "teams",
            )
        return Assign(
            variable, teams.with_value(variable, seat, new(of_seat(variable, seat)), scope)
        )
    crowd, each = scope.names.hidden(Kind.PLAYERS), scope.names.hidden(Kind.PLAYER)
    old = of_seat(variable, each.value)
    theirs = IfElse(op.CONTAINS(crowd.value, each.value), new(old), old, variable.kind)
    everyones = Each(Gather.COLLECT, each, op.EVERY_SEAT(), theirs, variable.kind)
    seats = teams.holders(place, scope)
    if scope.outline.teams and teams.is_shared(variable, scope):
        seats = teams.whole_teams(seats, scope.outline.teams)
    return Assign(variable, Let(crowd, seats, everyones, variable.kind))
