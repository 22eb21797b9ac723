"""Checks the lines that ask a player to choose, and a strategy's `pick`."""

from dataclasses import replace

from thunderpig.core.game import Kind as Look
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.boards.places import tokens_in_play
from thunderpig.lang.check.checked import (
    Action,
    Assign,
    OnlyIf,
    PickOne,
    PickSome,
    Suggest,
    in_order,
)
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.kinds import kind_of_an_item
from thunderpig.lang.check.operands import SQUARE, SQUARES, TOKEN, TOKENS
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ME,
    NO,
    ON_A_BOARD,
    THEY,
    YES,
    Constant,
    Each,
    Gather,
    Kind,
    Let,
    Term,
    Variable,
)
from thunderpig.lang.check.values import list_in, number_in, value
from thunderpig.lang.labels import DONE
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Bound


def name_is_taken(variable: Variable) -> str:
    return f"`{variable.name}` means something else on another line. Pick a new name."


def holder_of_one(variable: Variable, scope: Scope) -> Variable:
    """Saved texts reuse a name for several players as that of one item. It cannot hold one, so is kept."""
    if variable.kind is not Kind.PLAYERS:
        return variable
    return scope.names.hidden(scope.face)._replace(name=variable.name)


@action_for.register
def _choose_player(phrase: tree.ChoosePlayer, scope: Scope) -> Action:
    scope.has_they, scope.are_teams = True, scope.are_teams - {tree.Person.THEY}
    options = scope.others(phrase)
    if phrase.only:
        options = Each(Gather.KEEP, THEY, options, truth(phrase.only, scope), Kind.PLAYERS)
    return PickOne(THEY, options, "player", is_the_choice=False)


@action_for.register
def _choose_one(phrase: tree.ChooseOne, scope: Scope) -> Action:
    if name := scope.outline.row_plan.row_chosen_by(phrase):
        return _choose_a_lane(phrase, name, scope)
    return _pick_one(phrase, scope)


def _choose_a_lane(phrase: tree.ChooseOne, name: str, scope: Scope) -> Action:
    """Or a box. The answer is also `the horse`, and that player's `chosen horse`."""
    row, names = scope.outline.row_plan.row_called(name, phrase.at), scope.names
    the_one = names.named[name]
    pick = _pick_one(replace(phrase, only=None), scope)
    assert isinstance(pick, PickOne)
    if pick.variable.kind not in (Kind.NUMBER, Kind.FACE):
        raise phrase.mistake(name_is_taken(pick.variable))
    answer, options = pick.variable.value, pick.options
    if not isinstance(phrase.pool, tree.Keys):
        options = op.AMONG(options, Constant(row.keys, Kind.LIST))
    if phrase.only:
        with scope.changed(meanings={name: answer}):
            fits = _fits(pick.variable, phrase.only, scope)
        options = Each(Gather.KEEP, pick.variable, options, fits, Kind.LIST)
    steps: list[Action] = [
        pick._replace(options=options, about=row.held_in),
        Assign(the_one, answer),
    ]
    if chosen := names.named.get(row.chosen_in):
        steps.append(Assign(chosen, op.WITH_SEAT(chosen.value, ME.value, answer)))
    return OnlyIf(op.NOT(op.IS_EMPTY(options)), in_order(scope.at.line, *steps).body)


def _pick_one(phrase: tree.ChooseOne, scope: Scope) -> Action:
    pool = value(phrase.pool, scope)
    kind = kind_of_an_item(phrase.pool, pool.kind, scope)
    variable = _answer(phrase, kind, scope)
    is_plain = {kind, variable.kind}.isdisjoint((Kind.PLAYER, *ON_A_BOARD))
    if variable.kind is not kind and not is_plain:
        raise phrase.mistake(name_is_taken(variable))
    scope.me(phrase)
    if pool.is_on_a_board:
        return _on_the_board(
            variable, pool.as_piece(TOKENS if kind is TOKEN else SQUARES), phrase.only, scope
        )
    options = pool.term if kind is Kind.PLAYER else op.DIFFERENT(pool.as_list())
    if phrase.only:
        option, fits = variable, _fits(variable, phrase.only, scope)
        if variable.kind is Kind.LIST:
            option = scope.names.hidden(kind)
            fits = Let(variable, op.ITEMS(option.value), fits, Kind.TRUTH)
        options = Each(Gather.KEEP, option, options, fits, options.kind)
    return PickOne(
        variable, options, "player" if kind is Kind.PLAYER else _look_of(phrase.pool, scope)
    )


