"""Getting and losing, where the place is the subject's own."""

from collections.abc import Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.phrases.amounts import Amount, that_amount, with_a_unit
from thunderpig.lang.syntax.english.phrases.changes import (
    Cap,
    at_each,
    changed,
    each_of,
    mine,
    moved,
    set_to,
)
from thunderpig.lang.syntax.english.talk import SCORE, ZERO, Lines, Talk
from thunderpig.lang.syntax.tree import Expression, Who

_GETS_BACK = "get back|regain|recover"
GETS = (
    f"(get|gain|earn|write down|receive|collect|win|find|be (given|awarded)|pick up|{_GETS_BACK})"
)
_THIS_TURN = "[[for] (this|that) (turn|go|round)]"


_HEALTH = ("health", "hp", "lives", "hearts", "life", "energy")


@phrase("deed", f"({GETS}|score) (it|them|that|the (points|prize))")
def _get_it(talk: Talk) -> Lines:
    """In `whoever rolls highest gets 10 gold, and on a tie they all get it`, `it` is the gold."""
    if talk.on_a_tie and talk.prize:
        return talk.prize
    if "prize" in talk.sentence:
        raise Mistake("What is the prize? Say how many points, or add `the prize starts at 5`.")
    amount = that_amount(talk)
    return (scored if "score" in talk.sentence else get)(talk, [amount])


@phrase("deed", "score (double$|twice)")
def _score_double(talk: Talk) -> Lines:
    score = tree.Owned(talk.subject, SCORE)
    twice_the_roll = changed(talk, score, tree.Measure(tree.Gauge.TWICE, talk.the_roll()), True)
    doubled = set_to(talk, score, tree.Measure(tree.Gauge.TWICE, score))
    return talk.either("Double what?", twice_the_roll, doubled)


@phrase("deed", "(pay|owe) <other> [back]")
def _pay_what(talk: Talk, other: Who) -> Lines:
    raise Mistake("Pay how much? Say something like `pay them 2 points`.")


