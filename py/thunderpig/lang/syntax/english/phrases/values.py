"""Values: what you rolled, what someone has, and sums."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.people import THEIR_ROLL, best_roll, placed_in
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    GUESS,
    THE_CHOICE,
    THE_KEPT_DICE,
    YOU,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.tree import Expression, Extreme, Fact, Gauge, Operator, Who

THE_DICE = "[both [of]|all [of]] [your] [two|three] dice"
_ADDED_UP = "(added [up|together]|together|combined|in total|altogether)"

_GAUGES = {Extreme.HIGHEST: Gauge.HIGHEST_OF, Extreme.LOWEST: Gauge.LOWEST_OF}

same("term", "<figure>", "<shared>", "<setting>")


@phrase("term", "<text>")
def _quoted(talk: Talk, text: str) -> Expression:
    return tree.Word(text)


@phrase("term", "your total")
def _your_total(talk: Talk) -> Expression:
    score = tree.Owned(YOU, tree.Name("score"))
    if talk.dice_count == 1:
        return score
    return talk.either("Is `your total` the dice, or your score?", talk.roll_of(YOU), score)


@phrase("term", "<owned>")
def _owned(talk: Talk, owned: tree.Owned) -> Expression:
    if isinstance(owned.owner, tree.TeamOf) and isinstance(owned.owner.who, tree.Leaders):
        return owned
    if isinstance(owned.owner, tree.Team | tree.Members | tree.Teammates) and is_a_group(
        owned.owner
    ):
        raise Mistake("That may be several. Say whose, as in `the other team's score`.")
    if is_a_group(owned.owner) and not isinstance(owned.owner, tree.Leaders):
        crowd = tree.Crowd.EVERYONES if owned.owner == EVERYONE else tree.Crowd.THE_OTHERS
        return tree.CrowdOwned(crowd, owned.name)
    return owned


@phrase(
    "term",
    "the (number|amount) of <unit> [that] <who> have [left]",
    "(how|however) (many|much) <unit> <who> have [left]",
    "<whose:who> (number|amount) of <unit>",
)
def _how_many(talk: Talk, who: Who, unit: tree.Name) -> Expression:
    return tree.Owned(who, unit)


same("term", "(what|whatever) be in <shared>", "the (amount|number) in <shared>")


@phrase(
    "term",
    "it|that|this|them [all|both]|(both|all) of them|those|(that|this) (many|much|number|amount|total)",
)
@phrase("term", "the (answer|result|same (number|amount))")
def it(talk: Talk) -> Expression:
    return talk.what_it_is()


@phrase(
    "term",
    "<whose:who> (guess|prediction|pick|choice|lucky number|chosen number)",
    "(what|the (number|one) [that]) <who> (pick|guessed|predicted|said|called)",
)
def picked(talk: Talk, who: Who) -> Expression:
    return tree.Owned(who, GUESS) if talk.everyone_guessed else THE_CHOICE


@phrase("term", "<whose:who> number")
def _number_of(talk: Talk, who: Who) -> Expression:
    has_picked = talk.names.has_choice or talk.said & {"pick", "guess"}
    return picked(talk, who) if has_picked else talk.roll_of(who)


_THE_NUMBER = (
    "(the (number|amount|total|sum|score) [that]|what|whatever [number]|(how|however) (many|much))"
)


@phrase(
    "roll",
    "<whose:who> (roll|dice|dice roll|dice total)",
    f"{_THE_NUMBER} <who> [just] (roll|get)",
    "the (number|total|sum|amount|score|value) (on|of) <whose:who> (dice|roll)",
    "the roll of <who>",
)
def _roll_of(talk: Talk, who: Who) -> Expression:
    return talk.roll_of(who)


@phrase("roll", "the (total|sum)", f"(both [of]|all [of]) [two|three] dice [{_ADDED_UP}]")
def _the_total(talk: Talk) -> Expression:
    roll = talk.the_roll()
    if (rolls := talk.both_rolls) and talk.dice_count == 1:
        return tree.Arithmetic(rolls[0], Operator.ADDED_TO, rolls[1])
    if talk.each_has_a_roll and talk.dice_count == 1:
        return talk.either(
            "One player's roll, or everyone's added up?", talk.roll_of(EVERYONE), roll
        )
    needs_one_throw(talk)
    if talk.it == THE_KEPT_DICE != roll:
        return talk.either("The total of the kept dice, or of the rest?", THE_KEPT_DICE, roll)
    return talk.it if isinstance(talk.it, tree.Arithmetic | tree.Measure) else roll


def needs_one_throw(talk: Talk) -> None:
    """After `roll another die`, the first one is forgotten."""
    if talk.dice_count == 1 and talk.rolls_here > 1 and talk.is_your_roll:
        raise Mistake(
            "Only the last roll is remembered. Roll the dice together, as in `roll 2 dice`."
        )


@phrase(
    "roll",
    f"the roll|{THE_DICE} [roll|total|number|value] [{_ADDED_UP}]",
    f"the (number|total|sum|amount|value|numbers) (on|of|from|shown on) ({THE_DICE}|the roll|them|both)",
    "the (number|amount|total) (rolled|shown|showing)|the number",
    "(what|whatever|the number [that]) (the dice|it) (say|show|land on|add up to|be)",
    "(what|whatever) be on the dice",
)
def _the_roll(talk: Talk) -> Expression:
    return talk.the_roll()


same("term", "<roll>")


@phrase("term", "your <extreme> (dice|one|number)", "<extreme> of your (dice|roll)")
def _your_best_die(talk: Talk, extreme: Extreme) -> Expression:
    if talk.each_has_a_roll:
        return tree.Measure(_GAUGES[extreme], talk.roll_of(YOU))
    return best_die(talk, extreme)


@phrase("term", "<extreme> of everyone 's roll", "<extreme> roll")
def _best_roll(talk: Talk, extreme: Extreme) -> Expression:
    if talk.each_has_a_roll:
        return tree.Measure(_GAUGES[extreme], talk.roll_of(EVERYONE))
    return best_die(talk, extreme)


@phrase("term", "[your] <extreme> (dice|one|number|roll|of (them|the two|the dice|your dice))")
@phrase("term", "the! <extreme>", "[the] <extreme> (dice|number) [that] you roll")
def best_die(talk: Talk, extreme: Extreme) -> Expression:
    if (rolls := talk.both_rolls) and (talk.dice_count == 1 or "dice" not in talk.sentence):
        is_highest = extreme is Extreme.HIGHEST
        return tree.OfTwo(tree.Pairing.LARGER_OF if is_highest else tree.Pairing.SMALLER_OF, *rolls)
    if talk.each_has_a_roll:
        everyones = tree.Measure(_GAUGES[extreme], talk.roll_of(EVERYONE))
        if talk.dice_count == 1:
            return everyones
        own = tree.Measure(_GAUGES[extreme], talk.the_roll())
        return talk.either("Of one player's dice, or of everyone's rolls?", own, everyones)
    if talk.has_dropped:
        return tree.Measure(_GAUGES[extreme], THE_KEPT_DICE)
    return tree.Known(Fact.HIGHEST_DIE if extreme is Extreme.HIGHEST else Fact.LOWEST_DIE)


@phrase(
    "term", "[your] <extreme> <figure> [dice|numbers]", "<figure> <extreme> [dice|numbers|ones]"
)
def _best_dice(talk: Talk, extreme: Extreme, figure: tree.Number) -> Expression:
    return tree.Extremes(extreme, figure, talk.the_roll())


phrase("term", "the <placing> <extreme> [card|number|one] (of|in) <term:of>")(placed_in)


@phrase(
    "term",
    "<extreme:outer> of (<extreme> <figure> of <term>|\\( <extreme> <figure> of <term> \\))",
)
def _best_of_some(
    talk: Talk, outer: Extreme, extreme: Extreme, figure: tree.Number, term: Expression
) -> Expression:
    return tree.Measure(_GAUGES[outer], tree.Extremes(extreme, figure, term))


@phrase("term", "the <placing> <extreme> (dice|roll)")
def _next_best_die(talk: Talk, placing: int, extreme: Extreme) -> Expression:
    is_of_players = talk.each_has_a_roll and (talk.dice_count == 1 or "dice" not in talk.sentence)
    rolls = talk.roll_of(EVERYONE) if is_of_players else talk.the_roll()
    return placed_in(talk, placing, extreme, rolls)


@phrase("term", f"the difference [between ({THE_DICE}|them|the [two] (numbers|rolls))]")
def difference(talk: Talk) -> Expression:
    best = best_die
    if talk.each_has_a_roll:
        is_between_players = talk.dice_count == 1 or talk.sentence & {
            "winner",
            "loser",
            "whoever",
            "rolls",
        }
        best = _best_roll if is_between_players else _your_best_die
    return tree.Arithmetic(best(talk, Extreme.HIGHEST), Operator.LESS, best(talk, Extreme.LOWEST))


@phrase("term", "the difference between <term:left> and <term:right>")
def _difference_of(talk: Talk, left: Expression, right: Expression) -> Expression:
    return tree.OfTwo(tree.Pairing.DIFFERENCE, left, right)


@phrase("term", "the (larger|bigger|higher) of <term:left> and <term:right>")
def _larger(talk: Talk, left: Expression, right: Expression) -> Expression:
    return tree.OfTwo(tree.Pairing.LARGER_OF, left, right)


@phrase("term", "the (smaller|lower) of <term:left> and <term:right>")
def _smaller(talk: Talk, left: Expression, right: Expression) -> Expression:
    return tree.OfTwo(tree.Pairing.SMALLER_OF, left, right)


_TIMES_TOGETHER = "(multiplied [together|(with|by) each other]|times together|times each other)"


@phrase(
    "term",
    f"({THE_DICE}|them|the [two] numbers) {_TIMES_TOGETHER}",
    f"the product [of ({THE_DICE}|them|[your] [two] numbers)]",
    "one dice times the other",
)
def product(talk: Talk) -> Expression:
    return tree.Measure(Gauge.PRODUCT_OF, talk.the_roll())


@phrase("term", "(both rolls|all the rolls|everyone 's rolls) [added [up|together]]")
def _every_roll(talk: Talk) -> Expression:
    if (rolls := talk.both_rolls) and "both" in talk.sentence:
        return tree.Arithmetic(rolls[0], Operator.ADDED_TO, rolls[1])
    best_roll(talk, Extreme.HIGHEST, THEIR_ROLL)
    return tree.CrowdOwned(tree.Crowd.EVERYONES, tree.OWN_ROLL)


@phrase("term", "(the number of|how many|however many) <faces> [[that] <who> (roll|get)|there are]")
def _count(talk: Talk, faces: int, who: Who | None = None) -> Expression:
    return tree.Count(tree.Plural(faces), talk.roll_of(who) if who else talk.the_roll())


@phrase("term", "the number of <whose:who> roll in everyone 's roll")
def _how_many_match(talk: Talk, who: Who) -> Expression:
    return tree.Count(talk.roll_of(who), talk.roll_of(EVERYONE))


@phrase("term", "[all] the! <faces>")
def _every(talk: Talk, faces: int) -> Expression:
    return tree.Every(tree.Number(faces), talk.the_roll())


fixed("term", {tree.Known(Fact.THE_ROUND): "the round number|the number of the round"})
fixed("term", {tree.Known(Fact.THE_KEPT_DICE): "(the (dice|ones|one)|what) [that] you (kept|keep)"})


@phrase("term", "bare! (double$|twice) <term>", "<term> doubled")
def _twice(talk: Talk, term: Expression) -> Expression:
    return tree.Measure(Gauge.TWICE, term)


@phrase("term", "bare! (triple$|treble$) <term>", "<term> (tripled|trebled)")
def _thrice(talk: Talk, term: Expression) -> Expression:
    return tree.Arithmetic(term, Operator.MULTIPLIED_BY, tree.Number(3))


@phrase("term", "half [of] <term>", "<term> halved")
def _half(talk: Talk, term: Expression) -> Expression:
    return tree.Measure(Gauge.HALF_OF, term)


@phrase("term", "both numbers|the two numbers|the numbers|all [of] the numbers")
def _the_numbers(talk: Talk) -> Expression:
    return talk.the_roll()


@phrase("term", "the (other|remaining) (two|three|four|five|dice|ones|numbers)|the rest")
def _the_others(talk: Talk) -> Expression:
    if not (talk.has_dropped or talk.said & {"keep", "aside", "save"}):
        raise Mistake("Which dice are those? Say something like `the lowest die`.")
    return talk.the_roll()


@phrase("term", "<term> (squared|times itself|multiplied by itself)")
def _squared(talk: Talk, term: Expression) -> Expression:
    return tree.Arithmetic(term, Operator.MULTIPLIED_BY, term)


same("term", "\\( <value> \\)", "<plain_value>")
fixed("times", {Operator.MULTIPLIED_BY: "*|×|x|times [by]|multiplied by|timesed by|lots of"})
fixed("times", {Operator.DIVIDED_BY: "/|÷|divided by"})
fixed("plus", {Operator.ADDED_TO: "+|plus|add", Operator.LESS: "-|minus|take away"})
same("product", "<term>")
same("value", "<product>")


@phrase("product", "<product:left> <times:operator> <term:right>")
@phrase("value", "<value:left> <plus:operator> <product:right>")
def _sum(talk: Talk, left: Expression, operator: Operator, right: Expression) -> Expression:
    return tree.Arithmetic(left, operator, right)
