"""Checks a value. Each kind of node has one function here, or in boards/values.py."""

from functools import singledispatch

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.boards import places
from thunderpig.lang.check.operands import SQUARE, SQUARES, TOKENS, Operand, merged
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import (
    ASKED,
    COUNTS,
    KEPT,
    NO,
    NO_ITEMS,
    ONE,
    ROLL,
    ROUND,
    YES,
    ZERO,
    Constant,
    Each,
    Gather,
    IfElse,
    Kind,
    Option,
    Term,
    Variable,
    fixed_number,
    number,
)
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.own_words import THINGS
from thunderpig.lang.syntax.tree import Crowd, Extreme, Fact, Gauge, Operator, Pairing, Person
from thunderpig.lang.syntax.words import folded

_PAIRINGS = {
    Pairing.LARGER_OF: op.LARGER,
    Pairing.SMALLER_OF: op.SMALLER,
    Pairing.DIFFERENCE: op.DIFFERENCE,
}
_GAUGES = {
    Gauge.PRODUCT_OF: op.PRODUCT,
    Gauge.HIGHEST_OF: op.HIGHEST,
    Gauge.LOWEST_OF: op.LOWEST,
    Gauge.SIZE_OF: op.LENGTH,
    Gauge.DICE_IN: op.LENGTH,
    Gauge.PAIRS_IN: op.PAIRS,
    Gauge.BIGGEST_MATCH: op.BIGGEST_MATCH,
    Gauge.LONGEST_RUN: op.LONGEST_RUN,
    Gauge.DIFFERENT_FACES: op.DIFFERENT,
}


def value(node: tree.Expression, scope: Scope) -> Operand:
    scope.count_values()
    return Operand(term_for(node, scope), node, scope)


def number_in(node: tree.Expression, scope: Scope) -> Term:
    return value(node, scope).as_number()


def list_in(node: tree.Expression, scope: Scope) -> Term:
    return value(node, scope).as_list()


def of_seat(variable: Variable, seat: Term) -> Term:
    return op.OF_SEAT(variable.value, seat, kind=variable.kind)


def pooled(lists: Variable, seats: Term, scope: Scope) -> Term:
    """The items of those players' lists, all together."""
    seat = scope.names.hidden(Kind.PLAYER)
    return op.POOLED(Each(Gather.COLLECT, seat, seats, of_seat(lists, seat.value), Kind.PRIVATE))


@singledispatch
def term_for(node: tree.Expression, scope: Scope) -> Term:
    raise NotImplementedError(node)


@term_for.register
def _question(node: tree.Question, scope: Scope) -> Term:
    raise node.mistake("A question like this belongs after `if`.")


@term_for.register
def _pattern(node: tree.Pattern, scope: Scope) -> Term:
    raise node.mistake("This goes after `has`, as in `if the roll has a pair:`.")


@term_for.register
def _number(node: tree.Number | tree.Plural, scope: Scope) -> Term:
    return number(node.value)


@term_for.register
def _word(node: tree.Word, scope: Scope) -> Term:
    quoted = scope.outline.quoted
    if (word := quoted.held_as(node.text)) in quoted.held:
        return Constant(word, Kind.WORD)
    if folded(word) in scope.outline.board_names:
        raise node.mistake(f"An area needs no quotes. Write just `{folded(word)}`.")
    advice = "No die has that face, and nothing is ever set to it."
    raise scope.unknown(node.text, quoted.held, advice, node.at)


@term_for.register
def _name(node: tree.Name, scope: Scope) -> Term:
    name, settings = node.text, scope.outline.settings
    if name in scope.meanings:
        return scope.meanings[name]
    if scope.outline.board and name in scope.board.areas:
        return Constant(scope.board.area(name), SQUARES)
    if name in settings:
        return Option(list(settings).index(name))
    if name not in scope.names.named:
        if name in THINGS and (choice := scope.the_choice()):
            return choice  # `choose some dice … where the dice add up to 7`
        if scope.outline.board and name == "square":  # with none chosen, it can only mean this one
            return _name(tree.Name("landing", at=node.at), scope)
        if scope.outline.board and (squares := places.on_every_board(node, scope)):
            return squares
    return scope.variable(node, is_each=False).value


