"""Playing, discarding, giving, keeping and putting back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.drawing import FROM, by_the_subject
from thunderpig.lang.syntax.english.phrases.cards.names import (
    THING,
    Some,
    cards_of,
    numbered,
    pile_for,
)
from thunderpig.lang.syntax.english.phrases.cards.questions import is_a, the_set
from thunderpig.lang.syntax.english.phrases.people import Test, another_player
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    THEY,
    YOU,
    Lines,
    Talk,
    block,
    is_a_group,
    lines,
)
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Extreme, Who

_YOUR_HAND = tree.Owned(YOU, tree.HAND)
_YOURS = "(your|their)"
_HAND = "(hand|pile|stack)"
_FROM_YOURS = "[<card_hand:hand>]"


class Which(NamedTuple):
    """Some cards, and where they are if the words say."""

    cards: Expression
    source: Expression | None = _YOUR_HAND

    @property
    def how_many(self) -> Expression | None:
        return self.cards.count if isinstance(self.cards, tree.Chosen | tree.AtRandom) else None


# Which cards

_A_PAIR = Which(tree.OnePair(_YOUR_HAND))
fixed("card_held", {_A_PAIR: "(a!|the!|that|one) pair [(from|in) (your|their) hand]"})
fixed("card_hand", {_YOUR_HAND: f"(from|in|out of|of) your {_HAND}"})


@phrase("card_hand", f"(from|in|out of|of) their {_HAND}")
def _their_hand(talk: Talk) -> Expression:
    return tree.Owned(_meant_by_their(talk), tree.HAND)


def _meant_by_their(talk: Talk) -> Who:
    """The doer, unless that is you and one other player has been spoken of."""
    other = talk.they or (THEY if talk.has_chosen_a_player else YOU)
    return other if talk.subject == YOU and not is_a_group(other) else YOU


@phrase(
    "card_held",
    f"the top [<figure:count>] card {FROM} {_YOURS} {_HAND}",
    f"{_YOURS} top [<figure:count>] card",
)
@phrase("card_held", f"[<figure:count>] random card {_FROM_YOURS}")
@phrase(
    "card_held",
    f"(a!|<card_count:count>) card {_FROM_YOURS} (at random|without looking) {_FROM_YOURS}",
)
def _at_random(talk: Talk, count: Expression = ONE, hand: Expression = _YOUR_HAND) -> Which:
    return Which(tree.AtRandom(count), hand)


@phrase("card_held", "<card_top:top>", "[the] top card (of|from|on) <card_top_of:top>")
def _the_top_card(talk: Talk, top: tree.TopCard) -> Which:
    return Which(top, tree.Discards(top.pile))


@phrase("card_held", f"[{_YOURS}] ~a! <extreme> card {_FROM_YOURS}")
def _best(talk: Talk, extreme: Extreme, hand: Expression = _YOUR_HAND) -> Which:
    return Which(tree.BestCard(extreme, hand), hand)


same("card_which", "<card_held>")


@phrase("card_which", f"<card_any:some> [of {_YOURS} choice|you (like|want)] {_FROM_YOURS}")
@phrase("card_which", f"(<card_number:some> of {_YOURS}|any [one]) card {_FROM_YOURS}")
@phrase("card_held", f"<card_cards:some> [of {_YOURS} choice|you (like|want)] {_FROM_YOURS}")
@phrase(
    "card_held", f"<card_number:some> of {_YOURS} card", "<card_any:some> from! <card_hand:hand>"
)
def _chosen(talk: Talk, some: Some | None = None, hand: Expression = _YOUR_HAND) -> Which:
    count = some.how_many if some else ONE
    # You cannot see another player's cards, so you cannot choose among them.
    return Which(tree.Chosen(count) if hand == _YOUR_HAND else tree.AtRandom(count), hand)


@phrase(
    "card_held",
    "(it|them [all|both]|both [of them]) [<card_source:source>]",
)
def _it(talk: Talk, source: Expression | None = None) -> Which:
    if talk.has_a_set and "pair" in talk.sentence:
        return _A_PAIR
    if talk.has_a_set and talk.sentence & {"them", "kind"}:
        return Which(the_set(_YOUR_HAND))
    if not talk.drawn and talk.it != tree.CARD:
        raise Mistake("Which card is that? Say `the card`, or `a card` for one of your choice.")
    return Which(talk.drawn or tree.CARD, source)


_JUST_NOW = "[you (drew|picked|took|played)] [<card_source:source>]"


@phrase("card_held", f"(the!|that|this) (card$|die$) {_JUST_NOW}")
@phrase("card_lying", f"(the!|that|this) card$ {_JUST_NOW}")
def _the_card(talk: Talk, source: Expression | None = None) -> Which:
    return Which(tree.CARD, source)


@phrase("card_held", f"(the!|that|this|both|those|these|the drawn) {THING} {_JUST_NOW}")
@phrase("card_lying", f"(the!|both|those|these) cards$ {_JUST_NOW}")
def _those_drawn(talk: Talk, source: Expression | None = None) -> Which:
    if talk.everyone_drew and "drawn" not in talk.sentence:
        return _everyones(talk)
    is_one = talk.drawn == tree.CARD and "drawn" not in talk.sentence
    return Which(tree.CARD if is_one else tree.DrawnCards(), source)


@phrase("card_held", "the! (set|matching cards$|<whole> of a kind)")
def _the_set(talk: Talk, whole: int = 0) -> Which:
    return Which(the_set(_YOUR_HAND))


@phrase(
    "card_held",
    "(everyone 's|all [of] the [played]|the played) card [<card_source:source>]|the trick",
)
def _everyones(talk: Talk, source: Expression | None = None) -> Which:
    return Which(tree.EveryonesCards(tree.Crowd.EVERYONES, tree.CARD), source)


same("card_source", "from <card_discards>")


same("card_holder", "<whose> hand", "the hand of <who>")


@phrase("card_source", "from <card_holder:who>")
def _from_a_hand(talk: Talk, who: Who) -> Expression:
    return tree.Owned(who, tree.HAND)


@phrase("card_held", f"[all [of]] {_YOURS} [whole|entire] hand|all [of] {_YOURS} (card|dice)")
def _your_hand(talk: Talk) -> Which:
    return Which(_YOUR_HAND)


@phrase("card_held", f"{_YOURS} [own] card$ [<card_source:source>]")
def _your_card(talk: Talk, source: Expression | None = None) -> Which:
    return Which(tree.OwnCard(YOU, tree.CARD), source)


fixed("card_held", {Which(tree.OwnCard(YOU, tree.Name("cards")), None): f"{_YOURS} cards$"})


@phrase(
    "card_held",
    f"(all [of]|every|any) [{_YOURS}] (<card_held_sort:sort>|<card_number_held:sort>) {_FROM_YOURS}",
)
@phrase("card_held", f"{_YOURS} (<card_held_sort:sort>|<card_number_held:sort>)")
def _every_one(talk: Talk, sort: Expression, hand: Expression = _YOUR_HAND) -> Which:
    return Which(tree.Every(sort, hand), hand)


@phrase("card_held", f"a! (<card_held_sort:sort>|<card_number_held:sort>) {_FROM_YOURS}")
def _one_of_a_sort(talk: Talk, sort: Expression, hand: Expression = _YOUR_HAND) -> Which:
    if isinstance(sort, tree.Sort) and hand == _YOUR_HAND:  # they differ, so the player says which
        return Which(tree.Chosen(ONE, is_a(sort)(tree.CARD)))
    return Which(tree.OneCard(sort, hand), hand)


@phrase("card_held", "one of (<card_sort:sort>|<figure:sort>) in your hand")
def _the_first_of_a_sort(talk: Talk, sort: Expression) -> Which:
    return Which(tree.OneCard(sort, _YOUR_HAND))


@phrase("card_held", "[the whole|all [of]] <card_discards:discards>")
def _the_discards(talk: Talk, discards: tree.Discards) -> Which:
    return Which(discards, discards)


@phrase(
    "card_held",
    "[all [of]|any|every|each] dice (that (show|be|land on)|showing|with) <card_shown:faces>",
)
def _dice_showing(talk: Talk, faces: tuple[Expression, ...]) -> Which:
    return Which(tree.DiceShowing(tree.ListOf(faces) if faces[1:] else faces[0]))


@phrase("card_shown", "(<card_quoted:face>|<figure:face>) [(,|or|and|, or) <card_shown:others>]")
def _shown(
    talk: Talk, face: Expression, others: tuple[Expression, ...] = ()
) -> tuple[Expression, ...]:
    return (face, *others)


@phrase("card_held", f"(a!|any) (<card_likeness:test>) card {_FROM_YOURS}")
def _a_card_like(talk: Talk, test: Test, hand: Expression = _YOUR_HAND) -> Which:
    if hand != _YOUR_HAND:
        raise Mistake("You cannot see their cards. Try `take a card from them`.")
    return Which(tree.Chosen(ONE, test(tree.CARD)))


@phrase(
    "card_wanted",
    "(a!|any) (<card_sort:sort>|<card_a_number:sort>)",
    "(a!|any) <card_likeness:test…> card",
    "(a!|any) (card|one) <card_only:only…>",
)
def _wanted(
    talk: Talk,
    sort: Expression | None = None,
    test: Later[Test] | None = None,
    only: Later[Expression] | None = None,
) -> Expression:
    with talk.supposing(it=tree.CARD, drawn=None):
        return only.read() if only else (test.read() if test else is_a(sort or ONE))(tree.CARD)


@phrase("card_a_number", "<whole>")
def _a_number(talk: Talk, whole: int) -> Expression:
    return numbered(talk, whole)


@phrase("card_either", "<card_wanted:one> (,|or|, or) (<card_either:other>|<card_wanted:other>)")
def _either(talk: Talk, one: Expression, other: Expression) -> Expression:
    return tree.AnyOf((one, other))


@phrase("card_held", "[either] <card_either:only> [(from|in) your hand]")
def _one_of_either_sort(talk: Talk, only: Expression) -> Which:
    """`an 8, or a card that matches the top card`"""
    return Which(tree.Chosen(ONE, only))


same("card_playable", "<card_wanted>", "[either] <card_either>")


@phrase("cards_simple_question", "you can (play|go) [a! card|one|something|<card_playable:only>]")
def _can_play(talk: Talk, only: Expression | None = None) -> Expression:
    return tree.CanPlay(only or talk.playable)


@phrase("cards_simple_question", "you can play (it|(the!|that) card$) [where <question:only>]")
def _can_play_it(talk: Talk, only: Expression | None = None) -> Expression:
    return tree.CanPlay(only or talk.playable, is_of_the_card=True)


@phrase("cards_deed", "play (it!|the!|that!) <card_held:which…> if (you can|possible)")
def _play_it_if_you_can(talk: Talk, which: Later[Which]) -> Lines:
    return talk.as_you(talk.subject, lambda: block(tree.If(_can_play_it(talk)), _play(talk, which)))


@phrase("cards_simple_question", "you can not (play|go) [a! card|anything|<card_playable:only>]")
def _cannot_play(talk: Talk, only: Expression | None = None) -> Expression:
    return tree.Not(_can_play(talk, only))


@phrase("cards_conditional", "[but] if you can not play <card_playable:only> (,|:) <consequence…>")
def _if_you_cannot_play_one(talk: Talk, only: Expression, consequence: Later[Lines]) -> Lines:
    """Under the line that plays one, it asks whether that line could."""
    opener = tree.IfYouCannot() if only == talk.playable else tree.If(_cannot_play(talk, only))
    return block(opener, consequence.read() or NOTHING)


# Which of them may be chosen


@phrase(
    "card_only",
    "[that be|which be] <bound:test…>",
    "(that|which) be <test…>",
    "[that|which] <card_matching:test…>",
)
def _only_those(talk: Talk, test: Later[Test]) -> Expression:
    return test.read()(tree.CARD)


same("card_only", "(where|so that) <question>")


def _narrowed(talk: Talk, which: Which, only: Later[Expression] | None) -> Which:
    if only is None:
        return which
    if not isinstance(chosen := which.cards, tree.Chosen):
        raise Mistake("Only a card that you choose can have a condition. Use an `if`.")
    with talk.supposing(it=tree.CARD, drawn=None):  # so `the last card` is the one on top now
        question = only.read()
    both = tree.AllOf((chosen.only, question)) if chosen.only else question
    return which._replace(cards=tree.Chosen(chosen.count, both))


def held_by(who: Who, which: Which) -> Which:
    """The same cards, but in that player's hand."""
    theirs = tree.Owned(who, tree.HAND)
    cards = which.cards.rewritten(lambda node: theirs if node == _YOUR_HAND else node)
    return Which(cards, theirs)


