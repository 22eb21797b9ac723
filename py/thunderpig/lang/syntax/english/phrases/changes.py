"""Numbers going up and down: getting, losing, doubling and going back to 0."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.amounts import Amount
from thunderpig.lang.syntax.english.talk import ONE, SCORE, ZERO, Lines, Talk, is_a_group, lines
from thunderpig.lang.syntax.made_names import singular_of
from thunderpig.lang.syntax.tree import Expression, Extreme, Gauge, Operator, Place, Who

GETS = "(get|gain|earn|write down|receive|collect|win|find|be (given|awarded)|pick up|get back|regain|recover)"
_THIS_TURN = "[[for] (this|that) (turn|go|round)]"
_ONLY_LOST = frozenset(("subtract", "minus", "deduct", "subtracted", "taken", "knock", "lose"))
_HEALTH = ("health", "hp", "lives", "hearts", "life", "energy")


class Cap(NamedTuple):
    extreme: Extreme
    value: Expression


@phrase(
    "cap",
    "[,] (up to|to a (maximum|max) of|up to a (maximum|max|limit) of|but (no|not|never) more than) <value> [<unit>]",
)
@phrase(
    "cap",
    "[,] but [you|it] (can not|never|do not) (go|have|get) (over|above|past|(more|higher) than) <value> [<unit>]",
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
    "[,] but [you|it|your <unit>] (can not|never|do not) go (below|under|(less|lower) than) <value>",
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


def changed(talk: Talk, place: Place, by: Expression, is_up: bool, cap: Cap | None = None) -> Lines:
    def do(place: Place) -> tree.Phrase:
        if cap:
            new = tree.Arithmetic(place, Operator.ADDED_TO if is_up else Operator.LESS, by)
            nearer = (
                tree.Pairing.SMALLER_OF
                if cap.extreme is Extreme.HIGHEST
                else tree.Pairing.LARGER_OF
            )
            return tree.Set(place, tree.OfTwo(nearer, new, cap.value))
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

    return at_each(talk, place, do)


def moved(talk: Talk, amount: Amount, source: Place, target: Place) -> Lines:
    """One of the two may belong to a group."""

    def into(giver: Place) -> Lines:
        return at_each(
            talk, target, lambda taker: tree.Transfer(amount.out_of(giver), giver, taker)
        )

    if isinstance(source, tree.Owned):
        return talk.each(source.owner, lambda who: into(tree.Owned(who, source.name)))
    return into(source)


def mine(talk: Talk, amount: Amount) -> tree.Owned:
    return tree.Owned(talk.subject, amount.unit or SCORE)


def each_of(amounts: Sequence[Amount], do: Callable[[Amount], Lines]) -> Lines:
    return tuple(line for amount in amounts for line in do(amount))


@phrase("deed", f"({GETS}|score) (it|them|that|the (points|prize))")
def _get_it(talk: Talk) -> Lines:
    """In `whoever rolls highest gets 10 gold, and on a tie they all get it`, `it` is the gold."""
    if talk.on_a_tie and talk.prize:
        return talk.prize
    return get(talk, [Amount(talk.it or talk.the_roll())])


@phrase("deed", "(pay|owe) <other> [back]")
def _pay_what(talk: Talk, other: Who) -> Lines:
    raise Mistake("Pay how much? Say something like `pay them 2 points`.")


@phrase(
    "deed",
    f"{GETS} <amounts> [back|added [on] [to your (score|total)]] [from the bank] [<cap>] {_THIS_TURN}",
)
@phrase("deed", "take <amounts> from the bank")
def get(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
    """Taking all of something empties it, and so does taking what is someone else's."""

    def one(amount: Amount) -> Lines:
        holder = amount.holder
        if isinstance(holder, tree.Owned) and holder.owner == talk.subject:
            return changed(talk, tree.Owned(talk.subject, SCORE), amount.value, True, cap)
        if holder and (amount.says_all or isinstance(holder, tree.Owned)):
            return moved(talk, amount, holder, mine(talk, amount))
        gained = changed(talk, mine(talk, amount), amount.value, True, cap)
        if holder and not talk.sentence & {"turn", "back", "reset", "end", "over", "empty"}:
            taken = moved(talk, amount, holder, mine(talk, amount))
            return talk.either(f"Is it taken out of `{tree.name_in(holder).text}`?", taken, gained)
        return gained

    return each_of(amounts, one)