@term_for.register
def _known(node: tree.Known, scope: Scope) -> Term:
    match node.fact:
        case Fact.THE_ROLL:
            return ROLL.value
        case Fact.THE_KEPT_DICE:
            return KEPT.value
        case Fact.THE_ROUND:
            return ROUND.value
        case Fact.NOTHING:
            return NO_ITEMS
        case Fact.HIGHEST_DIE:
            return op.HIGHEST(ROLL.value)
        case Fact.LOWEST_DIE:
            return op.LOWEST(ROLL.value)
        case Fact.PLAYER_COUNT:
            return op.PLAYER_COUNT()
        case Fact.PLAYERS_LEFT:
            return op.COUNT(scope.out, ZERO)
        case Fact.EVERYONE:
            return scope.everyone()
        case Fact.OTHER_PLAYERS:
            return scope.others(node)
        case Fact.THE_OPTIONS:
            if not scope.in_strategy:
                raise node.mistake("Only a strategy can look at `the options`.")
            return op.FACES_AMONG(ASKED.value)
        case Fact.THE_CHOICE:
            if (choice := scope.the_choice()) is None:
                raise node.mistake(
                    "Nothing has been chosen yet. First `choose a number from 1 to 6`, or the like."
                )
            return choice


@term_for.register
def _player(node: tree.Player, scope: Scope) -> Term:
    if node.person is Person.THEY:
        return scope.they(node)
    if node.person is Person.YOU:
        return scope.me(node)
    if node.person is Person.OPPONENT and scope.outline.teams:
        return teams.next_opponent(node, scope)
    way: Term = number(-1) if node.person is Person.ON_YOUR_RIGHT else ONE
    if scope.outline.contents.has(tree.Reverse):
        way = IfElse(scope.names.is_reversed.value, op.NEGATE(way), way, Kind.NUMBER)
    return op.NEIGHBOUR(scope.me(node), scope.out, way)


@term_for.register
def _player_with(node: tree.PlayerWith, scope: Scope) -> Term:
    variable = scope.variable(node.name, is_each=True)
    values: Term = variable.value
    if variable.kind is Kind.FACE:
        values = op.NUMBERS_IN(values)
    elif variable.kind is not Kind.NUMBER:
        raise node.name.mistake(
            f"`{variable.name}` is not always a number, so it has no {node.extreme.value}."
        )
    is_lowest = YES if node.extreme is Extreme.LOWEST else NO
    return op.FIRST(op.BEST_SEATS(values, scope.out, is_lowest), kind=Kind.PLAYER)


@term_for.register
def _owned(node: tree.Owned, scope: Scope) -> Term:
    if node.name in scope.outline.votes:
        raise node.mistake(
            "A vote is for a player. Say `the player you voted for`, or `the votes for you`."
        )
    owner = value(node.owner, scope)
    if isinstance(node.owner, tree.Leaders):  # `the winner's roll`: on a tie, the first winner's
        first = op.FIRST(value(node.owner.contest, scope).term, kind=Kind.PLAYER)
        owner = owner._replace(term=first)
    if isinstance(node.owner, tree.TeamOf) and isinstance(node.owner.who, tree.Leaders):
        first = op.FIRST(value(node.owner.who.contest, scope).term, kind=Kind.PLAYER)
        owner = owner._replace(term=first)
    return owned_by(owner, node.name)


def owned_by(owner: Operand, name: tree.Name) -> Term:
    scope = owner.scope
    if scope.outline.board and places.is_owned_on_a_board(name.text, scope):
        return places.owned(owner, name, scope)
    variable = scope.variable(name, is_each=True)
    if teams.is_a_team(owner.node, scope) and not teams.is_shared(variable, scope):
        return _of_the_members(variable, owner, name)
    return of_seat(variable, owner.as_seat())


