"""What passes from one to another: paying, stealing, banking and swapping."""

from collections.abc import Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.phrases.amounts import Amount, with_a_unit
from thunderpig.lang.syntax.english.phrases.changes import (
    changed,
    each_of,
    mine,
    moved,
)
from thunderpig.lang.syntax.english.phrases.gains import GETS, get, lose
from thunderpig.lang.syntax.english.phrases.people import another_player
from thunderpig.lang.syntax.english.talk import EVERYONE, SCORE, THEY, YOU, Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression, Place, Who

_GIVES = "(give|pay|hand [over]|pass|donate|owe|send|transfer)"
_OF_YOUR_OWN = "[(from|out of) your [own] (score|point|pile|pocket)]"
_STEALS = "(steal|nick|rob|pinch|snatch|swipe)"
_SWAPS = "(swap|switch|trade|exchange|swop)"


@phrase("deed", f"{_GIVES} <other> <amounts> {_OF_YOUR_OWN}")
@phrase("deed", f"({_GIVES}|lose) <amounts> {_OF_YOUR_OWN} [away|back] to <other>")
def _give(talk: Talk, other: Who, amounts: Sequence[Amount]) -> Lines:
    if other == talk.subject:  # `give yourself a point`
        return get(talk, amounts)

    def one(said: Amount) -> Lines:
        amount = with_a_unit(talk, said)
        target = tree.Owned(other, amount.unit or SCORE)
        if amount.count and not amount.holder and _is_from_the_bank(talk, other):
            return changed(talk, target, amount.value, True)
        return moved(talk, amount, amount.held_by(talk.subject), target)

    return each_of(amounts, one)


def _is_from_the_bank(talk: Talk, taker: Who) -> bool:
    """In a round, nobody in particular is told to `give the winner 2 points`."""
    if talk.subject != YOU or "give$" not in talk.sentence:
        return False
    if not talk.has_you:
        return not talk.sentence & {"you", "your"}
    is_unsaid = taker == EVERYONE and "you" not in talk.sentence
    return is_unsaid and talk.either("Does it come out of your own?", False, True)


@phrase(
    "deed",
    f"({_GIVES}|put|place|drop|throw|move|bet) <amounts> (in|into|to|on) <shared>",
    "pay <shared> <amounts>",
)
@phrase("event", "<amounts> go (in|into|to) <shared>")
def _put_in(talk: Talk, amounts: Sequence[Amount], shared: tree.Name) -> Lines:
    def one(amount: Amount) -> Lines:
        if amount.unit not in (None, SCORE) or amount.holder or talk.sentence & {"pay", "bet"}:
            return moved(talk, amount, amount.held_by(talk.subject), shared)
        added = changed(talk, shared, amount.value, True)
        if not isinstance(amount.count, tree.Number):  # `put the roll in the pot`
            return added
        paid = moved(talk, amount, amount.held_by(talk.subject), shared)
        return talk.either("Does it come out of your score?", paid, added)

    return each_of(amounts, one)


@phrase("deed", "(move|transfer) <value> from <place:source> to <place:target>")
def _move_between(talk: Talk, value: Expression, source: Place, target: Place) -> Lines:
    return moved(talk, Amount(value), source, target)


@phrase("deed", "(put|move|bank|turn|transfer) <amount> (in|into|to|on|onto) <owned>")
@phrase(
    "deed", "(turn|change|convert|cash in|swap|trade) <amount> (into|to|for) bare! <own_unit:owned>"
)
@phrase("event", "[only] <amount> go (in|into|to|on|onto) <owned>")
@phrase(
    "event",
    "<amount> ([be|get] (turn|turned|change|changed|converted) (into|to)|become) <own_unit:owned>",
)
@phrase("deed", "put <amount> (in|into|on|onto) <total:owned>")
@phrase("deed", "(take|get|score|have|use) <amount> as <own_unit:owned>")
def _put_into_yours(talk: Talk, amount: Amount, owned: tree.Owned) -> Lines:
    if amount.holder:
        return moved(talk, amount, amount.holder, owned)
    if amount.unit not in (None, owned.name):
        raise Mistake("Say what is lost and what is gained, as in `lose 2 gold and get 5 points`.")
    return changed(talk, owned, amount.value, True)


@phrase("own_unit", "<unit>")
def _own_unit(talk: Talk, unit: tree.Name) -> tree.Owned:
    return tree.Owned(talk.subject, unit)


@phrase("event", "<amounts> go to <other>")
def _goes_to(talk: Talk, amounts: Sequence[Amount], other: Who) -> Lines:
    def one(amount: Amount) -> Lines:
        target = tree.Owned(other, amount.unit or SCORE)
        if amount.holder:
            return moved(talk, amount, amount.holder, target)
        return changed(talk, target, amount.value, True)

    return each_of(amounts, one)


@phrase(
    "deed",
    f"({_STEALS}|take|grab|{GETS}) <amounts> [each] (from|off [of]) <other>",
    "rob <other> of <amounts>",
)
def _steal(talk: Talk, amounts: Sequence[Amount], other: Who) -> Lines:
    def one(said: Amount) -> Lines:
        amount = with_a_unit(talk, said)
        if isinstance(amount.holder, tree.Name):  # `steal the stake from them` says how much
            amount = Amount(amount.value, amount.unit)
        return moved(talk, amount, amount.held_by(other), mine(talk, amount))

    return each_of(amounts, one)


