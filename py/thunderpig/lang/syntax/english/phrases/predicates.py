"""What a player does or has, as a question. It is asked of `talk.subject`."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import (
    SOMEONE_ELSE,
    against,
    compare,
    denied,
    first_denied,
    true_of,
)
from thunderpig.lang.syntax.english.phrases.people import Test
from thunderpig.lang.syntax.english.phrases.secret_questions import beats
from thunderpig.lang.syntax.english.phrases.values import picked
from thunderpig.lang.syntax.english.talk import (
    ONE,
    SCORE,
    THEY,
    YOU,
    ZERO,
    Talk,
    among,
    may_be_several,
)
from thunderpig.lang.syntax.tree import Expression, Relation, Who

_OR_EXACTLY = "Do you mean at least that many, or exactly?"


def _held(talk: Talk, unit: tree.Name) -> tree.Owned:
    talk.it = tree.Owned(talk.subject, unit)
    return talk.it


@phrase("holding", "(no|zero|not any) [more] <unit> [left|remaining]")
@phrase("predicate", "([have] run|be) out of <unit>", "lose all [of] [your|their] <unit>")
@phrase("predicate", "lose (your|their) last <unit>", "do not have any [more] <unit> [left]")
def _none_left(talk: Talk, unit: tree.Name) -> Expression:
    return compare(_held(talk, unit), Relation.AT_MOST, ZERO)


@phrase("holding", "(any|some) <unit> [left]", "<unit> left")
def _some_left(talk: Talk, unit: tree.Name) -> Expression:
    return compare(_held(talk, unit), Relation.MORE_THAN, ZERO)


@phrase("holding", "<more_or_less:relation> <unit> [left] than <theirs>")
def _more_than_them(talk: Talk, relation: Relation, unit: tree.Name, theirs: Who) -> Expression:
    return against(_held(talk, unit), relation, theirs)


@phrase("holding", "as (many|much) <unit> as <theirs>")
def _as_many_as_them(talk: Talk, unit: tree.Name, theirs: Who) -> Expression:
    return against(
        _held(talk, unit), talk.either(_OR_EXACTLY, Relation.AT_LEAST, Relation.SAME), theirs
    )


@phrase("holding", "the same [(number|amount) of] <unit> as <theirs>")
def _same_as_them(talk: Talk, unit: tree.Name, theirs: Who) -> Expression:
    return against(_held(talk, unit), Relation.SAME, theirs)


@phrase("holding", "<more_or_less:relation> <unit> than <unit:other>")
def _more_of_one(talk: Talk, relation: Relation, unit: tree.Name, other: tree.Name) -> Expression:
    return compare(_held(talk, unit), relation, tree.Owned(talk.subject, other))


@phrase("holding", "<bound> [of] <unit> [left]", "<parity_of:bound> <unit>", "<unit> of <bound>")
def _within(talk: Talk, bound: Test, unit: tree.Name) -> Expression:
    return bound(_held(talk, unit))


same("parity_of", "<bound> (number|amount) of")


@phrase("holding", "<value> <unit> <or_beyond:relation> [left]")
def _or_beyond(talk: Talk, value: Expression, unit: tree.Name, relation: Relation) -> Expression:
    return compare(_held(talk, unit), relation, value)


@phrase("holding", "(only|just) <value> <unit> [left]", "<value> <unit> (left|remaining|exactly)")
def _exactly(talk: Talk, value: Expression, unit: tree.Name) -> Expression:
    return compare(_held(talk, unit), Relation.AT_MOST if value == ZERO else Relation.SAME, value)


@phrase("holding", "(your|their) last <unit>")
def _last_one(talk: Talk, unit: tree.Name) -> Expression:
    return compare(_held(talk, unit), Relation.SAME, ONE)


@phrase(
    "predicate",
    "(reach|get [down] to|hit|be on) <value> [<unit>] or (less|lower|under|below|fewer)",
)
def _falls_to(talk: Talk, value: Expression, unit: tree.Name = SCORE) -> Expression:
    return compare(_held(talk, unit), Relation.AT_MOST, value)


@phrase("holding", "<value> <unit>", "a! <unit>", "<unit> of <value>")
def _so_many(talk: Talk, unit: tree.Name, value: Expression | None = None) -> Expression:
    relation = Relation.AT_MOST if value == ZERO else Relation.AT_LEAST
    if value not in (None, ZERO) and not talk.is_a_goal:
        relation = talk.either(_OR_EXACTLY, relation, Relation.SAME)
    return compare(_held(talk, unit), relation, value or ONE)


@phrase("predicate", "<lead>")
def _leads(talk: Talk, lead: tree.Contest) -> Expression:
    talk.contest = talk.contest or lead
    return among(talk.subject, tree.Leaders(lead))


fixed(
    "placed",
    {Relation.MORE_THAN: "ahead of|beating|in front of", Relation.LESS_THAN: "behind|losing to"},
)


@phrase("predicate", "be <placed> <theirs> [(on|in) <unit>]")
def _is_ahead_of(
    talk: Talk, placed: Relation, theirs: Who, unit: tree.Name | None = None
) -> Expression:
    if talk.names.has_board and unit is None:
        mine, ahead = token_of(talk, talk.subject), token_of(talk, THEY)
        return true_of(theirs, compare(mine, placed, ahead))
    return against(_held(talk, unit or SCORE), placed, theirs)


@phrase("predicate", "be (one of|among) <who>")
def _is_one_of(talk: Talk, who: Who) -> Expression:
    return among(talk.subject, who)


same("predicate", "[still|only] have <holding>", "be (on|at|down to) <holding>")


@phrase("predicate", "(reach|get to|get up to|hit|make it to) <value> <unit> [or more]")
@phrase("predicate", "(get|collect|score) <value> <unit> [or more]")
def _reaches(talk: Talk, value: Expression, unit: tree.Name = SCORE) -> Expression:
    relation = Relation.AT_MOST if value == ZERO else Relation.AT_LEAST
    if "hit" in talk.sentence and not (value == ZERO or talk.is_a_goal or "more" in talk.sentence):
        relation = talk.either(_OR_EXACTLY, Relation.SAME, relation)
    return compare(_held(talk, unit), relation, value)


@phrase("predicate", "(reach|get to|hit) <figure> [or more]")
def _reaches_a_number(talk: Talk, figure: tree.Number) -> Expression:
    if talk.names.has_board:
        return reaches_square(talk, figure)
    return _reaches(talk, figure)


def reaches_square(talk: Talk, figure: tree.Number) -> Expression:
    relation = Relation.AT_LEAST
    if not (talk.is_a_goal or talk.sentence & {"more", "pass", "past"}):
        relation = talk.either("Just that square, or any beyond it too?", Relation.UPON, relation)
    return compare(token_of(talk, talk.subject), relation, figure)


def token_of(talk: Talk, who: Who) -> Expression:
    """Whose place a question is about. Of tokens of several kinds, only the one that moved lands."""
    if talk.token:
        return talk.token
    is_landing = talk.names.kinds and who == YOU and talk.sentence & {"land", "stop"}
    return tree.Name("landing") if is_landing else own_token(who)


def own_token(who: Who) -> tree.Tokens:
    if who not in (YOU, THEY):
        raise Mistake("Whose token? First `choose another player`, and then say `their token`.")
    return tree.Tokens(tree.Whose.YOUR if who == YOU else tree.Whose.THEIR, tree.Which.ONE)


@phrase("predicate", "(go|get|drop|fall|be) <bound> <unit>", "go <bound>")
def _goes_beyond(talk: Talk, bound: Test, unit: tree.Name | None = None) -> Expression:
    if unit is None and talk.names.has_board:
        beyond = bound(token_of(talk, talk.subject))
        return beyond if talk.is_a_goal else talk.either("Is that whenever you are there?", beyond)
    return bound(_held(talk, unit or SCORE))


@phrase("predicate", "(roll|get) <outcome> [on [your] dice]")
def _rolls(talk: Talk, outcome: Test) -> Expression:
    talk.it = None
    return outcome(talk.roll_of(talk.subject))


same("predicate", "have <dice_in_hand>")
phrase("dice_in_hand", "<dice_show:outcome>", "a! <face_shown:outcome>")(_rolls)


@phrase("predicate", "beat <theirs>", "roll <more_or_less:relation> [number|total] than <theirs>")
def _beats(talk: Talk, theirs: Who, relation: Relation = Relation.MORE_THAN) -> Expression:
    if (name := talk.contested_pick) and "roll" not in talk.sentence:
        mine = tree.Owned(talk.subject, name)
        if may_be_several(theirs) or theirs == SOMEONE_ELSE:
            return true_of(theirs, beats(talk, mine, tree.Owned(THEY, name)))
        return beats(talk, mine, tree.Owned(theirs, name))
    return against(talk.roll_of(talk.subject), relation, theirs)


@phrase("predicate", "(be|guess|guessed|get it) (right|correct|correctly)")
@phrase("simple_question", "your (guess|prediction|number) (be (right|correct)|come up)")
def _guesses_right(talk: Talk) -> Expression:
    return compare(talk.the_roll(), Relation.SAME, picked(talk, talk.subject))


@phrase("predicate", "(be|guess|guessed|get it) wrong")
@phrase("simple_question", "your guess be wrong")
def _guesses_wrong(talk: Talk) -> Expression:
    return denied(_guesses_right(talk))


@phrase("predicate", "<is_or_not> player <whole>")
def _is_a_seat(talk: Talk, is_or_not: bool, whole: int) -> Expression:
    return tree.Compare(talk.subject, is_or_not, Relation.SAME, tree.Seat(whole))


@phrase("predicate", "be not (one of|among) <who>")
def _is_not_one_of(talk: Talk, who: Who) -> Expression:
    return denied(among(talk.subject, who))


@phrase("predicate", "(do|have) not <predicate>", "never <predicate>", "fail to <predicate>")
def _does_not(talk: Talk, predicate: Expression) -> Expression:
    if not isinstance(predicate, tree.AllOf):
        return denied(predicate)
    doubt = "Is `not` about the first part, or about both?"
    return talk.either(doubt, first_denied(predicate), denied(predicate))


same("predicate", "(ever|just|also|do|manage to) <predicate>")