def _whosever(talk: Talk, words: Later[Which], which: Which) -> Which:
    """As in `discard their highest card`."""
    other = _meant_by_their(talk)
    if other == YOU or not words.says("their") or which.source != _YOUR_HAND:
        return which
    if isinstance(which.cards, tree.Chosen):
        raise Mistake("Who picks it? Say `they discard a card`, or `take a card from them`.")
    return held_by(other, which)


def _moved(
    talk: Talk,
    which: Later[Which],
    target: Expression | None,
    only: Later[Expression] | None = None,
    *,
    is_played: bool = False,
) -> Lines:
    cards, source = said = _whosever(talk, which, _narrowed(talk, which.read(), only))
    count = said.how_many or (tree.Number(2) if is_played and cards != tree.CARD else None)
    if is_played and isinstance(cards, tree.Chosen):
        talk.playable = cards.only
    if is_played and isinstance(cards, tree.BestCard | tree.OneCard):
        count = ONE
    return by_the_subject(talk, tree.MoveCards(cards, source, target, is_played), count)


# What is done with them


@phrase("cards_deed", "pick [your] ~a! ~top! <extreme> card [in the options]")
def _suggest(talk: Talk, extreme: Extreme) -> Lines:
    """In a strategy."""
    return lines(tree.Pick(tree.BestCard(extreme, tree.Known(tree.Fact.THE_OPTIONS))))