@phrase("deed", "(take <amounts> away|take away <amounts>|remove <amounts>) from <other>")
def _take_away(talk: Talk, amounts: Sequence[Amount], other: Who) -> Lines:
    lost = talk.each(other, lambda who: _lost_by(talk, who, amounts))
    return talk.either("Do you get what they lose?", lost, _steal(talk, amounts, other))


def _lost_by(talk: Talk, who: Who, amounts: Sequence[Amount]) -> Lines:
    with talk.supposing(subject=who):
        return lose(talk, amounts)


@phrase("deed", "make <other> lose <amounts>")
def _make_them_lose(talk: Talk, other: Who, amounts: Sequence[Amount]) -> Lines:
    return talk.each(other, lambda who: _lost_by(talk, who, amounts))


@phrase("deed", f"({_STEALS}|take|grab|{GETS}) <amounts> (from|out of) <place>")
def _take_from(talk: Talk, amounts: Sequence[Amount], place: Place) -> Lines:
    def one(amount: Amount) -> Lines:
        unit = amount.unit or (place.name if isinstance(place, tree.Owned) else SCORE)
        return moved(talk, amount, place, tree.Owned(talk.subject, unit))

    return each_of(amounts, one)


@phrase("deed", f"{_STEALS} <amounts>")
def _steal_from_someone(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    if all(amount.holder for amount in amounts):
        return _take(talk, amounts)
    return _steal(talk, amounts, _victim(talk))


def _victim(talk: Talk) -> Who:
    if talk.they and talk.they != talk.subject:
        return talk.they
    return THEY if talk.has_chosen_a_player else another_player(talk)


@phrase("deed", "bank [it|them|your point]|cash (in|out)")
def _bank(talk: Talk) -> Lines:
    if (pot := talk.only_shared) is None:
        raise Mistake("Bank what? Write something like `add the pot to your score`.")
    return moved(talk, Amount(None), pot, tree.Owned(talk.subject, SCORE))


@phrase("deed", "(take|grab|claim|bank|cash in) <amounts>")
def _take(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    def one(amount: Amount) -> Lines:
        holder = amount.holder
        if isinstance(holder, tree.Owned) and holder.owner == talk.subject:
            if amount.count or amount.parts > 1 or holder.name != SCORE:
                raise Mistake("Say where it goes, as in `add half the pot to your score`.")
            return _bank(talk)
        if holder:
            return moved(talk, amount, holder, mine(talk, amount))
        if amount.unit in (None, SCORE, tree.Name("lives")) and not talk.sentence & {
            "yourself",
            "or",
        }:
            return talk.either(
                "Do you get them, or lose them?", get(talk, [amount]), lose(talk, [amount])
            )
        return get(talk, [amount])

    return each_of(amounts, one)


@phrase("deed", f"{_SWAPS} [all [of]] [your|their] <unit> with <other>")
@phrase("deed", f"{_SWAPS} [all [of]] [your|their] <unit> (with|for) <other> 's")
def _swap_with(talk: Talk, unit: tree.Name, other: Who) -> Lines:
    return _swap(talk, tree.Owned(talk.subject, unit), tree.Owned(other, unit))


@phrase(
    "deed", f"{_SWAPS} [all [of]] <place:first> (with|and|for) <place:second> [over|around|round]"
)
def _swap(talk: Talk, first: Place, second: Place) -> Lines:
    if not isinstance(second, tree.Owned):
        return lines(tree.Swap(first, second))
    return talk.each(
        second.owner, lambda who: lines(tree.Swap(first, tree.Owned(who, second.name)))
    )


@phrase("clause", f"you and <other> {_SWAPS} [your] <unit>")
def _swap_together(talk: Talk, other: Who, unit: tree.Name) -> Lines:
    return _swap(talk, tree.Owned(YOU, unit), tree.Owned(other, unit))


@phrase("clause", f"[you [both]|both players] {_SWAPS} [your] <unit>")
def _swap_with_the_other(talk: Talk, unit: tree.Name) -> Lines:
    return _swap_together(talk, _victim(talk), unit)


@phrase(
    "deed",
    f"({_SWAPS}|spend|pay|trade in|sell) <amounts:price> (for|to get|to buy|to gain) <amounts:goods>",
)
@phrase("event", "<amounts:price> [be|get] (turn|turned|change|changed) into <amounts:goods>")
@phrase("deed", "(turn|change|convert) <amounts:price> into <amounts:goods>")
@phrase("deed", "buy <amounts:goods> (for|with) <amounts:price>")
def _buy(talk: Talk, price: Sequence[Amount], goods: Sequence[Amount]) -> Lines:
    if not all(amount.count and amount.unit for amount in (*price, *goods)):
        raise Mistake("Say how many of each, as in `pay 2 gold for 5 points`.")
    return lose(talk, price) + get(talk, goods)
