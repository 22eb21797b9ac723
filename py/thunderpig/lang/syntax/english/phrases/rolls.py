"""What can be asked of a roll: `a 6`, `doubles`, `two 1s`, `both dice are even`."""

import operator
from collections.abc import Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import any_of, compare, denied, first_denied
from thunderpig.lang.syntax.english.phrases.people import THEIR_ROLL, Test
from thunderpig.lang.syntax.english.talk import ONE, Counted, Talk
from thunderpig.lang.syntax.tree import Expression, Quality, Relation

_OF_THE_DICE = "([of] [your] [two|three] (dice|numbers)|of them)"
SHOWS = "(be|land on|show|come up [as]|say|roll)"
_HOLDS = {
    Relation.SAME: operator.eq,
    Relation.AT_LEAST: operator.ge,
    Relation.AT_MOST: operator.le,
    Relation.MORE_THAN: operator.gt,
    Relation.LESS_THAN: operator.lt,
}


def _is_one_die(talk: Talk, faces: Sequence[tree.Number]) -> bool:
    """Whether `you roll a 6` is about any one die, and not about their total."""
    count, sides, values = talk.dice_count, talk.sides, [each.value for each in faces]
    if count and sides and min(values) < count and max(values) > sides:
        raise Mistake("Some of those can only be one die, and some only the total. Use two lines.")
    if count == 1 or (sides and max(values) > sides):
        return False
    if count and (count > 2 or min(values) < count):
        return True
    if not talk.dice:
        return False
    return talk.either("Do you mean one of the dice, or their total?", True, False)


@phrase("outcome", "[either] <figures>", "<figure>")
def _faces(talk: Talk, figures: Sequence[tree.Number] = (), figure: tree.Number = ONE) -> Test:
    faces = figures or [figure]
    relation = Relation.HOLDS if _is_one_die(talk, faces) else Relation.SAME
    return lambda roll: any_of(roll, relation, faces)


def _has(wanted: Expression) -> Test:
    return lambda roll: compare(roll, Relation.HOLDS, wanted)


@phrase("outcome", "<text>")
def _word(talk: Talk, text: str) -> Test:
    if text.isdecimal() and len(text) < 4 and not talk.names.dice:  # `a “4”`
        return _faces(talk, figure=tree.Number(int(text)))
    return _has(tree.Word(text))


fixed("coin_face", {"heads": "head", "tails": "tail"})


@phrase("dice_show", "<coin_face>")
def _side_of_a_coin(talk: Talk, coin_face: str) -> Test:
    return _has(tree.Word(coin_face))


@phrase("dice_show", "(at least one|any|one or more) (<whole>|<faces:whole>)", "<faces:whole>")
@phrase("dice_show", "<whole> on (either|any|one) [[of] [your] dice|of them]")
def _any_die(talk: Talk, whole: int) -> Test:
    return _has(tree.Number(whole))


@phrase("dice_show", "no (<whole>|<faces:whole>)")
def _no_die(talk: Talk, whole: int) -> Test:
    return lambda roll: denied(_has(tree.Number(whole))(roll))


@phrase("dice_show", "no (<whole>|<faces:whole>) (or|and|nor) [no] (<whole:other>|<faces:other>)")
def _neither(talk: Talk, whole: int, other: int) -> Test:
    faces = [tree.Number(whole), tree.Number(other)]
    return lambda roll: denied(any_of(roll, Relation.HOLDS, faces))


@phrase("dice_show", "(exactly|just|only) <figure> (<whole>|<faces:whole>)")
def _exactly(talk: Talk, figure: tree.Number, whole: int) -> Test:
    return lambda roll: compare(tree.Count(tree.Plural(whole), roll), Relation.SAME, figure)


@phrase("dice_show", "one <whole>")
def _one(talk: Talk, whole: int) -> Test:
    doubt = "Do you mean exactly one, or one or more?"
    return talk.either(doubt, _exactly(talk, ONE, whole), _any_die(talk, whole))


fixed("matching", {2: "double|pair of", 3: "triple|treble"})


@phrase(
    "dice_show",
    "<matching:count> (<whole>|<faces:whole>)",
    "[at least] <whole:count> [or more] <faces:whole>",
)
def _several(talk: Talk, count: int, whole: int) -> Test:
    return _has(tree.Several(count, whole))