_ONLY = "[<card_only:only…>]"
_DOWN = "[down] [on the (table|pile|discard pile)|in the middle|onto the (pile|discard pile)]"
_PLAYS = "(play|put down|lay [down]|place)"


@phrase(
    "cards_deed",
    f"{_PLAYS} <card_held:which…> {_ONLY} {_DOWN} [face up]",
    f"put <card_held:which…> down {_ONLY}",
    "(turn (up|over)|flip [over]|reveal) <card_flipped:which…>",
)
def _play(talk: Talk, which: Later[Which], only: Later[Expression] | None = None) -> Lines:
    return _moved(talk, which, tree.Discards(), only, is_played=True)


phrase(
    "card_flipped",
    f"(a!|the top|the next) [<figure:count>] card {FROM} {_YOURS} {_HAND}",
    f"{_YOURS} (top|next) [<figure:count>] card",
)(_at_random)


@phrase(
    "cards_deed",
    f"({_PLAYS}|put) <card_held:which…> {_ONLY} (face down|in secret|secretly) {_DOWN}",
    f"secretly {_PLAYS} <card_held:which…> {_ONLY}",
    f"pick <card_held:which…> {_ONLY} (in secret|secretly|and (play|put|lay) it face down)",
    f"secretly pick <card_held:which…> {_ONLY}",
)
def _play_face_down(
    talk: Talk, which: Later[Which], only: Later[Expression] | None = None
) -> Lines:
    def do() -> Lines:
        return block(tree.InSecret(), _play(talk, which, only))

    return talk.as_you(talk.subject, do)