def _of_the_members(variable: Variable, team: Operand, name: tree.Name) -> Term:
    """Of something that each player has, a team has all of its players' together."""
    scope = team.scope
    if variable.kind not in (Kind.NUMBER, Kind.FACE, Kind.LIST):
        raise name.mistake(f"Each player has their own `{name.text}`. Say whose.")
    among = scope.everyone() if name == tree.OWN_ROLL else op.EVERY_SEAT()
    members = teams.siding_with(team.as_seat(), among, teams.teams_in(scope, name))
    held = teams.all_together(variable, members, scope.names)
    return op.SUM(held) if variable.kind is Kind.NUMBER else held


@term_for.register
def _crowd_owned(node: tree.CrowdOwned, scope: Scope) -> Term:
    variable = scope.variable(node.name, is_each=True)
    if node.crowd in (Crowd.ANYONES, Crowd.NOBODYS):
        raise node.mistake(
            f"This belongs in a question, as in `if anyone's {variable.name} is 0:`."
        )
    if variable.kind not in (Kind.NUMBER, Kind.WORD, Kind.FACE, Kind.LIST):
        raise node.mistake(
            f"Each `{variable.name}` is {variable.kind.value}, which cannot be listed."
        )
    if variable.name in scope.outline.picks:
        return pooled(variable, scope.crowd(node), scope)
    seat = scope.names.hidden(Kind.PLAYER)
    each = of_seat(variable, seat.value)
    each = op.TOTAL(each) if variable.kind is Kind.LIST else each
    return op.MERGED(Each(Gather.COLLECT, seat, teams.holders(node, scope), each, Kind.LIST))


@term_for.register
def _list(node: tree.ListOf, scope: Scope) -> Term:
    items = [value(each, scope) for each in node.items]
    if any(each.is_on_a_board for each in items):
        return op.DIFFERENT(merged([each.as_piece(SQUARES) for each in items]), kind=SQUARES)
    return merged([each.as_list() for each in items])


@term_for.register
def _range(node: tree.Range, scope: Scope) -> Term:
    return op.SPAN(number_in(node.low, scope), number_in(node.high, scope))


@term_for.register
def _arithmetic(node: tree.Arithmetic, scope: Scope) -> Term:
    left = number_in(node.left, scope)
    if node.operator is Operator.DIVIDED_BY:
        return op.DIVIDE(left, _divisor(node.right, scope))
    right = number_in(node.right, scope)
    if node.operator is not Operator.MULTIPLIED_BY:
        return (op.ADD if node.operator is Operator.ADDED_TO else op.SUBTRACT)(left, right)
    can_explode = not (isinstance(left, Constant) or isinstance(right, Constant))
    return op.WORKABLE(op.MULTIPLY(left, right)) if can_explode else op.MULTIPLY(left, right)


def _divisor(node: tree.Expression, scope: Scope) -> Term:
    divisor = number_in(node, scope)
    if fixed_number(divisor) == 0:
        raise node.mistake("Nothing can be divided by zero.")
    return divisor if isinstance(divisor, Constant) else op.DIVISOR(divisor)


@term_for.register
def _dash(node: tree.Dash, scope: Scope) -> Term:
    return op.SUBTRACT(number(node.left.value), number(node.right.value))


@term_for.register
def _negative(node: tree.Negative, scope: Scope) -> Term:
    return op.NEGATE(number_in(node.value, scope))


@term_for.register
def _remainder(node: tree.Remainder, scope: Scope) -> Term:
    return op.REMAINDER(number_in(node.left, scope), _divisor(node.right, scope))


@term_for.register
def _of_two(node: tree.OfTwo, scope: Scope) -> Term:
    return _PAIRINGS[node.pairing](number_in(node.left, scope), number_in(node.right, scope))