@phrase(
    "deed",
    f"{GETS} <amounts> [back|added [on]] [from the bank] [<cap>] {_THIS_TURN}",
)
@phrase("deed", "take <amounts> from the bank")
def get(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
    """Taking all of something empties it, and so does taking what is someone else's."""

    def one(said: Amount) -> Lines:
        amount = with_a_unit(talk, said)
        holder, place = amount.holder, mine(talk, amount)
        if holder == place and place.name != SCORE:
            if "back" in talk.sentence:
                raise Mistake("How many come back? Say something like `get 2 lives`.")
            places = (place, tree.Owned(talk.subject, SCORE))
            return changed(talk, talk.either("Added to what?", *places), amount.value, True, cap)
        if (
            amount.count == ZERO
            and talk.in_repeat
            and talk.only_shared
            and talk.sentence >= {"this", "turn"}
        ):
            raise Mistake("Say what happens, as in `the pot goes back to 0 and your turn ends`.")
        is_a_share = isinstance(holder, tree.Owned) and (amount.count or amount.parts > 1)
        if holder and holder != place and (amount.says_all or is_a_share):
            return moved(talk, amount, holder, place, cap)
        gained = changed(talk, place, amount.value, True, cap)
        if holder is None or holder == place or _is_emptied_anyway(talk):
            return gained
        taken = moved(talk, amount, holder, place, cap)
        return talk.either(f"Is it taken out of `{tree.name_in(holder).text}`?", taken, gained)

    return each_of(amounts, one)


@phrase("deed", f"{GETS} <amount> added [on] to your (score|total)")
def _get_added(talk: Talk, amount: Amount) -> Lines:
    if amount.count and amount.unit not in (None, SCORE):
        raise Mistake("Only points go in a score. Say `get 2 points`, or leave the score out.")
    return scored(talk, [amount])


def _is_emptied_anyway(talk: Talk) -> bool:
    ends_the_turn = "turn" in talk.sentence and talk.sentence & {"end", "over", "stop", "finish"}
    return bool(talk.sentence & {"back", "reset", "empty"} or (talk.in_repeat and ends_the_turn))


@phrase("deed", "count <amounts> (for|as|towards) [your] (point|score)")
@phrase("deed", f"score <amounts> [<cap>] {_THIS_TURN}")
def scored(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
    def one(amount: Amount) -> Lines:
        if amount.says_all:
            return get(talk, [amount], cap)
        unit = SCORE if amount.holder else amount.unit or SCORE
        return changed(talk, tree.Owned(talk.subject, unit), amount.value, True, cap)

    return each_of(amounts, one)


@phrase("deed", "(lose|drop|forfeit|spend|use [up]|give up|give back|put back) <amounts> [<cap>]")
@phrase(
    "deed",
    "(pay|owe|be fined|return) <amounts> [(to|into) the bank] [<cap>]",
    "(give|put) <amounts> (back [(to|in|into) the bank]|(to|in|into) the bank)",
    "pay the bank <amounts>",
)
@phrase(
    "deed",
    "(take (away|off)|subtract|minus|deduct|remove|-|go down [by]|get rid of) <amounts> [<cap>]",
)
@phrase("deed", "take <amounts> (away|off) [<cap>]", "(get|have) <amounts> taken (away|off)")
@phrase("event", "(it|that) cost [you] <amounts>")
def lose(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
    def one(said: Amount) -> Lines:
        amount = with_a_unit(talk, said)
        place = amount.held_by(talk.subject)
        if isinstance(place, tree.Owned) and place.owner != talk.subject:
            if amount.count:
                raise Mistake("Who loses them? A player can only lose their own.")
            return changed(talk, mine(talk, amount), amount.value, False, cap)
        if isinstance(place, tree.Name) and _is_a_price(talk, amount, place):
            return changed(talk, mine(talk, amount), amount.value, False, cap)
        if amount.count is None and amount.parts == 1:
            return at_each(talk, place, lambda each: tree.Set(each, ZERO))
        return changed(talk, place, amount.out_of(place), False, cap)

    return each_of(amounts, one)


def _is_a_price(talk: Talk, amount: Amount, name: tree.Name) -> bool:
    """`you lose the stake` may cost you points, but `you lose the pot` in a `repeat` empties the pot."""
    if amount.says_all or (
        talk.in_repeat and name == talk.only_shared and "pay" not in talk.sentence
    ):
        return False
    return talk.either(f"Does it come off your score, or out of `{name.text}`?", True, False)


@phrase("event", "<share> ((be|get) (gone|lost|taken away)|go [away]|disappear|vanish)")
def _is_lost(talk: Talk, share: Amount) -> Lines:
    return lose(talk, [replace(share, says_all=True)])


@phrase(
    "event",
    "<value> be (how (many|much)|the (number|amount) of) <unit> [that] you (get|score|gain|win)",
)
def _is_how_many(talk: Talk, value: Expression, unit: tree.Name) -> Lines:
    return get(talk, [Amount(value, unit)])


@phrase("deed", "have <amounts>")
def _have(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    becomes = each_of(amounts, lambda amount: set_to(talk, mine(talk, amount), amount.value))
    return talk.either(
        "Is that added, or is it all that you then have?", get(talk, amounts), becomes
    )


def _health(talk: Talk) -> tree.Name:
    if name := next((each for each in _HEALTH if each in talk.names.own), None):
        return tree.Name(name)
    raise Mistake("Health of what kind? Add a line like `each player starts with 10 health`.")


@phrase("deed", "(heal|restore) [by] <amount> [<cap>]")
def _heal(talk: Talk, amount: Amount, cap: Cap | None = None) -> Lines:
    return get(talk, [replace(amount, unit=amount.unit or _health(talk))], cap)


@phrase("deed", "(take|suffer|get) <value> damage")
def _take_damage(talk: Talk, value: Expression) -> Lines:
    return lose(talk, [Amount(value, _health(talk))])


@phrase(
    "deed",
    "(deal|do) <value> damage to <other>",
    "(hit|attack|damage) <other> for <value> [damage]",
)
def _deal_damage(talk: Talk, value: Expression, other: Who) -> Lines:
    return changed(talk, tree.Owned(other, _health(talk)), value, False)
