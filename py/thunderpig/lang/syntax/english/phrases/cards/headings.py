"""The other lines at the far left: event cards, the deal, and how such games end."""

from collections.abc import Iterator, Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.cards.names import Some, pile_for
from thunderpig.lang.syntax.english.phrases.cards.piles import can_name, in_quotes
from thunderpig.lang.syntax.english.phrases.headings import EACH, FIRST
from thunderpig.lang.syntax.english.phrases.turns import NOTHING, WINS
from thunderpig.lang.syntax.english.talk import EVERYONE, Lines, Talk, block, lines
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Extreme, WhenEmpty
from thunderpig.lang.syntax.words import NUMBER_WORDS

phrase("card_label", "<text>")(in_quotes)


@phrase("card_label", "<figure> :!", "<figure> in!")
def _a_number(talk: Talk, figure: tree.Number) -> Expression:
    return figure


@phrase("card_label", "<card_new> :!")
def _without_quotes(talk: Talk, card_new: str) -> Expression:
    return tree.Word(card_new.capitalize())


@finder("card_of_a_deck")
def _of_a_deck(words: Sequence[Word], at: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """`chance`, in `chance card "Storm"`."""
    word, piles = words[at].text, names.cards.piles if names.cards else ()
    if can_name(words[at]):
        own = (each.name for each in piles if each.name.startswith(f"{word} "))
        name = next(own, f"{word} deck")
        yield at + 1, lambda talk: name


_COPIES = "[<card_amount:copies> [x|×|copy of]]"
_ITS_PILE = "[(in|of|from) <card_new_pile:pile>]"


@phrase(
    "card_head",
    f"{_COPIES} [<card_of_a_deck:pile>] card [called] <card_label:label> [<card_copies:copies>] {_ITS_PILE}",
    f"{_COPIES} <card_quoted:label> [<card_of_a_deck:pile>] card [<card_copies:copies>] {_ITS_PILE}",
)
def _event_card(
    talk: Talk, label: Expression, pile: str = "", copies: Expression | None = None
) -> Lines:
    return lines(tree.EventCard(label, pile, copies))


same("cards_open_heading", "<card_head> [:]")
same("card_opening", "<card_head> [<rest_of_it>]")


@phrase("cards_heading", "<card_head> (:|-|=|→|,|say [:]|mean [:]) <sentences…>")
def _event_in_a_line(talk: Talk, card_head: Lines, sentences: Later[Lines]) -> Lines:
    with talk.inside(card := card_head[0].phrase):
        return block(card, sentences.read() or NOTHING)


@finder("card_rule")
def _rule(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    for end in range(start + 1, len(words) + 1):
        if (name := " ".join(word.text for word in words[start:end])) in names.rules:
            yield end, lambda talk, name=name: name


@phrase("cards_event", "do$ <card_rule:rule>")
def _do(talk: Talk, rule: str) -> Lines:
    """`card "Storm": do shipwreck`"""
    talk.hear(do := tree.Do(rule))
    return lines(do)


@phrase(
    "cards_heading",
    "[each|every|all] <card_sort:sort> (be worth|count [as|for]|be|=|score) <card_bound:worth>"
    " [point] [each]",
)
def _worth(talk: Talk, sort: Expression, worth: Expression) -> Lines:
    match worth:
        case tree.Number(number):
            return lines(tree.Worth(sort, number))
        case tree.Negative(tree.Number(number)):
            return lines(tree.Worth(sort, -number))
    raise Mistake("A card is worth a plain number.")


@phrase(
    "cards_heading",
    "<card_tag:first> [,|and] <card_tag:second> [[,|and|, and] <card_tag:third>]"
    " (be worth|count [as|for]|be) <card_bound:worth> [point] [each]",
)
def _several_are_worth(talk: Talk, worth: Expression, **sorts: str) -> Lines:
    return sum((_worth(talk, tree.Sort((each,)), worth) for each in sorts.values()), ())


@finder("card_one_or_eleven")
def _one_or_eleven(words: Sequence[Word], at: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    said = [str(NUMBER_WORDS.get(word.text, word.text)) for word in words[at : at + 3]]
    if said in (["1", "or", "11"], ["11", "or", "1"]):
        yield at + 3, lambda talk: None


@phrase("cards_heading", "[all|every] (<card_sort:sort>|<card_number_held:sort>) be wild [card]")
def _wild(talk: Talk, sort: Expression) -> Lines:
    return lines(tree.Wild(sort))


fixed(
    "cards_heading",
    {
        lines(
            tree.EitherAce()
        ): "ace (be [worth]|count [as]|can be) [either] <card_one_or_eleven:_>",
        lines(tree.Worth(tree.Sort(("ace",)), 14)): "ace be high",
        lines(tree.Worth(tree.Sort(("ace",)), 1)): "ace be low",
        lines(
            tree.OpenHands()
        ): "[all] (hand|card) be ([dealt|kept|played] face up|open|not secret)"
        "|everyone can see (your|every|all) (hand|card)|play with open hand",
        lines(
            tree.AsUsual("hands are secret")
        ): "[all|your] (hand|card) be (secret|hidden|[dealt] face down)"
        "|keep your (hand|card) (secret|hidden)",
        lines(
            tree.AsUsual("shuffle the cards")
        ): "(shuffle|shake) (<card_pile>|the card|it|them) [well]",
    },
)

# The deal, and the ways to end

_FIRST_OF_ALL = "(at the start [of the game]|to start [with]|first)"


@phrase("cards_heading", f"[{_FIRST_OF_ALL} [,]] <card_deal:deal> [{_FIRST_OF_ALL}]")
def _deal_first(talk: Talk, deal: tree.Deal) -> Lines:
    if talk.is_below_a_section and "start" not in talk.sentence:
        advice = "When does this happen? Move it to the right, or say `at the start`."
        raise Mistake(advice, code="needs-a-section")
    return lines(tree.DealFirst(deal))


@phrase(
    "cards_heading",
    f"{EACH} (start [off|out] with|get|be dealt|draw|take|have)"
    " (<card_cards:some> [each] [from <card_pile:pile>]|<card_some:some> [each] from"
    f" <card_pile:pile>) [<card_way:is_face_up>] [{_FIRST_OF_ALL}]",
    f"{EACH} (start with|get|have) hand of <card_any:some> [<card_way:is_face_up>]",
)
def _starts_with(
    talk: Talk, some: Some, pile: str | None = None, is_face_up: bool = False
) -> Lines:
    return _deal_first(
        talk, tree.Deal(some.how_many, some.pile_in(talk, pile), EVERYONE, is_face_up)
    )


fixed(
    "card_when_empty",
    {
        WhenEmpty.GAME_ENDS: "the game (end|be (over|finished)|stop|finish)|end the game|stop",
        WhenEmpty.RESHUFFLE: "(shuffle|reshuffle) [it|them|the (discard [pile]|card|deck)]"
        " [back [in]|again|(to make|into) [new] (deck|one)]"
        "|put (everything|them [all]|the (discard|card)) back [in]|refill it",
        WhenEmpty.STAYS_EMPTY: "it stay empty|do not (shuffle|reshuffle|refill) [it]|nobody draw"
        "|stop drawing",
    },
)
same(
    "card_running_out",
    "<card_pile> (run out [of card]|be (empty|finished|used up|gone))",
    "there be (no [more] card [left]|nothing [left]) in <card_pile>",
)


@phrase(
    "card_running_out",
    "the card run out|there be no [more] card left|all the card be (gone|used [up])|you run out of"
    " card to draw",
)
def _the_cards_run_out(talk: Talk) -> str:
    return pile_for(talk)


@phrase(
    "cards_heading",
    "(if|once) <card_running_out:pile> [,|:] [then] <card_when_empty:then>",
    "<card_when_empty:then> (if|once) <card_running_out:pile>",
    "(play|keep (going|playing)) until <card_running_out:pile>",
)
def _runs_out(talk: Talk, pile: str, then: WhenEmpty = WhenEmpty.GAME_ENDS) -> Lines:
    return lines(tree.RunsOut(pile, then))


_NONE_LEFT = (
    "(have no card [left]|run out of card|empty (their|your) hand|(play|use [up]|lose|get rid of)"
    " all [of] [their|your] card"
    "|play (their|your) last card)"
)
fixed(
    "cards_heading",
    {
        lines(tree.EmptyHandWins()): f"({FIRST} (to|who)|whoever) {_NONE_LEFT} [first] {WINS}"
        f"|{FIRST} with (no card [left]|empty hand) {WINS}|the winner be {FIRST} (to|who) {_NONE_LEFT}"
        f"|{_NONE_LEFT} to win"
    },
)


@phrase(
    "cards_heading",
    f"[whoever have|the (player|one) with] <extreme> cards$ [left] [at the end] {WINS}",
    "the winner be (whoever have|the (player|one) with) <extreme> cards$ [left] [at the end]",
)
def _most_cards_wins(talk: Talk, extreme: Extreme) -> Lines:
    return lines(tree.MostCardsWins(extreme))