@phrase("dice_show", "snake eyes")
def _snake_eyes(talk: Talk) -> Test:
    return _has(tree.Several(2, 1))


@phrase("dice_show", "<figure> (and|, and|,) <together:listed> [together]")
def _these(talk: Talk, figure: tree.Number, listed: Sequence[tree.Number]) -> Test:
    faces = (figure, *listed)
    is_too_high = talk.sides and max(each.value for each in faces) > talk.sides
    if is_too_high or len(faces) > (talk.dice_count or len(faces)):
        doubt = "The dice cannot show all of those at once. Do you mean `or`?"
        return talk.either(doubt, _faces(talk, faces))
    return _has(tree.ListOf(faces))


def _all_the_same(roll: Expression) -> Expression:
    return tree.HasQuality(roll, False, Quality.ALL_THE_SAME)


@phrase(
    "dice_show", "double|pair|two (of|dice) the same [number]|[two] matching (dice|numbers)|a match"
)
@phrase("dice_show", "the same number (twice|on two dice)")
def _double(talk: Talk) -> Test:
    return _all_the_same if talk.dice_count == 2 else _has(tree.Pair())


@phrase("dice_show", "triple|treble", "<whole> (of a kind|of the same [number]|the same)")
def _of_a_kind(talk: Talk, whole: int = 3) -> Test:
    return _has(tree.OfAKind(whole))


@phrase(
    "dice_show",
    "all the same [number]|the same [number] on (both|all|each|every) [[of] dice|of them]",
)
def _the_same(talk: Talk) -> Test:
    return _all_the_same


@phrase("dice_show", "[all|two] different [numbers]")
def _different(talk: Talk) -> Test:
    return lambda roll: denied(_has(tree.Pair())(roll))


@phrase("dice_show", "(all|only) <faces>", "<whole:faces> on (both|all|every) [[of] dice|of them]")
def _all_show(talk: Talk, faces: int) -> Test:
    return lambda roll: tree.HasQuality(
        tree.Without(roll, tree.Plural(faces)), False, Quality.EMPTY
    )


@phrase("dice_show", "full house")
def _full_house(talk: Talk) -> Test:
    return _has(tree.FullHouse())


@phrase("dice_show", "(run|straight) of <figure>", "<figure> [numbers] in a row")
def _run(talk: Talk, figure: tree.Number) -> Test:
    return _has(tree.Run(figure))


@phrase("dice_show", "<whole> pairs")
def _pairs(talk: Talk, whole: int) -> Test:
    return _has(tree.Pairs(whole))


same(
    "outcome",
    "<dice_show>",
    "(total|sum) of <test>",
    "<test> (in total|altogether|all together|total)",
)


@phrase(
    "outcome",
    "not <outcome>",
    "(anything|something|any number) (but|except|other than|apart from) <outcome>",
)
def _not(talk: Talk, outcome: Test) -> Test:
    return lambda roll: first_denied(outcome(roll))


same("outcome", "<test>")

# A roll that is named with no `if` must be in figures, so that nothing else is taken for one.
phrase("faces_named", "<figures>", "<figure>")(_faces)
phrase("faces_named", "<text>")(_word)
same("faces_named", "<dice_show>", "<bound_in_figures>")
phrase(
    "faces_named",
    "(anything|(any|every|all) number) (but|except|other than|apart from) <faces_named:outcome>",
    "not <faces_named:outcome>",
)(_not)


@phrase("dice_show", "<figures> on (either|any|one) [[of] [your] dice|of them]")
def _on_any_die(talk: Talk, figures: Sequence[tree.Number]) -> Test:
    return lambda roll: any_of(roll, Relation.HOLDS, figures)


@phrase("dice_show", "one <whole> (but|and) not (the other|both|two)")
def _just_one(talk: Talk, whole: int) -> Test:
    return _exactly(talk, ONE, whole)


@phrase("simple_question", "<shared> be <test>")
def _own_name_is(talk: Talk, shared: tree.Name, test: Test) -> Expression:
    """Before the phrases about dice, since a text may call something of its own `die`."""
    talk.it = shared
    return test(shared)


@phrase("simple_question", f"(only|just|exactly) one {_OF_THE_DICE} {SHOWS} <whole>")
@phrase(
    "simple_question",
    f"one {_OF_THE_DICE} {SHOWS} <whole> (but|and) (not the other [one]|the other [one|dice] (be|do) not)",
)
def _just_one_die(talk: Talk, whole: int) -> Expression:
    return _just_one(talk, whole)(talk.the_roll())


