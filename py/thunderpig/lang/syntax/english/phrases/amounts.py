"""How much of what: `3 gold`, `half your points`, `a point for every 6`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.talk import ONE, SCORE, ZERO, Counted, Talk, is_a_roll
from thunderpig.lang.syntax.tree import Expression, Fact, Gauge, Operator, Place, Who

_EXTRA = "[extra|bonus|more|free|additional]"
_OF_THE_SAME_STUFF = (Gauge.HIGHEST_OF, Gauge.LOWEST_OF, Gauge.TOTAL_OF, Gauge.HALF_OF, Gauge.TWICE)


@dataclass(frozen=True)
class Amount:
    """So many, or else a share of what someone or something holds."""

    count: Expression | None
    unit: tree.Name | None = None
    holder: Place | None = None  # if the words say whose it is
    parts: int = 1  # with no count: 1 for all of it, 2 for half
    says_all: bool = False

    def held_by(self, who: Who) -> Place:
        return self.holder or tree.Owned(who, self.unit or SCORE)

    def out_of(self, holder: Expression) -> Expression:
        if self.count:
            return self.count
        if self.parts == 1:
            return holder
        if self.parts == 2:
            return tree.Measure(Gauge.HALF_OF, holder)
        return tree.Arithmetic(holder, Operator.DIVIDED_BY, tree.Number(self.parts))

    @property
    def value(self) -> Expression:
        if self.count is None and self.holder is None:
            raise Mistake("All of whose? Say where it comes from.")
        return self.count or self.out_of(self.held_by(ZERO))


def _unit_of(place: Place) -> tree.Name | None:
    return place.name if isinstance(place, tree.Owned) else None


fixed("parts", {2: "half|1⁄2", 3: "[one] third", 4: "[one] quarter|1⁄4"})


@phrase("parts", "<whole:top> / <whole:parts>")
def _fraction(talk: Talk, top: int, parts: int) -> int:
    if top != 1 or not parts:
        raise Mistake("Write this as a sum, such as `your score * 2 / 3`.")
    return parts


@phrase("amount", "(no|not any) <unit>", "nothing")
def _none(talk: Talk, unit: tree.Name | None = None) -> Amount:
    return Amount(ZERO, unit)


same("holder", "<shared>", "<owned>", "your <called_yours>")


@phrase(
    "amount",
    "(all [of]|the (whole|entire)) <holder>",
    "(everything|whatever be|what be|all [of] the (<unit>|money)) [that be] (in|from) <shared:holder>",
)
def _all_of(talk: Talk, holder: Place, unit: tree.Name | None = None) -> Amount:
    return Amount(None, unit or _unit_of(holder), holder, says_all=True)


@phrase("amount", "<holder>", "<parts> [of] <holder>", "the! <unit> in <shared:holder>")
@phrase("share", "<parts> [of] <holder>")
def _share_of(talk: Talk, holder: Place, parts: int = 1, unit: tree.Name | None = None) -> Amount:
    share = Amount(None, unit or _unit_of(holder), holder, parts)
    is_a_number = isinstance(holder, tree.Name) and holder.text in talk.chosen  # such as a bet
    return Amount(share.value, unit) if is_a_number else share


@phrase("amount", "(all|<parts>) [of] <unit>")
def _share(talk: Talk, unit: tree.Name, parts: int = 1) -> Amount:
    return Amount(None, unit, None, parts, says_all=True)


@phrase("amount", "(all|<parts>) [of] the <unit> [that] <who> have")
def _share_that(talk: Talk, unit: tree.Name, who: Who, parts: int = 1) -> Amount:
    return Amount(None, unit, tree.Owned(who, unit), parts, says_all=True)


@phrase("amount", "[<parts> of|all of] (it|them)", "that (many|much)|the same (number|amount)")
def that_amount(talk: Talk, parts: int = 1) -> Amount:
    """`it` is so much of something: the roll, what was just counted, or all that a place holds."""
    it = talk.what_it_is()
    is_a_pile = isinstance(it, tree.Name) and it.text in talk.names.shared - talk.chosen
    is_named = talk.sentence & {"it", "them"} and it == talk.it and not is_a_roll(it)
    if (
        is_named
        and isinstance(it, tree.Name | tree.Owned)
        and (is_a_pile or isinstance(it, tree.Owned))
    ):
        return Amount(None, _unit_of(it), it, parts)
    unit = talk.counted.unit if talk.counted and talk.counted.value == it else None
    return Amount(Amount(None, parts=parts).out_of(it), unit)


@phrase("amount", "everything|it all|the lot")
def _everything(talk: Talk) -> Amount:
    pots = [
        Amount(None, None, tree.Name(name), says_all=True) for name in sorted(talk.names.shared)
    ]
    units = [
        Amount(None, tree.Name(name), says_all=True) for name in sorted(talk.names.own - {"score"})
    ]
    meanings = [*pots[:1], Amount(None, SCORE, says_all=True), *units[:1]]
    return talk.either("Everything of what?", *meanings) if meanings[1:] else meanings[0]


@phrase("amount", "[exactly] <value> of <owned>")
@phrase("share", "<figure:value> of <owned>")
def _some_of(talk: Talk, value: Expression, owned: tree.Owned) -> Amount:
    return Amount(value, owned.name, owned)


@phrase(
    "amount",
    f"(a!|another) {_EXTRA} <unit>",
    f"[only|just|exactly] [another|extra|bonus of|a bonus] <value> {_EXTRA} <unit> [bonus|extra|more]",
    "<unit> (equal to|worth|the same as) <value>",
    "(as (many|much)|the same (number|amount) of) <unit> as <value>",
    "<value> (in|as) <unit>",
)
def _so_many(talk: Talk, unit: tree.Name, value: Expression = ONE) -> Amount:
    return Amount(value, unit)


@phrase("amount", "<multiple> as (many|much) <unit> as <who> (roll|get)")
def _times_as_many(talk: Talk, multiple: tree.Number, unit: tree.Name, who: Who) -> Amount:
    return Amount(tree.Arithmetic(multiple, Operator.MULTIPLIED_BY, talk.roll_of(who)), unit)


fixed("multiple", {tree.Number(2): "twice|double"})
same("multiple", "<figure> times")


@phrase("amount", "(that|the same) (number|amount) of <unit>")
def _that_many(talk: Talk, unit: tree.Name) -> Amount:
    return Amount(talk.what_it_is(), unit)


@phrase(
    "amount",
    "(as (many|much)|the same (number|amount) of) <unit> as <who> (roll|get)",
    "(the (number|amount) of|however (many|much)) <unit> [that] <who> roll",
)
def _as_many_as_rolled(talk: Talk, unit: tree.Name, who: Who) -> Amount:
    return Amount(talk.roll_of(who), unit)


@phrase("amount", "(as (many|much)|the same (number|amount) of) <unit> as the dice (show|say)")
@phrase("amount", "the (number|amount) of <unit> (on|shown on) the dice")
def _as_many_as_shown(talk: Talk, unit: tree.Name) -> Amount:
    return Amount(talk.the_roll(), unit)


@phrase("amount", f"[another|extra|bonus of] <value> {_EXTRA}")
def _bare(talk: Talk, value: Expression) -> Amount:
    return Amount(value, None if "score" in talk.sentence else _staked_in(talk, value))


def _staked_in(talk: Talk, value: Expression | None) -> tree.Name | None:
    """Bids of gold are gold, whether it is one player's, the highest or them all."""
    match value:
        case tree.Owned(name=name) | tree.ThePick(name) | tree.Pooled(name):
            return talk.stakes.get(name)
        case tree.Measure(gauge, of) if gauge in _OF_THE_SAME_STUFF:
            return _staked_in(talk, of)
        case tree.Extremes(of=of):
            return _staked_in(talk, of)
    return None


