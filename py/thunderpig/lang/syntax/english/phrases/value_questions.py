"""Questions about a value, the dice or the round."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import compare, denied
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.rolls import SHOWS, faces_passing
from thunderpig.lang.syntax.english.talk import (
    ZERO,
    Talk,
    is_a_roll,
)
from thunderpig.lang.syntax.tree import Expression, Fact, Relation


@phrase("simple_question", f"it {SHOWS} <outcome…>", "it do not (land on|show) <denial:outcome…>")
def _it_is(talk: Talk, outcome: Later[Test]) -> Expression:
    subject = talk.it or talk.the_roll()
    if talk.changed and talk.changed != subject and outcome.says(*_ORDERING):
        subject = talk.either("What is `it` here?", subject, talk.changed)
    elif talk.dice and outcome.words[0].article == "a" and _is_a_pile(talk, subject):
        subject = talk.either("What is `it` here?", talk.the_roll(), subject)
    if is_a_roll(subject):
        return outcome.read()(subject)
    with talk.supposing(dice=None, other_dice=()):
        return outcome.read()(subject)


def _is_a_pile(talk: Talk, value: Expression) -> bool:
    """Nobody says that their gold `is a 6`."""
    if isinstance(value, tree.Name):
        return value.text not in talk.chosen
    return isinstance(value, tree.Owned) and not is_a_roll(value)


_ORDERING = ("than", "over", "under", "above", "below", "least", "most", "more", "less", "higher")


@phrase("denial", "<outcome>")
def _denial(talk: Talk, outcome: Test) -> Test:
    return lambda subject: denied(outcome(subject))


@phrase("simple_question", "[your] dice are$ <parity>")
def _the_dice_are(talk: Talk, parity: tree.Quality) -> Expression:
    total = tree.HasQuality(talk.the_roll(), False, parity)
    if talk.dice_count == 1 or talk.sides is None:
        return total
    faces = tree.ListOf(tuple(map(tree.Number, faces_passing(total, talk.sides))))
    each = tree.HasQuality(tree.Without(talk.the_roll(), faces), False, tree.Quality.EMPTY)
    return talk.either("Do you mean each of the dice, or their total?", each, total)


@phrase(
    "simple_question",
    f"[your] dice {SHOWS} <outcome>",
    "[your] dice do not (land on|show) <denial:outcome>",
    "<faces_named:outcome> (come up|be (rolled|thrown)|appear|show up)",
    "there be <dice_show:outcome>",
    "there be <face_shown:outcome> [in (it|the roll)]",
)
def _the_dice_show(talk: Talk, outcome: Test) -> Expression:
    talk.it = None
    return outcome(talk.the_roll())


@phrase("face_shown", "<figure>")
def _face_shown(talk: Talk, figure: tree.Number) -> Test:
    is_a_total = talk.sides and figure.value > talk.sides
    return lambda roll: compare(roll, Relation.SAME if is_a_total else Relation.HOLDS, figure)


@phrase("simple_question", "<roll> (be|have|contain|include) <dice_show>")
@phrase("simple_question", "<roll> (contain|include) <face_shown:dice_show>")
def _roll_shows(talk: Talk, roll: Expression, dice_show: Test) -> Expression:
    return dice_show(roll)


_ADDS_UP = "(add up to|add to|total|make|equal|come to|sum to|add up to be)"


@phrase("simple_question", f"(they|it|the [two] numbers) {_ADDS_UP} <test>")
def _they_add_up(talk: Talk, test: Test) -> Expression:
    return test(talk.the_roll())


@phrase(
    "simple_question",
    f"<value> (be|{_ADDS_UP}|go|get) <test>",
    "(<value>|<place:value>) <sign:test>",
    f"<value> do not {_ADDS_UP} <refused:test>",
    "<place:value> be <test>",
    "<shared:value> have <bound:test> [in it]",
    "<shared:value> (be|have) <bound:test> point [in it]",
    "there be <bound:test> [point] in <shared:value>",
)
def _value_is(talk: Talk, value: Expression, test: Test) -> Expression:
    if not isinstance(value, tree.Number):
        talk.it = None if value == talk.the_roll() else value
    return test(value)


phrase("refused", "<test:outcome>")(_denial)
fixed("symbol", {
    Relation.SAME: "=|==", Relation.AT_LEAST: ">=|≥", Relation.AT_MOST: "<=|≤",
    Relation.MORE_THAN: "\\>", Relation.LESS_THAN: "\\<",
})  # fmt: skip


@phrase("sign", "<symbol> <value>")
def _sign(talk: Talk, symbol: Relation, value: Expression) -> Test:
    return lambda subject: compare(subject, symbol, value)


@phrase("simple_question", "<place> (reach|get to|get up to|hit) <value> [point] [or more]")
def _value_reaches(talk: Talk, place: tree.Place, value: Expression) -> Expression:
    talk.it = place
    return compare(place, Relation.AT_MOST if value == ZERO else Relation.AT_LEAST, value)


@phrase(
    "simple_question",
    "<place> (run out|be [all] gone)",
    "<place> (drop|fall|go down|get down|go) to <value> [or (less|lower|below|under)]",
    "<place> (get to|reach|hit) <value> or (less|lower|below|under)",
)
@phrase("simple_question", "<shared:place> be empty")
def _runs_out(talk: Talk, place: tree.Place, value: Expression = ZERO) -> Expression:
    return compare(place, Relation.AT_MOST, value)


@phrase("which_round", "round <whole>", "the <placing:whole> round")
def _round_number(talk: Talk, whole: int) -> Expression:
    return compare(tree.Known(Fact.THE_ROUND), Relation.SAME, tree.Number(whole))


@phrase("which_round", "the (last|final) round")
def _last_round(talk: Talk) -> Expression:
    if talk.rounds is None:
        raise Mistake("Which round is the last? Say at the top, as in `play 5 rounds`.")
    return compare(tree.Known(Fact.THE_ROUND), Relation.SAME, talk.rounds)


same("simple_question", "(it|this) be <which_round>", "\\( <question> \\)", "<plain_question>")


@phrase("simple_question", "not <simple_question>")
def _not(talk: Talk, simple_question: Expression) -> Expression:
    return tree.Not(simple_question)
