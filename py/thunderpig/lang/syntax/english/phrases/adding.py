"""Adding to a place that is named, and taking from it."""

from collections.abc import Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount, with_a_unit
from thunderpig.lang.syntax.english.phrases.changes import Cap, changed, mine, moved
from thunderpig.lang.syntax.english.phrases.gains import scored
from thunderpig.lang.syntax.english.talk import SCORE, YOUR_TEAM, Lines, Talk
from thunderpig.lang.syntax.tree import Expression, Place

_ONLY_LOST = frozenset(("subtract", "minus", "deduct", "subtracted", "taken", "knock", "lose"))


def _fitting(amount: Amount, place: Place) -> Expression:
    if (
        isinstance(place, tree.Owned)
        and amount.count
        and amount.unit not in (None, SCORE, place.name)
    ):
        raise Mistake(
            f"`{amount.unit and amount.unit.text}` and `{place.name.text}` are different things."
        )
    return amount.value


@phrase("deed", "add [on] <amount> [on] (to|onto|on to|on|into) <place> [<cap>]")
@phrase("event", "[only] <amount> ((be|get) added [on] to|count (towards|for|to)) <place> [<cap>]")
def _add(talk: Talk, amount: Amount, place: Place, cap: Cap | None = None) -> Lines:
    if amount.holder and amount.says_all:
        return moved(talk, amount, amount.holder, place, cap)
    added = changed(talk, place, _fitting(amount, place), True, cap)
    is_yours = isinstance(amount.holder, tree.Owned) or amount.unit not in (None, SCORE)
    if isinstance(place, tree.Name) and is_yours:
        paid = moved(talk, amount, amount.held_by(talk.subject), place, cap)
        return talk.either("Does it come out of your own?", paid, added)
    return added


@phrase("deed", "add <amount> to [both] <place> and [to] <place:other>")
def _add_to_both(talk: Talk, amount: Amount, place: Place, other: Place) -> Lines:
    return _add(talk, amount, place) + _add(talk, amount, other)


@phrase("deed", "add bare! <counted> (to|onto|on to) <owned>")
def _add_what_you_have(talk: Talk, counted: tree.Name, owned: tree.Owned) -> Lines:
    return changed(talk, owned, tree.Owned(talk.subject, counted), True)


@phrase("deed", "(add [on]|plus|+|go up [by]) <amounts> [on] [<cap>]")
def _add_to_yours(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
    if any(each.holder == tree.Owned(talk.subject, SCORE) for each in amounts):
        raise Mistake("Add it to what? Say something like `add the roll to your score`.")
    if (pot := talk.only_shared) and talk.in_repeat and amounts[0].unit is None:
        places: list[Place] = [pot, mine(talk, amounts[0])]
        place = talk.either("Add it to what?", *places)
        return changed(talk, place, amounts[0].value, True, cap)
    return scored(talk, [with_a_unit(talk, each) for each in amounts], cap)


_TAKES = "(take [away|off]|subtract|minus|deduct|remove|lose|knock)"


@phrase(
    "deed",
    f"{_TAKES} <amount> [away] (from|off [of]) <own_place:place> [<cap>]",
)
@phrase("event", "<amount> (be|get) (taken [away]|subtracted) (from|off) <place> [<cap>]")
def _take(talk: Talk, amount: Amount, place: Place, cap: Cap | None = None) -> Lines:
    is_theirs = isinstance(place, tree.Owned) and place.owner not in (talk.subject, YOUR_TEAM)
    is_plain = talk.words[:1] and talk.words[0].text in ("for", "as")  # as the printer writes it
    if is_theirs and isinstance(place, tree.Owned) and not (talk.sentence & _ONLY_LOST or is_plain):
        stolen = moved(talk, amount, place, tree.Owned(talk.subject, place.name), cap)
        lost = changed(talk, place, _fitting(amount, place), False, cap)
        return (
            stolen
            if "keep" in talk.sentence
            else talk.either("Do you get what they lose?", stolen, lost)
        )
    return changed(talk, place, _fitting(amount, place), False, cap)


same("own_place", "<owned>", "<total>", "your <called_yours>")
phrase(
    "deed",
    "(subtract|minus|deduct|remove|lose|take away) <amount> (from|off) <shared:place> [<cap>]",
)(_take)


@phrase("deed", "(increase|raise|change) <place> by <amount> [<cap>]")
@phrase("event", "<place> (go up|increase|grow|rise|be increased) [by] <amount> [<cap>]")
@phrase("event", "<shared:place> (get|gain) <amount> [<cap>]", "<place> + = <amount>")
def _goes_up(talk: Talk, place: Place, amount: Amount, cap: Cap | None = None) -> Lines:
    return changed(talk, place, _fitting(amount, place), True, cap)


@phrase("deed", "(decrease|reduce|lower) <place> by <amount> [<cap>]")
@phrase(
    "event",
    "<place> (go down|decrease|drop|shrink|fall|be (reduced|decreased)) [by] <amount> [<cap>]",
)
@phrase("event", "<shared:place> lose <amount> [<cap>]", "<place> - = <amount>")
def _goes_down(talk: Talk, place: Place, amount: Amount, cap: Cap | None = None) -> Lines:
    return changed(talk, place, _fitting(amount, place), False, cap)