@phrase("amount", "(minus|-) <figure> [<unit>]")
def _below_zero(talk: Talk, figure: tree.Number, unit: tree.Name | None = None) -> Amount:
    return Amount(tree.Negative(figure), unit)


same("amount", "(plus|+) <amount>")


@phrase("amount", "<amount> (for (each|every)|per) <countable>")
@phrase("amount", "<amount> (times|x|×|*|multiplied by) <term:countable>")
def for_each(talk: Talk, amount: Amount, countable: Expression) -> Amount:
    if amount.value == ONE:
        return Amount(countable, amount.unit)
    return Amount(tree.Arithmetic(amount.value, Operator.MULTIPLIED_BY, countable), amount.unit)


_THAT_YOU_ROLLED = "[[that] (you|they) (roll|get)|rolled|in the roll|showing]"


@phrase(
    "countable", "<figure> <unit> [[that] <who> have [left]]", "<unit> [[that] <who> have] [left]"
)
def _each_held(
    talk: Talk, unit: tree.Name, who: Who | None = None, figure: tree.Number = ONE
) -> Expression:
    held = tree.Owned(who or talk.subject, unit)
    return held if figure == ONE else tree.Arithmetic(held, Operator.DIVIDED_BY, figure)


@phrase(
    "countable",
    f"[dice (that be|showing|that (show|land on)|with)] <listed> {_THAT_YOU_ROLLED}",
)
def _each_face(talk: Talk, listed: Sequence[tree.Number]) -> Expression:
    wanted = tree.ListOf(tuple(listed)) if listed[1:] else tree.Plural(listed[0].value)
    return tree.Count(wanted, talk.the_roll())


