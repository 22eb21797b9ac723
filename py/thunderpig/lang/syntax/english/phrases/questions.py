"""Who a question is asked of, and how questions are joined."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.comparing import denied, true_of_all
from thunderpig.lang.syntax.english.phrases.people import refuse_if_nobody_else_rolls, those
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    OTHERS,
    THEY,
    YOU,
    YOUR_TEAM,
    Talk,
    is_a_group,
)
from thunderpig.lang.syntax.tree import Expression, Who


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


@phrase("simple_question", "<anyone:group> 's <about_them…>", goes_first=True)
def _anyones(talk: Talk, group: Who, about_them: Later[Expression]) -> Expression:
    """Not a player of your choice, as in `take 2 of anyone's points`."""
    return _anyone(talk, group, about_them)


@phrase("simple_question", "(nobody|no player) 's <about_them…>")
def _nobodys(talk: Talk, about_them: Later[Expression]) -> Expression:
    return _nobody(talk, about_them)


@phrase("simple_question", "there be <who>")
def _there_is(talk: Talk, who: Who) -> Expression:
    return tree.Anybody(who)


@phrase("simple_question", "<who> <predicate…>")
def _asked_of(talk: Talk, who: Who, predicate: Later[Expression]) -> Expression:
    if isinstance(who, tree.Leaders) or not is_a_group(who):
        if who not in (YOU, YOUR_TEAM):
            refuse_if_nobody_else_rolls(talk, predicate)
        they = talk.they
        with talk.supposing(subject=who):
            question = predicate.read()
        if who == YOUR_TEAM and not talk.has_chosen_a_player:
            talk.they = who
        elif who != YOU:  # in `if player 1 beats player 2, they win`, they are player 1
            talk.they = they
        return question
    with talk.supposing(subject=THEY, they=None, it=talk.it):
        question = predicate.read()
    talk.they = who
    return true_of_all(who, question)