@phrase(
    "simple_question",
    f"one {_OF_THE_DICE} {SHOWS} <figure> and the other [one|dice] {SHOWS} <figure:other>",
)
def _one_and_the_other(talk: Talk, figure: tree.Number, other: tree.Number) -> Expression:
    return _these(talk, figure, [other])(talk.the_roll())


@phrase("outcome", "<outcome> [,] or <outcome:other>")
def _either(talk: Talk, outcome: Test, other: Test) -> Test:
    return lambda roll: tree.AnyOf((outcome(roll), other(roll)))


fixed("some_dice", {"any": f"(either|any|one|at least one) ({_OF_THE_DICE}|one)|a! dice|either"})
fixed(
    "some_dice", {"all": f"(both|all|every|each) [{_OF_THE_DICE}]|all (three|two|<whole>) [dice]"}
)
fixed("some_dice", {"none": f"(neither|none) [{_OF_THE_DICE}]|no dice"})


@phrase(
    "simple_question",
    f"(both|all) [{_OF_THE_DICE}|<whole> [dice|of them]] ({SHOWS} the same [number]|match)",
)
@phrase("simple_question", "(they|[your] [two] (dice|numbers)) [both|all] match")
@phrase(
    "simple_question", f"[your] [two] (dice|numbers) {SHOWS} [both|all] (the same [number]|equal)"
)
def _dice_match(talk: Talk, whole: int = 0) -> Expression:
    if talk.everyone_rolled and not talk.is_your_roll and talk.dice_count == 1:
        return tree.Tie(tree.Contest(tree.Extreme.HIGHEST, THEIR_ROLL))
    return _all_the_same(talk.the_roll())


_DIFFER = "(be [all] different|do not match|be not the same)"


@phrase(
    "simple_question",
    f"(both|all|they|[your] [two] (dice|numbers)) [{_OF_THE_DICE}] {_DIFFER}",
)
def _dice_differ(talk: Talk) -> Expression:
    return denied(
        _dice_match(talk) if (talk.dice_count or 0) < 3 else _has(tree.Pair())(talk.the_roll())
    )


@phrase("simple_question", f"<some_dice> {SHOWS} <test:face_test>")
@phrase("simple_question", "(they|[your] dice) be <all_word:some_dice> <test:face_test>")
def _some_dice(talk: Talk, some_dice: str, face_test: Test) -> Expression:
    """The faces that pass the test are worked out here, since a die has few."""
    roll, die = talk.the_roll(), tree.Name("die")
    question = face_test(die)
    if isinstance(question, tree.Compare) and question == compare(
        die, Relation.SAME, question.other
    ):
        wanted = question.other
        talk.counted = Counted(wanted)  # `if any die is a 6, score it`
    else:
        wanted = tree.ListOf(tuple(map(tree.Number, faces_passing(question, talk.sides))))
    if some_dice == "all":
        return tree.HasQuality(tree.Without(roll, wanted), False, Quality.EMPTY)
    has: Expression = compare(roll, Relation.HOLDS, wanted)
    if isinstance(wanted, tree.ListOf):
        has = any_of(roll, Relation.HOLDS, wanted.items)
    return has if some_dice == "any" else denied(has)


fixed("all_word", {"all": "both|all"})


def faces_passing(question: Expression, sides: int | None) -> list[int]:
    def passes(face: int, question: Expression) -> bool:
        match question:
            case tree.HasQuality(_, is_denied, Quality.EVEN | Quality.ODD as quality):
                return ((face % 2 == 0) == (quality is Quality.EVEN)) != is_denied
            case tree.Between(_, is_denied, tree.Number(low), tree.Number(high)):
                return (low <= face <= high) != is_denied
            case tree.Compare(_, is_denied, relation, tree.Number(other)) if relation in _HOLDS:
                return bool(_HOLDS[relation](face, other)) != is_denied
            case tree.AnyOf([tree.Compare(_, False, Relation.SAME, first), tree.Number() as last]):
                return tree.Number(face) in (*tree.items_of(first), last)
        raise unclear

    unclear = Mistake("List the faces that count, as in `if any die is 5 or 6`.")
    if not (faces := [face for face in range(1, (sides or 0) + 1) if passes(face, question)]):
        raise unclear
    return faces
