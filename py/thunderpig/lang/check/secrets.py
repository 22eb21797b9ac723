"""Checks picks, and the lines that show a secret. ir/secrets.py works out what is secret where."""

from collections.abc import Iterator

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import votes
from thunderpig.lang.check.checked import (
    Action,
    Arm,
    Assign,
    Branches,
    ForEach,
    InSecret,
    PickOne,
    Run,
    Say,
    Statement,
    Uncover,
    in_order,
)
from thunderpig.lang.check.instructions import action_for, told
from thunderpig.lang.check.operands import Operand
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    NO_ITEMS,
    ONE,
    ROLL,
    ZERO,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Let,
    Read,
    Term,
    Variable,
)
from thunderpig.lang.check.values import list_in, of_seat, pooled, term_for, value
from thunderpig.lang.syntax import tree

_NOBODY_HAS_ONE = op.FOR_EVERY_SEAT(NO_ITEMS)


def _were_shown(picks: Variable, scope: Scope) -> Variable:
    """1 from when they are shown until the next is made, which begins a fresh set."""
    return scope.names.beside(picks, "were shown", Kind.NUMBER)


def _last_to_pick(picks: Variable, scope: Scope) -> Variable:
    return scope.names.beside(picks, "last to pick", Kind.NUMBER)


def _ways_of_picking(name: tree.Name, scope: Scope) -> set[bool]:
    """Whether each line that picks it does so in secret. One may hide a door, and another open one."""
    return {
        each.is_secret for each in scope.outline.contents.every(tree.MakePick) if each.name == name
    }


def _when(test: Term, line: int, *actions: Action) -> Action:
    return Branches((Arm(line, test, in_order(line, *actions).body),))


@action_for.register
def _make_pick(phrase: tree.MakePick, scope: Scope) -> Action:
    """A player who has nothing to pick from is left with no pick."""
    me, line, picks = scope.me(phrase), scope.at.line, scope.variable(phrase.name, is_each=True)
    pick = _offer(phrase, picks, scope)
    answer = pick.variable.value
    kept = votes.as_a_vote(answer) if phrase.is_for_a_player else answer
    is_the_one = phrase.is_secret or not any(_ways_of_picking(phrase.name, scope))
    asking = _when(
        op.NOT(op.IS_EMPTY(pick.options)),
        line,
        pick,
        Assign(picks, op.WITH_SEAT(picks.value, me, op.ITEMS(kept))),
    )
    return in_order(
        line,
        *_cleared(picks, me, scope, with_guesses=phrase.is_secret),
        Assign(_last_to_pick(picks, scope), me) if is_the_one else Run(),
        InSecret((Statement(line, asking),)) if phrase.is_secret else asking,
    )


def _offer(phrase: tree.MakePick, picks: Variable, scope: Scope) -> PickOne:
    answer = scope.names.hidden(Kind.PLAYER if phrase.is_for_a_player else scope.face)
    if phrase.name != tree.A_PICK:
        answer = answer._replace(name=picks.name)
    if phrase.is_for_a_player:
        return PickOne(answer, value(phrase.pool, scope).term, "player", is_the_choice=False)
    if phrase.name in scope.outline.votes:
        raise phrase.mistake("Another line votes for a player. Say `pick` here, and not `vote`.")
    options = op.DIFFERENT(list_in(phrase.pool, scope))
    is_of_words = isinstance(tree.items_of(phrase.pool)[0], tree.Word)
    if is_of_words and isinstance(phrase.pool, tree.ListOf):  # they are offered as they are written
        items = dict.fromkeys(value(each, scope).as_one() for each in phrase.pool.items)
        options = op.ITEMS(*items)
    return PickOne(answer, options, "label" if is_of_words else "number", is_the_choice=False)


def _cleared(picks: Variable, me: Term, scope: Scope, *, with_guesses: bool) -> Iterator[Action]:
    were_shown, without_mine = _were_shown(picks, scope), op.WITH_SEAT(picks.value, me, NO_ITEMS)
    is_fresh = op.EQUAL(were_shown.value, ONE)
    yield Assign(picks, IfElse(is_fresh, _NOBODY_HAS_ONE, without_mine, Kind.PRIVATE))
    yield Assign(were_shown, ZERO)
    if with_guesses and picks.name != tree.A_GUESS.text:
        yield from without_old_guesses(scope)


def without_old_guesses(scope: Scope) -> Iterator[Action]:
    """A guess at the last secret is no guess at the next."""
    if tree.A_GUESS.text in scope.outline.picks:
        yield Assign(scope.variable(tree.A_GUESS, is_each=True), _NOBODY_HAS_ONE)


def begun_afresh(line: tree.Line, scope: Scope) -> Iterator[Action]:
    """Before everyone picks or rolls in secret, nobody has an older one: not even those who are out."""
    if line.phrase != tree.AsThose(tree.Known(tree.Fact.EVERYONE)):
        return
    match line.body:
        case [tree.Line(tree.MakePick(tree.Name(name))), *_]:
            pass
        case [tree.Line(tree.InSecret(), [tree.Line(tree.Roll()), *_]), *_]:
            name = tree.OWN_ROLL.text
        case _:
            return
    if (held := scope.names.named.get(name)) and held.is_each:
        yield Assign(held, _NOBODY_HAS_ONE)
        yield Uncover((held,))


