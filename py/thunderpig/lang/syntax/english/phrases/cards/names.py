"""The words that a text's piles bring: their own names, their cards, and their suits and ranks."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from thunderpig.core.words import listed
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.piles import HOLDERS
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.card_names import USUAL_PILE, CardNames
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.talk import ONE, Talk
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, plurals_of
from thunderpig.lang.syntax.tree import Expression
from thunderpig.lang.syntax.words import folded, words_in

# What one of a bag's contents may be called.
THINGS = frozenset((
    "token", "marble", "ball", "tile", "chip", "bead", "cube", "coin", "sweet", "gem", "stone",
    "item", "thing", "ticket", "sock", "button", "brick", "block", "number", "letter", "word",
))  # fmt: skip
THING = f"(card|dice|{'|'.join(sorted(THINGS))})"
_MAY_BE_PICKED = frozenset(("number", "letter", "word", "thing", "item", "token"))
_OF_EVENTS = frozenset(("event", "chance", "action", "surprise", "mystery"))
_OTHER_NAMES = {"face": "picture", "court": "picture"}


def cards_of(talk: Talk) -> CardNames:
    assert talk.names.cards
    return talk.names.cards


def _piles_called(first: str, holder: str, cards: CardNames) -> list[str]:
    """`first` is the word before `deck` or `card`, if there is one."""
    piles = [each.name for each in cards.piles]
    if first:
        own = [name for name in piles if name.rpartition(" ")[0] in (first, f"{first}s")]
        return own or [name for name in piles if name in cards.events and first in _OF_EVENTS]
    if holder in piles:
        return [holder]
    alike = [name for name in piles if name.endswith(f" {holder}")]
    alike = alike or [each.name for each in cards.piles if each.holder == HOLDERS[holder]]
    return [USUAL_PILE] if USUAL_PILE in alike else alike


def _one_of(piles: Sequence[str], talk: Talk) -> str:
    doubt = f"Which one: the {listed(piles, 'or the')}?"
    return talk.either(doubt, *piles) if piles[1:] else piles[0]


@finder("card_pile")
def _pile(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    for end in range(start + 1, min(start + 2, len(words)) + 1):
        *first, holder = " ".join(word.text for word in words[start:end]).split() or [""]
        first = [] if first in (["draw"], ["main"]) else first
        cards = names.cards if holder in HOLDERS and not first[1:] else None
        if cards and (piles := _piles_called("".join(first), holder, cards)):
            yield end, partial(_one_of, piles)


@finder("card_pile_word")
def _pile_word(words: Sequence[Word], at: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """`chance`, for the chance deck."""
    if names.cards and words[at].text and (piles := _piles_called(words[at].text, "", names.cards)):
        yield at + 1, partial(_one_of, piles)


def pile_for(talk: Talk, noun: str = "card") -> str:
    """The one that such a thing must come from."""
    piles = cards_of(talk).piles
    holder = {"card": "deck", "dice": "cup"}.get(noun, "bag")
    names = [each.name for each in piles if each.holder == holder] or [each.name for each in piles]
    return USUAL_PILE if USUAL_PILE in names or not names else _one_of(names, talk)


def _is_a_form_of(word: Word, name: str) -> bool:
    return name == word.text or f"{name}s" == word.text or word.text in plurals_of(name)


@finder("card_word")
def _card_word(
    words: Sequence[Word], start: int, names: MadeNames
) -> Iterator[tuple[int, Meaning]]:
    """One of the text's own cards, with or without its quotes."""
    for card in sorted(names.cards.words if names.cards else ()):
        spelled = [each.text for each in words_in(card.replace('"', "").replace("#", ""))]
        here = words[start : start + len(spelled)]
        if words[start].piece.kind == "TEXT" and folded(words[start].text) == folded(card):
            yield start + 1, lambda talk, card=card: tree.Word(card)
        elif (
            card[:1].isalpha()
            and len(here) == len(spelled)
            and all(map(_is_a_form_of, here, spelled))
        ):
            yield start + len(here), lambda talk, card=card: tree.Word(card)