@action_for.register
def _choose_some(phrase: tree.ChooseSome, scope: Scope) -> Action:
    scope.me(phrase)
    items, fewest, most = list_in(phrase.pool, scope), None, None
    if how_many := phrase.how_many:
        count = number_in(how_many.count, scope)
        fewest = None if how_many.bound is Bound.NO_MORE else count
        most = None if how_many.bound is Bound.NO_FEWER else count
    variable = _answer(phrase, Kind.LIST, scope)
    if variable.kind is not Kind.LIST:
        raise (phrase.name or phrase).mistake(
            f"`{variable.name}` is not a list elsewhere. Pick a new name."
        )
    fits = _fits(variable, phrase.only, scope) if phrase.only else None
    return PickSome(variable, items, fewest, most, fits, _look_of(phrase.pool, scope))


@action_for.register
def _choose_piece(phrase: tree.ChoosePiece, scope: Scope) -> Action:
    is_token, me = phrase.piece is tree.Piece.A_TOKEN, scope.me(phrase)
    if phrase.pool:
        options = value(phrase.pool, scope).as_piece(TOKENS if is_token else SQUARES)
    else:
        options = tokens_in_play(me, scope) if is_token else Constant(scope.board.squares, SQUARES)
    variable = scope.choice = scope.variable(
        tree.Name(phrase.piece.value, at=phrase.at), is_each=False
    )
    return _on_the_board(variable, options, phrase.only, scope)


def _answer(phrase: tree.ChooseOne | tree.ChooseSome, kind: Kind, scope: Scope) -> Variable:
    """Where the answer goes, which is `the choice` from here on."""
    name = phrase.name
    # `choose some dice` names nothing, even in a game with a setting called `dice`.
    if name is None or (name.text == "dice" and name.text not in scope.names.named):
        variable = scope.names.unnamed_answer(kind)
    else:
        variable = holder_of_one(scope.variable(name, is_each=False), scope)
    scope.choice = scope.names.answers[phrase.at] = variable
    return variable


def _fits(variable: Variable, only: tree.Expression, scope: Scope) -> Term:
    with scope.changed(candidate=variable.value):
        return truth(only, scope)


def _on_the_board(
    variable: Variable, pool: Term, only: tree.Expression | None, scope: Scope
) -> Action:
    is_token = pool.kind is TOKENS
    options = op.IN_PLAY(pool) if is_token else op.DIFFERENT(pool, kind=SQUARES)
    if only is None:
        return PickOne(variable, options, "token" if is_token else "square")
    option = scope.names.hidden(TOKEN if is_token else SQUARE)
    # `choice` is read as a name in `where the choice = 3`.
    meanings = dict.fromkeys((variable.name, "it", "choice"), option.value)
    with scope.changed(meanings=meanings, candidate=option.value):
        fitting = Each(Gather.KEEP, option, options, truth(only, scope), options.kind)
    return PickOne(variable, fitting, "token" if is_token else "square")


def _look_of(pool: tree.Expression, scope: Scope) -> Look:
    if scope.outline.cards and isinstance(pool, tree.Owned) and pool.name == tree.HAND:
        return "card"
    is_from_the_roll = tree.Known(tree.Fact.THE_ROLL) in pool.walk()
    return "die" if is_from_the_roll and not isinstance(pool, tree.Range) else "number"


@action_for.register
def _pick(phrase: tree.Pick, scope: Scope) -> Action:
    if not scope.in_strategy:
        raise phrase.mistake(
            "Only a strategy can `pick`. To let the player decide, write `choose:`."
        )
    if isinstance(word := phrase.wanted, tree.Word):
        labels = sorted({DONE, *scope.outline.quoted.offered})
        matching = tuple(each for each in labels if each.casefold() == word.text.casefold())
        if not matching:
            raise scope.unknown(word.text, labels, "It is not an option in any `choose`.", word.at)
        return Suggest(Constant(matching, Kind.LIST))
    wanted = value(phrase.wanted, scope)
    if wanted.kind is Kind.PLAYER:
        return Suggest(op.ITEMS(op.SEAT_LABEL(wanted.term)))
    if not wanted.is_on_a_board:
        return Suggest(op.LABELS(wanted.as_list()))
    is_token = wanted.kind in (TOKEN, TOKENS)
    pieces = wanted.as_piece(TOKENS if is_token else SQUARES)
    return Suggest(op.PIECE_LABELS(pieces, YES if is_token else NO, ME.value))