@phrase("deed", "count <amounts> (for|as|towards) [your] (point|score)")
@phrase("deed", f"score <amounts> [<cap>] {_THIS_TURN}")
def _score(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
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
    def one(amount: Amount) -> Lines:
        place = amount.held_by(talk.subject)
        if isinstance(place, tree.Owned) and place.owner != talk.subject:
            return changed(talk, mine(talk, amount), amount.value, False, cap)
        if amount.count is None and amount.parts == 1:
            return at_each(talk, place, lambda each: tree.Set(each, ZERO))
        return changed(talk, place, amount.out_of(place), False, cap)

    return each_of(amounts, one)


@phrase("event", "<share> ((be|get) (gone|lost|taken away)|go [away]|disappear|vanish)")
def _is_lost(talk: Talk, share: Amount) -> Lines:
    return lose(talk, [share])


@phrase(
    "event",
    "<value> be (how (many|much)|the (number|amount) of) <unit> [that] you (get|score|gain|win)",
)
def _is_how_many(talk: Talk, value: Expression, unit: tree.Name) -> Lines:
    return get(talk, [Amount(value, unit)])


@phrase("deed", "have <amounts>")
def _have(talk: Talk, amounts: Sequence[Amount]) -> Lines:
    becomes = each_of(amounts, lambda amount: _set(talk, mine(talk, amount), amount.value))
    return talk.either(
        "Is that added, or is it all that you then have?", get(talk, amounts), becomes
    )


def _health(talk: Talk) -> tree.Name:
    if name := next((each for each in _HEALTH if each in talk.names.own), None):
        return tree.Name(name)
    raise Mistake("Health of what kind? Add a line like `each player starts with 10 health`.")


@phrase("deed", "(heal|restore) [by] <amount> [<cap>]")
def _heal(talk: Talk, amount: Amount, cap: Cap | None = None) -> Lines:
    return get(talk, [amount._replace(unit=amount.unit or _health(talk))], cap)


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
        return moved(talk, amount, amount.holder, place)
    added = changed(talk, place, _fitting(amount, place), True, cap)
    if isinstance(place, tree.Name) and amount.unit not in (None, SCORE):
        paid = moved(talk, amount, amount.held_by(talk.subject), place)
        return talk.either("Does it come out of your own?", paid, added)
    return added


@phrase("deed", "add <amount> to [both] <place> and [to] <place:other>")
def _add_to_both(talk: Talk, amount: Amount, place: Place, other: Place) -> Lines:
    return _add(talk, amount, place) + _add(talk, amount, other)


@phrase("deed", "(add [on]|plus|+|go up [by]) <amounts> [on] [<cap>]")
def _add_to_yours(talk: Talk, amounts: Sequence[Amount], cap: Cap | None = None) -> Lines:
    if (pot := talk.only_shared) and talk.in_repeat and amounts[0].unit is None:
        place = talk.either("Add it to what?", pot, mine(talk, amounts[0]))
        return changed(talk, place, amounts[0].value, True, cap)
    return _score(talk, amounts, cap)


@phrase(
    "deed",
    "(take [away|off]|subtract|minus|deduct|remove|lose|knock) <amount> [away] (from|off [of]) <own_place:place> [<cap>]",
)
@phrase("event", "<amount> (be|get) (taken [away]|subtracted) (from|off) <place> [<cap>]")
def _take(talk: Talk, amount: Amount, place: Place, cap: Cap | None = None) -> Lines:
    is_theirs = isinstance(place, tree.Owned) and place.owner != talk.subject
    if is_theirs and isinstance(place, tree.Owned) and not talk.sentence & _ONLY_LOST:
        stolen = moved(talk, amount, place, tree.Owned(talk.subject, place.name))
        lost = changed(talk, place, _fitting(amount, place), False, cap)
        return (
            stolen
            if "keep" in talk.sentence
            else talk.either("Do you get what they lose?", stolen, lost)
        )
    return changed(talk, place, _fitting(amount, place), False, cap)


same("own_place", "<owned>", "<total>", "your <shared>")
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


Scaling = Callable[[Expression], Expression]
_SCALINGS: dict[str, Scaling] = {
    "(double|doubled|doubles up)": lambda old: tree.Measure(Gauge.TWICE, old),
    "(triple|treble|tripled|trebled)": lambda old: tree.Arithmetic(
        old, Operator.MULTIPLIED_BY, tree.Number(3)
    ),
    "(halve|half|halved|(cut|split) in half)": lambda old: tree.Measure(Gauge.HALF_OF, old),
}
fixed("scaling", {scaling: words for words, scaling in _SCALINGS.items()})


@phrase("deed", "<scaling> [all [of]] <place>")
@phrase("event", "<place> [be|get] <scaling>")
@phrase("scaling_deed", "<scaling> <owned:place>")
def _scale(talk: Talk, scaling: Scaling, place: Place) -> Lines:
    return at_each(talk, place, lambda each: tree.Set(each, scaling(each)))


@phrase("deed", "(cut|split) <place> in half")
def _cut_in_half(talk: Talk, place: Place) -> Lines:
    return _scale(talk, lambda old: tree.Measure(Gauge.HALF_OF, old), place)


@phrase("deed", "(x|×|*) <figure> <place>")
@phrase("event", "<place> (x|×|*) <figure>")
def _times(talk: Talk, figure: tree.Number, place: Place) -> Lines:
    return _scale(talk, lambda old: tree.Arithmetic(old, Operator.MULTIPLIED_BY, figure), place)


fixed("scaled_by", {Operator.MULTIPLIED_BY: "multiply|multiplied|times|timesed"})
fixed("scaled_by", {Operator.DIVIDED_BY: "divide|divided"})


@phrase("deed", "<scaled_by> <place> by <value>")
@phrase("event", "<place> (be|get) <scaled_by> by <value>")
def _scale_by(talk: Talk, scaled_by: Operator, place: Place, value: Expression) -> Lines:
    return _scale(talk, lambda old: tree.Arithmetic(old, scaled_by, value), place)


same("new_value", "<value> [<ignored_unit>]")
fixed("new_value", {ZERO: "nothing|nought|nil"})
fixed("ignored_unit", {None: "point"})


@phrase(
    "deed",
    "(set|reset|put|change|turn|send|knock) <place> [all the way] [back] [down] to <new_value:value>",
    "make <place> <new_value:value>",
)
@phrase(
    "event",
    "<place> (go|drop|fall|return|reset|be (set|reset|put)|get (set|reset)|change|turn) [straight|right|all the way] [back] [down|up] (to|into) <new_value:value>",
    "<place> (become|be now|be back (to|at)|start again (at|from)) <new_value:value>",
)
@phrase(
    "done_to_yours",
    "(set|reset|put|send|knock|take) <owned:place> [all the way] [back] [down] to <new_value:value>",
)
def _set(talk: Talk, place: Place, value: Expression) -> Lines:
    return at_each(talk, place, lambda each: tree.Set(each, value))


@phrase("event", "<owned> be <figure>")
def _is_then(talk: Talk, owned: tree.Owned, figure: tree.Number) -> Lines:
    becomes = _set(talk, owned, figure)
    return talk.either(
        "Does it become that, or is that added?", becomes, changed(talk, owned, figure, True)
    )


@phrase("deed", "(empty|clear|wipe [out]|zero) <place>")
@phrase(
    "event",
    "[all [of]] <place> ((be|get) (emptied|cleared|wiped [out]|lost|gone|taken away)|empty|become empty|disappear|vanish)",
)
@phrase("done_to_yours", "(empty|clear|wipe [out]) <place>")
def _empty(talk: Talk, place: Place) -> Lines:
    return _set(talk, place, ZERO)


@phrase("deed", "reset <place>")
@phrase("event", "<place> (reset|(be|get) reset)")
def _reset(talk: Talk, place: Place) -> Lines:
    start = talk.starts.get(tree.name_in(place).text, ZERO)
    if start != ZERO:
        start = talk.either("Back to 0, or to what it started at?", ZERO, start)
    return _set(talk, place, start)


@phrase("deed", "(go|drop|be|reset) [straight|all the way] [back] [down] (to|on|at) <value> <unit>")
@phrase(
    "deed",
    "(start again|restart|respawn|come back|go back up) (from|at|on|with|to) <value> [<unit>]",
)
def _go_back_to(talk: Talk, value: Expression, unit: tree.Name = SCORE) -> Lines:
    return _set(talk, tree.Owned(talk.subject, unit), value)


@phrase("event", "<place> = <place:source> <plus> <product>")
def _becomes(talk: Talk, place: Place, source: Place, plus: Operator, product: Expression) -> Lines:
    return _set(talk, place, tree.Arithmetic(source, plus, product))


@phrase("event", "<value> be your (score|point) [for (this|that|the) (turn|go|round)]")
def _that_is_your_score(talk: Talk, value: Expression) -> Lines:
    score = tree.Owned(talk.subject, SCORE)
    doubt = "Is it added to your score, or does it replace it?"
    return talk.either(doubt, changed(talk, score, value, True), _set(talk, score, value))