@finder("card_tag")
def _tag(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    word = words[start]
    said = _OTHER_NAMES.get(word.text, folded(word.text))
    is_a_card = any("card" in each.forms for each in words[start + 1 : start + 2])
    before = frozenset[str]().union(*(each.forms for each in words[max(start - 2, 0) : start]))
    if said in names.offered and before & {*names.picks, "pick", "guessed"} and not is_a_card:
        return  # `your guess is red`
    for sort in sorted(names.cards.sorts if names.cards else ()):
        if not sort.isdecimal() and (sort == said or _is_a_form_of(word, sort)):
            yield start + 1, lambda talk, sort=sort: sort


@phrase("card_rank", "<whole>", "<faces:whole>")
def _rank(talk: Talk, whole: int) -> str:
    return str(whole)


@phrase(
    "card_sort",
    "(<card_tag:first>|<card_rank:first>) of <card_tag:second>",
    "<card_tag:first> (<card_tag:second>|<card_rank:second>) [card]",
    "<card_tag:first> [card|one]",
)
def _sort(talk: Talk, first: str, second: str | None = None) -> Expression:
    return tree.Sort((first, second) if second else (first,))


fixed(
    "card_sort",
    {
        tree.NUMBER_CARDS: "(number$|numbered) card",
        tree.SPECIAL_CARDS: "(special|action|power) card",
    },
)


@phrase("card_sort", "<whole> card$")
def _a_numbered_card(talk: Talk, whole: int) -> Expression:
    return numbered(talk, whole)


same("card_sort", f"<card_word> [{THING}|one]")


@finder("card_not_a_value")
def _no_value(words: Sequence[Word], at: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A text may have gold in a bag, and gold that each player counts. `you have 3 gold` is the count."""
    is_counted = words[at].text in names.own or names.counted_by(words[at].text)
    if not is_counted or any(word.forms & {"hand", "card"} for word in words[at + 1 : at + 5]):
        yield at, lambda talk: True


@phrase("card_held_sort", "<card_not_a_value:is_a_card> <card_sort:sort>")
def _held_sort(talk: Talk, sort: Expression, is_a_card: bool) -> Expression:
    return sort


def numbered(talk: Talk, number: int) -> Expression:
    """All the cards with that number."""
    is_a_rank = str(number) in cards_of(talk).sorts
    return tree.Sort((str(number),)) if is_a_rank else tree.Number(number)


@phrase("card_number_held", "<faces:whole>", "<whole> (card|from!|in!)")
@phrase("card_kind", "<faces:whole>", "a! <whole>", "the! <whole>", "<whole> card")
def _numbered(talk: Talk, whole: int) -> Expression:
    return numbered(talk, whole)


same("card_kind", "<card_sort>")


class Some(NamedTuple):
    """`2 chance cards`"""

    how_many: Expression
    noun: str = "card"
    pile: str = ""

    def pile_in(self, talk: Talk, said: str | None) -> str:
        if said and self.pile not in ("", said):
            raise Mistake(f"Those come from the {self.pile}, not the {said}.")
        return said or self.pile or pile_for(talk, self.noun)


fixed("card_noun", {"card": "card", "dice": "dice", "thing": "|".join(sorted(THINGS))})
_NEW = "[more|new|extra|other|fresh|single]"


@phrase(
    "card_some",
    f"(a!|another|[the] (top|next)|[the] [top|next] <card_count:count>) {_NEW}"
    " [<card_pile_word:pile>] <card_noun:noun>",
    "as many [<card_pile_word:pile>] <card_noun:noun> as <card_as_many:count>",
)
def _some(talk: Talk, noun: str = "card", count: Expression = ONE, pile: str = "") -> Some:
    return Some(count, noun, pile)


phrase(
    "card_cards",
    f"(a!|another|[the] (top|next)|[the] [top|next] <card_count:count>) {_NEW} [<card_pile_word:pile>] card",
    "as many [<card_pile_word:pile>] card as <card_as_many:count>",
)(_some)


@phrase(
    "card_number",
    "(<figure:count>|<setting:count>) [more]",
    "another [one]|the next [one]|something|a! (new|fresh) one",
    "<figure:count> (new|fresh) one",
)
def _how_many(talk: Talk, count: Expression = ONE) -> Some:
    return Some(count, "")


@finder("card_in_a_bag")
def _in_a_bag(words: Sequence[Word], at: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A word such as `marble`, where it can only mean what is in a bag."""
    has_a_bag = names.cards and any(each.holder == "bag" for each in names.cards.piles)
    is_counted = words[at].text in names.all or names.counted_by(words[at].text)
    if has_a_bag and words[at].forms & (THINGS - _MAY_BE_PICKED) and not is_counted:
        yield at + 1, lambda talk: "thing"


phrase("card_things", "(a!|another|<figure:count>) [more] <card_in_a_bag:noun>")(_some)
same("card_count", "<figure>", "<term>")
same("card_as_many", "<value>")
same("card_any", "<card_some>", "<card_number>")


@phrase("card_as_many", "<who> roll")
def _as_rolled(talk: Talk, who: Expression) -> Expression:
    return talk.roll_of(who)
