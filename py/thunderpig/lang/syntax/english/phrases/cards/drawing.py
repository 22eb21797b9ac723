"""Drawing, turning up, dealing and shuffling."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.card_names import sides_of
from thunderpig.lang.syntax.english.patterns import fixed, phrase
from thunderpig.lang.syntax.english.phrases.cards.names import THING, Some, cards_of, pile_for
from thunderpig.lang.syntax.english.phrases.dice import rolls
from thunderpig.lang.syntax.english.phrases.people import best_card
from thunderpig.lang.syntax.english.talk import EVERYONE, ONE, YOU, Lines, Talk, lines
from thunderpig.lang.syntax.tree import Expression, Extreme, Gathering, Who
from thunderpig.lang.syntax.words import folded

FROM = "(from|out of|off [of]|of|from the top of|off the top of)"
_BLINDLY = "[at random|randomly|without looking]"
_FROM_A_PILE = f"[out] {_BLINDLY} [{FROM} <card_pile:pile>] {_BLINDLY} [each]"
_INTO_YOUR_HAND = "(into|in|to|for|and (add|put) (it|them) (to|in|into)) (your|their) hand"

fixed("card_way", {True: "[,] face up", False: "[,] face down"})
fixed("card_kept", {True: _INTO_YOUR_HAND})


def by_the_subject(talk: Talk, deed: tree.Phrase, count: Expression | None) -> Lines:
    """With a `count`, the cards are then `it`."""
    if count:
        talk.it = talk.drawn = tree.CARD if count == ONE else tree.DrawnCards()
        talk.changed = talk.counted = None
        talk.has_a_set = False
        talk.everyone_drew = talk.is_several
    if count and talk.is_several and not talk.everyone_rolled:
        is_low = talk.said & {"lowest", "lower"} and not talk.said & {"highest", "higher"}
        extreme = Extreme.LOWEST if is_low else Extreme.HIGHEST
        talk.contest = best_card(extreme, is_total=count != ONE)
    return talk.as_you(talk.subject, lambda: lines(deed))


_HOW = "[<card_way:is_face_up>] [<card_kept:is_kept>] [<card_way:is_face_up>]"


@phrase(
    "cards_deed",
    f"(draw|drawing|pull [out]|pick (up|out)) [random] <card_any:some> {_FROM_A_PILE} {_HOW}",
    f"(take|get|grab|receive|collect|be dealt) [out] <card_cards:some> {_FROM_A_PILE} {_HOW}",
    f"(take|pick|get|grab) [out] <card_any:some> [out] {_BLINDLY} {FROM} <card_pile:pile> {_BLINDLY} {_HOW}",
    f"(take|pick|grab) [out] <card_things:some> [out] {_BLINDLY}",
    f"(draw|drawing) [again|cards$] [from <card_pile:pile>] {_HOW}",
    "(pick|take|dip) (from|in|into) <card_pile:pile>",
    f"add <card_some:some> {FROM} <card_pile:pile> <card_kept:is_kept>",
)
def _draw(
    talk: Talk,
    some: Some | None = None,
    pile: str | None = None,
    is_face_up: bool = False,
    is_kept: bool | None = None,
) -> Lines:
    some = some or Some(ONE)
    draw = tree.Draw(some.how_many, some.pile_in(talk, pile), is_kept, is_face_up)
    return by_the_subject(talk, draw, some.how_many)


@phrase(
    "cards_deed",
    f"(turn (up|over)|flip [over|up]|reveal) <card_some:some> {_FROM_A_PILE} [face up]",
    f"((turn|turning) (up|over)|(flip|flipping) [over]) bare! cards$ {_FROM_A_PILE}",
    f"turn (up|over) <card_number:some> {_FROM_A_PILE}",
    f"(turn|flip|put|lay) <card_cards:some> {_FROM_A_PILE} (up|over|face up) [on the table|in the middle]",
)
def _turn_up(talk: Talk, some: Some | None = None, pile: str | None = None) -> Lines:
    return _draw(talk, some, pile, is_kept=False)


_YOU_HAVE = "(until|so [that]) (you|they) have"


@phrase(
    "cards_deed",
    f"(draw|pick up|take) [more] [{THING}] [from <card_pile:pile>] [<card_way:is_face_up>]"
    f" {_YOU_HAVE} <card_any:some> [in (your|their) hand] [again]",
    "(draw back|fill (your|their) hand [back]|top [(your|their) hand]) up to <card_any:some>"
    " [from <card_pile:pile>]",
    "(refill|fill|top up) (your|their) hand to <card_any:some> [from <card_pile:pile>]",
)
def _top_up(talk: Talk, some: Some, pile: str | None = None, is_face_up: bool = False) -> Lines:
    draw = tree.Draw(some.how_many, some.pile_in(talk, pile), True, is_face_up, tops_up=True)
    return by_the_subject(talk, draw, tree.Number(2))


_DEALS = "deal [out]"
_HOW_DEALT = "[<card_way:is_face_up>]"


@phrase(
    "card_deal",
    f"{_DEALS} <card_any:some> {_HOW_DEALT} [from <card_pile:pile>]"
    f" (each [to <who>]|[each] to <who>|per player) {_HOW_DEALT}",
    f"{_DEALS} <who> <card_any:some> [each] [from <card_pile:pile>] {_HOW_DEALT}",
    f"({_DEALS}|share [out]|split|divide) ([all [of]] the card [from <card_pile:pile>]|[the whole|all"
    " [of]] <card_pile:pile>|them [all]) [out] [evenly|equally]"
    f" [(to|between|among) <who>] [evenly|equally] {_HOW_DEALT}",
)
def _deal(
    talk: Talk,
    some: Some | None = None,
    pile: str | None = None,
    who: Who = EVERYONE,
    is_face_up: bool = False,
) -> tree.Deal:
    name = some.pile_in(talk, pile) if some else pile or pile_for(talk)
    return tree.Deal(some and some.how_many, name, who, is_face_up)


@phrase("cards_event", "<card_deal>")
def _dealt(talk: Talk, card_deal: tree.Deal) -> Lines:
    return lines(card_deal)


_SHUFFLES = "(shuffle|reshuffle|mix [up]|shake [up])"
_BACK_IN = "[back] [(in|into|to|to make [new]) [<card_pile:pile>]]"
_EVERYTHING = f"(everything|all [of] [the] {THING}|every {THING})"
fixed("card_them_all", {Gathering.ALL: "(them|it) all"})
fixed("card_gathering", {Gathering.ALL: _EVERYTHING})
fixed(
    "card_gathering", {Gathering.DISCARDS: f"the (discard [pile]|(used|played|discarded) {THING})"}
)


@phrase(
    "cards_deed",
    f"({_SHUFFLES}|put|return|gather [up]|collect [in|up]) <card_gathering:gathering> {_BACK_IN}"
    " [together] [again]",
    f"{_SHUFFLES} (<card_pile:pile>|the cards$) [well|again|up]",
    "reshuffle|shuffle",
    f"{_SHUFFLES} <card_them_all:gathering> {_BACK_IN} [together] [again]",
)
@phrase("cards_event", "<card_gathering:gathering> go back [(in|into) <card_pile:pile>]")
def _shuffle(
    talk: Talk, gathering: Gathering = Gathering.DISCARDS, pile: str | None = None
) -> Lines:
    return lines(tree.Reshuffle(gathering, pile or pile_for(talk)))


@phrase("cards_deed", f"{_SHUFFLES} it [again]")
def _shuffle_it(talk: Talk) -> Lines:
    is_a_pile = isinstance(talk.it, tree.Name) and talk.it != tree.CARD
    said = talk.it.text if isinstance(talk.it, tree.Name) and is_a_pile else None
    return _shuffle(talk, pile=said if said in cards_of(talk).held else None)


@phrase(
    "cards_event",
    "(refill|reset|fill [up]) <card_pile:pile> [up] [again]",
    "<card_pile:pile> be (full again|refilled|reset)",
    "(start with|use|get) (full|fresh|new) <card_pile:pile>",
)
def _refill(talk: Talk, pile: str) -> Lines:
    return lines(tree.Reshuffle(Gathering.REFILL, pile))


fixed(
    "cards_deed",
    {
        (): "(do|follow|obey) (what (it|the card) (say|tell you [to do])|the"
        " (card|instruction [on it])|its instruction)"
        "|(read|look at) (it|the card) [out [loud]|aloud]|follow it"
    },
)

# Dice from a cup


@phrase(
    "cards_deed",
    "roll [the dice in] (your|their) hand",
    "roll all [of] the dice in (your|their) hand",
)
def _roll_your_hand(talk: Talk) -> Lines:
    return _roll(talk, tree.Owned(YOU, tree.HAND))


@phrase(
    "cards_deed",
    "roll (the drawn (dice|card)|(the dice [that]|what) you (drew|draw|took)|the card)",
)
def _roll_those_drawn(talk: Talk) -> Lines:
    return _roll(talk, tree.CARD if "card$" in talk.sentence else tree.DrawnCards())


@phrase("cards_deed", "roll (it|them [all])")
def _roll_them(talk: Talk) -> Lines:
    if talk.it not in (tree.CARD, tree.DrawnCards()) or not talk.it:
        raise Mistake("Roll what? Say `roll your hand`, or `roll 2 dice`.")
    return _roll(talk, tree.Owned(YOU, tree.HAND) if talk.said & {"until", "top"} else talk.it)


def _roll(talk: Talk, dice: Expression) -> Lines:
    cards = (card for pile in cards_of(talk).piles for each in pile.batches for card in each.cards)
    groups: list[tree.Dice | tree.OwnDice] = []
    for card in dict.fromkeys(map(str, cards)):
        count = tree.Count(tree.Word(card), dice)
        if folded(card) in talk.names.dice:
            groups.append(tree.OwnDice(count, folded(card)))
        elif sides := sides_of(card):
            groups.append(tree.Dice(count, tree.Number(sides)))
    if not groups:
        raise Mistake(
            "Those are not dice. Say what is on each, as in `die red has faces 1, 2, 3`, "
            "and then `a cup has 4 red dice`."
        )
    return rolls(talk, tree.RollCards(tuple(groups), dice))


@phrase("cards_deed", "empty <card_pile:pile>")
def _empty(talk: Talk, pile: str) -> Lines:
    return lines(tree.Set(tree.Name(pile), tree.Known(tree.Fact.NOTHING)))


fixed("cards_deed", {lines(tree.Order(tree.Command.END_THE_TURN)): "pass$ [(your|the!) (turn|go)]"})