@term_for.register
def _measure(node: tree.Measure, scope: Scope) -> Term:
    of = value(node.of, scope)
    match node.gauge:
        case Gauge.TOTAL_OF:
            return of.as_number()
        case Gauge.HALF_OF:
            return op.DIVIDE(of.as_number(), number(2))
        case Gauge.TWICE:
            return op.MULTIPLY(of.as_number(), number(2))
        case Gauge.COMMONEST:
            return op.COMMONEST(of.as_ranks(), kind=scope.face)
        case Gauge.SIZE_OF | Gauge.DICE_IN if of.kind is Kind.PLAYERS:
            return op.LENGTH(of.term)
        case Gauge.SIZE_OF if of.is_on_a_board:
            return op.LENGTH(of.as_piece(TOKENS if of.kind is TOKENS else SQUARES))
        case Gauge.PRODUCT_OF | Gauge.HIGHEST_OF | Gauge.LOWEST_OF:
            return _GAUGES[node.gauge](of.as_worths())
        case Gauge.PAIRS_IN | Gauge.BIGGEST_MATCH | Gauge.LONGEST_RUN:
            return _GAUGES[node.gauge](of.as_ranks())
    return _GAUGES[node.gauge](of.as_list())


@term_for.register
def _extremes(node: tree.Extremes, scope: Scope) -> Term:
    is_from_the_top = YES if node.extreme is Extreme.HIGHEST else NO
    return op.EXTREMES(
        value(node.of, scope).as_worths(), number_in(node.count, scope), is_from_the_top
    )


@term_for.register
def _count(node: tree.Count, scope: Scope) -> Term:
    if places.means_any_token(node.wanted, scope):
        sets = places.sets_of(op.EVERY_SEAT(), "", scope)
        return op.TOKEN_COUNT(COUNTS.value, sets, value(node.of, scope).as_holder())
    wanted, of = value(node.wanted, scope), value(node.of, scope)
    if wanted.is_on_a_board:
        return op.LENGTH(op.AMONG(of.as_piece(SQUARES), wanted.as_piece(SQUARES)))
    if wanted.kind in (Kind.NUMBER, Kind.FACE):
        return op.COUNT(of.as_ranks(), wanted.as_rank())
    if wanted.kind is Kind.WORD:
        return op.COUNT(of.as_list(), wanted.term)
    return op.LENGTH(op.AMONG(of.as_list(), wanted.as_list()))


@term_for.register
def _every(node: tree.Every, scope: Scope) -> Term:
    wanted, of = value(node.wanted, scope), value(node.of, scope)
    cards = scope.outline.cards
    if cards and cards.ranks and wanted.kind in (Kind.NUMBER, Kind.FACE):
        card = scope.names.hidden(Kind.FACE)
        is_alike = op.SAME_ITEMS(of._replace(term=card.value).as_ranks(), wanted.as_ranks())
        return Each(Gather.KEEP, card, of.as_list(), is_alike, Kind.LIST)
    wanted_items = wanted.as_list()
    return op.AMONG(of.as_list(), wanted_items)


@term_for.register
def _without(node: tree.Without, scope: Scope) -> Term:
    of, unwanted = value(node.of, scope), value(node.unwanted, scope)
    if not of.is_on_a_board:
        return op.WITHOUT(of.as_list(), unwanted.as_list())
    kind = TOKENS if of.kind is TOKENS else SQUARES
    return op.REMOVED(of.as_piece(kind), unwanted.as_piece(kind), kind=kind)


@term_for.register
def _item(node: tree.Item, scope: Scope) -> Term:
    position, of = number_in(node.position, scope), value(node.of, scope)
    if of.is_on_a_board:
        return op.ITEM_AT(position, of.as_piece(SQUARES), kind=SQUARE)
    return op.ITEM_AT(position, of.as_list(), kind=scope.face)