@phrase("countable", f"<text> {_THAT_YOU_ROLLED}")
def _each_word(talk: Talk, text: str) -> Expression:
    return tree.Count(tree.Word(text), talk.the_roll())


@phrase("countable", f"<parity> [number|dice|one] {_THAT_YOU_ROLLED}")
def _each_even_or_odd(talk: Talk, parity: tree.Quality) -> Expression:
    first, sides = 2 if parity is tree.Quality.EVEN else 1, talk.sides
    if sides is None:
        raise Mistake("List the faces that count, as in `for every 2, 4 or 6`.")
    faces = tuple(map(tree.Number, range(first, sides + 1, 2)))
    return tree.Count(tree.ListOf(faces), talk.the_roll())


@phrase(
    "countable", "(spot|dot|pip|number|point) (on (the|your) dice|[that] you roll|rolled)|pip|dot"
)
def _each_spot(talk: Talk) -> Expression:
    return talk.the_roll()


@phrase("countable", f"pair {_THAT_YOU_ROLLED}")
def _each_pair(talk: Talk) -> Expression:
    return tree.Measure(Gauge.PAIRS_IN, talk.the_roll())


fixed("countable", {tree.Known(Fact.PLAYERS_LEFT): "player [left|still in]"})


@phrase("amounts", "<amount>", "<amount> (and|,|, and|plus) <amounts…>")
def _several(
    talk: Talk, amount: Amount, amounts: Later[Sequence[Amount]] | None = None
) -> Sequence[Amount]:
    if amounts is None:
        return [amount]
    with talk.supposing(counted=Counted(amount.count, amount.unit) if amount.count else None):
        second, *others = amounts.read()
    if talk.word_before(amounts.words[0]) == "plus" and second.count and not second.unit:
        second = replace(second, unit=amount.unit)  # `5 gold plus the roll`
    return [amount, second, *others]


def with_a_unit(talk: Talk, amount: Amount) -> Amount:
    """In `whoever has the most lives loses one`, it may be a life or a point."""
    amount = replace(amount, unit=amount.unit or _staked_in(talk, amount.count))
    said = talk.unit_said
    if amount.unit or not amount.count or said in (None, SCORE):
        return amount
    if not (isinstance(amount.count, tree.Number) or said in amount.count.walk()):
        return amount
    return replace(amount, unit=talk.either("How much of what?", said, SCORE))
