"""What follows `if`: something about a player, a value, a tie or the round."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import against, compare, denied, true_of_all
from thunderpig.lang.syntax.english.phrases.people import Test, those, usual_contest
from thunderpig.lang.syntax.english.phrases.rolls import SHOWS
from thunderpig.lang.syntax.english.phrases.values import is_a_roll, picked
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    OTHERS,
    SCORE,
    THEY,
    YOU,
    ZERO,
    Talk,
    among,
    is_a_group,
)
from thunderpig.lang.syntax.tree import Expression, Fact, Relation, Who

_TIE = "(tie|draw|tied|a dead heat)"
_THE_SAME = "the same [number|total|thing|roll]"


# Ties


@phrase("simple_question", f"(everyone|all [the] players) (roll|get) {_THE_SAME}")
def _all_roll_the_same(talk: Talk) -> Expression:
    talk.contest, rolls = usual_contest(talk), talk.roll_of(EVERYONE)
    talk.they = EVERYONE
    highest, lowest = (
        tree.Measure(gauge, rolls) for gauge in (tree.Gauge.HIGHEST_OF, tree.Gauge.LOWEST_OF)
    )
    return compare(highest, Relation.SAME, lowest)


@phrase(
    "simple_question",
    f"(it|there|the round) be {_TIE} [(for|on) <contest>]",
    f"([two] player|you [both|all]|they|anyone|both players|the (rolls|scores)) [be] {_TIE} [(for|on) <contest>]",
    f"(you [both|all]|they [both|all]|[two|both] player|both|we [both]) (roll|get|have) {_THE_SAME}",
    "(they|the rolls|both rolls|the totals) be (the same|equal|level)",
    "tie|draw",
)
def tie(talk: Talk, contest: tree.Contest | None = None) -> Expression:
    if talk.in_turn and not talk.everyone_rolled and (talk.dice_count or 0) > 1 and not contest:
        dice_match = tree.HasQuality(talk.the_roll(), False, tree.Quality.ALL_THE_SAME)
        scores_tie = tree.Tie(usual_contest(talk))
        if talk.either("What is the same: the dice, or the scores?", True, False):
            return dice_match
        return scores_tie
    talk.contest = contest = contest or usual_contest(talk)
    talk.they = tree.Leaders(contest, True)
    return tree.Tie(contest)


@phrase("simple_question", f"(it|there) be (not|no) {_TIE} [(for|on) <contest>]")
def _no_tie(talk: Talk, contest: tree.Contest | None = None) -> Expression:
    return tree.Not(tree.Tie(contest or usual_contest(talk)))


# What a player does or has. It is asked of `talk.subject`.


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


@phrase("holding", "(the same [(number|amount) of]|as (many|much)) <unit> as <theirs>")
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
        relation = talk.either(
            "Do you mean at least that many, or exactly?", relation, Relation.SAME
        )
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
        return true_of_all(OTHERS if theirs == EVERYONE else theirs, compare(mine, placed, ahead))
    return against(_held(talk, unit or SCORE), placed, theirs)


@phrase("predicate", "be (one of|among) <who>")
def _is_one_of(talk: Talk, who: Who) -> Expression:
    return among(talk.subject, who)


same("predicate", "[still|only] have <holding>", "be (on|at|down to) <holding>")


@phrase("predicate", "(reach|get to|get up to|hit|make it to) <value> <unit> [or more]")
@phrase("predicate", "(get|collect|score) <value> <unit> [or more]")
def _reaches(talk: Talk, value: Expression, unit: tree.Name = SCORE) -> Expression:
    return compare(
        _held(talk, unit), Relation.AT_MOST if value == ZERO else Relation.AT_LEAST, value
    )


@phrase("predicate", "(reach|get to|hit) <figure> [or more]")
def _reaches_a_number(talk: Talk, figure: tree.Number) -> Expression:
    if talk.names.has_board:
        return compare(token_of(talk, talk.subject), Relation.AT_LEAST, figure)
    return _reaches(talk, figure)


def token_of(talk: Talk, who: Who) -> tree.Tokens:
    if who not in (YOU, THEY):
        raise Mistake("Whose token? First `choose another player`, and then say `their token`.")
    return tree.Tokens(tree.Whose.YOUR if who == YOU else tree.Whose.THEIR, tree.Which.ONE)


@phrase("predicate", "(go|get|drop|fall|be) <bound> <unit>", "go <bound>")
def _goes_beyond(talk: Talk, bound: Test, unit: tree.Name = SCORE) -> Expression:
    return bound(_held(talk, unit))


@phrase("predicate", "(roll|get) <outcome> [on [your] dice]")
def _rolls(talk: Talk, outcome: Test) -> Expression:
    talk.it = None
    return outcome(talk.roll_of(talk.subject))


same("predicate", "have <dice_in_hand>")
phrase("dice_in_hand", "<dice_show:outcome>", "a! <face_shown:outcome>")(_rolls)


@phrase("predicate", "beat <theirs>", "roll <more_or_less:relation> [number|total] than <theirs>")
def _beats(talk: Talk, theirs: Who, relation: Relation = Relation.MORE_THAN) -> Expression:
    return against(talk.roll_of(talk.subject), relation, theirs)


@phrase("predicate", "(be|guess|guessed|get it) (right|correct|correctly)")
@phrase("simple_question", "your (guess|number) (be (right|correct)|come up)")
def _guesses_right(talk: Talk) -> Expression:
    return compare(tree.Known(Fact.THE_ROLL), Relation.SAME, picked(talk, talk.subject))


@phrase("predicate", "(be|guess|guessed|get it) wrong")
@phrase("simple_question", "your guess be wrong")
def _guesses_wrong(talk: Talk) -> Expression:
    return denied(_guesses_right(talk))


@phrase("predicate", "be not (one of|among) <who>")
def _is_not_one_of(talk: Talk, who: Who) -> Expression:
    return denied(among(talk.subject, who))


@phrase("predicate", "(do|have) not <predicate>", "never <predicate>", "fail to <predicate>")
def _does_not(talk: Talk, predicate: Expression) -> Expression:
    return denied(predicate)


same("predicate", "(ever|just|also|do|manage to) <predicate>")


@phrase("predicate", "<predicate:left> (and|but) <predicate:right>")
@phrase("all_of", "<all_of:left> [,] (and|but) [if] <simple_question:right>")
def _both(talk: Talk, left: Expression, right: Expression) -> Expression:
    return tree.AllOf((left, right))


@phrase("predicate", "<predicate:left> or <predicate:right>")
@phrase("question", "<question:left> [,] or [if] <all_of:right>")
def _either(talk: Talk, left: Expression, right: Expression) -> Expression:
    return tree.AnyOf((left, right))


same("all_of", "<simple_question>")
same("question", "<all_of>")

# Who it is asked of

fixed("anyone", {EVERYONE: "anyone|(any|a!|either|one) player|(any|one|either) of you"})
fixed("anyone", {OTHERS: "anyone else|(any other|another) player|(any|a!) opponent"})


@phrase("simple_question", "<anyone:group> <predicate…>")
def _anyone(talk: Talk, group: Who, predicate: Later[Expression]) -> Expression:
    found = those(talk, predicate, group)
    assert isinstance(found, tree.Those)
    if found.group != YOU:
        return tree.Anybody(found)
    talk.they = YOU
    return found.question


@phrase("simple_question", "(nobody|no player|neither player|none of you) <predicate…>")
def _nobody(talk: Talk, predicate: Later[Expression]) -> Expression:
    with talk.supposing(they=talk.they):
        return denied(_anyone(talk, EVERYONE, predicate))


@phrase("simple_question", "there be <who>")
def _there_is(talk: Talk, who: Who) -> Expression:
    return tree.Anybody(who)


@phrase("simple_question", "<who> <predicate…>")
def _asked_of(talk: Talk, who: Who, predicate: Later[Expression]) -> Expression:
    if isinstance(who, tree.Leaders) or not is_a_group(who):
        with talk.supposing(subject=who):
            return predicate.read()
    with talk.supposing(subject=THEY, they=None, it=talk.it):
        question = predicate.read()
    talk.they = who
    return true_of_all(who, question)


# Values


@phrase("simple_question", f"it {SHOWS} <outcome…>", "it do not (land on|show) <denial:outcome…>")
def _it_is(talk: Talk, outcome: Later[Test]) -> Expression:
    subject = talk.it or talk.the_roll()
    if talk.changed and talk.changed != subject and outcome.says(*_ORDERING):
        subject = talk.either("What is `it` here?", subject, talk.changed)
    if is_a_roll(subject):
        return outcome.read()(subject)
    with talk.supposing(dice=None):
        return outcome.read()(subject)


_ORDERING = ("than", "over", "under", "above", "below", "least", "most", "more", "less", "higher")


@phrase("denial", "<outcome>")
def _denial(talk: Talk, outcome: Test) -> Test:
    return lambda subject: denied(outcome(subject))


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
    return lambda roll: compare(roll, Relation.HOLDS, figure)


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
