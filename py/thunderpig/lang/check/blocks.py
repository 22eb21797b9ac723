"""Checks the lines of a block, and the lines that open blocks."""

from collections.abc import Sequence

from thunderpig.lang import limits
from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.by_choice import action_by_choice, term_by_choice
from thunderpig.lang.check.checked import (
    Action,
    Arm,
    Assign,
    Block,
    Branches,
    Fallback,
    ForEach,
    ForEachPlayer,
    InSecret,
    Menu,
    Run,
    Statement,
    Times,
    While,
    in_order,
)
from thunderpig.lang.check.choosing import holder_of_one, name_is_taken
from thunderpig.lang.check.grouping import groups_in
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.operands import SQUARE, SQUARES, TOKEN, TOKENS
from thunderpig.lang.check.people import seats_in
from thunderpig.lang.check.questions import truth
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.secrets import begun_afresh, without_old_guesses
from thunderpig.lang.check.terms import ME, NO, THEY, Constant, Kind, Term, Variable
from thunderpig.lang.check.values import number_in, value
from thunderpig.lang.mistakes import MistakeCode, Noting
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Person

_STRAY_CODES: dict[type, MistakeCode] = {
    tree.Otherwise: "stray-otherwise",
    tree.Option: "stray-option",
}
_STRAYS = {
    tree.Otherwise: "This `otherwise` has no `if`. Line it up under the `if` that it belongs to.",
    tree.Option: "An option belongs under `choose:`, moved to the right.",
    tree.IfYouCannot: (
        "`if you cannot:` goes straight after a `choose` or a `move` on a line of its own, "
        "lined up with it."
    ),
}


def block(lines: Sequence[tree.Line], scope: Scope) -> Block:
    """A line with a mistake is noted and left out, so that the rest are checked too."""
    statements: list[Statement] = []
    for group in groups_in(lines):
        scope.at = group[0].at
        with Noting(scope.mistakes, scope.at):
            statements.append(_statement(group, scope))
    return tuple(statements)


def _statement(group: Sequence[tree.Line], scope: Scope) -> Statement:
    line, phrase = group[0], group[0].phrase
    if scope.in_strategy and not isinstance(phrase, tree.If | tree.Otherwise | tree.Pick):
        raise line.mistake("A strategy can only ask `if` and `pick`. It cannot change the game.")
    if stray := _STRAYS.get(type(phrase)):
        raise line.mistake(stray, _STRAY_CODES.get(type(phrase), "mistake"))
    if isinstance(phrase, tree.If):
        return Statement(line.number, Branches(tuple(_arm(each, scope) for each in group)))
    action = _action(line, scope)
    if scope.in_an_event and isinstance(phrase, tree.Move) and not group[1:]:
        # A card can come up wherever the tokens are, so a move that cannot be made is left out.
        group = [line, tree.Line(tree.IfYouCannot(), at=line.at)]
    return Statement(line.number, action, _fallback(line, group[1], scope) if group[1:] else None)


def _fallback(attempt: tree.Line, line: tree.Line, scope: Scope) -> Fallback:
    moves = tree.Move | tree.MoveTo | tree.ChooseMover | tree.ChooseLanding
    is_a_move = isinstance(attempt.phrase, moves)
    is_silent = not any(isinstance(each.phrase, tree.Say) for each in tree.all_lines(line.body))
    says = op.ITEMS(op.TO_BE_NAMED(op.ITEMS(ME.value)), Constant("could not move", Kind.WORD))
    return Fallback(line.number, says if is_a_move and is_silent else None, block(line.body, scope))


def _action(line: tree.Line, scope: Scope) -> Action:
    match phrase := line.phrase:
        case tree.Do():
            return _do(phrase, scope)
        case tree.ChooseOption():
            return _menu(line, scope)
        case tree.ForThose() | tree.AsThose():
            fresh, loop = [*begun_afresh(line, scope)], _for_a_group(phrase, line, scope)
            return in_order(line.number, *fresh, loop) if fresh else loop
        case tree.InSecret():
            if not all(
                isinstance(each.phrase, tree.AsThose | tree.EachPlayer) for each in line.body
            ):
                scope.me(phrase)
            with scope.changed(in_secret=True):
                hidden = InSecret(block(line.body, scope))
            is_a_roll = any(isinstance(each.phrase, tree.Roll) for each in line.body)
            fresh = [*without_old_guesses(scope)] if is_a_roll else []
            return in_order(line.number, *fresh, hidden) if fresh else hidden
        case tree.CardDeed():  # it may hold event cards' lines, which have choices of their own
            return action_for(phrase, scope)
        case tree.AtOnce():
            return Run(block(line.body, scope))
        case tree.Loop():
            return _loop(line, scope)
    if scope.outline.has_kinds:
        from thunderpig.lang.check.boards.kinds.moves import action_with_kinds

        return action_by_choice(lambda: action_with_kinds(phrase, scope), scope)
    return action_by_choice(lambda: action_for(phrase, scope), scope)


def _test(line: tree.Line, scope: Scope) -> Term | None:
    """The question on a line, if it has one."""
    phrase, scope.at = line.phrase, line.at
    asks = tree.If | tree.Otherwise | tree.Option | tree.RepeatWhile | tree.RepeatUntil
    if not (isinstance(phrase, asks) and (question := phrase.question)):
        return None
    with Noting(scope.mistakes, line.at):
        return term_by_choice(lambda: truth(question, scope), scope)
    return NO