fixed(
    "cards_clause",
    {
        lines(
            tree.ShowCards()
        ): "(show|reveal|turn over|flip [over]) (the! [played|face down]|everyone 's|all [of] the|both)"
        " cards$"
        "|(show|reveal) everyone 's card|(turn|flip) (the cards$|them [all]) over"
        "|(everyone|[both] players|you (all|both)) ((show|reveal|turn over|flip [over]) (their|your)"
        " card|(turn|flip) (their|your) card over)"
        "|the cards$ be (shown|revealed|turned over)"
    },
)


@phrase(
    "cards_clause",
    "(turn|flip) (it|(the!|that|your) card$) (over|up)",
    "(turn over|flip over) (it|(the!|that) card$)",
)
def _turn_it_over(talk: Talk) -> Lines:
    if talk.drawn != tree.CARD:
        raise Mistake("Which card is that? For a new one, say `turn over a card`.")
    return lines(tree.ShowCards() if talk.everyone_drew else tree.Show(tree.CARD))


@phrase("cards_deed", "pick [new] (suit|<card_colour:is_colour>) [to follow]")
def _call_a_suit(talk: Talk, is_colour: bool = False) -> Lines:
    if not (talk.it == tree.CARD or "follow" in talk.sentence):
        raise Mistake("What is it for? To change the suit, say this after a card is played.")
    return by_the_subject(talk, tree.CallSuit(is_colour), None)


