"""Playing, discarding, giving, keeping and putting back."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.drawing import FROM, by_the_subject
from thunderpig.lang.syntax.english.phrases.cards.names import (
    Some,
    cards_of,
    pile_for,
)
from thunderpig.lang.syntax.english.phrases.cards.which import (
    A_PAIR,
    HAND,
    YOUR_HAND,
    YOURS,
    Which,
    at_random,
    best_held,
    chosen_cards,
    everyones,
    held_by,
    moved,
    narrowed,
    the_discards,
    the_top_card,
    those_drawn,
    your_card,
)
from thunderpig.lang.syntax.english.phrases.people import another_player
from thunderpig.lang.syntax.english.phrases.turns import NOTHING
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    THEY,
    YOU,
    Lines,
    Talk,
    block,
    lines,
)
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Extreme, Who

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
    return moved(talk, which, tree.Discards(), only, is_played=True)


phrase(
    "card_flipped",
    f"(a!|the top|the next) [<figure:count>] card {FROM} {YOURS} {HAND}",
    f"{YOURS} (top|next) [<figure:count>] card",
)(at_random)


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
    return moved(talk, which, tree.Discards(), only)


@phrase(
    "cards_deed",
    f"(discard|throw (away|out)|get rid of|put down) (all [of] [{YOURS}]|any|every|{YOURS}) pair"
    f" [(from|in) {YOURS} hand|(you|they) have]",
)
def _discard_every_pair(talk: Talk) -> Lines:
    has_one = tree.Compare(YOUR_HAND, False, tree.Relation.HOLDS, tree.Pair())
    discard = tree.MoveCards(*A_PAIR, tree.Discards())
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
    return moved(talk, which, tree.Name(pile) if pile else tree.OwnPile(), only)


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
    return talk.each(other, lambda who: moved(talk, which, tree.Owned(who, tree.HAND), only))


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
    return moved(talk, which, YOUR_HAND, only)


@phrase("card_lying", "[the whole|all [of]] pile [in the middle]")
@phrase("card_lying", "[all [of]] the cards$ (in the (middle|pile)|on the (table|pile))")
def _the_pile(talk: Talk) -> Which:
    """Nobody picks up the pile that is drawn from."""
    return the_discards(talk, tree.Discards(cards_of(talk).usual))


@phrase("card_lying", "all [of] the [played] cards$")
def _all_the_cards(talk: Talk) -> Which:
    if talk.everyone_drew:
        return everyones(talk)
    drawn = [those_drawn(talk)] if talk.drawn == tree.DrawnCards() else []
    return talk.either("Which cards: the whole discard pile?", _the_pile(talk), *drawn)


phrase("card_lying", "(everyone 's|the played) card|the trick")(everyones)
phrase("card_lying", f"{YOURS} [own] card$ back|back {YOURS} [own] card$")(your_card)
phrase("card_lying", "[the whole|all [of]] <card_discards:discards>")(the_discards)
phrase(
    "card_from_the_discards",
    "(a!|the top|one) card (of|from|on|off) <card_top_of:top>",
    "from <card_top_of:top>",
)(the_top_card)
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
        return by_the_subject(talk, tree.MoveCards(talk.it, None, YOUR_HAND), None)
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
            talk, tree.MoveCards(tree.Chosen(taken.count), YOUR_HAND, None), taken.count
        )
    if talk.subject != YOU and not isinstance(other, tree.Seat | tree.Leaders):
        raise Mistake("From whom? Name them as `player 2`, or start the line with `everyone`.")

    def from_one(who: Who) -> Lines:
        move = tree.MoveCards(taken, tree.Owned(who, tree.HAND), YOUR_HAND)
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
    return by_the_subject(talk, tree.MoveCards(tree.Every(wanted, hand), hand, YOUR_HAND), None)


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
        talk, tree.MoveCards(*held_by(other, best_held(talk, extreme)), YOUR_HAND), None
    )


@phrase("cards_deed", "put one of <card_asked:wanted> in <card_holder:other> into your hand")
def _take_one(talk: Talk, other: Who, wanted: Expression) -> Lines:
    hand = tree.Owned(other, tree.HAND)
    return by_the_subject(talk, tree.MoveCards(tree.OneCard(wanted, hand), hand, YOUR_HAND), None)


@phrase("cards_deed", f"pick <card_cards:some> {_ONLY}")
def _pick(talk: Talk, some: Some, only: Later[Expression] | None = None) -> Lines:
    """From your hand, or in a game that has none, from the pile."""
    if some.pile:
        return by_the_subject(talk, tree.Draw(some.how_many, some.pile), some.how_many)
    chosen = narrowed(talk, Which(tree.Chosen(some.how_many)), only).cards
    return by_the_subject(talk, tree.MoveCards(chosen, None, None), some.how_many)


@phrase("cards_deed", f"pick <card_picked:which…> {_ONLY}")
def _choose(talk: Talk, which: Later[Which], only: Later[Expression] | None = None) -> Lines:
    return moved(talk, which, None, only)


phrase(
    "card_picked",
    f"<card_any:some> (from|in) {YOURS} hand",
    f"<card_number:some> of {YOURS} card",
)(chosen_cards)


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