def _arm(line: tree.Line, scope: Scope) -> Arm:
    return Arm(line.number, _test(line, scope), block(line.body, scope))


def _do(phrase: tree.Do, scope: Scope) -> Action:
    name, rules = phrase.rule, scope.outline.rules
    if name not in rules:
        advice = f"Make it first, at the far left: `rule {name[:40]}:`."
        raise scope.unknown(name, rules, advice, phrase.at)
    scope.rules_done.add(name)
    return Run(block(rules[name].body, scope))


def _menu(line: tree.Line, scope: Scope) -> Action:
    chooser = None
    if isinstance(line.phrase, tree.AnotherChooses):
        chooser = value(line.phrase.chooser, scope).as_seat()
    else:
        scope.me(line)
    options: dict[str, tuple[tree.Line, Term | None]] = {}
    for option in line.body:
        with Noting(scope.mistakes, option.at):
            if not isinstance(option.phrase, tree.Option):
                raise option.mistake(
                    'Each line under `choose:` is an option in quotes, like `"Hold":`.'
                )
            label = scope.outline.quoted.spelling(option.phrase.label.text)
            if label in options or not label:
                raise option.mistake(
                    "Each option needs words of its own, so that players can tell them apart."
                )
            options[label] = option, _test(option, scope)
    limits.check_options(len(options))
    return Menu({
        label: Arm(option.number, test, block(option.body, scope))
        for label, (option, test) in options.items()
    }, chooser)  # fmt: skip


def _for_a_group(phrase: tree.ForThose | tree.AsThose, line: tree.Line, scope: Scope) -> Action:
    seats = term_by_choice(lambda: seats_in(value(phrase.group, scope)), scope)
    loop: Action
    if isinstance(phrase, tree.ForThose):
        are_teams = teams.standing_for(phrase.group, scope, tree.Person.THEY)
        with scope.changed(has_they=True, are_teams=are_teams):
            loop = ForEach(THEY, seats, block(line.body, scope), is_a_repeat=False)
    else:
        are_teams = teams.standing_for(phrase.group, scope, tree.Person.YOU, tree.Person.THEY)
        with scope.changed(
            has_you=True,
            has_they=True,
            in_each_player=True,
            stand_ins=scope.stand_ins + 1,
            are_teams=are_teams,
            passing_to=(hand := _passed_to(line)),
        ):
            loop = ForEachPlayer(seats, block(line.body, scope), is_a_repeat=False)
        if hand and scope.names.cards and scope.names.cards.hand:
            from thunderpig.lang.check.cards.moving import handed_over  # most games have no cards

            loop = in_order(line.number, loop, handed_over(hand, scope))
    if not scope.has_they:
        return loop
    were = scope.names.hidden(Kind.PLAYER)
    return in_order(line.number, Assign(were, THEY.value), loop, Assign(THEY, were.value))


def _passed_to(line: tree.Line) -> tree.Owned | None:
    """Whose hand it is, if everyone does nothing but pick cards and give them to a neighbour."""
    *picking, last = [each.phrase for each in line.body] or [line.phrase]
    is_only_that = all(isinstance(each, tree.MoveCards) and not each.target for each in picking)
    match line.phrase, last:
        case tree.AsThose(tree.Known(tree.Fact.EVERYONE)), tree.MoveCards(
            target=tree.Owned(tree.Player(Person.ON_YOUR_LEFT | Person.ON_YOUR_RIGHT)) as hand
        ) if is_only_that:
            return hand
    return None


def _loop(line: tree.Line, scope: Scope) -> Action:
    def body(**changes: object) -> Block:
        with scope.changed(in_loop=True, **changes):
            return block(line.body, scope)

    match phrase := line.phrase:
        case tree.RepeatTimes(count):
            return Times(term_by_choice(lambda: number_in(count, scope), scope), body())
        case tree.EachPlayer():
            seats = scope.everyone()
            with scope.changed(stand_ins=scope.stand_ins + 1, are_teams=frozenset()):
                return ForEachPlayer(seats, body(has_you=True, has_they=True, in_each_player=True))
        case tree.EachOtherPlayer():
            are_teams = scope.are_teams - {tree.Person.THEY}
            return ForEach(THEY, scope.others(line), body(has_they=True, are_teams=are_teams))
        case tree.EachItem(name, pool):
            variable = holder_of_one(scope.variable(name, is_each=False), scope)
            items = term_by_choice(lambda: _items_for(variable, pool, scope), scope)
            return ForEach(variable, items, body())
    test = _test(line, scope)
    return While(op.NOT(test) if test and isinstance(phrase, tree.RepeatUntil) else test, body())


def _items_for(variable: Variable, node: tree.Expression, scope: Scope) -> Term:
    pool = value(node, scope)
    if variable.kind in (SQUARE, TOKEN):
        return pool.as_piece(SQUARES if variable.kind is SQUARE else TOKENS)
    is_misfit = (pool.kind is Kind.PLAYERS) != (variable.kind is Kind.PLAYER)
    if is_misfit or variable.kind in (SQUARES, TOKENS):
        raise node.mistake(name_is_taken(variable))
    return pool.term if pool.kind is Kind.PLAYERS else pool.as_list()