fixed("card_colour", {True: "colour|color"})
phrase("cards_deed", "(change|name|call|say) [new] (suit|<card_colour:is_colour>)")(_call_a_suit)


@phrase(
    "cards_deed",
    f"discard <card_which:which…> {_ONLY}",
    f"(throw (away|out)|get rid of|lose|drop|burn) <card_held:which…> {_ONLY}",
    "throw <card_held:which…> away",
    "put <card_held:which…> (on|in|onto|into) the discard [pile]",
)
def _discard(talk: Talk, which: Later[Which], only: Later[Expression] | None = None) -> Lines:
    return _moved(talk, which, tree.Discards(), only)


@phrase(
    "cards_deed",
    f"(discard|throw (away|out)|get rid of|put down) (all [of] [{_YOURS}]|any|every|{_YOURS}) pair"
    f" [(from|in) {_YOURS} hand|(you|they) have]",
)
def _discard_every_pair(talk: Talk) -> Lines:
    has_one = tree.Compare(_YOUR_HAND, False, tree.Relation.HOLDS, tree.Pair())
    discard = tree.MoveCards(*_A_PAIR, tree.Discards())
    return talk.as_you(talk.subject, lambda: block(tree.RepeatWhile(has_one), lines(discard)))


_UNDER = "(in|into|to|on|under|(on|at) the (bottom|top) of)"


@phrase(
    "cards_deed",
    f"(put|shuffle|throw|drop) <card_which:which…> (back [in|{_UNDER} <card_pile:pile>]|{_UNDER}"
    f" <card_pile:pile>) {_ONLY}",
    f"(put back|return|replace) <card_held:which…> [{_UNDER} <card_pile:pile>] {_ONLY}",
)
@phrase("cards_event", f"<card_held:which…> go back [in|{_UNDER} <card_pile:pile>]")
def _put_back(
    talk: Talk, which: Later[Which], pile: str | None = None, only: Later[Expression] | None = None
) -> Lines:
    said = which.read().cards
    if pile and isinstance(said, tree.OneCard) and not talk.sentence & {"back", "hand", "return"}:
        return _add_new(talk, said.wanted, pile)  # `put a bomb in the bag`
    return _moved(talk, which, tree.Name(pile) if pile else tree.OwnPile(), only)


@phrase(
    "cards_deed",
    "(add|put|shuffle|drop) [another|<figure:count>] [more|extra|new] <card_word:card> (to|in|into)"
    " <card_pile:pile>",
)
def _add_new(talk: Talk, card: Expression, pile: str, count: tree.Number = ONE) -> Lines:
    add = lines(tree.Add(card, tree.Name(pile)))
    return add if count == ONE else block(tree.RepeatTimes(count), add)


@phrase(
    "cards_deed",
    "(remove|take) [<figure:count>] <card_word:card> (from|out of) <card_pile:pile>",
    "remove <figure:card> (from|out of) <card_pile:pile>",
)
def _take_out(talk: Talk, card: Expression, pile: str, count: tree.Number = ONE) -> Lines:
    take = lines(tree.Take(card, tree.Name(pile)))
    return take if count == ONE else block(tree.RepeatTimes(count), take)


