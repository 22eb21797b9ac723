"""Asking whether there is a tie."""

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import phrase
from thunderpig.lang.syntax.english.phrases.comparing import compare
from thunderpig.lang.syntax.english.phrases.people import usual_contest
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    Talk,
)
from thunderpig.lang.syntax.tree import Expression, Relation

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
