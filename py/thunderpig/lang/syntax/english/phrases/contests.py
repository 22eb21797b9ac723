"""Winning a round by more than one number: totals that are added up, and being closest."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.people import THEIR_ROLL, opposite, winning_contest
from thunderpig.lang.syntax.english.talk import SCORE, THEY, YOU, Lines, Talk, among, is_a_group
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Extreme, Who

_THEIR_CARDS, _THEIR_SCORE = tree.OwnCard(THEY, tree.Name("cards")), tree.Owned(THEY, SCORE)
_AFTER_A_QUESTION = frozenset((",", ":", "→", "then", "you", "your", "they"))

# Totals

fixed("addend", {THEIR_ROLL: "their (dice|roll)"})
same("addend", "<value>")


@phrase("addends", "<addend> [(and|,|, and|plus|+) <addends>]")
def _addends(talk: Talk, addend: Expression, addends: Expression | None = None) -> Expression:
    return tree.Arithmetic(addend, tree.Operator.ADDED_TO, addends) if addends else addend


def _of_each(talk: Talk, addends: Later[Expression]) -> Expression:
    with talk.supposing(subject=THEY, they=None, doer=None, it=talk.it, summed=None):
        total = addends.read()
    if THEY not in total.walk() or YOU in total.walk():
        raise Mistake("Whose are those? Say `their`, as in `their roll and their bet`.")
    return total


@phrase("clause", "<who> add (up|together) their! <addends…>")
def _add_up(talk: Talk, who: Who, addends: Later[Expression]) -> Lines:
    if not (is_a_group(who) and talk.said_later & {"total", "highest", "lowest", "winner"}):
        raise Mistake("What is done with the total? Say `whoever has the highest total` below.")
    talk.summed, talk.contest, talk.won = _of_each(talk, addends), None, None
    return ()


@phrase("contest", "<extreme> total of (their! <addends…>|\\( <addends…> \\))")
def _best_total(talk: Talk, extreme: Extreme, addends: Later[Expression]) -> tree.Contest:
    return tree.Contest(extreme, _of_each(talk, addends))


# Being closest

fixed(
    "barring",
    {
        True: "[,] (without (going (over|bust|past) [it]|busting)|but not (over|above) [it]"
        "|and not (over|bust))"
    },
)
fixed("measured", {THEIR_ROLL: "roll"})
fixed("cards_measured", {_THEIR_CARDS: "hand|cards$"})


@phrase("measured", "<unit>")
def _measured(talk: Talk, unit: tree.Name) -> Expression:
    return tree.Owned(THEY, unit)


_CLOSEST = "(closest|nearest)"


@phrase("lead", f"(be|get) {_CLOSEST} to <term> [<barring>]")
@phrase("contest", f"{_CLOSEST} [<measured>] to <term> [<barring>]")
@phrase("contest", f"<measured> {_CLOSEST} to <term> [<barring>]")
def closest_to(
    talk: Talk, term: Expression, measured: Expression | None = None, barring: bool = False
) -> tree.Contest:
    gap = tree.OfTwo(tree.Pairing.DIFFERENCE, measured or _what_is_close(talk), term)
    return tree.Contest(Extreme.LOWEST, gap, bars_going_over=barring)


def _what_is_close(talk: Talk) -> Expression:
    if talk.summed or talk.contested_pick:
        return talk.summed or tree.Owned(THEY, talk.contested_pick or SCORE)
    meanings: list[Expression] = [THEIR_ROLL] if talk.everyone_rolled else []
    if talk.names.cards and (not meanings or talk.said & {"card", "hand"}):
        meanings.append(_THEIR_CARDS)
    if talk.is_the_end or not (talk.everyone_rolled or talk.everyone_drew or "hand" in talk.said):
        meanings.append(_THEIR_SCORE)
    return talk.either("What is it that must be close?", *meanings) if meanings[1:] else meanings[0]


# `if you win`


@finder("outcome_of_a_round")
def _outcome(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """With nothing after it, so that `if you lose 2 points` is not taken for this."""
    forms, is_last = words[start].forms, start + 1 == len(words)
    if forms & {"win", "lose"} and (is_last or words[start + 1].text in _AFTER_A_QUESTION):
        yield start + 1, lambda talk: "win" in forms


@phrase("predicate", "<outcome_of_a_round:is_a_win>")
def _wins_or_loses(talk: Talk, is_a_win: bool) -> Expression:
    if not (talk.is_a_contest or talk.everyone_drew):
        raise Mistake("Win at what? First have the players roll, pick or play a card.")
    contest = winning_contest(talk)
    return among(talk.subject, tree.Leaders(contest if is_a_win else opposite(contest)))