@phrase(
    "cards_deed",
    "(give|pass|hand) <card_held:which…> [over] to <other> [<card_only:only…>]",
    "(give|pass|hand) <other> <card_held:which…>",
    "pass <card_held:which…> [to the] <card_side:other>",
)
def _give(
    talk: Talk, which: Later[Which], other: Who, only: Later[Expression] | None = None
) -> Lines:
    giver = talk.subject
    is_from_the_pile = other == EVERYONE or not talk.has_you  # `give everyone 2 cards`
    if is_from_the_pile and giver == YOU and not talk.sentence & {"you", "your"}:
        match which.read().cards:
            case tree.Chosen(count, None):
                return lines(tree.Deal(count, pile_for(talk), other))
    if giver != YOU and other == YOU:  # the rest is in asking.py
        raise Mistake("Say it the other way round, as in `take a card from the next player`.")
    if giver != YOU and not isinstance(other, tree.Seat | tree.Leaders):
        raise Mistake("Who gets it? Name them as `player 2`, or start the line with `everyone`.")
    return talk.each(other, lambda who: _moved(talk, which, tree.Owned(who, tree.HAND), only))


fixed(
    "card_side",
    {
        tree.Player(tree.Person.ON_YOUR_LEFT): "left",
        tree.Player(tree.Person.ON_YOUR_RIGHT): "right",
    },
)


@phrase(
    "cards_deed",
    "(keep|collect|win|take|pick up) <card_lying:which…> [in (your|their) hand]",
    "(put|add|take) <card_held:which…> (in|into|to) (your|their) (hand|pile) [<card_only:only…>]",
    "(draw|take) <card_from_the_discards:which…>",
    "(take|steal) their! <card_held:which…>",
)
def _keep(talk: Talk, which: Later[Which], only: Later[Expression] | None = None) -> Lines:
    return _moved(talk, which, _YOUR_HAND, only)


@phrase("card_lying", "[the whole|all [of]] pile [in the middle]")
@phrase("card_lying", "[all [of]] the cards$ (in the (middle|pile)|on the (table|pile))")
def _the_pile(talk: Talk) -> Which:
    """Nobody picks up the pile that is drawn from."""
    return _the_discards(talk, tree.Discards(cards_of(talk).usual))


@phrase("card_lying", "all [of] the [played] cards$")
def _all_the_cards(talk: Talk) -> Which:
    if talk.everyone_drew:
        return _everyones(talk)
    drawn = [_those_drawn(talk)] if talk.drawn == tree.DrawnCards() else []
    return talk.either("Which cards: the whole discard pile?", _the_pile(talk), *drawn)


phrase("card_lying", "(everyone 's|the played) card|the trick")(_everyones)
phrase("card_lying", f"{_YOURS} [own] card$ back|back {_YOURS} [own] card$")(_your_card)
phrase("card_lying", "[the whole|all [of]] <card_discards:discards>")(_the_discards)
phrase(
    "card_from_the_discards",
    "(a!|the top|one) card (of|from|on|off) <card_top_of:top>",
    "from <card_top_of:top>",
)(_the_top_card)
same("card_lying", "<card_from_the_discards>")


@phrase("cards_deed", "keep <extreme:_> (card|<card_just_drawn:_>)")
def _keep_the_best(talk: Talk) -> Lines:
    raise Mistake("Say `score the highest card`. With a hand, say `discard your lowest card`.")


