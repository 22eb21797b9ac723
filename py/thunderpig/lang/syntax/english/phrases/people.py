"""Who a sentence is about: one player, or a group of them."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    OTHERS,
    SCORE,
    THEY,
    YOU,
    Talk,
    among,
    lines,
)
from thunderpig.lang.syntax.tree import Expression, Extreme, Person, Who

# Asks something of a value, as `is more than 3` does.
Test: TypeAlias = Callable[[Expression], Expression]

HIGHEST = "(highest|higher|biggest|bigger|largest|larger|greatest|greater|best|better|top|most|more|big|high)"
LOWEST = "(lowest|lower|smallest|smaller|worst|worse|least|fewest|less|fewer|small|low|little)"
_ROLLED = "(roll|number|total|dice|dice roll|one|sum|result)"
_WHOEVER = "(whoever|whichever player|who|the (player|one) (who|that))"
_MONEY = ("gold", "money", "coins", "cash", "dollars", "pounds")
THEIR_PROGRESS = tree.BoardMeasure(
    tree.Survey.PROGRESS_OF, tree.Tokens(tree.Whose.THEIR, tree.Which.EVERY)
)
THEIR_ROLL = tree.Owned(THEY, tree.OWN_ROLL)

fixed("extreme", {Extreme.HIGHEST: HIGHEST, Extreme.LOWEST: LOWEST})
fixed(
    "standing",
    {
        Extreme.HIGHEST: "winning|in the lead|leading|ahead|in front|[in] first [place]"
        "|furthest (ahead|along|forward)",
        Extreme.LOWEST: "losing|behind|[in] last [place]|furthest (behind|back)|at the back",
    },
)


def opposite(contest: tree.Contest) -> tree.Contest:
    is_highest = contest.extreme is Extreme.HIGHEST
    return replace(contest, extreme=Extreme.LOWEST if is_highest else Extreme.HIGHEST)


def best_card(extreme: Extreme, *, is_total: bool = False) -> tree.Contest:
    theirs = tree.OwnCard(THEY, tree.CARD)
    gauge = tree.Gauge.HIGHEST_OF if extreme is Extreme.HIGHEST else tree.Gauge.LOWEST_OF
    return tree.Contest(extreme, theirs if is_total else tree.Measure(gauge, theirs))


def best_roll(talk: Talk, extreme: Extreme, measure: Expression = THEIR_ROLL) -> tree.Contest:
    if talk.summed and measure == THEIR_ROLL and "roll" not in talk.sentence:
        return tree.Contest(extreme, talk.summed)
    if talk.contested_pick and measure == THEIR_ROLL and "roll" not in talk.sentence:
        return _by_picks_or_dice(talk, best_pick(talk, extreme, talk.contested_pick))
    if talk.everyone_drew and not talk.dice and measure == THEIR_ROLL:
        return best_card(extreme, is_total=talk.drawn != tree.CARD)
    talk.needs_whole_rolls()
    if (talk.in_turn or talk.is_shared_roll) and not talk.everyone_rolled:
        raise Mistake(
            "There is only one roll here. To compare rolls, put `everyone rolls a die` "
            "and then this line under `each round:`."
        )
    return tree.Contest(extreme, measure)


def _by_picks_or_dice(talk: Talk, by_picks: tree.Contest) -> tree.Contest:
    """Where everyone has rolled and then picked a number, a `total` may be of either or both."""
    has_both = talk.everyone_rolled and talk.rolls_here and isinstance(by_picks.measure, tree.Owned)
    if not (has_both and "total" in talk.sentence):
        return by_picks
    both = tree.Arithmetic(THEIR_ROLL, tree.Operator.ADDED_TO, by_picks.measure)
    measure = talk.either("The total of what?", both, THEIR_ROLL, by_picks.measure)
    return replace(by_picks, measure=measure)


def best_pick(talk: Talk, extreme: Extreme, name: tree.Name) -> tree.Contest:
    """Words are ranked by how many of the other picks they beat, and players by their votes."""
    if talk.names.has_votes and name == tree.A_VOTE:
        return tree.Contest(extreme, tree.Votes(THEY))
    theirs, pools = (
        tree.Owned(THEY, name),
        (it.pool for _, it in talk.picks_made if it.name == name),
    )
    if any(isinstance(each, tree.Word) for pool in pools for each in tree.items_of(pool)):
        return tree.Contest(extreme, tree.Count(tree.BeatenBy(theirs), tree.Pooled(name)))
    return tree.Contest(extreme, theirs)


def placed_in(talk: Talk, placing: int, extreme: Extreme, of: Expression) -> Expression:
    """`the second highest`. Equal ones each take a place, so of 5, 5 and 3 it is 5."""
    worst = tree.Gauge.LOWEST_OF if extreme is Extreme.HIGHEST else tree.Gauge.HIGHEST_OF
    return tree.Measure(worst, tree.Extremes(extreme, tree.Number(placing), of))


def usual_contest(talk: Talk) -> tree.Contest:
    """What a tie is for, where the sentence does not say."""
    if talk.contest:
        return talk.contest
    if talk.summed:
        return tree.Contest(Extreme.HIGHEST, talk.summed)
    if talk.contested_pick and not talk.is_the_end:
        is_low = talk.said & {"lowest", "lower", "smallest"} and not talk.said & {
            "highest",
            "winner",
        }
        return best_pick(talk, Extreme.LOWEST if is_low else Extreme.HIGHEST, talk.contested_pick)
    if talk.is_the_end or (not talk.everyone_rolled and (talk.in_turn or not talk.dice)):
        return talk.ranking
    if not (talk.everyone_rolled or talk.said & {"roll", "highest", "lowest"}):
        by_rolls = tree.Contest(Extreme.HIGHEST, THEIR_ROLL)
        talk.contest = talk.either(
            "Is that by the rolls, or by the scores?", by_rolls, talk.ranking
        )
        return talk.contest
    talk.needs_whole_rolls()
    is_low = talk.said & {"lowest", "lower", "smallest", "smaller"} and not talk.said & {
        "highest", "higher", "biggest", "bigger", "largest", "larger", "winner"
    }  # fmt: skip
    return tree.Contest(Extreme.LOWEST if is_low else Extreme.HIGHEST, THEIR_ROLL)


def winning_contest(talk: Talk) -> tree.Contest:
    """What `the winner` won. To be spoken of is not to win: `whoever rolls lowest loses a life`."""
    contest, highest = usual_contest(talk), tree.Contest(Extreme.HIGHEST, THEIR_ROLL)
    if talk.contested_pick:
        highest = best_pick(talk, Extreme.HIGHEST, talk.contested_pick)
    if talk.summed:
        highest = tree.Contest(Extreme.HIGHEST, talk.summed)
    is_plain = replace(contest, is_between_teams=False) == highest
    if talk.won or talk.is_the_end or not talk.is_a_contest or is_plain:
        return talk.won or contest
    talk.won = talk.either("Who wins the round? Say how it is won.", highest, contest)
    return talk.won


@phrase("contest", "<extreme> [single] die$")
@phrase("best_rolled", "<extreme> [single] die$")
def _best_single_die(talk: Talk, extreme: Extreme) -> tree.Contest:
    if talk.dice_count != 1:
        raise Mistake("Only whole rolls can be compared. Say `whoever rolled highest`.")
    return best_roll(talk, extreme)


@phrase("contest", "<extreme> [number of|amount of] <unit> [left]")
def _most_of(talk: Talk, extreme: Extreme, unit: tree.Name) -> tree.Contest:
    return tree.Contest(extreme, tree.Owned(THEY, unit))


@phrase("contest", "<extreme> progress")
def _most_progress(talk: Talk, extreme: Extreme) -> tree.Contest:
    return tree.Contest(extreme, THEIR_PROGRESS)


@phrase("contest", f"<extreme> {_ROLLED}", "<extreme>")
@phrase("best_rolled", f"<extreme> [{_ROLLED}]")
def _best_roll(talk: Talk, extreme: Extreme) -> tree.Contest:
    return best_roll(talk, extreme)


@phrase("contest", "<extreme> <faces>")
@phrase("best_rolled", "<extreme> <faces>")
def _most_faces(talk: Talk, extreme: Extreme, faces: int) -> tree.Contest:
    return best_roll(talk, extreme, tree.Count(tree.Plural(faces), THEIR_ROLL))


@phrase("lead", "be [coming] <standing>")
@phrase("position", "<standing>")
def _standing(talk: Talk, standing: Extreme) -> tree.Contest:
    if talk.names.has_board:
        return tree.Contest(standing, THEIR_PROGRESS)
    return talk.ranking if standing is Extreme.HIGHEST else opposite(talk.ranking)


same("lead", "(roll|get) <best_rolled>", "(have|get) <contest>", "be <bare_extreme>")
phrase("bare_extreme", "<extreme>")(_best_roll)


@phrase("lead", "win [the|this|that] (round|battle|roll|fight)")
def _wins_the_round(talk: Talk) -> tree.Contest:
    return winning_contest(talk)


@phrase("lead", "lose [the|this|that] (round|battle|roll|fight)")
def _loses_the_round(talk: Talk) -> tree.Contest:
    return opposite(winning_contest(talk))


def you_and(other: Who) -> Who:
    if other == THEY:
        raise Mistake("Which two? Say `you and that player`, or `everyone`.")
    is_one = (tree.Compare(THEY, False, tree.Relation.SAME, each) for each in (YOU, other))
    return tree.Those(EVERYONE, tree.AnyOf(tuple(is_one)))


@phrase("who", "you both|both of you|they both|both of them|both [of the] player")
def _both(talk: Talk) -> Who:
    """With more than two playing, a tie is between some of them."""
    if talk.on_a_tie:
        return tree.Leaders(usual_contest(talk), True)
    if talk.rolled_too and not talk.is_for_two:
        return you_and(talk.rolled_too)
    if talk.has_chosen_a_player and talk.in_turn and not talk.is_for_two:
        raise Mistake("Which two? Say `you and that player`, or `everyone`.")
    return _all_of_them(talk) if talk.sentence & {"they", "them"} else EVERYONE


fixed("side", {Person.ON_YOUR_LEFT: "left", Person.ON_YOUR_RIGHT: "right"})


@phrase(
    "named",
    "the (player|one) [sitting|who (be|sit)] (on|to) their <side>",
    "their <side> (neighbour|player)",
)
def _beside_them(talk: Talk, side: Person) -> Who:
    if talk.subject != YOU or talk.they not in (None, YOU):
        raise Mistake(
            "Only your own neighbours can be named. Start with `everyone`, or say `your`."
        )
    return tree.Player(side)


fixed(
    "who",
    {
        YOU: "you|yourself|the (current|active) player|the! player$|the roller|the player whose turn it is"
    },
)
fixed(
    "named",
    {
        tree.Player(Person.ON_YOUR_LEFT): "the next player|the player after you"
        "|the (player|one) [sitting|who (be|sit)] (on|to) [your] left [of you]"
        "|[your] left (neighbour|player)|your neighbour (on|to) the left",
        tree.Player(
            Person.ON_YOUR_RIGHT
        ): "the (previous player|player (before|who (went|played) before) you)"
        "|the (player|one) [sitting|who (be|sit)] (on|to) [your] right [of you]"
        "|[your] right (neighbour|player)|your neighbour (on|to) the right",
    },
)
_YOU_TWO = "you two|you and (the other player|your opponent)"
_ALL_OF_US = "(both|all|each) of (you|us)"
fixed(
    "who",
    {
        EVERYONE: "everyone|(each|every|all|both) [of the] player"
        f"|{_ALL_OF_US}|the! players|people|we|ye|both|the whole (group|table|class)|{_YOU_TWO}"
    },
)


@phrase("who", "the (player|one) (next to you|beside you)")
def _beside_you(talk: Talk) -> Who:
    left, right = tree.Player(Person.ON_YOUR_LEFT), tree.Player(Person.ON_YOUR_RIGHT)
    talk.they = talk.either("The player on your left, or on your right?", left, right)
    return talk.they


@phrase(
    "who",
    "(everyone|every player|all) else",
    "[all [of]|each [of]] the (other players|others|rest)",
    "(each|every) other player",
)
def _everyone_else(talk: Talk) -> Who:
    named = talk.singled_out or talk.singled_out_above
    if not named:
        return OTHERS
    meanings = [_all_but(talk, named)]
    if named[1:]:
        meanings.append(_all_but(talk, named[-1:]))
    if not talk.singled_out:
        meanings.append(OTHERS)
    return talk.either("Everyone but whom?", *meanings) if meanings[1:] else meanings[0]


def _all_but(talk: Talk, named: tuple[Who, ...]) -> Who:
    def is_not(who: Who) -> Expression:
        _still(talk, who)
        if isinstance(who, tree.Leaders):
            return tree.Not(among(THEY, replace(who, is_shared=True)))
        if isinstance(who, tree.Those):
            is_in = who.question
            if who.group != EVERYONE:
                is_you = tree.Compare(THEY, who.group == OTHERS, tree.Relation.SAME, YOU)
                is_in = tree.AllOf((is_you, is_in))
            return tree.Not(is_in)
        if who == THEY:
            raise Mistake("Everyone but whom? Say `everyone but you`, or `everyone`.")
        return tree.Compare(THEY, True, tree.Relation.SAME, who)

    questions = tuple(map(is_not, named))
    return tree.Those(EVERYONE, tree.AllOf(questions) if questions[1:] else questions[0])


def _still(talk: Talk, who: Who) -> Who:
    """Once `anyone with no gold` has been given some, there is no telling who they were."""
    if any(who is each for each in talk.outdated):
        raise Mistake("What picked those players out has just changed. Say this part first.")
    return who


fixed(
    "who",
    {
        OTHERS: "(each|every) opponent|[all [of]|each of] (your|their) (opponents|enemies)"
        "|everyone (but|except|apart from) you"
    },
)


@phrase("who", "their opponent")
def _their_opponent(talk: Talk) -> Who:
    return YOU if talk.subject == tree.Player(Person.OPPONENT) else _the_other_player(talk)


@phrase("who", "the other (player|one|guy|team)", "(your|the!) opponent")
@phrase("who", "the player you be playing [against]")
def _the_other_player(talk: Talk) -> Who:
    if not talk.has_you and talk.singled_out:
        return _everyone_else(talk)
    if talk.subject != YOU and talk.subject != (opponent := tree.Player(Person.OPPONENT)):
        raise Mistake("Which other player? Say `you`, `the next player` or `everyone else`.")
    talk.they = opponent = tree.Player(Person.OPPONENT)
    return opponent


@phrase("named", "(player|p) <whole>", "<placing:whole> player")
def _seat(talk: Talk, whole: int) -> Who:
    return tree.Seat(whole)


@phrase("who", "<named>")
def _named(talk: Talk, named: Who) -> Who:
    talk.they = named
    return named


@phrase(
    "leaders",
    f"{_WHOEVER} <lead>",
    "the (player|one) with <contest:lead>",
    "the (player|one) <position:lead>",
    "<top_roll:lead>",
)
def _leader(talk: Talk, lead: tree.Contest) -> Who:
    return tree.Leaders(lead)


@phrase("top_roll", "<extreme> (roll|roller|number|total|dice|one)", "<extreme>")
def _top_roll(talk: Talk, extreme: Extreme) -> tree.Contest:
    return best_roll(talk, extreme)


same("top_roll", "<contest>")


fixed("wealth", {Extreme.HIGHEST: "richest", Extreme.LOWEST: "poorest"})


@phrase("leaders", "the <wealth> [player|one]", "whoever be <wealth>")
def _richest(talk: Talk, wealth: Extreme) -> Who:
    money = next((each for each in _MONEY if each in talk.names.own), SCORE.text)
    return tree.Leaders(_most_of(talk, wealth, tree.Name(money)))


@phrase(
    "who",
    f"({_WHOEVER} (have|roll|get|pick|bid)|the (player|one) with) <placing:_> <extreme:_>"
    f" [{_ROLLED}|bid|pick]",
    "the <placing:_> <extreme:_> (bidder|roller)",
)
def _the_runner_up(talk: Talk) -> Who:
    raise Mistake("Several may share that place. Say `anyone whose bid is the second highest bid`.")


@phrase("leaders", "the leader")
def _the_leader(talk: Talk) -> Who:
    return tree.Leaders(_standing(talk, Extreme.HIGHEST))


@phrase(
    "leaders",
    "(everyone|anyone|[all] the players) [who be] (tied|tie|ties) (for|on) <contest:lead>",
    "(everyone|[all] the players) with <contest:lead>",
    "(everyone|[all] the players) (who|that) <lead>",
)
def _all_the_leaders(talk: Talk, lead: tree.Contest) -> Who:
    return tree.Leaders(lead, True)


@phrase("who", "<leaders>")
def _leaders(talk: Talk, leaders: tree.Leaders) -> Who:
    talk.contest, talk.they = talk.contest or leaders.contest, leaders
    return leaders


@phrase(
    "who",
    "[all|both] the tied player",
    "([all] the player|the ones|those|everyone|anyone) [who|that] [be] (tied|tie|drew)",
)
@phrase("who", "whoever [be] (tied|tie|drew)", "[all|both] the winners")
def _the_tied(talk: Talk) -> Who:
    return tree.Leaders(usual_contest(talk), True)


@phrase("who", "the [round [\\'s]] winner [of [the|this|that|each] (round|battle)]", "whoever win")
def _the_winner(talk: Talk) -> Who:
    return _leaders(talk, tree.Leaders(winning_contest(talk)))


@phrase("who", "the loser [of [the|this|that|each] (round|battle)]", "whoever lose")
def _the_loser(talk: Talk) -> Who:
    talk.they = tree.Leaders(opposite(winning_contest(talk)))
    return talk.they


fixed("any_of", {EVERYONE: "anyone|everyone|[any|each|every|all] player"})
fixed("any_of", {OTHERS: "(anyone|everyone) else|(any|each|every|all) other player|another player"})


@phrase(
    "who",
    "<any_of:group> (who|that) <predicate…>",
    "whoever <predicate…>",
    "any of <who:group> where <about_them:predicate…>",
    "<any_of:group> with <holding:predicate…>",
    "<any_of:group> <whereabouts:predicate…>",
    "<any_of:group> (whose|where) <about_them:predicate…>",
)
def those(talk: Talk, predicate: Later[Expression], group: Who = EVERYONE) -> Who:
    with talk.supposing(subject=THEY, they=None, it=talk.it):
        question = predicate.read()
    is_about_a_roll = THEIR_ROLL in question.walk() and not talk.everyone_rolled
    if talk.rolled_too and group == EVERYONE and is_about_a_roll:
        group = you_and(talk.rolled_too)
    elif talk.has_you and group == EVERYONE and (is_about_a_roll or predicate.says("land", "pass")):
        # In your turn, you are the only one who rolls or moves.
        with talk.supposing(subject=YOU, it=talk.it):
            group, question = YOU, predicate.read()
    else:
        refuse_if_nobody_else_rolls(talk, predicate)
    talk.they = tree.Those(group, question)
    return talk.they


def refuse_if_nobody_else_rolls(talk: Talk, predicate: Later[Expression]) -> None:
    is_only_yours = talk.in_turn and talk.is_your_roll and not talk.everyone_rolled
    if is_only_yours and predicate.words[0].text in ("roll", "rolls", "throws"):
        raise Mistake(
            "Only you roll on your turn. Say `rolled` for their last roll, or let them roll first."
        )


same("about_them", "\\( <question> \\)")


@phrase("about_them", "<counted> be <test>")
def _whose_value(talk: Talk, counted: tree.Name, test: Test) -> Expression:
    return test(tree.Owned(THEY, counted))


@phrase("about_them", "roll be <test>")
def _whose_roll(talk: Talk, test: Test) -> Expression:
    return test(THEIR_ROLL)


@phrase(
    "who",
    "they|them|that player|those players|he or she|he|she|him or her|him|her|themselves|the same player",
)
def _they(talk: Talk) -> Who:
    if talk.they is None:
        return THEY
    if talk.has_chosen_a_player and talk.they is talk.they_above:
        doubt = (
            "Who are `they` here? For the player who was chosen, put this line straight after that."
        )
        talk.they = talk.either(doubt, talk.they)
        talk.they_above = None
    return _still(talk, talk.they)


@phrase("whose", "their|his or her|his|her")
def _their(talk: Talk) -> Who:
    """In `the loser gives the winner their roll`, it could be either's."""
    if talk.doer is None or talk.doer == (talk.they or THEY):
        return _they(talk)
    return talk.either("Whose is meant by `their`?", talk.doer, _they(talk))


@phrase("who", "they (all|both|each)", "(all|both|each) of them")
def _all_of_them(talk: Talk) -> Who:
    return _still(talk, talk.they or EVERYONE)


@phrase("who", "<who> (all|both|each)")
def _each_of(talk: Talk, who: Who) -> Who:
    return EVERYONE if who == YOU else who


_YOU_LIKE = "[you (want|like|pick)|of your choice]"


@phrase(
    "chosen",
    f"(another|one other|any other|any|a! [other]|one) (player|opponent) {_YOU_LIKE}",
    f"anyone [else] {_YOU_LIKE}",
    "whoever you (want|like|pick)",
)
def another_player(talk: Talk) -> Who:
    talk.before, talk.they = lines(tree.ChoosePlayer(None)), None
    return THEY


same("other", "<who>", "<chosen>")
fixed("whose", {YOU: "your"})
same("whose", "<other> 's")
phrase("whose", "player <faces:whole>")(_seat)  # `1's` is spelled as the faces are
