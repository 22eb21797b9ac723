"""Voting for a player, and counting votes. A vote for a word or a number is a pick like any other."""

from functools import partial

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase
from thunderpig.lang.syntax.english.phrases.people import Test, best_pick
from thunderpig.lang.syntax.english.phrases.secret_values import all_the_picks, only_where
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    OTHERS,
    THEY,
    YOU,
    ZERO,
    Lines,
    Talk,
    lines,
)
from thunderpig.lang.syntax.tree import A_VOTE, Expression, Extreme, Gauge, Relation, Who

# Elsewhere `votes` may be a number that each player has, so these must come before those phrases.
_first = partial(phrase, goes_first=True)
only_where("a_vote", lambda word, names: names.has_votes and "vote" in word.forms)
only_where("votes", lambda word, names: names.has_votes and word.text == "votes")
only_where("voted", lambda word, names: names.has_votes and word.forms & {"vote", "voted"})

_FOR, _GOT = "(for|against)", "(get|have|receive|received)"
_ANYONE = "((another|any other|a! [other]|one [other]|any) player|anyone [else]|an opponent)"
fixed("candidates", {OTHERS: f"{_ANYONE} [(but not|except) (yourself|themselves)]"})
fixed("candidates", {EVERYONE: f"{_ANYONE} [,] (even|including|or) (yourself|themselves)"})


@phrase("a_pick_made", f"vote [{_FOR}] <candidates>")
def _vote(talk: Talk, candidates: Who) -> tree.MakePick:
    return tree.MakePick(A_VOTE, candidates, False)


@_first("contest", "<extreme> [number of] <a_vote:_>")
def _most_votes(talk: Talk, extreme: Extreme) -> tree.Contest:
    return best_pick(talk, extreme, A_VOTE)


@_first(
    "term",
    f"[the number of|how many] <votes:_> ({_FOR} <who>|[that] <who> {_GOT})",
    "<whose:who> <votes:_>",
)
@_first("countable", f"<a_vote:_> ({_FOR} <who>|[that] <who> {_GOT})")
def _votes(talk: Talk, who: Who) -> Expression:
    return tree.Pooled(A_VOTE) if who == EVERYONE else tree.Votes(who)


@_first("countable", "<a_vote:_>")
def _each_vote(talk: Talk) -> Expression:
    return tree.Votes(talk.subject)


@phrase("vote_count", "<bound>")
def _within(talk: Talk, bound: Test) -> Test:
    return bound


@phrase("vote_count", "no|not any")
def _none(talk: Talk) -> Test:
    return lambda votes: tree.Compare(votes, False, Relation.SAME, ZERO)


@phrase("vote_count", "any")
def _some(talk: Talk) -> Test:
    return lambda votes: tree.Compare(votes, False, Relation.AT_LEAST, ONE)


@phrase("vote_count", "[only|just] <figure>")
def _so_many(talk: Talk, figure: tree.Number) -> Test:
    relation = Relation.SAME
    if figure != ZERO and not talk.sentence & {"only", "just"}:
        doubt = "Do you mean at least that many, or exactly?"
        relation = talk.either(doubt, Relation.AT_LEAST, relation)
    return lambda votes: tree.Compare(votes, False, relation, figure)


@_first("holding", "<vote_count:test> <a_vote:_>")
@_first("predicate", f"{_GOT} <vote_count:test> <a_vote:_>")
def _has_votes(talk: Talk, test: Test) -> Expression:
    return test(tree.Votes(talk.subject))


@_first("predicate", f"[have] <voted:_> {_FOR} <who…>")
def _voted_for(talk: Talk, who: Later[Who]) -> Expression:
    voter = talk.subject
    with talk.supposing(they=talk.they or talk.they_above):
        chosen = who.read()
    if chosen == voter == THEY:
        raise Mistake("Voted for whom? Name them, as in `the player with the most votes`.")
    return tree.VotedFor(voter, chosen)


@_first("who", f"(the (player|one) [who|that]|whoever) <who:voter> <voted:_> {_FOR}")
def _whom_they_voted_for(talk: Talk, voter: Who) -> Who:
    if voter == THEY:
        raise Mistake("Whose vote? Put `the player you voted for` under `for each player:`.")
    talk.they = tree.Those(EVERYONE, tree.VotedFor(voter, THEY))
    return talk.they


@_first("clause", "(count [up]|add up|tally) <votes:_>")
def _count(talk: Talk) -> Lines:
    return lines(tree.Show(tree.CrowdOwned(tree.Crowd.EVERYONES, A_VOTE)))


@_first("holding", "<more_or_less:relation> <votes:_> than <named>")
def _has_more_votes(talk: Talk, relation: Relation, named: Who) -> Expression:
    return tree.Compare(tree.Votes(talk.subject), False, relation, tree.Votes(named))


@phrase("deed", "(be|get) <voted:_> (out|off)")
def _is_voted_out(talk: Talk) -> Lines:
    return talk.as_you(talk.subject, lambda: lines(tree.GoOut(YOU)))


# A majority, for a player or for any other pick

_MOST = "(most|more than half|over half|majority) [of] [player|you]"


def _is_most_of(count: Expression, picks: Expression) -> Expression:
    half = tree.Measure(Gauge.HALF_OF, tree.Measure(Gauge.SIZE_OF, picks))
    return tree.Compare(count, False, Relation.MORE_THAN, half)


@phrase("simple_question", f"{_MOST} <voted:_> {_FOR} <who>")
def _most_voted_for(talk: Talk, who: Who) -> Expression:
    return _is_most_of(tree.Votes(who), tree.Pooled(A_VOTE))


@phrase("simple_question", f"{_MOST} <pick_name:name> [for] (<offered:term>|<figure:term>)")
def _most_picked(talk: Talk, name: tree.Name | None, term: Expression) -> Expression:
    picks = all_the_picks(talk, name)
    return _is_most_of(tree.Count(term, picks), picks)


@phrase("term", "(the number of|how many) <offered> <pick_nouns:name>")
def _how_many_of(talk: Talk, offered: tree.Word, name: tree.Name | None) -> Expression:
    return tree.Count(offered, all_the_picks(talk, name))


@phrase(
    "simple_question",
    "there be <more_or_less:relation> <offered:one> [<pick_nouns:_>] than <offered:other>"
    " <pick_nouns:name>",
    "<more_or_less:relation> player <pick_name:name> <offered:one> than <offered:other>",
)
def _more_of_one(
    talk: Talk, relation: Relation, one: tree.Word, other: tree.Word, name: tree.Name | None
) -> Expression:
    these, those = (_how_many_of(talk, each, name) for each in (one, other))
    return tree.Compare(these, False, relation, those)