@action_for.register
def _show(phrase: tree.Show, scope: Scope) -> Action:
    """One player's secret is only told in the log. It takes everyone's to put them on the table."""
    secret, line = phrase.secret, scope.at.line
    if isinstance(secret, tree.CrowdOwned):
        return _show_a_crowds(secret, scope)
    shown = _shown(secret, scope)
    if isinstance(secret, tree.ThePick):
        picks = scope.variable(secret.name, is_each=True)
        seat = _last_to_pick(picks, scope).value
        alone: Action = Run()
        if all(
            _ways_of_picking(secret.name, scope)
        ):  # so that no older secret goes on show with it
            alone = Assign(picks, op.WITH_SEAT(_NOBODY_HAS_ONE, seat, shown.term))
        tells = _shows(seat, shown, secret.name)
        return in_order(line, alone, tells, *_uncovered(picks, scope))
    if isinstance(secret, tree.Owned):
        return _shows(value(secret.owner, scope).as_seat(), shown, secret.name)
    uncovered = (shown.term.variable,) if isinstance(shown.term, Read) else ()
    return in_order(line, Say((Constant("It was", Kind.WORD), told(shown))), Uncover(uncovered))


def _shown(secret: tree.Expression, scope: Scope) -> Operand:
    """A vote can be shown, though it is no value."""
    if not (isinstance(secret, tree.Owned) and secret.name in scope.outline.votes):
        return value(secret, scope)
    seat = value(secret.owner, scope).as_seat()
    return Operand(of_seat(scope.variable(secret.name, is_each=True), seat), secret, scope)


def _show_a_crowds(secret: tree.CrowdOwned, scope: Scope) -> Action:
    variable, seat = scope.variable(secret.name, is_each=True), scope.names.hidden(Kind.PLAYER)
    shows = _shows(seat.value, Operand(of_seat(variable, seat.value), secret, scope), secret.name)
    line, is_all = scope.at.line, secret.crowd is tree.Crowd.EVERYONES
    each = ForEach(seat, scope.crowd(secret), (Statement(line, shows),), is_a_repeat=False)
    return in_order(line, each, *(_uncovered(variable, scope) if is_all else ()))


def _uncovered(variable: Variable, scope: Scope) -> Iterator[Action]:
    yield Uncover((variable, ROLL) if variable.name == tree.OWN_ROLL.text else (variable,))
    if variable.name in scope.outline.picks:
        yield Assign(_were_shown(variable, scope), ONE)


def _shows(seat: Term, shown: Operand, name: tree.Name) -> Action:
    what = [told(shown)]
    if name in shown.scope.outline.votes:
        whom = op.TO_BE_NAMED(votes.named_by(shown.term, shown.scope))
        what = [Constant("a vote for", Kind.WORD), whom]
    pieces = (op.TO_BE_NAMED(op.ITEMS(seat)), Constant("showed", Kind.WORD), *what)
    if name.text not in shown.scope.outline.picks:
        return Say(pieces)
    return _when(op.NOT(op.IS_EMPTY(shown.term)), shown.scope.at.line, Say(pieces))


@action_for.register
def _beats(phrase: tree.Beats, scope: Scope) -> Action:
    return Run()


@term_for.register
def _the_pick(node: tree.ThePick, scope: Scope) -> Term:
    picks = scope.variable(node.name, is_each=True)
    return of_seat(picks, _last_to_pick(picks, scope).value)


@term_for.register
def _pooled(node: tree.Pooled, scope: Scope) -> Term:
    return pooled(scope.variable(node.name, is_each=True), scope.everyone(), scope)


@term_for.register
def _beaten_by(node: tree.BeatenBy, scope: Scope) -> Term:
    rules = scope.outline.contents.every(tree.Beats)
    if not rules:
        raise node.mistake("What beats what? Add a line like `rock beats scissors`.")
    scope.count_values(len(rules))
    pick, spelling = scope.names.hidden(Kind.FACE), scope.outline.quoted.spelling
    losers: dict[str, list[str]] = {}
    for rule in rules:
        losers.setdefault(spelling(rule.winner.text), []).append(spelling(rule.loser.text))
    beaten = (
        IfElse(
            op.EQUAL(pick.value, Constant(winner, Kind.WORD)),
            Constant(tuple(each), Kind.LIST),
            NO_ITEMS,
            Kind.LIST,
        )
        for winner, each in losers.items()
    )
    return Let(pick, value(node.pick, scope).as_one(), op.MERGED(*beaten), Kind.LIST)


@term_for.register
def _unique(node: tree.Unique, scope: Scope) -> Term:
    items, item = scope.names.hidden(Kind.LIST), scope.names.hidden(scope.face)
    is_alone = op.EQUAL(op.COUNT(items.value, item.value), ONE)
    alone = Each(Gather.KEEP, item, items.value, is_alone, Kind.LIST)
    return Let(items, list_in(node.of, scope), alone, Kind.LIST)
