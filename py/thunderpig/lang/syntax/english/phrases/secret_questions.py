"""Questions about picks and secret dice: `the picks match`, `you are the only one who picked it`."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.secret_values import (
    ALL_THE_DICE,
    SECRET,
    all_the_picks,
    claim_that,
    how_many_picked,
    is_lone,
    owned,
    pick_of,
    the_pick,
    which,
)
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    THE_ROLL,
    THEY,
    YOU,
    ZERO,
    Talk,
)
from thunderpig.lang.syntax.tree import (
    A_GUESS,
    Expression,
    Extreme,
    Gauge,
    Quality,
    Relation,
    Who,
)


@phrase("predicate", "(have|<pick_name:verb>) <rare>")
@phrase("holding", "<rare>")
def _is_alone(
    talk: Talk, rare: tuple[tree.Name, Expression], verb: tree.Name | None = None
) -> Expression:
    theirs = tree.Owned(talk.subject, verb or rare[0])
    return tree.AllOf((_has_picked(theirs), claim_that(theirs, Relation.INSIDE, rare[1])))


def _has_picked(theirs: tree.Owned) -> Expression:
    return tree.HasQuality(theirs, True, Quality.EMPTY)


_A_THING = "[<pick_noun:name>|thing|one|side|way|amount|word]"
_THE_SAME = f"the same {_A_THING}"
_DIFFERENT = f"(different {_A_THING}|differently|something different)"


@phrase("predicate", f"<pick_name:name> {_THE_SAME} as (anyone [else]|another player)")
def _is_not_alone(talk: Talk, name: tree.Name | None) -> Expression:
    name = which(talk, name)
    matches = tree.Count(tree.Owned(talk.subject, name), tree.Pooled(name))
    return claim_that(matches, Relation.MORE_THAN, ONE)


@phrase("predicate", f"<pick_name:name> {_THE_SAME} as <who> [do]")
def _same_as(talk: Talk, name: tree.Name | None, who: Who) -> Expression:
    mine = tree.Owned(talk.subject, which(talk, name, talk.subject))
    return claim_that(owned(who, which(talk, None, who)), Relation.SAME, mine)


def _guess_against(talk: Talk, *, is_wrong: bool) -> Expression:
    if talk.drawn == tree.CARD and not talk.dice and which(talk, None) == A_GUESS:
        from thunderpig.lang.syntax.english.phrases.cards.guessing import fits_the_card

        guess = tree.Owned(talk.subject, A_GUESS)
        is_so = fits_the_card(talk, guess)
        return tree.AllOf((_has_picked(guess), tree.Not(is_so))) if is_wrong else is_so
    if talk.subject == YOU and any(it.text == "guess" and it.article for it in talk.words):
        return tree.Compare(tree.ThePick(A_GUESS), is_wrong, Relation.SAME, _to_be_guessed(talk))
    guess = tree.Owned(talk.subject, A_GUESS)
    is_so = tree.Compare(guess, is_wrong, Relation.SAME, _to_be_guessed(talk))
    return tree.AllOf((_has_picked(guess), is_so))


def _to_be_guessed(talk: Talk) -> Expression:
    """A lone secret pick, or else the roll."""
    if (name := which(talk, None)) == A_GUESS or (talk.dice and not is_lone(talk, name)):
        return ALL_THE_DICE if talk.each_has_a_roll else THE_ROLL
    if not is_lone(talk, name):
        raise Mistake("A guess at whose pick? Say `if your guess is the next player's pick`.")
    return tree.ThePick(name)


@phrase("simple_question", "<a_pick:guess> be too <extreme>")
def _is_too(talk: Talk, guess: Expression, extreme: Extreme) -> Expression:
    relation = Relation.MORE_THAN if extreme is Extreme.HIGHEST else Relation.LESS_THAN
    return claim_that(guess, relation, _to_be_guessed(talk))


@phrase("lead", "(be|<pick_name:name>) <closest> [to <term>]")
@phrase("contest", "<closest> <pick_noun:name> [to <term>]")
def _closest(
    talk: Talk, closest: None, name: tree.Name | None = None, term: Expression | None = None
) -> tree.Contest:
    name = name or (A_GUESS if A_GUESS.text in talk.names.picks else which(talk, None))
    if term is None and name != A_GUESS and not talk.dice:
        raise Mistake("Closest to what? Say something like `closest to the roll`.")
    target = term or (_to_be_guessed(talk) if name == A_GUESS else THE_ROLL)
    gap = tree.OfTwo(tree.Pairing.DIFFERENCE, tree.Owned(THEY, name), target)
    return tree.Contest(Extreme.LOWEST, gap)


@phrase("predicate", "<guessed> [it] (right|correct|correctly)", "<guessed> it")
@phrase("simple_question", "(your|the!) guess <guessed> (right|correct)")
def _guessed_right(talk: Talk, guessed: None) -> Expression:
    correct = _guess_against(talk, is_wrong=False)
    if "right" not in talk.names.offered or talk.sentence & {"it", "correct", "correctly"}:
        return correct
    side = claim_that(tree.Owned(talk.subject, A_GUESS), Relation.SAME, tree.Word("Right"))
    return talk.either("Is `right` the side, or a correct guess?", correct, side)


@phrase("predicate", "<guessed> [it] (wrong|wrongly|incorrectly)")
@phrase("simple_question", "(your|the!) guess <guessed> wrong")
def _guessed_wrong(talk: Talk, guessed: None) -> Expression:
    return _guess_against(talk, is_wrong=True)


@phrase("predicate", "[have] <pick_name:name> <test>")
@phrase("about_them", "<pick_noun:name> be <test>")
def _picked(talk: Talk, name: tree.Name | None, test: Test) -> Expression:
    theirs = tree.Owned(talk.subject, which(talk, name, talk.subject))
    talk.it, question = theirs, test(theirs)
    match question:
        case tree.Compare(_, False, Relation.SAME, tree.Word() | tree.Number() as other) if (
            other != ZERO
        ):
            return question
    # With no pick, the number would count as 0, which is `under 3`.
    return tree.AllOf((_has_picked(theirs), question)) if talk.subject == THEY else question


@phrase("about_them", "<pick_noun:name> match <term>")
def _theirs_matches(talk: Talk, name: tree.Name | None, term: Expression) -> Expression:
    return _picked(talk, name, lambda theirs: claim_that(theirs, Relation.SAME, term))


@phrase("predicate", "<offered>")
def _does(talk: Talk, offered: tree.Word) -> Expression:
    """`if you block`"""
    pools = (pick for _, pick in reversed(talk.picks_made) if offered in pick.pool.walk())
    name = next((pick.name for pick in pools), None) if not _is_shared(talk, offered) else None
    return _picked(talk, name, lambda theirs: claim_that(theirs, Relation.SAME, offered))


def _is_shared(talk: Talk, offered: tree.Word) -> bool:
    """As `left` is, by a kick and a dive."""
    return len({pick.name for _, pick in talk.picks_made if offered in pick.pool.walk()}) > 1


@phrase("simple_question", "(only|exactly|just) <figure> player <pick_name:name> <term>")
@phrase("simple_question", "(only|exactly|just) <figure> player <offered:term>")
def _so_many_picked(
    talk: Talk, figure: tree.Number, term: Expression, name: tree.Name | None = None
) -> Expression:
    talk.they = tree.Those(
        EVERYONE, claim_that(tree.Owned(THEY, which(talk, name)), Relation.SAME, term)
    )
    return claim_that(how_many_picked(talk, name, term), Relation.SAME, figure)


_ALL_OF_US = "(everyone|[all|both] player|(you|they|we) [both|all]|both [of (you|them)])"


@phrase("simple_question", "<gathered:picks> (match|be [all|both] (the same|equal|alike|double))")
def _picks_match(talk: Talk, picks: Expression) -> Expression:
    talk.they = EVERYONE
    return tree.HasQuality(picks, False, Quality.ALL_THE_SAME)


@phrase(
    "simple_question", "<gathered:picks> (do not match|be not [all] (the same|equal|alike|double))"
)
def _picks_do_not_match(talk: Talk, picks: Expression) -> Expression:
    return tree.HasQuality(picks, True, Quality.ALL_THE_SAME)


@phrase("simple_question", "<picks> (differ|be [all] different)")
def _picks_differ(talk: Talk, picks: Expression) -> Expression:
    some = _picks_do_not_match(talk, picks)
    if talk.is_for_two:
        return some
    every = claim_that(tree.Measure(Gauge.BIGGEST_MATCH, picks), Relation.SAME, ONE)
    if "all" in talk.sentence:
        return every
    return talk.either("Are no two the same, or just not all of them?", every, some)


@phrase("simple_question", f"{_ALL_OF_US} <pick_name:name> {_THE_SAME}")
def _all_pick_the_same(talk: Talk, name: tree.Name | None) -> Expression:
    return _picks_match(talk, all_the_picks(talk, name))


@phrase("simple_question", f"{_ALL_OF_US} <pick_name:name> {_DIFFERENT}")
def _pick_differently(talk: Talk, name: tree.Name | None) -> Expression:
    return _picks_differ(talk, all_the_picks(talk, name))


@phrase("simple_question", f"two [or more] player <pick_name:name> {_THE_SAME}")
@phrase("simple_question", "[any] two <pick_nouns:name> (match|be the same)")
def _two_pick_the_same(talk: Talk, name: tree.Name | None) -> Expression:
    talk.they = tree.Those(EVERYONE, _with_subject(talk, THEY, name))
    return tree.Anybody(talk.they)


def _with_subject(talk: Talk, who: Who, name: tree.Name | None) -> Expression:
    with talk.supposing(subject=who):
        return _is_not_alone(talk, name)


@phrase("simple_question", "<gathered> (have|contain|include) (a! <figure:face>|<offered:face>)")
def _holds(talk: Talk, gathered: Expression, face: Expression) -> Expression:
    return claim_that(gathered, Relation.HOLDS, face)


fixed("is_or_not", {False: "be", True: "be not"})


@phrase("simple_question", "<a_pick:one> <is_or_not> (in|among|one of) <gathered>")
def _is_among(talk: Talk, one: Expression, is_or_not: bool, gathered: Expression) -> Expression:
    return tree.Compare(one, is_or_not, Relation.INSIDE, gathered)


@phrase("about_them", "<pick_noun:name> be (in|among) <gathered>")
def _theirs_is_among(talk: Talk, name: tree.Name | None, gathered: Expression) -> Expression:
    return claim_that(tree.Owned(THEY, which(talk, name)), Relation.INSIDE, gathered)


@phrase("simple_question", "<a_pick:one> <is_or_not> empty")
def _is_empty(talk: Talk, one: Expression, is_or_not: bool) -> Expression:
    return tree.HasQuality(one, is_or_not, Quality.EMPTY)


same("a_pick", "<offered>", "\\( <a_pick> \\)")
phrase("a_pick", f"<whose:who> {SECRET} <pick_noun:name>")(pick_of)
phrase("a_pick", f"the! {SECRET} <pick_name:name>", "the! <the_secret:name> [number]")(the_pick)


@phrase(
    "simple_question",
    "<a_pick:one> match <term:other>",
    "<a_pick:one> and <a_pick:other> (match|be (the same|equal))",
)
def _match(talk: Talk, one: Expression, other: Expression) -> Expression:
    return claim_that(one, Relation.SAME, other)


@phrase(
    "simple_question",
    "<a_pick:one> (do not match|be different (from|to|than)) <term:other>",
    "<a_pick:one> and <a_pick:other> (do not match|differ|be (different|not the same))",
)
def _differ(talk: Talk, one: Expression, other: Expression) -> Expression:
    return tree.Compare(one, True, Relation.SAME, other)


def beats(talk: Talk, one: Expression, other: Expression) -> Expression:
    if talk.names.offered:
        return claim_that(other, Relation.INSIDE, tree.BeatenBy(one))
    return claim_that(one, Relation.MORE_THAN, other)


phrase("simple_question", "<a_pick:one> (beat|win against) <a_pick:other>")(beats)
phrase("simple_question", "<a_pick:other> lose to <a_pick:one>")(beats)
