"""Finds the names that a text makes, and works out what kind of thing each one holds."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple, TypeAlias

from thunderpig.lang.check.last_choice import Chooser
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.scope import NotSettledYet, Scope
from thunderpig.lang.check.terms import ON_A_BOARD, PEOPLE, SCORES, Kind
from thunderpig.lang.check.values import value
from thunderpig.lang.mistakes import Mistake, Spot, closest
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Fact, Gauge, Quality, Relation

Maker: TypeAlias = tree.Set | tree.ChooseOne | tree.ChooseSome | tree.EachItem
_Answers: TypeAlias = Callable[[Spot], Kind | None]
OF_THE_MOVE = {
    "token": Kind.TOKEN,
    "landing": Kind.SQUARE,
    "origin": Kind.SQUARE,
    "distance": Kind.NUMBER,
    "path": Kind.SQUARES,
}
_ONE_OF = {
    Kind.PLAYERS: Kind.PLAYER,
    Kind.SQUARE: Kind.SQUARE,
    Kind.SQUARES: Kind.SQUARE,
    Kind.TOKEN: Kind.TOKEN,
    Kind.TOKENS: Kind.TOKEN,
}
_MOST_NAMES_COMPARED = 100


class _Making(NamedTuple):
    phrase: Maker
    place: tree.Place

    @property
    def name(self) -> tree.Name:
        return tree.name_in(self.place)


def settle_names(scope: Scope) -> None:
    """Fills in `scope.names`."""
    outline, names = scope.outline, scope.names
    phrases = (line.phrase for line in (*outline.starting, *outline.contents.lines))
    makings = [
        _Making(phrase, place)
        for phrase in phrases
        if isinstance(phrase, Maker)
        and (place := phrase.place if isinstance(phrase, tree.Set) else phrase.name)
    ]
    if outline.board:
        _name_the_move(scope, {each.name.text for each in makings})
    if outline.cards:
        from thunderpig.lang.check.cards.places import name_the_places  # most games have none

        name_the_places(scope)
    if stand_in := outline.in_place_of_points:
        names.named[stand_in] = SCORES
    if tree.OWN_ROLL in outline.contents.every(tree.Name):
        names.declare(tree.OWN_ROLL.text, is_each=True)
        names.settle(tree.OWN_ROLL.text, Kind.LIST)
    for pick in outline.contents.every(tree.MakePick):
        if pick.name.text not in (*names.named, *outline.settings):
            names.declare(pick.name.text, is_each=True)
            names.settle(pick.name.text, Kind.LIST)
    for making in makings:
        name = making.name
        if outline.board and name.text in outline.board.areas:
            scope.mistakes.append(
                name.mistake(f"`{name.text}` is an area of the board. Pick another name.")
            )
        elif name.text not in outline.settings:
            names.declare(name.text, is_each=not isinstance(making.place, tree.Name))
    _flag_slips(scope, makings)

    as_lists = _used_as_lists(outline)
    _infer(scope, [each for each in makings if each.name.text in names.named], as_lists)
    for unsettled in sorted(names.unsettled):
        names.settle(unsettled, Kind.LIST if unsettled in as_lists else Kind.NUMBER)
    for making in makings:
        _allow_for_words(making, scope)
    for line in outline.contents.lines:
        if isinstance(chooser := line.phrase, Chooser):
            name_text = _answers_name(chooser)
            names.answers[line.at] = names.named.get(name_text) or names.unnamed_answer(
                _kind_guessed(chooser, scope)
            )


def _allow_for_words(making: _Making, scope: Scope) -> None:
    """A pool such as `the choice` has no kind yet, so its items may be words."""
    phrase, variable = making.phrase, scope.names.named.get(making.name.text)
    is_a_number = variable and variable.kind is Kind.NUMBER and not variable.is_each
    if (
        is_a_number
        and not isinstance(phrase, tree.Set)
        and _kind_guessed(phrase, scope) is Kind.FACE
    ):
        scope.names.settle(making.name.text, Kind.FACE)


def kind_of_an_item(pool: tree.Expression, kind: Kind, scope: Scope) -> Kind:
    """`kind` is that of the whole pool."""
    return Kind.NUMBER if isinstance(pool, tree.Range) else _ONE_OF.get(kind, scope.face)


def _answers_name(chooser: Chooser) -> str:
    if isinstance(chooser, tree.ChoosePiece):
        return chooser.piece.value
    return chooser.name.text if chooser.name else ""


def _name_the_move(scope: Scope, made: set[str]) -> None:
    """Names such as `landing` come with a board, unless the text has its own use for them."""
    outline, names = scope.outline, scope.names
    used = {"token", "landing", *(each.text for each in outline.contents.every(tree.Name))}
    taken = {*made, *outline.settings, *outline.board_names} - {"token"}
    for name, kind in OF_THE_MOVE.items():
        if name in used - taken:
            names.declare(name)
            names.of_the_move[name] = names.settle(name, kind)
    if any(each.piece is tree.Piece.A_SQUARE for each in outline.contents.every(tree.ChoosePiece)):
        names.declare("square")
        names.settle("square", Kind.SQUARE)


def _infer(scope: Scope, makings: Sequence[_Making], as_lists: set[str]) -> None:
    """Sweeps down the text until nothing changes. A line is tried again only when a name in it has."""
    names, users = scope.names, defaultdict(list)
    for place, making in enumerate(makings):
        for name in _names_in(making.phrase):
            users[name].append(place)
    # What `the choice` holds depends on the names in any pool.
    choosers = scope.last_choice.choosers.values()
    in_pools = {name for each in choosers if each.pool for name in _names_in(each.pool)}
    answers = _kinds_of_answers(scope)
    of_the_choice = [
        place for place, each in enumerate(makings) if _is_set_to_the_choice(each.phrase)
    ]
    waiting = [(0, place) for place in range(len(makings))]
    queued = set(range(len(makings)))
    while waiting:
        sweep, place = heapq.heappop(waiting)
        queued.remove(place)
        phrase, name = makings[place].phrase, makings[place].name.text
        scope.at = phrase.at
        known = None if name in names.unsettled else names.named[name].kind
        with suppress(NotSettledYet, Mistake):  # a mistake is reported when its line is checked
            kind = _either(known, _kind_made(phrase, scope, name in as_lists, answers))
            if kind is not known and names.named[name] != SCORES and name not in names.of_cards:
                names.settle(name, kind)
                affected = set(users[name])
                if name in in_pools:
                    answers = _kinds_of_answers(scope)
                    affected.update(of_the_choice)
                for user in affected - queued:
                    heapq.heappush(waiting, (sweep if user > place else sweep + 1, user))
                    queued.add(user)


def _names_in(node: tree.Node) -> set[str]:
    return {each.text for each in node.walk() if isinstance(each, tree.Name)}


def _kinds_of_answers(scope: Scope) -> _Answers:
    """Good until a name in a pool changes its kind. None for one that cannot be told yet."""

    @cache
    def kind_at(spot: Spot) -> Kind | None:
        with suppress(NotSettledYet, Mistake):
            return _kind_chosen(scope.last_choice.choosers[spot], scope)
        return None

    return kind_at


def _is_set_to_the_choice(phrase: Maker) -> bool:
    return isinstance(phrase, tree.Set) and phrase.value == tree.Known(Fact.THE_CHOICE)


def _kind_made(phrase: Maker, scope: Scope, is_used_as_a_list: bool, answers: _Answers) -> Kind:
    if not isinstance(phrase, tree.Set):
        return _kind_chosen(phrase, scope)
    if _is_set_to_the_choice(phrase):
        return _kind_of_the_choice(phrase.at, scope, is_used_as_a_list, answers)
    # `set point to the roll` means its total, unless `point` is looked into as a list.
    is_dice = phrase.value in (tree.Known(Fact.THE_ROLL), tree.Known(Fact.THE_KEPT_DICE))
    return scope.face if is_dice and not is_used_as_a_list else value(phrase.value, scope).kind


def _kind_chosen(phrase: Chooser | tree.EachItem, scope: Scope) -> Kind:
    if isinstance(phrase, tree.ChooseSome):
        return Kind.LIST
    if isinstance(phrase, tree.ChoosePiece):
        return Kind.SQUARE if phrase.piece is tree.Piece.A_SQUARE else Kind.TOKEN
    if isinstance(phrase.pool, tree.Range):
        return Kind.NUMBER
    return kind_of_an_item(phrase.pool, value(phrase.pool, scope).kind, scope)


def _kind_guessed(chooser: Chooser | tree.EachItem, scope: Scope) -> Kind:
    with suppress(Mistake):
        return _kind_chosen(chooser, scope)
    return scope.face


def _kind_of_the_choice(at: Spot, scope: Scope, is_used_as_a_list: bool, answers: _Answers) -> Kind:
    """That of the nearest `choose` above, widened to hold any other that may have been played."""
    above = scope.last_choice.nearest_above(at)
    kinds = list(filter(None, map(answers, sorted(scope.last_choice.before(at)))))
    kind = _kind_chosen(above, scope) if above else Kind.NUMBER
    if kinds and kind not in kinds and {kind, *kinds} & {*PEOPLE, *ON_A_BOARD}:
        # On a track a square is a number too, and saved texts rely on that.
        is_a_track_number = (
            kind is Kind.NUMBER and not {*kinds} & {*PEOPLE} and scope.board.is_track
        )
        return kind if is_a_track_number else kinds[-1]
    if kind in (Kind.NUMBER, Kind.FACE) and Kind.LIST in kinds and is_used_as_a_list:
        return Kind.LIST
    return Kind.FACE if kind is Kind.NUMBER and Kind.FACE in kinds else kind


def _either(known: Kind | None, new: Kind) -> Kind:
    """The kind of a name that is set to both."""
    if known is None or known is new:
        return new
    if known is Kind.TOKEN or known in PEOPLE or new in PEOPLE:
        return known
    widest_first = (Kind.SQUARES, Kind.SQUARE, Kind.TOKENS, Kind.TOKEN, Kind.LIST)
    return next((each for each in widest_first if each in (known, new)), Kind.FACE)


def _used_as_lists(outline: Outline) -> set[str]:
    insides = (_looked_into(node) for line in outline.contents.lines for node in line.phrase.walk())
    return {tree.name_in(each).text for each in insides if isinstance(each, tree.Name | tree.Owned)}


def _looked_into(node: tree.Node) -> tree.Expression | None:
    match node:
        case tree.Name() | tree.Number():
            return None
        case tree.Measure(gauge, of) if gauge not in (Gauge.TOTAL_OF, Gauge.HALF_OF, Gauge.TWICE):
            return of
        case tree.Extremes() | tree.Count() | tree.Every() | tree.Item() | tree.Without():
            return node.of
        case tree.ChooseOne() | tree.ChooseSome() | tree.EachItem():
            return node.pool
        case tree.Keep(dice) | tree.Reroll(dice):
            return dice[0]
        case tree.Motion(is_one_of=True):
            return node.distance
        case tree.Compare(relation=Relation.INSIDE):
            return node.other
        case tree.Compare(relation=Relation.HOLDS):
            return node.subject
        case tree.HasQuality(quality=Quality.EMPTY | Quality.ALL_THE_SAME):
            return node.subject
    return None


def _flag_slips(scope: Scope, makings: Sequence[_Making]) -> None:
    """`set your scroe to 0` makes a new name. If it is used nowhere else, it was a slip."""
    names, outline = scope.names.named, scope.outline
    if len(names) >= _MOST_NAMES_COMPARED:
        return
    mentions = Counter(each.text for each in outline.contents.every(tree.Name))
    starting = {line.at for line in outline.starting}
    for making in makings:
        name = making.name.text
        if name in scope.names.of_cards:
            continue
        if mentions[name] > 1 or name == "score" or len(name) <= 3 or making.phrase.at in starting:
            continue
        stem = name.rstrip("0123456789")
        if meant := closest(name, (each for each in names if each.rstrip("0123456789") != stem)):
            advice = f"`{name}` is used nowhere else. Did you mean `{meant}`?"
            scope.mistakes.append(making.name.mistake(advice, "name-used-once"))