@finder("card_just_drawn")
def _one_of_them(words: Sequence[Word], at: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """`one`, in a line that is about cards and not dice."""
    said = frozenset[str]().union(*(word.forms for word in words))
    if words[at].text == "one" and said & {"card", "draw"} and not said & {"dice", "roll"}:
        yield at + 1, lambda talk: None


@phrase("cards_deed", "keep (it|them [all|both])")
def _keep_it(talk: Talk) -> Lines:
    if (talk.it and talk.it == talk.drawn) or talk.it == tree.CARD:
        return by_the_subject(talk, tree.MoveCards(talk.it, None, _YOUR_HAND), None)
    talk.needs_one_roll()
    talk.hear(keep := tree.Keep((talk.what_it_is(),)))
    return lines(keep)


@phrase(
    "cards_deed",
    "(steal|take|draw|pick|grab|nick|pinch|get) (<card_cards:some>|[<figure:count>] random card)"
    " [at random] (from|off [of]) <other> ['s hand] [at random|without looking]",
    "(steal|take|draw|pick|grab|get) <card_cards:some> [at random] from <whose:other> hand"
    " [at random|without looking]",
    "take <card_cards:some> at random from the hand of <who:other>",
    "(steal|nick|pinch) <card_cards:some>",
)
def _steal(
    talk: Talk, other: Who | None = None, some: Some | None = None, count: Expression = ONE
) -> Lines:
    other = other or (THEY if talk.has_chosen_a_player else another_player(talk))
    taken = tree.AtRandom(some.how_many if some else count)
    if other == talk.subject:  # `pick a card from your hand`
        return by_the_subject(
            talk, tree.MoveCards(tree.Chosen(taken.count), _YOUR_HAND, None), taken.count
        )
    if talk.subject != YOU and not isinstance(other, tree.Seat | tree.Leaders):
        raise Mistake("From whom? Name them as `player 2`, or start the line with `everyone`.")

    def from_one(who: Who) -> Lines:
        move = tree.MoveCards(taken, tree.Owned(who, tree.HAND), _YOUR_HAND)
        return by_the_subject(talk, move, taken.count)

    return talk.each(other, from_one)


@phrase(
    "cards_deed",
    "(take|steal|get) (all [of]|every) [their] <card_asked:wanted> (from|off) <other>",
    "(take|steal|get) all [of] <whose:other> <card_kind:wanted>",
    "put every <card_asked:wanted> in <card_holder:other> into your hand",
)
def _take_all(talk: Talk, other: Who, wanted: Expression) -> Lines:
    hand = tree.Owned(other, tree.HAND)
    return by_the_subject(talk, tree.MoveCards(tree.Every(wanted, hand), hand, _YOUR_HAND), None)


same("card_asked", "<card_kind>", "[card (of|with|equal to)] <card_named>")


@phrase("cards_deed", "(take|steal|get) (it|them [all]|that card|those card) (from|off) <other>")
def _take_what_was_asked_for(talk: Talk, other: Who) -> Lines:
    """After `if they have that number in their hand`."""
    if talk.asked_for is None:
        raise Mistake(
            "Take what? Say `take a card from them`, or `take that many points from them`."
        )
    take = _take_one if talk.sentence & {"it", "card$"} else _take_all
    return take(talk, other, talk.asked_for)


@phrase("cards_deed", "put <extreme> card in <card_holder:other> into your hand")
def _take_the_best(talk: Talk, other: Who, extreme: Extreme) -> Lines:
    return by_the_subject(
        talk, tree.MoveCards(*held_by(other, _best(talk, extreme)), _YOUR_HAND), None
    )


@phrase("cards_deed", "put one of <card_asked:wanted> in <card_holder:other> into your hand")
def _take_one(talk: Talk, other: Who, wanted: Expression) -> Lines:
    hand = tree.Owned(other, tree.HAND)
    return by_the_subject(talk, tree.MoveCards(tree.OneCard(wanted, hand), hand, _YOUR_HAND), None)


@phrase("cards_deed", f"pick <card_cards:some> {_ONLY}")
def _pick(talk: Talk, some: Some, only: Later[Expression] | None = None) -> Lines:
    """From your hand, or in a game that has none, from the pile."""
    if some.pile:
        return by_the_subject(talk, tree.Draw(some.how_many, some.pile), some.how_many)
    chosen = _narrowed(talk, Which(tree.Chosen(some.how_many)), only).cards
    return by_the_subject(talk, tree.MoveCards(chosen, None, None), some.how_many)


@phrase("cards_deed", f"pick <card_picked:which…> {_ONLY}")
def _choose(talk: Talk, which: Later[Which], only: Later[Expression] | None = None) -> Lines:
    return _moved(talk, which, None, only)


phrase(
    "card_picked",
    f"<card_any:some> (from|in) {_YOURS} hand",
    f"<card_number:some> of {_YOURS} card",
)(_chosen)


@phrase(
    "cards_deed",
    f"pick <card_held:which…> {_ONLY} to play",
    f"pick <card_held:which…> to play {_ONLY}",
)
def _choose_to_play(
    talk: Talk, which: Later[Which], only: Later[Expression] | None = None
) -> Lines:
    return _play(talk, which, only)


phrase("cards_deed", "pick <card_held:which…> to (discard|throw away)")(_discard)
phrase("cards_deed", "pick <card_held:which…> to give to <other>")(_give)
