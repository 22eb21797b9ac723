"""Asking whether there is a tie."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.phrases.comparing import compare
from thunderpig.lang.syntax.english.phrases.people import THEIR_ROLL, usual_contest
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    Talk,
)
from thunderpig.lang.syntax.tree import Expression, Relation

_OF_A_CONTEST = frozenset(
    (
        "highest",
        "higher",
        "biggest",
        "lowest",
        "lower",
        "smallest",
        "winner",
        "loser",
        "again",
    )
)
_TIE = "(tie|draw|tied|a dead heat)"
_THE_SAME = "the same [number|total|thing|roll]"


@phrase("simple_question", f"(everyone|all [the] players) (roll|get) {_THE_SAME}")
def _all_roll_the_same(talk: Talk) -> Expression:
    talk.contest, rolls = usual_contest(talk), talk.roll_of(EVERYONE)
    talk.they = EVERYONE
    highest, lowest = (
        tree.Measure(gauge, rolls) for gauge in (tree.Gauge.HIGHEST_OF, tree.Gauge.LOWEST_OF)
    )
    return compare(highest, Relation.SAME, lowest)


_SOME_PLAYERS = "([two] player|you [both|all]|they|anyone|both players|the (rolls|scores))"


@phrase(
    "simple_question",
    f"(it|there|the round) be {_TIE} [(for|on) <contest>]",
    f"{_SOME_PLAYERS} [be] {_TIE} [(for|on) <contest>]",
    f"(you [both|all]|they [both|all]|[two|both] player|both|we [both]) (roll|get|have) {_THE_SAME}",
    "(they|the rolls|both rolls|the totals) be (the same|equal|level)",
    "tie|draw",
)
def tie(talk: Talk, contest: tree.Contest | None = None) -> Expression:
    is_of_scores = any(word.text == "scores" and word.article for word in talk.words)
    if (rolls := talk.both_rolls) and not (contest or is_of_scores):
        return compare(rolls[0], Relation.SAME, rolls[1])
    if talk.in_turn and not talk.everyone_rolled and (talk.dice_count or 0) > 1 and not contest:
        dice_match = tree.HasQuality(talk.the_roll(), False, tree.Quality.ALL_THE_SAME)
        scores_tie = tree.Tie(usual_contest(talk))
        if talk.either("What is the same: the dice, or the scores?", True, False):
            return dice_match
        return scores_tie
    if contest is None and _is_any_match(talk):
        matches = tree.Count(THEIR_ROLL, talk.roll_of(EVERYONE))
        talk.they = tree.Those(EVERYONE, compare(matches, Relation.MORE_THAN, ONE))
        return tree.Anybody(talk.they)
    talk.contest = contest = contest or usual_contest(talk)
    talk.they = tree.Leaders(contest, True)
    return tree.Tie(contest)


def _is_any_match(talk: Talk) -> bool:
    """With nothing to win, `two players roll the same` is true of a low pair as well as a high one."""
    is_a_contest = talk.contest or talk.said & _OF_A_CONTEST
    return (
        talk.each_has_a_roll
        and talk.dice_count == 1
        and talk.sentence >= {"two", "same"}
        and not is_a_contest
    )


@phrase("simple_question", f"(it|there) be (not|no) {_TIE} [(for|on) <contest>]")
def _no_tie(talk: Talk, contest: tree.Contest | None = None) -> Expression:
    if (rolls := talk.both_rolls) and not contest:
        return tree.Compare(rolls[0], True, Relation.SAME, rolls[1])
    return tree.Not(tree.Tie(contest or usual_contest(talk)))
