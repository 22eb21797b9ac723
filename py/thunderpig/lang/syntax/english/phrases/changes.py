"""What every change to a number has in common: whose it is, and how far it may go."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount
from thunderpig.lang.syntax.english.talk import (
    ONE,
    SCORE,
    ZERO,
    Counted,
    Lines,
    Talk,
    is_a_group,
    lines,
    may_be_several,
)
from thunderpig.lang.syntax.made_names import singular_of
from thunderpig.lang.syntax.tree import Expression, Extreme, Operator, Place

_OF_NUMBERS = frozenset((
    "score", "point", "add", "subtract", "number", "value", "worth", "total", "many", "much", "amount",
))  # fmt: skip


class Cap(NamedTuple):
    extreme: Extreme
    value: Expression

    def applied_to(self, new: Expression) -> Expression:
        is_highest = self.extreme is Extreme.HIGHEST
        nearer = tree.Pairing.SMALLER_OF if is_highest else tree.Pairing.LARGER_OF
        return tree.OfTwo(nearer, new, self.value)


_A_MAXIMUM = "to a (maximum|max) of|up to a (maximum|max|limit) of"
_NEVER = "(can not|never|do not)"


@phrase(
    "cap",
    f"[,] (up to|{_A_MAXIMUM}|but (no|not|never) more than) <value> [<unit>]",
)
@phrase(
    "cap",
    f"[,] but [you|it] {_NEVER} (go|have|get) (over|above|past|(more|higher) than) <value> [<unit>]",
)
@phrase("cap", "\\( (up to|max|maximum) <value> \\)")
def _at_most(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Cap:
    return Cap(Extreme.HIGHEST, value)


@phrase(
    "cap",
    "[,] (down to|to a minimum of|but (no|not|never) (below|under|(less|lower) than)) <value>",
)
@phrase(
    "cap",
    f"[,] but [you|it|your <unit>] {_NEVER} go (below|under|(less|lower) than) <value>",
)
def _at_least(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Cap:
    return Cap(Extreme.LOWEST, value)


same("cap", "\\( <cap> \\)")


def at_each(talk: Talk, place: Place, do: Callable[[Place], tree.Phrase]) -> Lines:
    """`everyone's score` is a place for each player."""
    talk.changed = place
    if not isinstance(place, tree.Owned):
        return lines(do(place))
    if is_a_group(place.owner):
        talk.changed = None
    return talk.each(place.owner, lambda who: lines(do(tree.Owned(who, place.name))))


def _may_limit_the_amount(talk: Talk, place: Place, by: Expression, cap: Cap) -> bool:
    """As in `score the roll, up to 4`."""
    if isinstance(by, tree.Number) or not isinstance(cap.value, tree.Number) or cap.value == ZERO:
        return False
    if by == talk.the_roll() and talk.sides and talk.dice_count:
        return cap.value.value < talk.sides * talk.dice_count
    return tree.name_in(place) == SCORE


def _count(talk: Talk, value: Expression, place: Place) -> None:
    """A later `it` may now mean this."""
    if isinstance(value, tree.Number):
        talk.counted = Counted(value, place.name if isinstance(place, tree.Owned) else None)


def _refuse_cards_as_points(talk: Talk, amount: Expression) -> None:
    """`win the deck` and `give them the lot` speak of the cards, and not of what they add up to."""
    if isinstance(amount, tree.Measure) and amount.gauge is tree.Gauge.HALF_OF:
        amount = amount.of
    if not talk.names.cards or talk.sentence & _OF_NUMBERS:
        return
    is_a_hand = isinstance(amount, tree.Owned) and amount.name.text in ("hand", "cards")
    is_a_pile = isinstance(amount, tree.Name) and amount.text in talk.names.cards.held
    is_a_price = amount == tree.CARD and "card" in talk.sentence  # `pay them the card`
    if is_a_hand or isinstance(amount, tree.Discards) or (is_a_pile and not is_a_price):
        raise Mistake(
            "Is that the cards, or what they add up to? To move cards, say `take`, `give` or "
            "`discard`, and which. For points, say `score`."
        )


def changed(talk: Talk, place: Place, by: Expression, is_up: bool, cap: Cap | None = None) -> Lines:
    if tree.name_in(place) == SCORE:
        _refuse_cards_as_points(talk, by)

    def do(place: Place) -> tree.Phrase:
        if cap:
            new = tree.Arithmetic(place, Operator.ADDED_TO if is_up else Operator.LESS, by)
            capped = tree.Set(place, cap.applied_to(new))
            if not _may_limit_the_amount(talk, place, by, cap):
                return capped
            limited = (tree.Add if is_up else tree.Take)(cap.applied_to(by), place)
            return talk.either("Is that a limit on the amount, or on the total?", limited, capped)
        if isinstance(place, tree.Owned) and isinstance(by, tree.Number):
            unit = None if place.name == SCORE else place.name
            one = singular_of(place.name.text)
            if (
                unit
                and by == ONE
                and one not in talk.names.all
                and talk.names.counted_by(one) == unit.text
            ):
                unit = tree.Name(one)
            return (tree.Gain if is_up else tree.Lose)(place.owner, by, unit)
        return (tree.Add if is_up else tree.Take)(by, place)

    _count(talk, by, place)
    return at_each(talk, place, do)


def moved(
    talk: Talk, amount: Amount, source: Place, target: Place, cap: Cap | None = None
) -> Lines:
    """One of the two may belong to a group."""
    if cap:
        raise Mistake("A limit cannot go on what is passed over. Put it in a line of its own.")
    if tree.name_in(target) == SCORE:
        _refuse_cards_as_points(talk, amount.out_of(source))
    has_several_takers = (isinstance(target, tree.Owned) and may_be_several(target.owner)) or (
        talk.is_several and isinstance(source, tree.Name)
    )
    if amount.count is None and has_several_takers:
        raise Mistake("The first player would leave less for the next. Say how many each one gets.")
    _count(talk, amount.out_of(source), source)

    def into(giver: Place) -> Lines:
        return at_each(
            talk, target, lambda taker: tree.Transfer(amount.out_of(giver), giver, taker)
        )

    if isinstance(source, tree.Owned):
        return talk.each(source.owner, lambda who: into(tree.Owned(who, source.name)))
    return into(source)


def set_to(talk: Talk, place: Place, value: Expression) -> Lines:
    return at_each(talk, place, lambda each: tree.Set(each, value))


def mine(talk: Talk, amount: Amount) -> tree.Owned:
    return tree.Owned(talk.subject, amount.unit or SCORE)


def each_of(amounts: Sequence[Amount], do: Callable[[Amount], Lines]) -> Lines:
    return tuple(line for amount in amounts for line in do(amount))
